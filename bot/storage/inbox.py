"""Events that a webhook has acknowledged, kept until they are answered."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.exc import IntegrityError

from bot.storage.conversations import EVENT_MEMORY
from bot.storage.database import Database
from bot.storage.tables.delivery import inbox

HOLD = timedelta(seconds=30)


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    batch: str
    payload: str
    attempts: int


class Inbox:
    """Each event is held by one process. A hold that is not renewed lapses, and another takes over."""

    def __init__(self, database: Database, channel: str) -> None:
        self._database = database
        self._channel = channel

    async def add(self, event_id: str, batch: str, payload: str, *, is_taken: bool) -> Event | None:
        """None if it is a repeat."""
        now, attempts = datetime.now(UTC), int(is_taken)
        row = {"channel": self._channel, "event_id": event_id, "batch": batch, "payload": payload}
        adding = inbox.insert().values(**row, received_at=now, held_until=now + HOLD, attempts=attempts)
        try:
            async with self._database.write() as connection:
                number = (await connection.execute(adding.returning(inbox.c.id))).scalar_one()
        except IntegrityError:
            return None
        return Event(number, batch, payload, attempts)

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

    async def renew(self, ids: Collection[int]) -> None:
        held = inbox.update().where(inbox.c.id.in_(ids), inbox.c.held_until.is_not(None))
        async with self._database.write() as connection:
            await connection.execute(held.values(held_until=datetime.now(UTC) + HOLD))

    async def finish(self, ids: Collection[int]) -> None:
        old = inbox.c.received_at < datetime.now(UTC) - EVENT_MEMORY
        async with self._database.write() as connection:
            await connection.execute(
                inbox.update().where(inbox.c.id.in_(ids)).values(payload=None, held_until=None)
            )
            await connection.execute(inbox.delete().where(old))

    async def _take(self, *conditions: ColumnElement[bool]) -> list[Event]:
        taking = (
            inbox.update()
            .where(inbox.c.channel == self._channel, inbox.c.held_until.is_not(None), *conditions)
            .values(held_until=datetime.now(UTC) + HOLD, attempts=inbox.c.attempts + 1)
            .returning(inbox.c.id, inbox.c.batch, inbox.c.payload, inbox.c.attempts)
        )
        async with self._database.write() as connection:
            return [Event(*row) for row in sorted(await connection.execute(taking))]
