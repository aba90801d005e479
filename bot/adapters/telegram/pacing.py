"""Keeps messages within Telegram's rates, and sends again what it asked us to.

The library's AIORateLimiter would count typing against a group's 20 messages a minute, and would
hold up every chat while one of them waits.
"""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from datetime import timedelta

from aiolimiter import AsyncLimiter
from telegram.constants import FloodLimit
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut

MAX_ATTEMPTS = 5
NETWORK_PAUSE_S = 1.0
PRIVATE_BURST = 10  # then one message a second

_REMEMBERED_CHATS = 1024


def wait_asked_s(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Pacer:
    def __init__(self) -> None:
        self._overall = AsyncLimiter(FloodLimit.MESSAGES_PER_SECOND, 1)
        self._chats: dict[int, AsyncLimiter] = {}

    async def send(
        self, chat_id: int, request: Callable[[], Awaitable[object]], *, retries: bool = True
    ) -> None:
        for attempt in itertools.count(1):
            try:
                async with self._limiter(chat_id), self._overall:
                    await request()
                return
            except (BadRequest, TimedOut):
                raise  # the first would fail again, and the second may have been delivered
            except (RetryAfter, NetworkError) as error:
                if attempt == MAX_ATTEMPTS or not retries:
                    raise
                asked = wait_asked_s(error) if isinstance(error, RetryAfter) else None
                await asyncio.sleep(asked or NETWORK_PAUSE_S * attempt)

    async def offer(self, chat_id: int) -> bool:
        """Count a message that can be done without, unless half of an allowance is already used."""
        limiters = (self._limiter(chat_id), self._overall)
        if not all(limiter.has_capacity(limiter.max_rate / 2) for limiter in limiters):
            return False
        for limiter in limiters:
            await limiter.acquire()
        return True

    def _limiter(self, chat_id: int) -> AsyncLimiter:
        if chat_id not in self._chats:
            if len(self._chats) >= _REMEMBERED_CHATS:
                self._chats = {
                    chat: limiter
                    for chat, limiter in self._chats.items()
                    if not limiter.has_capacity(limiter.max_rate)
                }
            self._chats[chat_id] = (
                AsyncLimiter(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP, 60)
                if chat_id < 0
                else AsyncLimiter(PRIVATE_BURST, PRIVATE_BURST)
            )
        return self._chats[chat_id]
