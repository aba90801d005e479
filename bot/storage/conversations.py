"""Who a person is, what they chose, and what each of their conversations is about."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import and_, bindparam, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.leases import Leases
from bot.storage.tables.core import conversations, handled_events, identities, users
from bot.storage.units import Unit

TURN_LEASE_S = 12.0  # how long a conversation waits for a process that died in its turn
EVENT_MEMORY = timedelta(days=2)  # Telegram drops an undelivered update after one
_SWEEP_EVERY = timedelta(minutes=1)  # often, so that no turn has many to delete


@dataclass(frozen=True, slots=True)
class Address:
    channel: str
    external_id: str
    chat_id: str


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str | None = None
    region: str | None = None


@dataclass(frozen=True, slots=True)
class Conversation:
    user_id: int | None = None  # None until the first save
    preferences: Preferences = Preferences()
    context: dict[str, Any] = field(default_factory=dict)


_LOAD = (
    select(users.c.id, users.c.language, users.c.region, conversations.c.context)
    .select_from(identities.join(users))
    .outerjoin(
        conversations,
        and_(
            conversations.c.user_id == users.c.id,
            conversations.c.channel == identities.c.channel,
            conversations.c.chat_id == bindparam("chat_id"),
        ),
    )
    .where(identities.c.channel == bindparam("channel"), identities.c.external_id == bindparam("external_id"))
)
_UPDATE = conversations.update().where(
    *(conversations.c[column] == bindparam(f"its_{column}") for column in ("user_id", "channel", "chat_id"))
)
_INSERT = conversations.insert()
_CLAIM = handled_events.insert()
_CLAIMED = select(handled_events.c.channel).where(
    handled_events.c.channel == bindparam("channel"), handled_events.c.event_id == bindparam("event_id")
)


class Repeated(Exception):
    """The event has had its turn."""


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._swept_at: datetime | None = None
        self._locks: WeakValueDictionary[Address, asyncio.Lock] = WeakValueDictionary()
        self._leases = Leases(database, TURN_LEASE_S)

    async def load(self, address: Address) -> Conversation:
        key = {"channel": address.channel, "external_id": address.external_id, "chat_id": address.chat_id}
        row = next(iter(await self._database.look_up(_LOAD, key)), None)
        if row is None:
            return Conversation()
        return Conversation(row.id, Preferences(row.language, row.region), row.context or {})

    async def enrol(self, address: Address) -> int:
        try:
            async with self._database.note() as connection:
                return await _user_id(connection, address, datetime.now(UTC))
        except IntegrityError:  # their message in another chat got there first
            async with self._database.note() as connection:
                return await _user_id(connection, address, datetime.now(UTC))

    async def save(self, address: Address, before: Conversation, after: Conversation) -> None:
        """Write what differs between `before`, as loaded, and `after`."""
        if after == before:
            return
        now = datetime.now(UTC)
        async with self._database.write() as connection:
            user_id = after.user_id or await _user_id(connection, address, now)
            if after.preferences != before.preferences:
                chosen = {"language": after.preferences.language, "region": after.preferences.region}
                await connection.execute(users.update().where(users.c.id == user_id), chosen)
            key = {"user_id": user_id, "channel": address.channel, "chat_id": address.chat_id}
            values = {"context": after.context, "updated_at": now}
            this_one = {f"its_{column}": value for column, value in key.items()}
            if not (await connection.execute(_UPDATE, values | this_one)).rowcount:
                await connection.execute(_INSERT, key | values)

    @asynccontextmanager
    async def turn(self, address: Address, event_id: str | None) -> AsyncIterator[Unit]:
        """One at a time for each conversation, in the order of asking, in whichever process."""
        async with self._in_order(address), self._once(address.channel, event_id) as unit:
            yield unit

    def _in_order(self, address: Address) -> AbstractAsyncContextManager[object]:
        if self._database.is_sqlite:  # which one process serves
            return self._locks.setdefault(address, asyncio.Lock())
        name = hashlib.sha256(repr(address).encode()).hexdigest()
        return self._leases.hold(f"turn:{name}", wait=True)

    @asynccontextmanager
    async def _once(self, channel: str, event_id: str | None) -> AsyncIterator[Unit]:
        """The event is claimed in the transaction that holds the turn's writes, so it takes effect once:
        after a crash it has either done so, or may be tried again. Raises Repeated.
        """
        if event_id and await self._database.look_up(_CLAIMED, {"channel": channel, "event_id": event_id}):
            raise Repeated
        claim = partial(self._claim, channel, event_id) if event_id else None
        async with self._database.together(claim) as unit:
            yield unit

    async def claim_event(self, channel: str, event_id: str) -> bool:
        """True the first time that an event is seen."""
        try:
            async with self._once(channel, event_id):
                return True
        except Repeated:
            return False

    async def _claim(self, channel: str, event_id: str, connection: AsyncConnection) -> None:
        now = datetime.now(UTC)
        if self._swept_at is None or now - self._swept_at > _SWEEP_EVERY:
            self._swept_at = now
            expired = handled_events.c.handled_at < now - EVENT_MEMORY
            await connection.execute(handled_events.delete().where(expired))
        try:
            await connection.execute(_CLAIM, {"channel": channel, "event_id": event_id, "handled_at": now})
        except IntegrityError:
            raise Repeated from None


async def _user_id(connection: AsyncConnection, address: Address, now: datetime) -> int:
    identity = {"channel": address.channel, "external_id": address.external_id}
    user_id = await connection.scalar(select(identities.c.user_id).filter_by(**identity))
    if user_id is None:
        user_id = await connection.scalar(users.insert().returning(users.c.id), {"created_at": now})
        await connection.execute(identities.insert(), identity | {"user_id": user_id})
    return int(user_id)
