import asyncio
from dataclasses import replace

import pytest

from bot.adapters import previews
from bot.adapters.telegram import preview
from bot.messages import Button, Progress, Reply
from tests.adapters.test_files import picture
from tests.standins.scripted_core import MEAL_PLAN_WORDS, meal_plan
from tests.standins.telegram import ALICE, GROUP, Refusal, flood, mentions, parse

PIECES = ["Keep **salt** <5 g. ", "Tell @alice."]
ANSWER = Reply("Under 5 g a day.", buttons=(Button("More", "m"),))


@pytest.fixture(autouse=True)
def streaming(api, core, monkeypatch):
    """The core writes a piece, and waits until the bot has tried to show it."""
    monkeypatch.setattr(previews, "FIRST_AFTER_S", 0.01)
    monkeypatch.setattr(preview, "PRIVATE_EVERY_S", 0.01)
    monkeypatch.setattr(preview, "GROUP_EVERY_S", 0.01)

    async def think(message):
        await message.listener(Progress("status", "Searching"))
        for piece, word in zip(PIECES, ("salt", "alice"), strict=True):
            await message.listener(Progress("text", piece))
            await api.until(lambda word=word: any(word in call.get("text", "") for _, call in api.calls))

    core.think, core.reply = think, ANSWER


async def test_a_private_chat_gets_drafts_and_then_a_real_message(chat, api):
    [answer] = await chat.answers(api.write("salt?"))
    assert api.drafts == ["Keep salt <5 g. …", "Keep salt <5 g. Tell @\u2060alice. …"]
    assert len({draft["draft_id"] for draft in api.requests("sendMessageDraft")}) == 1
    assert (answer.text, list(answer.buttons)) == (ANSWER.text, ["More"])


async def test_a_group_gets_one_message_that_is_edited_and_pings_nobody(chat, api):
    [answer] = await chat.answers(api.write("/ask salt?", chat=GROUP))
    assert (answer.text, list(answer.buttons)) == (ANSWER.text, ["More"])
    edits = api.requests("editMessageText")
    assert len(api.requests("sendMessage")) == 1 and len(edits) == 2
    assert not mentions(*parse(edits[0]["text"]))


async def test_a_server_without_drafts_gets_edits(chat, api):
    api.refuse("sendMessageDraft", Refusal(404, "Not Found: method not found"))
    [answer] = await chat.answers(api.write("salt?"))
    assert answer.text == ANSWER.text and api.requests("editMessageText")


async def test_a_long_answer_goes_on_from_its_preview(chat, api, core):
    core.reply = meal_plan()
    parts = await chat.answers(api.write("/ask plan", chat=GROUP))
    assert " ".join(part.text for part in parts).split() == MEAL_PLAN_WORDS
    assert [list(part.buttons) for part in parts] == [[], ["Shopping list"]]


@pytest.mark.parametrize(
    ("reply", "left"),
    [
        (
            replace(ANSWER, private=True),
            [(ALICE["id"], ANSWER.text), (GROUP["id"], "I've answered you privately.")],
        ),
        (replace(ANSWER, files=(picture(),)), [(GROUP["id"], ""), (GROUP["id"], ANSWER.text)]),
        (None, []),
    ],
)
async def test_a_preview_that_cannot_become_the_answer_is_removed(chat, api, core, reply, left):
    core.reply = reply
    api.write(user=ALICE, kind="edited_message")  # she has a chat with the bot
    sent = await chat.answers(api.write("/ask salt?", chat=GROUP))
    assert [(message.chat_id, message.text) for message in sent] == left


@pytest.mark.parametrize("refusal", [flood(0.01), Refusal(400, "Bad Request: message to edit not found")])
async def test_refused_edits_do_not_cost_the_answer(chat, api, core, refusal):
    api.refuse("editMessageText", *[refusal] * 20)
    [answer] = await chat.answers(api.write("/ask salt?", chat=GROUP))
    assert answer.text == ANSWER.text and len(core.asked) == 1


@pytest.mark.slow
async def test_previews_leave_a_group_half_its_allowance(chat, api, core):
    async def think(message):
        for number in range(25):
            await message.listener(Progress("text", f"{number} "))
            await asyncio.sleep(0.02)

    core.think = think
    [answer] = await chat.answers(api.write("/ask count", chat=GROUP))
    assert answer.text == ANSWER.text and 1 < len(api.requests("editMessageText")) <= 12
