"""From the platform to the diary, with only the photo models scripted."""

import pytest

from tests.channels import discord, telegram
from tests.standins.vision import ScriptedVision, picture

pytestmark = pytest.mark.slow

COLOURS = ("tan", "red", "green")


@pytest.fixture(autouse=True)
def three_plates(app, foods):
    app.vision = ScriptedVision(foods)
    app.vision.plates = [("white rice:200",), ("pork chop:100",), ("cabbage:80",)]


async def logged(app):
    return [(entry.slot, len(entry.items)) for entry in await app.diary.latest(1, 9)]


async def test_a_telegram_album_is_one_reply_and_one_meal(app):
    async with telegram.connect(app.assistant) as chat:
        for colour in COLOURS:
            caption = "my lunch" if colour == "red" else None
            chat.api.photo(colour, picture(colour), media_group_id="1", caption=caption)
        await chat.api.until(lambda: any(sent.buttons for sent in chat.api.sent))
        *pictures, answer = chat.api.sent
        assert [sent.upload.name for sent in pictures] == [f"photo-{n}.jpg" for n in (1, 2, 3)]
        assert len(chat.api.requests("sendMediaGroup")) == 1 and "(3) Cabbage" in answer.text
        await chat.press("Log it")
    assert await logged(app) == [("lunch", 3)]


async def test_discord_attachments_are_one_reply_and_one_meal(app):
    async with discord.connect(app.assistant) as chat:
        files = [(f"{colour}.jpg", picture(colour)) for colour in COLOURS]
        stored = chat.env.backend.store_attachments(chat.user.dm_channel.id, files)
        await chat.user.send_dm("my lunch", attachments=stored)
        [answer] = chat.from_bot()
        assert answer.attachments and "(3) Cabbage" in answer.content
        await chat.press("Log it")
    assert await logged(app) == [("lunch", 3)]
