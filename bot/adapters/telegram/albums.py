"""An album comes as one update for each photo, with nothing to say which is the last."""

import asyncio
import contextlib

from telegram import Update

QUIET_S = 1.0
MAX_PARTS = 10  # Telegram's own limit


class Album:
    def __init__(self, name: str) -> None:
        self.name = name
        self.is_open = True
        self._parts: dict[int, Update] = {}
        self._changed = asyncio.Event()

    def add(self, update: Update) -> None:
        self._parts[update.update_id] = update
        self.is_open = len(self._parts) < MAX_PARTS
        self._changed.set()

    def close(self) -> None:
        self.is_open = False
        self._changed.set()

    async def gathered(self) -> list[Update]:
        with contextlib.suppress(TimeoutError):
            while self.is_open:
                self._changed.clear()
                async with asyncio.timeout(QUIET_S):
                    await self._changed.wait()
        self.is_open = False
        return list(self._parts.values())
