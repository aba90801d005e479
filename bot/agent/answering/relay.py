"""Check a model's text as it arrives, and pass what is sound to whoever is listening."""

from collections.abc import Sequence
from typing import Literal

from bot.agent.answering.cache import Answer
from bot.agent.checks import Checker, Grounds, Verdict
from bot.agent.prompts import NO_ANSWER
from bot.messages import Listener, Progress

_SOUND_FOR_EACH_FAULT = 3  # sentences, where a faulty one may be left out
_EARLY_FAULTS = 2
_START_CHARS = 200


class ClientLeft(BaseException):
    """The listener is gone. Like a cancellation, this must not pass for a failure of the model."""


class Relay:
    """With `is_strict` one fault spoils the answer. Otherwise a few faulty sentences are left out."""

    def __init__(self, listener: Listener | None, *, is_strict: bool, allows_general: bool) -> None:
        self.listener = listener
        self.verdicts: list[Verdict] = []
        self._is_strict = is_strict
        self._allows_general = allows_general
        self._checker: Checker | None = None
        self._lead = ""
        self._start = ""
        self._has_spoken = False
        self._is_muted = False
        self._keeps_the_point: bool | None = None

    def begin(self, grounds: Grounds, lead: str) -> None:
        """`lead` is ours, and goes before the first sentence."""
        self._checker, self._lead = Checker(grounds), lead
        self.verdicts, self._start, self._keeps_the_point = [], "", None
        self._is_muted = self._has_spoken  # what has gone out cannot be taken back, so only the reply follows

    def hold(self) -> None:
        """Pass on no text: only the whole of it shows whether it may be used."""
        self._has_spoken = True

    def restart(self) -> None:
        assert self._checker
        self.begin(self._checker.grounds, self._lead)

    @property
    def text(self) -> str:
        return "".join(verdict.text for verdict in self.verdicts).strip()

    @property
    def faults(self) -> int:
        return sum(verdict.fault is not None for verdict in self.verdicts)

    @property
    def has_declined(self) -> bool:
        return NO_ANSWER in self._start

    def _is_lost(self, allowance: int) -> bool:
        if self.has_declined or (not self._allows_general and any(v.is_general for v in self.verdicts)):
            return True
        sound = sum(bool(verdict.text.strip()) for verdict in self.verdicts)
        return self.faults > (0 if self._is_strict else max(allowance, sound // _SOUND_FOR_EACH_FAULT))

    @property
    def has_passed(self) -> bool:
        return bool(self.text) and not self._is_lost(0)

    @property
    def keeps_the_point(self) -> bool:
        """Of the finished text: whether it gives the facts of the leading evidence."""
        if self._keeps_the_point is None:
            assert self._checker
            self._keeps_the_point = self._checker.keeps_the_point
        return self._keeps_the_point

    async def take(self, text: str) -> bool:
        assert self._checker
        self._start = (self._start + text)[:_START_CHARS]
        await self._judged(self._checker.feed(text))
        return not self._is_lost(_EARLY_FAULTS)

    async def finish(self) -> None:
        assert self._checker
        await self._judged(self._checker.finish())

    async def replay(self, answer: Answer, lead: str) -> None:
        """One that was checked against the same grounds."""
        self._lead, self._start = lead, answer.completion.text[:_START_CHARS]
        self._keeps_the_point = answer.keeps_the_point
        await self._judged(answer.verdicts)

    async def _judged(self, verdicts: Sequence[Verdict]) -> None:
        for verdict in verdicts:
            self.verdicts.append(verdict)
            if (
                verdict.text
                and self.listener is not None
                and not (self._is_muted or self._is_lost(_EARLY_FAULTS))
            ):
                lead = f"{self._lead}\n\n" if self._lead and not self._has_spoken else ""
                self._has_spoken = True
                await self.tell("text", lead + verdict.text)

    async def tell(self, kind: Literal["status", "text"], content: str) -> None:
        try:
            if self.listener is not None:
                await self.listener(Progress(kind, content))
        except Exception as error:
            self.listener = None
            if isinstance(error, ConnectionError):
                raise ClientLeft from None
