"""The rows behind a member's profile."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row, Table, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables.core import identities, users
from bot.storage.tables.members import profile_events, profiles, proposals, shares, weights
from bot.storage.tables.web import typed_lists
from bot.storage.units import Transaction

PENDING = "pending"

Rows = Sequence[Row[Any]]

_LOCK = select(users.c.id).where(users.c.id == bindparam("user")).with_for_update(key_share=True)
_PROFILE = select(profiles).where(profiles.c.user_id == bindparam("user"))
_UNDECIDED = (
    select(proposals)
    .where(proposals.c.user_id == bindparam("user"), proposals.c.status == PENDING)
    .order_by(proposals.c.id)
)


def in_utc(moment: datetime) -> datetime:
    """SQLite gives back what was stored, without its zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC)


class MemberRows:
    """One member's rows, on one connection. Nothing here can reach another member's."""

    def __init__(self, connection: AsyncConnection, user_id: int) -> None:
        self.connection = connection
        self.user_id = user_id

    async def lock(self) -> None:
        await self.connection.execute(_LOCK, {"user": self.user_id})

    async def profile(self) -> Row[Any] | None:
        return (await self.connection.execute(_PROFILE, {"user": self.user_id})).first()

    async def set_profile(self, **values: object) -> None:
        if not (
            await self.connection.execute(profiles.update().filter_by(user_id=self.user_id), values)
        ).rowcount:
            await self._insert(profiles, {"approved": {}, "disclosed": []} | values)

    async def undecided(self) -> Rows:
        return (await self.connection.execute(_UNDECIDED, {"user": self.user_id})).all()

    async def proposal(self, number: int) -> Row[Any] | None:
        found = await self.connection.execute(select(proposals).filter_by(user_id=self.user_id, id=number))
        return found.first()

    async def add_proposal(self, **values: object) -> Row[Any]:
        row = {"user_id": self.user_id, "status": PENDING} | values
        return (await self.connection.execute(proposals.insert().returning(proposals), row)).one()

    async def set_proposal(self, number: int, **values: object) -> None:
        await self.connection.execute(proposals.update().filter_by(user_id=self.user_id, id=number), values)

    async def events(self, limit: int) -> Rows:
        query = select(profile_events).filter_by(user_id=self.user_id).limit(limit)
        return (
            await self.connection.execute(
                query.order_by(profile_events.c.at.desc(), profile_events.c.id.desc())
            )
        ).all()

    async def add_event(self, action: str, changes: object, channel: str, at: datetime) -> None:
        await self._insert(
            profile_events, {"action": action, "changes": changes, "channel": channel, "at": at}
        )

    async def weights(self) -> Rows:
        query = select(weights).filter_by(user_id=self.user_id).order_by(weights.c.at, weights.c.id)
        return (await self.connection.execute(query)).all()

    async def add_weight(self, kg: float, at: datetime) -> None:
        await self._insert(weights, {"kg": kg, "at": at})

    async def identities(self) -> set[str]:
        found = await self.connection.execute(select(identities).filter_by(user_id=self.user_id))
        return {f"{row.channel}:{row.external_id}" for row in found}

    async def shared_with(self) -> set[str]:
        return set(await self.connection.scalars(select(shares.c.dietitian).filter_by(user_id=self.user_id)))

    async def share_with(self, dietitians: set[str], at: datetime) -> None:
        await self.connection.execute(shares.delete().filter_by(user_id=self.user_id))
        for dietitian in dietitians:
            await self._insert(shares, {"dietitian": dietitian, "since": at})

    async def typed_lists(self) -> dict[str, list[str]]:
        query = select(typed_lists.c.lists).filter_by(user_id=self.user_id)
        return await self.connection.scalar(query) or {}

    async def set_typed_lists(self, lists: dict[str, list[str]]) -> None:
        await self.connection.execute(typed_lists.delete().filter_by(user_id=self.user_id))
        await self._insert(typed_lists, {"lists": lists})

    async def _insert(self, table: Table, values: dict[str, Any]) -> None:
        await self.connection.execute(table.insert(), {"user_id": self.user_id} | values)


class MemberStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standing(self, user_id: int) -> tuple[Row[Any] | None, Rows]:
        """Their profile, and the proposals that wait on them."""
        key, look_up = {"user": user_id}, self._database.look_up
        return next(iter(await look_up(_PROFILE, key)), None), await look_up(_UNDECIDED, key)

    @asynccontextmanager
    async def reading(self, user_id: int) -> AsyncIterator[MemberRows]:
        async with self._database.glance() as connection:
            yield MemberRows(connection, user_id)

    @asynccontextmanager
    async def writing(self, user_id: int) -> AsyncIterator[MemberRows]:
        """One transaction, which no other process can overlap for this member."""
        async with self._database.write() as connection:
            rows = MemberRows(connection, user_id)
            await rows.lock()
            yield rows

    def connect(self) -> Transaction:
        return self._database.glance()

    async def sharing_with(self, dietitians: set[str]) -> list[int]:
        query = select(shares.c.user_id).where(shares.c.dietitian.in_(dietitians)).distinct()
        async with self._database.read() as connection:
            return sorted(await connection.scalars(query))
