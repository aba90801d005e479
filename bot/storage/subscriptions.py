"""Who has asked to be sent what, and how far each subscription has got."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, exists, or_, select

from bot.messages import Reply
from bot.storage.database import Database
from bot.storage.members import in_utc
from bot.storage.tables.core import users
from bot.storage.tables.delivery import outbox, subscriptions
from bot.storage.tables.members import profile_events

_ALL = select(subscriptions, users.c.language.label("chosen_language")).outerjoin(users)


@dataclass(frozen=True, slots=True)
class Subscriber:
    channel: str
    recipient: str
    user_id: int | None = None  # None for a group
    community_id: str | None = None


@dataclass(frozen=True, slots=True)
class Subscription:
    subscriber: Subscriber
    topic: str
    language: str
    planned_at: datetime  # when it was made, or last looked at
    minute: int | None = None
    weekday: int | None = None
    zone: str | None = None
    last_notice: int = 0
    last_day: date | None = None
    due_at: datetime | None = None
    id: int = 0
    version: int = 0


@dataclass(frozen=True, slots=True)
class Step:
    """A subscription moved on, with the messages that this gives rise to."""

    subscription: Subscription
    replies: Sequence[Reply]
    expires_at: datetime


def _subscription(row: Row[Any]) -> Subscription:
    return Subscription(
        Subscriber(row.channel, row.recipient, row.user_id, row.community_id),
        row.topic,
        row.chosen_language or row.language,
        in_utc(row.planned_at),
        row.minute,
        row.weekday,
        row.zone,
        row.last_notice,
        row.last_day,
        row.due_at and in_utc(row.due_at),
        row.id,
        row.version,
    )


def _of(subscriber: Subscriber) -> ColumnElement[bool]:
    """A member's subscriptions are theirs on every linked account."""
    if subscriber.user_id is not None:
        return subscriptions.c.user_id == subscriber.user_id
    return and_(
        subscriptions.c.user_id.is_(None),
        subscriptions.c.channel == subscriber.channel,
        subscriptions.c.recipient == subscriber.recipient,
    )


def _letters(step: Step) -> Iterable[dict[str, object]]:
    for reply in step.replies:
        yield {
            "subscription_id": step.subscription.id,
            "channel": step.subscription.subscriber.channel,
            "text": reply.markdown,
            "language": reply.language,
            "buttons": [[button.label, button.data] for button in reply.buttons],
            "ready_at": step.subscription.planned_at,
            "expires_at": step.expires_at,
            "attempts": 0,
        }


class SubscriptionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, subscriber: Subscriber) -> list[Subscription]:
        rows = await self._database.look_up(_ALL.where(_of(subscriber)).order_by(subscriptions.c.id))
        return [_subscription(row) for row in rows]

    async def save(self, wanted: Iterable[Subscription]) -> None:
        """One that exists keeps its place among the notices, so changing its time loses none."""
        async with self._database.write() as connection:
            for new in wanted:
                values = asdict(new.subscriber) | {
                    name: getattr(new, name)
                    for name in ("language", "planned_at", "minute", "weekday", "zone", "last_day", "due_at")
                }
                changed = await connection.scalar(
                    subscriptions.update()
                    .where(_of(new.subscriber), subscriptions.c.topic == new.topic)
                    .values(values | {"version": subscriptions.c.version + 1})
                    .returning(subscriptions.c.id)
                )
                if changed is None:
                    first = {"topic": new.topic, "last_notice": new.last_notice, "version": 0}
                    await connection.execute(subscriptions.insert(), values | first)
                else:
                    waiting = outbox.update().filter_by(subscription_id=changed)
                    await connection.execute(waiting.values(channel=new.subscriber.channel))

    async def end(self, subscriber: Subscriber, topics: Collection[str]) -> list[str]:
        """The topics that were on. Their unsent messages go too."""
        ending = subscriptions.delete().where(_of(subscriber), subscriptions.c.topic.in_(topics))
        async with self._database.write() as connection:
            return list(await connection.scalars(ending.returning(subscriptions.c.topic)))

    async def due(self, now: datetime, last_notice: int, after_id: int, limit: int) -> list[Subscription]:
        """Those with news to hear or whose time has come, and those whose time zone may have changed."""
        has_news = and_(subscriptions.c.minute.is_(None), subscriptions.c.last_notice < last_notice)
        profile_changed = exists().where(
            subscriptions.c.minute.is_not(None),
            profile_events.c.user_id == subscriptions.c.user_id,
            profile_events.c.at > subscriptions.c.planned_at,
        )
        query = _ALL.where(
            subscriptions.c.id > after_id, or_(has_news, subscriptions.c.due_at <= now, profile_changed)
        )
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(subscriptions.c.id).limit(limit))
        return [_subscription(row) for row in rows]

    async def advance(self, steps: Iterable[Step]) -> None:
        """A step from a subscription that has changed since it was read is dropped, messages and all."""
        async with self._database.write() as connection:
            for step in steps:
                moved = step.subscription
                values = {n: getattr(moved, n) for n in ("last_notice", "last_day", "planned_at", "due_at")}
                unchanged = subscriptions.update().filter_by(id=moved.id, version=moved.version)
                result = await connection.execute(unchanged, values | {"version": moved.version + 1})
                if result.rowcount and step.replies:
                    await connection.execute(outbox.insert(), list(_letters(step)))
