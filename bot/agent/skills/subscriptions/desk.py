"""What subscribing needs of the turn and of the product, and how a subscription is worded."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Protocol

from bot.agent.delivery.topics import MEALS, NOTICES, TOPICS
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Button, Reply, escape
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.subscriptions import Subscriber, Subscription, SubscriptionStore

if TYPE_CHECKING:
    from bot.agent.delivery.news import NoticeLog
    from bot.nutrition.safety import Safety

_CHANNELS_THAT_ONLY_ANSWER = ("web", "terminal")


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def database(self) -> Database: ...

    @property
    def notices(self) -> "NoticeLog": ...

    @property
    def safety(self) -> "Safety": ...


@dataclass
class Desk:
    turn: Turn
    services: Services
    for_group: bool

    def __post_init__(self) -> None:
        message = self.turn.message
        self.store = SubscriptionStore(self.services.database)
        self.now = datetime.fromtimestamp(self.turn.now, UTC)
        self.can_be_reached = message.channel not in _CHANNELS_THAT_ONLY_ANSWER
        self.subscriber = (
            Subscriber(message.channel, message.chat_id, None, message.community_id)
            if self.for_group
            else Subscriber(message.channel, message.user_id, self.turn.member.id, message.community_id)
        )

    async def subscriptions(self) -> list[Subscription]:
        return sorted(await self.store.of(self.subscriber), key=lambda s: TOPICS.index(s.topic))

    def say(self, key: str, **values: object) -> str:
        return say(self.turn.language, f"subscription.{key}", **values)

    def button(self, label: str, command: str, argument: str, *, whose: str | None = None) -> Button:
        """A button is read as the command that it stands for, so whoever presses it is checked anew."""
        whose = whose or ("channel" if self.for_group else "me")
        return Button(label, f"{command}:{self.turn.language}:{whose} {argument}")

    def reply(self, *paragraphs: str | None, buttons: Iterable[Button] = ()) -> Reply:
        text = "\n\n".join(filter(None, paragraphs))
        return Reply(text, self.turn.language, buttons=tuple(buttons), private=not self.for_group)

    def name(self, topic: str) -> str:
        return self.say(f"name.{topic}")

    def lines(self, subscriptions: Sequence[Subscription]) -> str:
        return "\n".join(f"• {self._line(subscription)}" for subscription in subscriptions)

    def _line(self, subscription: Subscription) -> str:
        topic, minute, channel = subscription.topic, subscription.minute, subscription.subscriber.channel
        kind = "meal" if topic in MEALS else "digest" if topic == NOTICES and minute is not None else topic
        line = self.say(
            f"line.{kind}",
            meal=say(self.turn.language, f"diary.slot.{topic}") if topic in MEALS else "",
            time="{:02}:{:02}".format(*divmod(minute or 0, 60)),
            zone=escape(subscription.zone or str(self.turn.member.zone)),
            weekday=self.say("weekdays").split()[subscription.weekday or 0],
        )
        is_here = channel == self.turn.message.channel
        return line if is_here else self.say("line.elsewhere", line=line, channel=channel.title())
