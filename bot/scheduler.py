"""Run each job when it is due, in whichever process gets to it first."""

import asyncio
import logging
import random
import time
from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy.exc import SQLAlchemyError

from bot.jobs import Job
from bot.storage.jobs import JobStore
from bot.storage.leases import Leases
from bot.storage.outages import cause_of

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, store: JobStore, leases: Leases) -> None:
        self._store = store
        self._leases = leases

    async def run_now(self, job: Job) -> bool:
        """False if it is running already, here or elsewhere."""
        return await self._run_unless_since(job, time.time())

    async def _run_unless_since(self, job: Job, moment: float) -> bool:
        async with self._leases.hold(f"job:{job.name}") as is_mine:
            if not is_mine or (await self._store.last_run(job.name) or 0) > moment:
                return False
            started = time.time()
            try:
                await job.run()
            except Exception:  # it waits its turn like any other; only a run that was cut short is repeated
                await self._store.note_run(job.name, started)
                raise
            await self._store.note_run(job.name, started)
            return True

    async def _attempt(self, job: Job, *, even_if_early: bool) -> float:
        """Run the job if it is due, and say when to look again."""
        every = job.every.total_seconds()
        try:
            await self._run_unless_since(job, time.time() - (0 if even_if_early else every))
            due = (await self._store.last_run(job.name) or 0) + every
        except Exception as error:
            if not (isinstance(error, SQLAlchemyError) and cause_of(error)):  # which is logged once for all
                log.exception("The job '%s' failed.", job.name)
            due = 0
        if due > time.time():
            return due + random.uniform(0, job.jitter.total_seconds())
        return time.time() + min(every, self._leases.lease_s)

    async def run(self, jobs: Sequence[Job]) -> None:
        """Until cancelled."""
        from apscheduler.schedulers.asyncio import AsyncIOScheduler

        timer = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})

        async def attempt(job: Job, even_if_early: bool) -> None:
            again = await self._attempt(job, even_if_early=even_if_early)
            timer.add_job(start, "date", [job, False], run_date=datetime.fromtimestamp(again, UTC))

        async def start(job: Job, even_if_early: bool) -> None:
            running.create_task(attempt(job, even_if_early))

        async with asyncio.TaskGroup() as running:  # so that a stop waits for the jobs to let go
            for job in jobs:
                timer.add_job(start, args=[job, job.at_start])
            timer.start()
            try:
                await asyncio.Event().wait()
            finally:
                timer.shutdown(wait=False)
