"""What the bot does besides answering from guidelines. Each skill has its commands, and may take up text."""

from collections.abc import Collection
from typing import Protocol, runtime_checkable

from bot.agent.turn import Turn


class Skill(Protocol):
    commands: Collection[str]  # typed commands and button actions

    async def run(self, turn: Turn) -> Turn:
        """Carry out `turn.command`, whose argument is `turn.text`, and set `reply`."""

    async def hear(self, turn: Turn) -> Turn | None:
        """Take up plain text. A turn with a `reply` ends the matter; one without goes on to the next skill.

        It runs for every message, so it must be quick, and load nothing, where the text is not for it.
        """


@runtime_checkable
class Attentive(Protocol):
    """A skill that also attends to turns that are not its own."""

    async def overhear(self, turn: Turn) -> Turn:
        """Take note of a message that got fixed text for an emergency, and add nothing to that."""

    async def follow(self, turn: Turn) -> Turn:
        """Put in `addenda` whatever has been waiting for the member's next turn."""


@runtime_checkable
class Reviewing(Protocol):
    """A skill that reads every finished reply."""

    def review(self, turn: Turn) -> Turn:
        """Put in `warnings` whatever must be read before it."""


@runtime_checkable
class Seeing(Protocol):
    """A skill that takes attachments."""

    async def see(self, turn: Turn) -> Turn:
        """Take up a message with attachments. A turn without a `reply` has a question left in `text`."""


@runtime_checkable
class Screening(Protocol):
    """A skill that takes text which is not the member's own, before any other can take it for theirs."""

    async def screen(self, turn: Turn, asked: Turn) -> Turn | None:
        """`asked` is the turn read as a question, or answered as an emergency."""
