"""Turn the subscriptions that are due into messages in the outbox."""

import asyncio
import logging
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, Protocol
from zoneinfo import ZoneInfo

from bot.agent.delivery.letters import Letters
from bot.agent.delivery.news import News, NoticeLog
from bot.agent.delivery.timing import Timing
from bot.agent.delivery.topics import ALERTS, MEALS, NOTICES
from bot.messages import Reply
from bot.nutrition.diary.book import Diary
from bot.nutrition.members.model import Member
from bot.nutrition.members.records import Members
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.subscriptions import Step, Subscriber, Subscription, SubscriptionStore

if TYPE_CHECKING:
    from bot.nutrition.safety import Safety

log = logging.getLogger(__name__)

REMINDER_LASTS = timedelta(hours=2)
LETTER_LASTS = timedelta(days=7)

_BATCH = 20  # subscriptions to a transaction, which members' turns wait behind


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def database(self) -> Database: ...

    @property
    def notices(self) -> NoticeLog: ...

    @property
    def members(self) -> Members: ...

    @property
    def diary(self) -> Diary: ...

    @property
    def safety(self) -> "Safety": ...


async def plan(services: Services, now: datetime) -> None:
    store = SubscriptionStore(services.database)
    news = News(services.notices, await services.notices.last_id(), lambda: services.safety)
    planner, after_id = _Planner(services, news, now), 0
    while due := await store.due(now, news.last_id, after_id, _BATCH):
        steps = []
        for subscription in due:
            try:
                steps.append(await planner.step(subscription))
            except Exception:
                log.exception("Subscription %s could not be planned; it is tried again.", subscription.id)
            await asyncio.sleep(0)  # SQLite reads a member without yielding
        await store.advance(steps)
        after_id = due[-1].id


def _zone_of_group(subscription: Subscription) -> tzinfo:
    return ZoneInfo(subscription.zone) if subscription.zone else datetime.now(UTC).astimezone().tzinfo or UTC


class _Planner:
    def __init__(self, services: Services, news: News, now: datetime) -> None:
        self._services = services
        self._news = news
        self._now = now

    async def step(self, subscription: Subscription) -> Step:
        step = await (self._at_once if subscription.minute is None else self._timed)(subscription)
        return step if self._is_allowed(subscription.subscriber) else replace(step, replies=())

    async def _at_once(self, subscription: Subscription) -> Step:
        notices = await self._news.since(subscription.last_notice)
        if notices and subscription.topic == ALERTS:
            allergies = (await self._member(subscription)).as_told(self._now).allergies
            named = [(notice, await self._news.allergens_in(notice, allergies)) for notice in notices]
            replies = _letters(subscription).alerts([(notice, names) for notice, names in named if names])
        else:
            replies = _letters(subscription).notices(notices, as_digest=False)
        moved = replace(subscription, planned_at=self._now, last_notice=self._news.last_id)
        return Step(moved, replies, self._now + LETTER_LASTS)

    async def _timed(self, subscription: Subscription) -> Step:
        assert subscription.minute is not None
        member = None if subscription.subscriber.user_id is None else await self._member(subscription)
        zone = member.zone if member else _zone_of_group(subscription)
        timing = Timing(zone, subscription.minute, subscription.weekday)
        day = timing.last_day(self._now)
        moment = timing.on(day)
        moved = replace(subscription, planned_at=self._now, due_at=timing.next_after(self._now))
        expires_at = moment + (REMINDER_LASTS if subscription.topic in MEALS else LETTER_LASTS)
        # Someone who travels west lives through the same time of the same day twice.
        is_new = moment > subscription.planned_at and day != subscription.last_day
        if not is_new or expires_at <= self._now:
            return Step(moved, (), expires_at)
        moved = replace(moved, last_day=day, last_notice=max(self._news.last_id, moved.last_notice))
        if member is None or subscription.topic == NOTICES:
            notices = await self._news.since(subscription.last_notice)
            return Step(moved, _letters(subscription).notices(notices, as_digest=True), expires_at)
        return Step(moved, await self._from_diary(subscription, member, day), expires_at)

    async def _from_diary(self, subscription: Subscription, member: Member, day: date) -> list[Reply]:
        diary, letters = self._services.diary, _letters(subscription)
        # Prompts to record and count food can feed an eating disorder.
        may_count = self._services.safety.why_no_deficit(member.heeded, day) != "eating_disorder"
        if subscription.topic not in MEALS:
            return letters.week(await diary.summary(member, now=self._now), shows_figures=may_count)
        if any(entry.slot == subscription.topic for entry in await diary.on(member.id, day)):
            return []
        return letters.reminder(subscription.topic, asks_to_log=may_count)

    async def _member(self, subscription: Subscription) -> Member:
        assert subscription.subscriber.user_id is not None
        return await self._services.members.load(subscription.subscriber.user_id)

    def _is_allowed(self, subscriber: Subscriber) -> bool:
        """Someone taken off the allow-list could not even ask for the messages to stop."""
        allow = self._services.settings.access.allow
        names = (subscriber.recipient, subscriber.community_id)
        return not allow or any(f"{subscriber.channel}:{name}" in allow for name in names)


def _letters(subscription: Subscription) -> Letters:
    return Letters(subscription.language, for_group=subscription.subscriber.user_id is None)
