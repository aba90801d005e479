import asyncio

import pytest

from bot.commands import COMMANDS
from bot.messages import Button, Reply
from tests.channels.discord import labels
from tests.standins.scripted_core import MEAL_PLAN_WORDS, ScriptedCore, meal_plan


@pytest.fixture(params=["quick", "slow"])
def any_speed(request, chat, core):
    """A slow answer takes longer than the 3 s that Discord waits, on simcord's clock."""

    async def think(_):
        await chat.env.external_wait(asyncio.sleep(20), reason="a slow model")

    if request.param == "slow":
        core.think = think

    async def finish(action):
        await action
        await chat.env.advance_time(30)

    return finish


async def test_every_command_is_registered_in_both_languages(chat):
    registered = {command.name: command for command in await chat.env.bot.tree.fetch_commands()}
    assert set(chat.user.available_commands()) == {command.name for command in COMMANDS}
    for command in COMMANDS:
        slash = registered[command.name].to_dict()
        assert slash["description"] == command.description("en")
        assert slash["name_localizations"]["zh-TW"] == command.local_name("zh-TW")
        assert slash["description_localizations"]["zh-TW"] == command.description("zh-TW")
        options = [(o["name"], o["required"], o["name_localizations"]["zh-TW"]) for o in slash["options"]]
        if command.name == "log":
            assert options == [("meal", False, command.argument_name("zh-TW")), ("photo", False, "照片")]
        elif command.argument:
            assert options == [(command.argument, command.required, command.argument_name("zh-TW"))]
        else:
            assert options == []


async def test_slash_commands_reach_the_core_from_a_direct_message(chat, core):
    for text in ["/ask how much salt?", "/changes", "/new"]:
        assert (await chat.say(text)).text == "Under 5 g a day."
    asked = [(message.command, message.text) for message in core.asked]
    assert asked == [("ask", "how much salt?"), ("changes", ""), ("new", "")]
    assert {(message.private, message.locale) for message in core.asked} == {(True, "en-US")}


async def test_messages_work_even_if_the_commands_could_not_be_registered(chat, core, caplog):
    chat.env.inject_error("PUT", "/applications/*/commands")
    await chat.restart(core)
    assert (await chat.say("hi")).text and "slash commands" in caplog.text


async def test_a_long_answer_to_a_command_arrives_whole(chat, core, server, any_speed):
    core.reply = meal_plan()
    await any_speed(server.alice.slash(server.channel, "ask", question="meal plan"))
    parts = chat.from_bot(server.channel, viewer=server.bob)
    words = [word for part in parts for word in part.content.split() if not word.startswith("```")]
    assert words == MEAL_PLAN_WORDS and labels(parts[-1]) == ["Shopping list"]
    assert len(core.asked) == 1


async def test_a_private_answer_to_a_command_is_seen_only_by_its_asker(chat, core, server, any_speed):
    core.reply = Reply("With kidney disease… " * 150, private=True)
    await any_speed(server.alice.slash(server.channel, "ask", question="potassium"))
    assert chat.from_bot(server.channel, viewer=server.bob) == []
    seen = " ".join(part.content for part in chat.from_bot(server.channel, viewer=server.alice))
    assert seen == core.reply.text.strip()


async def test_a_press_under_a_private_answer_stays_private(chat, core, server, any_speed):
    core.reply = Reply("With kidney disease…", private=True, buttons=(Button("More", "more"),))
    await any_speed(server.alice.slash(server.channel, "ask", question="potassium"))
    await chat.env.advance_time(3600)
    core.reply = Reply("More about potassium")
    [offer] = chat.from_bot(server.channel, viewer=server.alice)
    await any_speed(server.alice.click(offer, label="More"))
    assert chat.from_bot(server.channel, viewer=server.alice)[-1].content == "More about potassium"
    assert chat.from_bot(server.channel, viewer=server.bob) == []


async def test_a_command_with_no_answer_leaves_nothing_behind(chat, core, server, any_speed):
    core.reply = None
    await any_speed(server.alice.slash(server.channel, "help"))
    assert chat.from_bot(server.channel, viewer=server.alice) == []
    assert all(interaction.responded for interaction in chat.env.backend.interactions.values())


async def test_a_button_answers_whoever_presses_it_even_after_a_restart(chat, core, server):
    core.reply = Reply("Salt", buttons=(Button("What changed?", "changes:鹽"),))
    await server.alice.send(server.channel, f"{server.bot} salt?")
    await chat.restart(later := ScriptedCore())
    result = await server.bob.click(server.channel.last_message, label="What changed?")
    assert [(asked.user_id, asked.button) for asked in later.asked] == [(str(server.bob.id), "changes:鹽")]
    assert result.response.content == "Under 5 g a day."


async def test_buttons_are_brought_within_discord_s_limits(chat, core):
    core.reply = Reply("Pick", buttons=tuple(Button(f"{n} " + "x" * 90, "d" * 64) for n in range(30)))
    buttons = (await chat.say("hi")).buttons
    assert len(buttons) == 25
    assert (await chat.press(buttons[-1])).text == "Pick"
    assert core.asked[-1].button == "d" * 64
