"""What a platform's adapter provides so that subscriptions reach it."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from bot.messages import Reply


@dataclass(frozen=True, slots=True)
class Recipient:
    id: str  # a person's `Incoming.user_id`, or a group's `Incoming.chat_id`
    is_person: bool  # then nobody else may see the message


class Gone(Exception):
    """The person has blocked the bot, or the chat is no longer there. Its subscriptions end."""


class Moved(Exception):
    """The chat has a new id, which its subscriptions follow."""

    def __init__(self, recipient_id: str) -> None:
        self.recipient_id = recipient_id


class SlowDown(Exception):
    """The platform has asked for a pause."""

    def __init__(self, wait_s: float) -> None:
        self.wait_s = wait_s


class Refused(Exception):
    """The platform is up and will not take this message. It is tried a few times, then dropped."""


@runtime_checkable
class Sender(Protocol):
    name: str  # the `Incoming.channel` of its messages

    @property
    def is_ready(self) -> bool:
        """Connected. While it is not, its messages wait."""

    async def send(self, recipient: Recipient, reply: Reply) -> None:
        """Return once the platform has it. Any error but those above counts as an outage."""
