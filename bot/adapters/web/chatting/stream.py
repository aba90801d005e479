"""Server-sent events for one turn."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable, Iterator

from aiohttp import web
from pydantic_core import to_json

from bot.messages import Progress, ToolUse

KEEP_ALIVE_S = 15.0  # proxies commonly drop a connection that is silent for 60

_HEADERS = {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
}


def event(kind: str, **fields: object) -> bytes:
    """With no `id:` line and no `thread_id`: the web client would adopt either as its thread."""
    return b"event: %b\ndata: %b\n\n" % (kind.encode(), to_json({"type": kind, **fields}))


class Stream:
    def __init__(self) -> None:
        self.response = web.StreamResponse(headers=_HEADERS)
        self._shown = ""
        self._held = ""  # the web client drops an event that is only whitespace
        self._statuses: set[str] = set()

    @contextlib.asynccontextmanager
    async def opened(self, request: web.Request) -> AsyncIterator[None]:
        await self.response.prepare(request)
        beating = asyncio.create_task(self._keep_alive())
        try:
            yield
        finally:
            beating.cancel()

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_S)
            await self._write(b": keep-alive\n\n")

    async def _write(self, frames: bytes) -> None:
        with contextlib.suppress(ConnectionError):  # the client has left, and the server cancels the turn
            await self.response.write(frames)

    async def hear(self, progress: Progress) -> None:
        if progress.kind == "status":
            self._statuses.add(progress.content)
            await self._write(event("status", content=progress.content))
        elif not progress.content.strip():
            self._held += progress.content
        else:
            piece, self._held = self._held + progress.content, ""
            self._shown += piece
            await self._write(event("text", content=piece))

    def tool_events(self, tools: Iterable[ToolUse]) -> Iterator[bytes]:
        """Those that were not heard as they happened."""
        for tool in tools:
            lines = (": running", f": {tool.status}", f" result: {tool.result}")
            for content in (f"Tool {tool.name}{line}" for line in lines):
                if content not in self._statuses:
                    yield event("status", content=content)

    def text_events(self, final: str) -> Iterator[bytes]:
        """What leaves the client showing `final`."""
        shown = self._shown
        if not final.startswith(shown) and final.rstrip() != shown.rstrip():
            shown = ""
            yield event("clear")
        if (rest := final[len(shown) :]).strip():
            yield event("text", content=rest)

    async def close(self, frames: Iterable[bytes]) -> None:
        with contextlib.suppress(ConnectionError):
            await self.response.write_eof(b"".join(frames))
