"""The outbox. A message stays in it until its platform has taken it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, and_, exists, func, select

from bot.messages import Button, Reply
from bot.storage.database import Database
from bot.storage.members import in_utc
from bot.storage.tables.delivery import outbox, subscriptions


@dataclass(frozen=True, slots=True)
class Letter:
    id: int
    subscription_id: int
    channel: str
    recipient: str
    is_personal: bool
    reply: Reply
    attempts: int  # this one included
    expires_at: datetime


def _next(channel: str, now: datetime) -> Select[int]:
    """Only the oldest message of a subscription can be taken, which keeps them in order."""
    first, earlier = outbox.alias(), outbox.alias()
    is_behind = exists().where(
        earlier.c.subscription_id == first.c.subscription_id, earlier.c.id < first.c.id
    )
    ready = select(first.c.id).where(first.c.channel == channel, first.c.ready_at <= now, ~is_behind)
    return ready.order_by(first.c.ready_at).limit(1)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim(self, channel: str, now: datetime, until: datetime) -> Letter | None:
        """The next message, which no other process gets before `until`."""
        async with self._database.read() as connection:  # an idle outbox costs no write
            if await connection.scalar(_next(channel, now)) is None:
                return None
        async with self._database.write() as connection:
            found = await connection.scalar(_next(channel, now).with_for_update(skip_locked=True))
            if found is None:
                return None
            claim = outbox.update().filter_by(id=found).values(ready_at=until, attempts=outbox.c.attempts + 1)
            row = (await connection.execute(claim.returning(outbox))).one()
            to = (await connection.execute(select(subscriptions).filter_by(id=row.subscription_id))).one()
        is_personal = to.user_id is not None
        buttons = tuple(Button(*button) for button in row.buttons)
        reply = Reply(row.text, row.language, buttons=buttons, private=is_personal)
        expires_at = in_utc(row.expires_at)
        return Letter(row.id, to.id, channel, to.recipient, is_personal, reply, row.attempts, expires_at)

    async def remove(self, letter: Letter, next_at: datetime) -> None:
        """The subscription's next message waits until `next_at`."""
        following = outbox.update().filter_by(subscription_id=letter.subscription_id, attempts=0)
        async with self._database.write() as connection:
            await connection.execute(outbox.delete().filter_by(id=letter.id))
            await connection.execute(following.values(ready_at=next_at))

    async def postpone(self, letter: Letter, until: datetime) -> None:
        still_ours = outbox.update().filter_by(id=letter.id, attempts=letter.attempts)
        async with self._database.write() as connection:
            await connection.execute(still_ours.values(ready_at=until))

    async def end_recipient(self, letter: Letter) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                subscriptions.delete().filter_by(channel=letter.channel, recipient=letter.recipient)
            )

    async def move_recipient(self, letter: Letter, recipient: str) -> None:
        """If the new address has subscribed meanwhile, its own subscription stays."""
        other = subscriptions.alias()
        is_taken = exists().where(
            other.c.channel == letter.channel,
            other.c.recipient == recipient,
            other.c.topic == subscriptions.c.topic,
        )
        old = and_(subscriptions.c.channel == letter.channel, subscriptions.c.recipient == letter.recipient)
        async with self._database.write() as connection:
            await connection.execute(subscriptions.update().where(old, ~is_taken).values(recipient=recipient))
            await connection.execute(subscriptions.delete().where(old))

    async def sweep(self, now: datetime) -> int:
        """Drop what is too old to send, as on a platform that has been turned off. Returns how many."""
        expired = and_(outbox.c.expires_at <= now, outbox.c.ready_at <= now)
        async with self._database.write() as connection:
            return (await connection.execute(outbox.delete().where(expired))).rowcount

    async def depth(self) -> int:
        async with self._database.read() as connection:
            return await connection.scalar(select(func.count()).select_from(outbox)) or 0
