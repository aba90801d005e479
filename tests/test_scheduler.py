import asyncio
import contextlib
import time
from datetime import timedelta

import pytest

from bot.jobs import Job
from bot.scheduler import Scheduler
from bot.storage.jobs import JobStore
from bot.storage.leases import Leases
from bot.storage.tables.jobs import leases

HOUR = timedelta(hours=1)


@contextlib.asynccontextmanager
async def running(scheduler, *jobs):
    task = asyncio.create_task(scheduler.run(jobs))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def until(is_so):
    async with asyncio.timeout(20):
        while not is_so():
            await asyncio.sleep(0.01)


def noting(runs, name, every=HOUR, **options):
    async def run():
        runs.append(name)

    return Job(name, every, run, **options)


async def test_a_start_runs_what_was_missed_once_and_leaves_the_rest(app):
    store, runs = JobStore(app.database), []
    await store.note_run("missed", time.time() - 5 * 3600)
    await store.note_run("recent", time.time() - 60)
    await store.note_run("eager", time.time() - 60)
    jobs = [noting(runs, "missed"), noting(runs, "recent"), noting(runs, "eager", at_start=True)]
    async with running(app.scheduler, *jobs, noting(runs, "tick", timedelta(seconds=0.03))):
        await until(lambda: runs.count("tick") >= 3)
    assert sorted(name for name in runs if name != "tick") == ["eager", "missed"]


async def test_two_processes_run_a_job_once(start):
    runs, first, second = [], await start(), await start()
    jobs = [noting(runs, "sync"), noting(runs, "tick", timedelta(seconds=0.03))]
    async with running(first.scheduler, *jobs), running(second.scheduler, *jobs):
        await until(lambda: runs.count("tick") >= 3)
    assert runs.count("sync") == 1


async def test_a_run_that_was_cut_short_is_repeated_and_never_overlapped(app):
    begun = []

    async def endless():
        begun.append(1)
        await asyncio.Event().wait()

    job = Job("sync", HOUR, endless)
    for count in (1, 2):
        async with running(app.scheduler, job):
            await until(lambda count=count: len(begun) == count)
            assert not await app.scheduler.run_now(job)


async def test_a_job_that_fails_is_logged_and_comes_round_again(app, caplog):
    tries = []

    async def failing():
        tries.append(1)
        raise ZeroDivisionError

    scheduler = Scheduler(JobStore(app.database), app.leases)
    async with running(scheduler, Job("sweep", timedelta(seconds=0.02), failing)):
        await until(lambda: len(tries) >= 2)
    assert "The job 'sweep' failed." in caplog.text
    with pytest.raises(ZeroDivisionError):
        await scheduler.run_now(Job("other", HOUR, failing))


async def test_those_who_wait_get_a_lease_in_order_and_one_at_a_time(app):
    events = []

    async def take(number):
        async with app.leases.hold("room", wait=True) as is_mine:
            events.append((number, is_mine))
            await asyncio.sleep(0.01)
            events.append((number, "left"))

    await asyncio.gather(*map(take, range(4)))
    assert [what for _, what in events] == [True, "left"] * 4
    assert not app.database.is_sqlite or [number for number, _ in events[::2]] == [0, 1, 2, 3]


async def test_the_lease_of_a_dead_process_runs_out(app):
    await Leases(app.database, lease_s=0.05)._join("room")
    async with asyncio.timeout(20), app.leases.hold("room", wait=True) as is_mine:
        assert is_mine and await app.leases.is_held("room")
    assert not await app.leases.is_held("room")


async def test_a_stop_waits_for_a_lease_that_is_being_given_back(app):
    is_held, is_done = asyncio.Event(), asyncio.Event()

    async def work():
        async with app.leases.hold("job"):
            is_held.set()
            await is_done.wait()

    working = asyncio.create_task(work())
    await is_held.wait()
    async with app.database.note() as connection:
        await connection.execute(leases.update().values(name="job"))  # which keeps the next writer waiting
        is_done.set()
        await asyncio.sleep(0)
        working.cancel()
        assert await asyncio.wait([working], timeout=0.05) == (set(), {working})
    await asyncio.wait([working])
    assert working.cancelled() and not await app.leases.is_held("job")
