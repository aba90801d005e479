"""Shows an answer while it is written: as Telegram's own draft in a private chat, else by edits."""

import contextlib
import functools
import random

from telegram import Bot, InlineKeyboardMarkup
from telegram.constants import ParseMode
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.adapters.markup import Span
from bot.adapters.telegram.formatting import NO_LINK_PREVIEW, Part, render
from bot.adapters.telegram.incoming import Origin
from bot.adapters.telegram.pacing import Pacer, wait_asked_s

PRIVATE_EVERY_S = 1.0
GROUP_EVERY_S = 3.5


class Draft:
    def __init__(self, bot: Bot, pacer: Pacer, origin: Origin) -> None:
        self._bot = bot
        self._pacer = pacer
        self._origin = origin
        self._draft_id = None if origin.in_group else random.randrange(1, 2**31)
        self._message_id: int | None = None
        self._shown = ""

    async def show(self, spans: list[Span]) -> float:
        html = render(spans)[0].html
        try:
            if html != self._shown and await self._pacer.offer(self._origin.chat_id):
                await self._put(html)
                self._shown = html
        except RetryAfter as error:
            return wait_asked_s(error)
        return GROUP_EVERY_S if self._origin.in_group else PRIVATE_EVERY_S

    async def become(self, part: Part, keyboard: InlineKeyboardMarkup | None) -> bool:
        """Turn into the first part of the reply, or else make way for it. Telegram clears its own drafts."""
        if self._message_id is None:
            return False
        if part.html == self._shown and keyboard is None:  # an edit that changes nothing is an error
            return True
        try:
            await self._pacer.send(self._origin.chat_id, functools.partial(self._edit, part.html, keyboard))
        except TelegramError:
            await self.discard()
            return False
        return True

    async def discard(self) -> None:
        message_id, self._message_id = self._message_id, None
        if message_id is not None:
            chat_id = self._origin.chat_id
            with contextlib.suppress(TelegramError):
                await self._pacer.send(
                    chat_id, functools.partial(self._bot.delete_message, chat_id, message_id)
                )

    async def _put(self, html: str) -> None:
        origin = self._origin
        if self._draft_id:
            try:
                await self._bot.send_message_draft(
                    origin.chat_id, self._draft_id, html, origin.topic_id, ParseMode.HTML
                )
                return
            except (BadRequest, InvalidToken):  # the second is the 404 of a server from before drafts
                self._draft_id = None
        if self._message_id is not None:
            await self._edit(html)
            return
        message = await self._bot.send_message(
            origin.chat_id,
            html,
            parse_mode=ParseMode.HTML,
            message_thread_id=origin.topic_id,
            reply_parameters=origin.quote,
            link_preview_options=NO_LINK_PREVIEW,
        )
        self._message_id = message.message_id

    async def _edit(self, html: str, keyboard: InlineKeyboardMarkup | None = None) -> None:
        await self._bot.edit_message_text(
            html,
            self._origin.chat_id,
            self._message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard,
            link_preview_options=NO_LINK_PREVIEW,
        )
