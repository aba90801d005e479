"""Answers that are the same for everyone, and one call for identical questions in flight."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cachetools import TTLCache

from bot.agent.checks import Verdict
from bot.agent.models.wire import Completion

RECENT, RECENT_FOR_S = 200, 20 * 60
FREQUENT, FREQUENT_FOR_S = 50, 60 * 60
FREQUENT_FROM = 3  # times asked


def key_of(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


@dataclass(frozen=True, slots=True)
class Answer:
    completion: Completion
    verdicts: tuple[Verdict, ...] = ()
    keeps_the_point: bool = True


@dataclass(slots=True)
class _Kept:
    answer: Answer
    asked: int = 1


class AnswerCache:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._recent: TTLCache[bytes, _Kept] = TTLCache(RECENT, RECENT_FOR_S, clock)
        self._frequent: TTLCache[bytes, _Kept] = TTLCache(FREQUENT, FREQUENT_FOR_S, clock)
        self._in_flight: dict[bytes, asyncio.Future[Answer | None]] = {}
        self._knowledge: object = None

    def follow(self, knowledge: object) -> None:
        """Forget everything if the index is not the one that the answers came from."""
        if knowledge is not self._knowledge:
            self._knowledge = knowledge
            self._recent.clear()
            self._frequent.clear()

    def get(self, key: bytes) -> Answer | None:
        if kept := self._frequent.get(key):
            return kept.answer
        if kept := self._recent.get(key):
            kept.asked += 1
            if kept.asked >= FREQUENT_FROM:
                self._frequent[key] = self._recent.pop(key)
        return kept.answer if kept else None

    def put(self, key: bytes, answer: Answer) -> None:
        self._recent[key] = _Kept(answer)

    async def once(
        self, key: bytes, call: Callable[[], Awaitable[Answer | None]]
    ) -> tuple[Answer | None, bool]:
        """The result, and whether it is another caller's. If that caller leaves, the next one calls."""
        while flight := self._in_flight.get(key):
            await asyncio.wait([flight])
            if not flight.cancelled():
                return flight.result(), True
        flight = self._in_flight[key] = asyncio.get_running_loop().create_future()
        try:
            flight.set_result(await call())
            return flight.result(), False
        finally:
            flight.cancel()
            del self._in_flight[key]
