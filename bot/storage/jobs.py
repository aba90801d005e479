"""When each scheduled job last ran, in any process."""

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.tables.jobs import job_runs


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last_run(self, name: str) -> float | None:
        rows = await self._database.look_up(select(job_runs.c.started_at).filter_by(name=name))
        return rows[0].started_at if rows else None

    async def note_run(self, name: str, started_at: float) -> None:
        async with self._database.write() as connection:
            await connection.execute(job_runs.delete().filter_by(name=name))
            await connection.execute(job_runs.insert(), {"name": name, "started_at": started_at})
