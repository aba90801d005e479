import asyncio

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from bot.storage import units
from bot.storage.database import Database
from bot.storage.tables.jobs import job_runs

NAMES = select(job_runs.c.name).order_by(job_runs.c.name)


@pytest.fixture
async def database(tmp_path, database_url):
    database = await Database.open(tmp_path, database_url)
    yield database
    await database.close()


async def insert(connection, name="first"):
    await connection.execute(job_runs.insert(), {"name": name, "started_at": 0})


async def write(database, *names):
    async with database.write() as connection:
        for name in names:
            await insert(connection, name)


async def committed(database):
    async with database.read() as connection:
        return list(await connection.scalars(NAMES))


async def test_a_unit_sees_its_own_writes_and_outlives_a_failed_step(database):
    async with database.together(insert):
        for names in (["x", "x"], ["a"], ["y", "a"], ["b"]):
            try:
                await write(database, *names)
            except IntegrityError:
                assert len(names) == 2
        assert [row.name for row in await database.look_up(NAMES)] == ["a", "b", "first"]
        assert await committed(database) == []
    assert await committed(database) == ["a", "b", "first"]


async def test_a_unit_that_is_cancelled_keeps_only_what_was_settled(database):
    written = asyncio.Event()

    async def turn():
        async with database.together(insert):
            await write(database, "a")
            await units.settle()
            await write(database, "b")
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(turn())
    await written.wait()
    task.cancel()
    await asyncio.wait([task])
    await write(database, "later")
    assert await committed(database) == ["a", "first", "later"]


async def test_a_unit_that_waits_unannounced_lets_others_write(database, monkeypatch):
    monkeypatch.setattr(units, "LONGEST_HOLD_S", 0.01)
    written, others_wrote = asyncio.Event(), asyncio.Event()

    async def turn():
        async with database.together():
            await write(database, "a")
            written.set()
            await others_wrote.wait()
            await write(database, "c")

    task = asyncio.create_task(turn())
    await written.wait()
    with pytest.raises(IntegrityError):
        await write(database, "a")
    others_wrote.set()
    await task
    assert await committed(database) == ["a", "c"]


@pytest.mark.slow
async def test_turns_cancelled_at_every_point_are_whole_or_absent(database):
    async def turn(number):
        async with database.together():
            await write(database, f"{number}a")
            await asyncio.sleep(0)
            await write(database, f"{number}b")

    for number in range(60):
        cancelled, following = asyncio.create_task(turn(number)), asyncio.create_task(turn(f"-{number}"))
        for _ in range(number % 6):
            await asyncio.sleep(number // 6 * 0.0005)
        cancelled.cancel()
        await asyncio.wait([cancelled])
        await following
    names = await committed(database)
    assert {name[:-1] for name in names if name[-1] == "a"} == {
        name[:-1] for name in names if name[-1] == "b"
    }
    assert 120 <= len(names) < 240


@pytest.mark.slow
async def test_a_turn_that_breaks_after_logging_a_meal_logs_nothing(app, say, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.agent.assistant.with_addenda", None)
        assert (await say("I had 2 eggs", event_id="1")).failed
    assert not (await say("I had 2 eggs", event_id="1")).failed
    assert (await say("/today")).text.count("Egg") == 1
