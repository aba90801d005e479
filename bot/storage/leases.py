"""Locks that hold across processes.

They are rows, not PostgreSQL's session locks, so they work through a transaction pooler and keep no
connection while they are held. The lease of a process that dies runs out by itself.
"""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from sqlalchemy import Double, bindparam, cast, extract, func, select
from sqlalchemy.exc import SQLAlchemyError

from bot.cancelling import seen_through
from bot.storage.database import Database
from bot.storage.tables.jobs import leases

LEASE_S = 30.0
_POLL_S = (0.01, 0.25)  # the first pause, and the longest

_ONE_AT_A_TIME = select(func.pg_advisory_xact_lock(bindparam("key")))
_LEAVE = leases.delete().where(leases.c.ticket.in_(bindparam("tickets")))


class _Line:
    """Those of this process who want one lease, of whom only the first need watch the database."""

    def __init__(self) -> None:
        self.joining = asyncio.Lock()
        self.front = asyncio.Lock()


class Leases:
    def __init__(self, database: Database, lease_s: float = LEASE_S) -> None:
        self._database = database
        self.lease_s = lease_s
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()
        self._left: set[int] = set()  # tickets that an outage kept us from giving back
        now = (
            bindparam("now", callable_=time.time, type_=Double)
            if database.is_sqlite
            else cast(extract("epoch", func.clock_timestamp()), Double)  # on which all machines agree
        )
        is_named, is_live = leases.c.name == bindparam("name"), leases.c.expires_at > now
        self._first = select(func.min(leases.c.ticket)).where(is_named, is_live)
        self._ahead = select(is_live).where(is_named)
        self._sweep = leases.delete().where(~is_live)
        self._add = leases.insert().values(expires_at=now + lease_s).returning(leases.c.ticket)
        self._extend = leases.update().filter_by(ticket=bindparam("mine")).values(expires_at=now + lease_s)

    @asynccontextmanager
    async def hold(self, name: str, *, wait: bool = False) -> AsyncIterator[bool]:
        """Gives False if someone else holds it. Those who `wait` get it in the order in which they came."""
        line = self._lines.setdefault(name, _Line())
        async with line.joining:
            ticket, is_first = await self._join(name)
        renewing = asyncio.create_task(self._renew(ticket))
        async with AsyncExitStack() as place:
            try:
                if wait:
                    await place.enter_async_context(line.front)
                    if not is_first:
                        await self._until_first(name, ticket)
                yield wait or is_first
            finally:
                renewing.cancel()
                await seen_through(self._leave(ticket))

    async def is_held(self, name: str) -> bool:
        return await self._holder(name) is not None

    async def _holder(self, name: str) -> int | None:
        ticket: int | None = (await self._database.look_up(self._first, {"name": name}))[0][0]
        return ticket

    async def _until_first(self, name: str, ticket: int) -> None:
        pause, longest = _POLL_S
        while (await self._holder(name) or ticket) < ticket:
            await asyncio.sleep(pause)
            pause = min(2 * pause, longest)

    async def _join(self, name: str) -> tuple[int, bool]:
        async with self._database.note() as connection:
            if not self._database.is_sqlite:  # or a later ticket could be seen before an earlier one
                await connection.execute(_ONE_AT_A_TIME, {"key": zlib.crc32(name.encode()) >> 1})
            if left := list(self._left):
                await connection.execute(_LEAVE, {"tickets": left})
            are_live = (await connection.scalars(self._ahead, {"name": name})).all()
            if not all(are_live):
                await connection.execute(self._sweep)
            ticket = (await connection.execute(self._add, {"name": name})).scalar_one()
        self._left.difference_update(left)
        return ticket, not any(are_live)

    async def _renew(self, ticket: int) -> None:
        while True:
            await asyncio.sleep(self.lease_s / 4)
            with suppress(SQLAlchemyError):
                async with self._database.note() as connection:
                    await connection.execute(self._extend, {"mine": ticket})

    async def _leave(self, ticket: int) -> None:
        try:
            async with self._database.note() as connection:
                await connection.execute(_LEAVE, {"tickets": [ticket]})
        except SQLAlchemyError:
            self._left.add(ticket)
