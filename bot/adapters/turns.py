"""What Discord and Telegram share in taking a turn: typing, the order of replies, and stopping."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from bot.adapters.markup import Span, to_spans
from bot.adapters.previews import Preview, ShowPreview
from bot.commands import parse_command
from bot.i18n import say
from bot.messages import Core, Incoming, Reply

log = logging.getLogger(__name__)

TYPING_EVERY_S = 4.0  # it lasts 5 s on Telegram and 10 s on Discord
TYPING_PATIENCE_S = 0.5
STOP_GRACE_S = 80.0  # longer than a model is waited for, and within the 90 s that compose.yml allows

_FOR_ADMINS = ("subscribe", "unsubscribe")

# Shows the indicator once. It may return how many seconds the platform wants us to stay quiet.
ShowTyping = Callable[[], Awaitable[float | None]]


def notice(reply: Reply, name: str, **values: object) -> Reply:
    """A remark of the channel's own, to stand in for `reply` and in its language."""
    return Reply(say(reply.language, f"channel.{name}", **values), reply.language)


def without_files(reply: Reply) -> Reply:
    """What to send where the platform will not take the reply's files."""
    return replace(reply, files=(), text=f"{reply.text}\n\n{notice(reply, 'file_lost').text}")


def visible_spans(reply: Reply) -> list[Span]:
    """Never blank: both platforms refuse an empty message."""
    spans = to_spans(reply.markdown)
    return spans if any(span.text.strip() for span in spans) else to_spans(notice(reply, "empty").text)


def may_need_an_admin(message: Incoming) -> bool:
    """Whether `manages_chat` is worth looking up."""
    typed = parse_command(message.text)
    name = message.command or (message.button or "").partition(":")[0] or (typed and typed[0])
    return not message.private and name in _FOR_ADMINS


class Turns:
    """The turns in progress on one connection."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self.is_stopping = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._chats: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run `work` beside the other turns. Its failure is logged and affects none of them."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def complete(self, work: Coroutine[Any, Any, None]) -> None:
        """Await work that the connection must stay open for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        try:
            await task
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            raise ConnectionError("The connection was closed") from None

    async def ask(self, message: Incoming, show_preview: ShowPreview | None) -> Reply | None:
        if show_preview is None:
            return await self._core.handle(message)
        preview = Preview(show_preview)
        try:
            reply = await self._core.handle(replace(message, listener=preview.hear))
            await preview.finish()
            return reply
        finally:
            preview.cancel()

    async def take(
        self,
        message: Incoming,
        show_typing: ShowTyping,
        deliver: Callable[[Reply], Awaitable[None]],
        show_preview: ShowPreview | None = None,
    ) -> bool:
        """Whether there was a reply to deliver."""
        typing = _Typing(show_typing)
        try:
            reply = await self.ask(message, show_preview)
            if reply is None:
                return False
            # The parts of one reply stay together, and replies leave in the order they were made.
            async with self._chats.setdefault(message.chat_id, asyncio.Lock()):
                await typing.finish()
                await deliver(reply)
            return True
        finally:
            typing.cancel()

    async def stop(self) -> None:
        """Let the turns finish, as the platform will not deliver their messages again."""
        self.is_stopping = True
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=STOP_GRACE_S)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A turn failed", exc_info=error)


class _Typing:
    def __init__(self, show: ShowTyping) -> None:
        self._finishing = asyncio.Event()
        self._task = asyncio.create_task(self._keep_showing(show))

    async def finish(self) -> None:
        """Let a request in flight land: after the reply, it would show typing with nothing to come."""
        self._finishing.set()
        await asyncio.wait([self._task], timeout=TYPING_PATIENCE_S)
        self.cancel()

    def cancel(self) -> None:
        self._task.cancel()

    async def _keep_showing(self, show: ShowTyping) -> None:
        while True:
            quiet_s = None
            try:
                quiet_s = await show()
            except Exception as error:
                log.debug("The typing indicator failed (%s)", type(error).__name__)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(max(TYPING_EVERY_S, quiet_s or 0)):
                    await self._finishing.wait()
                return
