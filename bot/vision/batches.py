"""A bounded queue that hands whatever is waiting to one piece of work at a time."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.vision.model import BusyError

T = TypeVar("T")
R = TypeVar("R")


class Batches(Generic[T, R]):
    def __init__(self, work: Callable[[list[T]], Awaitable[list[R]]], limit: int, size: int) -> None:
        self._work, self._limit, self._size = work, limit, size
        self._waiting: deque[tuple[T, asyncio.Future[R]]] = deque()
        self._task: asyncio.Task[None] | None = None
        self.held = 0  # waiting or being worked on

    async def submit(self, items: Sequence[T]) -> list[R]:
        """All are taken, or none is. An idle queue takes any number."""
        if self.held and self.held + len(items) > self._limit:
            raise BusyError
        futures: list[asyncio.Future[R]] = [asyncio.get_running_loop().create_future() for _ in items]
        self._waiting.extend(zip(items, futures, strict=True))
        self.held += len(items)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        try:
            return await asyncio.gather(*futures)
        finally:
            self.held -= len(items)
            for future in futures:
                future.cancel()
            self._waiting = deque(pair for pair in self._waiting if not pair[1].done())

    async def _drain(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(self._size, len(self._waiting)))]
            try:
                results = await self._work([item for item, _ in batch])
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_result(result)
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            finally:
                for _, future in batch:
                    future.cancel()

    async def close(self) -> None:
        while self._waiting:
            self._waiting.pop()[1].cancel()
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
