import asyncio
from dataclasses import replace

import pytest

from bot.adapters import previews
from bot.adapters.discord import preview
from bot.messages import Button, Progress, Reply
from tests.adapters.test_files import picture
from tests.channels.discord import labels, shown
from tests.standins.scripted_core import MEAL_PLAN_WORDS, meal_plan

pytestmark = pytest.mark.slow

ANSWER = Reply("Under 5 g a day, @everyone.", buttons=(Button("More", "m"),))


@pytest.fixture(autouse=True)
def seen(chat, server, core, monkeypatch):
    """What the channel showed after each piece that the core wrote."""
    monkeypatch.setattr(previews, "FIRST_AFTER_S", 0)
    monkeypatch.setattr(preview, "EDIT_EVERY_S", 0)
    seen, show = [], preview.Draft.show
    tried = asyncio.Event()

    async def watched(draft, spans):
        try:
            return await show(draft, spans)
        finally:
            tried.set()

    async def think(message):
        if message.command:
            await chat.env.external_wait(asyncio.sleep(5), reason="a model that is slow to start")
        for piece in ("Keep salt low. ", "Tell @everyone."):
            tried.clear()
            await message.listener(Progress("text", piece))
            await tried.wait()
            seen.append([(m.content, m.mention_everyone) for m in chat.from_bot(server.channel)])

    monkeypatch.setattr(preview.Draft, "show", watched)
    core.think, core.reply = think, ANSWER
    return seen


@pytest.fixture(params=["message", "command"])
def ask(request, chat, server):
    async def ask():
        if request.param == "message":
            await server.alice.send(server.channel, f"{server.bot} salt?")
        else:
            await server.alice.slash(server.channel, "ask", question="salt?")
        await chat.env.advance_time(10)
        return chat.from_bot(server.channel, server.bob)

    return ask


async def test_one_message_grows_into_the_answer_and_pings_nobody(ask, seen):
    [answer] = await ask()
    assert seen == [[("Keep salt low. …", False)], [("Keep salt low. Tell @everyone. …", False)]]
    assert (answer.content, labels(answer), answer.mention_everyone) == (ANSWER.text, ["More"], False)
    assert answer.flags.suppress_embeds


async def test_a_long_answer_goes_on_from_its_preview(ask, core):
    core.reply = meal_plan()
    parts = await ask()
    assert " ".join(shown(part.content) for part in parts).split() == MEAL_PLAN_WORDS
    assert [labels(part) for part in parts if part.components] == [labels(parts[-1])]


async def test_a_private_answer_leaves_no_preview_behind(ask, chat, server, core):
    core.reply = replace(ANSWER, private=True)
    assert [m.content for m in await ask()] in ([], ["I've answered you privately."])
    hers = [*chat.from_bot(server.channel, server.alice), *chat.from_bot()]
    assert [m.content for m in hers].count(ANSWER.text) == 1


async def test_a_picture_takes_the_place_of_the_preview(ask, core):
    core.reply = replace(ANSWER, files=(picture(),))
    [answer] = await ask()
    assert (answer.content, len(answer.attachments), labels(answer)) == (ANSWER.text, 1, ["More"])


async def test_refused_edits_do_not_cost_the_answer(ask, chat):
    chat.env.inject_error("PATCH", "*/messages/*", status=403, code=50013, times=None)
    assert [m.content for m in await ask()] == [ANSWER.text]
