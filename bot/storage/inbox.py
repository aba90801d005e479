"""Events that a platform will not send again, kept until they are answered."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, select
from sqlalchemy.exc import IntegrityError

from bot.storage.conversations import EVENT_MEMORY
from bot.storage.database import Database
from bot.storage.tables.delivery import inbox

HOLD = timedelta(seconds=30)

_ADD = inbox.insert().returning(inbox.c.id)
_AHEAD = (
    select(inbox.c.id)
    .where(inbox.c.line == bindparam("line"), inbox.c.id < bindparam("id"))
    .order_by(inbox.c.id.desc())
)
_CHANGE = inbox.update().where(inbox.c.id.in_(bindparam("ids")), inbox.c.payload.is_not(None))
_EXPIRE = inbox.delete().where(inbox.c.received_at < bindparam("limit"))


class Arrival(NamedTuple):
    event_id: str
    batch: str
    line: str
    payload: str
    is_taken: bool = False  # by the process that adds it


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    batch: str
    line: str
    payload: str
    attempts: int


class Inbox:
    """Each event is held by one process. A hold that is not renewed lapses, and another takes over."""

    def __init__(self, database: Database, channel: str) -> None:
        self._database = database
        self._channel = channel

    @property
    def outage_s(self) -> float:
        return self._database.outages.lasted_s

    async def add(self, arrivals: Sequence[Arrival]) -> list[Event]:
        """All in one commit, or none if any is a repeat."""
        now, events = datetime.now(UTC), []
        common = {"channel": self._channel, "received_at": now, "held_until": now + HOLD}
        try:
            async with self._database.note() as connection:
                for event_id, batch, line, payload, is_taken in arrivals:
                    own = {"event_id": event_id, "batch": batch, "line": line, "payload": payload}
                    added = await connection.execute(_ADD, common | own | {"attempts": int(is_taken)})
                    events.append(Event(added.scalar_one(), batch, line, payload, int(is_taken)))
        except IntegrityError:
            return []
        return events

    async def ahead_of(self, event: Event) -> list[int]:
        """The unanswered events before it in its line, the nearest first."""
        return [row.id for row in await self._database.look_up(_AHEAD, {"line": event.line, "id": event.id})]

    async def take_batch(self, event: Event) -> list[Event]:
        """The untaken events of its batch, or none if one came after it: they are left to that one."""
        later = inbox.alias()
        has_later = exists().where(later.c.batch == event.batch, later.c.id > event.id)
        return await self._take(inbox.c.batch == event.batch, inbox.c.attempts == 0, ~has_later)

    async def take_lapsed(self) -> list[Event]:
        """With the rest of their batches, so that no batch is answered in halves."""
        other = inbox.alias()
        lapsed = select(other.c.batch).where(other.c.held_until <= (now := datetime.now(UTC)))
        if not await self._database.look_up(lapsed.limit(1)):
            return []
        is_free = (inbox.c.held_until <= now) | (inbox.c.attempts == 0)
        return await self._take(inbox.c.batch.in_(lapsed), is_free)

    async def take_all(self) -> list[Event]:
        """For a process that knows itself to be the only one."""
        return await self._take()

    async def renew(self, ids: Collection[int]) -> None:
        async with self._database.note() as connection:
            await connection.execute(_CHANGE, {"ids": list(ids), "held_until": datetime.now(UTC) + HOLD})

    async def finish(self, ids: Collection[int]) -> None:
        async with self._database.note() as connection:
            await connection.execute(
                _CHANGE, {"ids": list(ids), "payload": None, "line": None, "held_until": None}
            )
            await connection.execute(_EXPIRE, {"limit": datetime.now(UTC) - EVENT_MEMORY})

    async def _take(self, *conditions: ColumnElement[bool]) -> list[Event]:
        taking = (
            inbox.update()
            .where(inbox.c.channel == self._channel, inbox.c.held_until.is_not(None), *conditions)
            .values(held_until=datetime.now(UTC) + HOLD, attempts=inbox.c.attempts + 1)
            .returning(*inbox.c[Event.__slots__])
        )
        async with self._database.write() as connection:
            return [Event(*row) for row in sorted(await connection.execute(taking))]
