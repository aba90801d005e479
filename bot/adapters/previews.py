"""Shows an answer while it is being written. Nothing here can delay the core, or cost the answer."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from bot.adapters.markup import Span, to_spans
from bot.messages import Progress

log = logging.getLogger(__name__)

FIRST_AFTER_S = 0.6  # an answer that is ready by then is simply sent
PATIENCE_S = 5.0
MAX_FAILURES = 3
MAX_CHARS = 4096  # no platform shows more in one message

# Shows the text so far, and returns how many seconds to wait before showing more.
ShowPreview = Callable[[list[Span]], Awaitable[float]]


class Preview:
    def __init__(self, show: ShowPreview) -> None:
        self._show = show
        self._text = ""
        self._changed = asyncio.Event()
        self._finishing = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def hear(self, progress: Progress) -> None:
        """The turn's listener. A status is left to the typing indicator."""
        if progress.kind == "text" and len(self._text) < MAX_CHARS:
            self._text += progress.content
            self._changed.set()
            if self._task is None and self._text.strip():
                self._task = asyncio.create_task(self._keep_showing())

    async def finish(self) -> None:
        """Let a request in flight land, or it would overwrite the answer."""
        self._finishing.set()
        self._changed.set()
        if self._task:
            await asyncio.wait([self._task], timeout=PATIENCE_S)
        self.cancel()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_showing(self) -> None:
        failures, pause_s = 0, FIRST_AFTER_S
        while failures < MAX_FAILURES and await self._has_more_after(pause_s):
            try:
                pause_s = await self._show([*to_spans(self._text.rstrip()), Span(" …")])
            except Exception as error:
                log.debug("A preview failed (%s)", type(error).__name__)
                failures += 1
                pause_s = FIRST_AFTER_S * 2**failures

    async def _has_more_after(self, pause_s: float) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(pause_s):
                await self._finishing.wait()
        await self._changed.wait()
        self._changed.clear()
        return not self._finishing.is_set()
