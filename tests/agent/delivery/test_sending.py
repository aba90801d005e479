import asyncio

import pytest
from sqlalchemy import select

from bot.agent.delivery import sending
from bot.agent.delivery.senders import Gone, Refused, SlowDown
from bot.storage.tables.delivery import outbox, subscriptions
from tests.standins.subscribers import World, publish


@pytest.fixture
async def queued(world, app):
    await world.say("/subscribe now")
    for title in ("One", "Two", "Three"):
        await publish(app, title)
    await app.delivery.plan()


def titles(world):
    return [reply.text.split("**")[1] for _, reply in world.platform.sent]


async def rows(app):
    return [len(await app.database.look_up(select(table))) for table in (subscriptions, outbox)]


async def test_a_crash_repeats_only_the_message_in_flight(queued, world, app):
    send = world.platform.send

    async def send_and_die(recipient, reply):
        await send(recipient, reply)
        if "Two" in reply.text:
            raise asyncio.CancelledError

    world.platform.send = send_and_die
    with pytest.raises(asyncio.CancelledError):
        await world.delivered()
    world.platform.send = send
    assert await world.delivered() == []  # the dead process's claim still holds
    world.now += sending.CLAIM_LASTS
    await world.delivered()
    assert titles(world) == ["One", "Two", "Two", "Three"]


async def test_stopping_finishes_the_message_in_flight(queued, world, app):
    begun = asyncio.Event()

    async def send(recipient, reply):
        begun.set()
        await asyncio.sleep(0.05)

    world.platform.send = send
    running = asyncio.create_task(app.delivery.run([world.platform, object()]))
    await begun.wait()
    running.cancel()
    await asyncio.wait([running])
    assert await app.delivery.outbox.depth() == 2


@pytest.mark.slow
async def test_an_outage_is_waited_out_with_growing_pauses(queued, world, app, caplog):
    caplog.set_level("INFO", "bot.agent.delivery")
    postman, world.platform.errors = app.delivery.postman(world.platform), [OSError("One")] * 3
    for wait_s in (30, 60, 120):
        assert await postman.send_next() is not None
        world.wait(seconds=wait_s - 1)
        assert await postman.send_next() is None
        world.wait(seconds=1)
    await postman.send_next()
    assert await postman.send_next() is None  # a person gets one message a second
    assert titles(world) == ["One"] and "One" not in caplog.text
    assert [record.levelname for record in caplog.records] == ["WARNING", "INFO"]


async def test_a_pause_that_the_platform_asks_for_is_kept(queued, world):
    world.platform.errors = [SlowDown(40)]
    assert await world.delivered() == []
    world.wait(seconds=35)
    assert len(await world.delivered()) == 3


@pytest.mark.slow
async def test_a_message_that_is_always_refused_makes_way(queued, world):
    world.platform.errors = [Refused()] * sending.MAX_REFUSALS
    for _ in range(sending.MAX_REFUSALS):
        await world.delivered()
        world.wait(hours=1)
    assert titles(world) == ["Two", "Three"]


@pytest.mark.slow
async def test_a_platform_that_is_off_keeps_its_messages_for_a_week(queued, world, app):
    world.platform.is_ready = False
    for days, left in [(6, 3), (2, 0)]:
        world.wait(days=days)
        await app.delivery.sweep()
        assert await world.delivered() == [] and await app.delivery.outbox.depth() == left


@pytest.mark.parametrize("ending", [["/unsubscribe"], ["/forget", "/forget confirm"], "blocked"])
async def test_an_ending_leaves_nothing(queued, world, app, ending):
    await world.say("/subscribe weekly")
    if ending == "blocked":
        world.platform.errors = [Gone()]
    else:
        for text in ending:
            await world.say(text)
    assert await world.delivered() == [] and await rows(app) == [0, 0]


async def _each_once(apps):
    worlds = [World(app) for app in apps]
    members = [f"m{number}" for number in range(12)]
    for member in members:
        await worlds[0].say("/subscribe now", user=member)
    await worlds[0].say("/subscribe weekly", user="m0")
    await publish(apps[0], "One")
    await publish(apps[0], "Two")
    for _ in range(3):
        await asyncio.gather(*(world.delivered() for world in worlds))
        latest = max(world.now for world in worlds)
        for world in worlds:
            world.now = latest
    sent = [(to.id, reply.text.split("**")[1]) for world in worlds for to, reply in world.platform.sent]
    assert sorted(sent) == sorted((member, title) for member in members for title in ("One", "Two"))


@pytest.mark.slow
async def test_two_processes_send_each_message_once(start, monkeypatch):
    monkeypatch.setattr(sending, "CLAIM_LASTS", sending.LONGEST_RETRY)  # their clocks run apart
    await _each_once([await start(), await start()])


@pytest.mark.postgres
async def test_two_processes_on_postgresql_send_each_message_once(postgres, start, monkeypatch):
    monkeypatch.setattr(sending, "CLAIM_LASTS", sending.LONGEST_RETRY)
    await _each_once([await start(database_url=postgres) for _ in range(2)])
