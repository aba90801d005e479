"""What the web service keeps besides accounts: its secret, attempts, visits and route controls."""

import contextlib
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Row, Table, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from bot.storage.database import Database
from bot.storage.history import Place
from bot.storage.members import in_utc
from bot.storage.tables.core import conversations
from bot.storage.tables.web import route_controls, visits, web_accounts, web_attempts, web_secrets

_SECRET = select(web_secrets.c.value).filter_by(name="signing")
_SWITCHED_OFF = select(route_controls.c.reason).where(
    route_controls.c.key == bindparam("name"), ~route_controls.c.is_enabled
)


class SiteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self._database.is_sqlite else postgresql.insert(table)

    async def secret(self) -> str:
        """Made by the first process that asks."""
        if not await self._database.look_up(_SECRET):
            with contextlib.suppress(IntegrityError):
                async with self._database.write() as connection:
                    row = {"name": "signing", "value": secrets.token_urlsafe(48)}
                    await connection.execute(web_secrets.insert(), row)
        return str((await self._database.look_up(_SECRET))[0].value)

    async def attempt(self, limits: Mapping[str, int], now: datetime, window: timedelta) -> timedelta | None:
        """Count one attempt against each key, or say how long to wait if any is at its limit."""
        async with self._database.write() as connection:
            if not self._database.is_sqlite:
                for key in sorted(limits):
                    await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(key))))
            await connection.execute(web_attempts.delete().where(web_attempts.c.expires_at <= now))
            for key, most in limits.items():
                times = (
                    select(web_attempts.c.expires_at).filter_by(key=key).order_by(web_attempts.c.id.desc())
                )
                if frees_at := await connection.scalar(times.offset(most - 1).limit(1)):
                    return in_utc(frees_at) - now
            rows = [{"key": key, "expires_at": now + window} for key in limits]
            await connection.execute(web_attempts.insert(), rows)
        return None

    async def pardon(self, keys: Sequence[str], counted_until: datetime) -> None:
        """Take back one attempt, which turned out to be good."""
        that_one = (
            web_attempts.delete().filter_by(expires_at=counted_until).where(web_attempts.c.key.in_(keys))
        )
        async with self._database.write() as connection:
            await connection.execute(that_one)

    async def drop_context(self, place: Place) -> None:
        """What a room's conversation was about."""
        async with self._database.write() as connection:
            await connection.execute(conversations.delete().filter_by(**asdict(place)))

    async def count_visit(self, day: date) -> None:
        first = self._insert(visits).values(day=day, times=1)
        again = {"times": visits.c.times + 1}
        async with self._database.write() as connection:
            await connection.execute(first.on_conflict_do_update(index_elements=["day"], set_=again))

    async def visits(self, since: date) -> dict[date, int]:
        query = select(visits).where(visits.c.day >= since)
        return {row.day: row.times for row in await self._database.look_up(query)}

    async def why_off(self, key: str) -> str | None:
        """None while the route is on."""
        rows = await self._database.look_up(_SWITCHED_OFF, {"name": key})
        return (rows[0].reason or "") if rows else None

    async def controls(self) -> dict[str, Row[Any]]:
        query = select(route_controls, web_accounts.c.email).outerjoin(web_accounts)
        return {row.key: row for row in await self._database.look_up(query)}

    async def set_control(self, key: str, **values: object) -> None:
        first = self._insert(route_controls).values(key=key, **values)
        async with self._database.write() as connection:
            await connection.execute(first.on_conflict_do_update(index_elements=["key"], set_=values))
