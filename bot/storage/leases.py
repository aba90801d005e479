"""Locks that hold across processes.

They are rows, not PostgreSQL's session locks, so they work through a transaction pooler and keep no
connection while they are held. The lease of a process that dies runs out by itself.
"""

import asyncio
import contextlib
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import ColumnElement, Double, cast, extract, func, literal, select
from sqlalchemy.exc import SQLAlchemyError

from bot.storage.database import Database
from bot.storage.tables.jobs import leases

LEASE_S = 30.0
_POLL_S = (0.01, 0.25)  # the first pause, and the longest
_OUTAGE = (SQLAlchemyError, OSError)


class Leases:
    def __init__(self, database: Database, lease_s: float = LEASE_S) -> None:
        self._database = database
        self.lease_s = lease_s

    def _now(self) -> ColumnElement[float]:
        """By the server's clock, on which all machines agree."""
        if self._database.is_sqlite:
            return literal(time.time())
        return cast(extract("epoch", func.clock_timestamp()), Double)

    @asynccontextmanager
    async def hold(self, name: str, *, wait: bool = False) -> AsyncIterator[bool]:
        """Gives False if someone else holds it. Those who `wait` get it in the order in which they came."""
        ticket, is_first = await self._join(name)
        renewing = asyncio.create_task(self._renew(ticket))
        try:
            pause, longest = _POLL_S
            while wait and not is_first:
                await asyncio.sleep(pause)
                pause = min(2 * pause, longest)
                is_first = (await self._holder(name) or ticket) >= ticket
            yield is_first
        finally:
            renewing.cancel()
            await asyncio.shield(self._leave(ticket))

    async def is_held(self, name: str) -> bool:
        return await self._holder(name) is not None

    async def _holder(self, name: str) -> int | None:
        live = select(func.min(leases.c.ticket)).where(
            leases.c.name == name, leases.c.expires_at > self._now()
        )
        ticket: int | None = (await self._database.look_up(live))[0][0]
        return ticket

    async def _join(self, name: str) -> tuple[int, bool]:
        async with self._database.write() as connection:
            if not self._database.is_sqlite:  # or a later ticket could be seen before an earlier one
                await connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()) >> 1)))
            ahead = select(leases.c.expires_at > self._now()).where(leases.c.name == name)
            are_live = (await connection.scalars(ahead)).all()
            if not all(are_live):
                await connection.execute(leases.delete().where(leases.c.expires_at <= self._now()))
            joining = leases.insert().values(name=name, expires_at=self._now() + self.lease_s)
            ticket = (await connection.execute(joining.returning(leases.c.ticket))).scalar_one()
            return ticket, not any(are_live)

    async def _renew(self, ticket: int) -> None:
        while True:
            await asyncio.sleep(self.lease_s / 4)
            with contextlib.suppress(*_OUTAGE):
                async with self._database.write() as connection:
                    mine = leases.update().filter_by(ticket=ticket)
                    await connection.execute(mine.values(expires_at=self._now() + self.lease_s))

    async def _leave(self, ticket: int) -> None:
        with contextlib.suppress(*_OUTAGE):  # it will run out
            async with self._database.write() as connection:
                await connection.execute(leases.delete().filter_by(ticket=ticket))
