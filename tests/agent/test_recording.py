import time

from bot.storage.history import Place
from tests.standins.vision import ScriptedVision, attached

SALT = "how much salt a day is too much?"
ROOM = Place(1, "web", "1")


async def test_a_web_turn_is_kept_with_its_sources_and_a_title(app, say):
    reply = await say(SALT, channel="web")
    (kept,) = await app.history.exchanges(ROOM)
    assert (kept.asked, kept.answered) == (SALT, reply.text)
    assert kept.details["citations"][0]["label"] == reply.citations[0].label
    assert (await app.history.room(ROOM)).title == SALT
    assert len(await app.assistant.title("salt " * 40)) == 60


async def test_a_room_that_begins_with_a_photo_is_named_for_its_dishes(app, say, foods):
    app.vision = ScriptedVision(foods)
    await say(channel="web", attachments=(attached(),))
    assert "rice" in (await app.history.room(ROOM)).title


async def test_without_a_model_nothing_else_is_kept(app, say):
    await say(SALT, channel="web", one_off=True)
    await say("/link", channel="web")
    await say(SALT)
    assert await app.history.rooms(1, "web") == await app.history.rooms(2, "terminal") == []


async def test_new_starts_afresh_and_forget_erases(app, say):
    for text in (SALT, "/new"):
        await say(text, channel="web")
    room = await app.history.room(ROOM)
    assert len(await app.history.exchanges(ROOM)) == 2
    assert await app.history.exchanges(ROOM, after=room.summarised_to) == []
    for text in ("/forget", "/forget confirm"):
        await say(text, channel="web")
    assert await app.history.exchanges(ROOM) == await app.history.rooms(1, "web") == []


async def test_old_history_expires(app, say):
    app.assistant.clock = lambda: time.time() - 181 * 86400
    await say(SALT, channel="web")
    app.assistant.clock = time.time
    await say(SALT, channel="web", chat_id="2")
    for job in app.assistant.jobs:
        await job.run()
    assert [room.chat_id for room in await app.history.rooms(1, "web")] == ["2"]
    assert await app.history.exchanges(ROOM) == []
