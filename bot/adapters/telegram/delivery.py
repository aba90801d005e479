"""Sends a reply to Telegram, keeping a private one from everybody but its asker."""

import functools
import logging
from collections.abc import Sequence
from dataclasses import replace

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.constants import ChatAction, InlineKeyboardMarkupLimit, MediaGroupLimit, ParseMode
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from bot.adapters.telegram.formatting import NO_LINK_PREVIEW, Part, render
from bot.adapters.telegram.incoming import Origin
from bot.adapters.telegram.pacing import Pacer, wait_asked_s
from bot.adapters.telegram.preview import Draft
from bot.adapters.turns import notice, visible_spans, without_files
from bot.messages import Button, File, Reply

log = logging.getLogger(__name__)

ROW_WIDTH_BYTES = 30  # about what a phone shows before it cuts the labels short
MAX_BUTTONS_IN_ROW = 3
UPLOAD_TIMEOUT_S = 60


class Courier:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._pacer = Pacer()

    async def show_typing(self, origin: Origin) -> float | None:
        try:
            await self._bot.send_chat_action(origin.chat_id, ChatAction.TYPING, origin.topic_id)
        except RetryAfter as error:
            return wait_asked_s(error)
        return None

    def draft(self, origin: Origin) -> Draft:
        return Draft(self._bot, self._pacer, origin)

    async def deliver(self, origin: Origin, reply: Reply, draft: Draft | None = None) -> None:
        """The reply takes the place of its `draft`."""
        if reply.private and origin.in_group:
            if draft:
                await draft.discard()
            sent = await self._send_privately(origin.person_id, reply)
            reply = notice(reply, "sent_privately" if sent else "open_telegram_chat", link=self._bot.link)
        try:
            await self._send(origin, reply, draft)
        except TelegramError as error:
            # The kind only: the text of Telegram's error may quote the message.
            log.warning("Telegram did not take a reply (%s).", type(error).__name__)

    async def post(self, origin: Origin, reply: Reply) -> None:
        """One attempt at a message that nobody is waiting for. Its failure is the caller's."""
        await self._send_parts(origin, render(visible_spans(reply)), reply.buttons, retries=False)

    async def _send_privately(self, person_id: int | None, reply: Reply) -> bool:
        if person_id is None:
            return False
        try:
            await self._send(Origin(person_id), reply)
        except TelegramError:
            return False  # a bot cannot write to someone who never started it, or who blocked it
        return True

    async def _send(self, origin: Origin, reply: Reply, draft: Draft | None = None) -> None:
        if draft and reply.files:
            await draft.discard()
        try:  # the files first, so that the buttons are the last thing in the chat
            if not await self._upload_as_album(origin, reply.files):
                for file in reply.files:
                    await self._upload(origin, file)
        except NetworkError:
            reply = without_files(reply)
        parts = render(visible_spans(reply))
        keyboard = _keyboard(reply.buttons) if reply.buttons and len(parts) == 1 else None
        if draft and await draft.become(parts[0], keyboard):
            origin, parts = replace(origin, reply_to=None), parts[1:]
        await self._send_parts(origin, parts, reply.buttons)

    async def _send_parts(
        self, origin: Origin, parts: Sequence[Part], buttons: Sequence[Button], *, retries: bool = True
    ) -> None:
        for part in parts:
            post = functools.partial(self._post, origin, retries=retries)
            its_buttons = buttons if part is parts[-1] else ()
            try:
                await post(part.html, its_buttons, ParseMode.HTML)
            except BadRequest:
                *texts, last = part.plain()
                for text in texts:
                    await post(text)
                await post(last, its_buttons)
            origin = replace(origin, reply_to=None)

    async def _upload_as_album(self, origin: Origin, files: Sequence[File]) -> bool:
        """Several pictures then make one notification."""
        if not 1 < len(files) <= MediaGroupLimit.MAX_MEDIA_LENGTH or not all(f.is_picture for f in files):
            return False
        request = functools.partial(
            self._bot.send_media_group,
            origin.chat_id,
            [InputMediaPhoto(file.data, filename=file.name) for file in files],
            message_thread_id=origin.topic_id,
            write_timeout=UPLOAD_TIMEOUT_S,
        )
        try:
            await self._pacer.send(origin.chat_id, request)
        except BadRequest:
            return False  # one bad picture spoils an album
        return True

    async def _upload(self, origin: Origin, file: File) -> None:
        request = functools.partial(
            self._bot.send_photo if file.is_picture else self._bot.send_document,
            origin.chat_id,
            file.data,
            filename=file.name,
            message_thread_id=origin.topic_id,
            write_timeout=UPLOAD_TIMEOUT_S,
        )
        await self._pacer.send(origin.chat_id, request)

    async def _post(
        self,
        origin: Origin,
        text: str,
        buttons: Sequence[Button] = (),
        parse_mode: ParseMode | None = None,
        *,
        retries: bool,
    ) -> None:
        request = functools.partial(
            self._bot.send_message,
            origin.chat_id,
            text,
            parse_mode=parse_mode,
            message_thread_id=origin.topic_id,
            reply_parameters=origin.quote,
            reply_markup=_keyboard(buttons) if buttons else None,
            link_preview_options=NO_LINK_PREVIEW,
        )
        await self._pacer.send(origin.chat_id, request, retries=retries)


def _keyboard(buttons: Sequence[Button]) -> InlineKeyboardMarkup:
    rows: list[list[InlineKeyboardButton]] = []
    for button in buttons[: InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER]:
        key = InlineKeyboardButton(button.label, callback_data=button.data)
        if rows and _fit_in_a_row([*rows[-1], key]):
            rows[-1].append(key)
        else:
            rows.append([key])
    return InlineKeyboardMarkup(rows)


def _fit_in_a_row(keys: Sequence[InlineKeyboardButton]) -> bool:
    """The buttons of a row share its width equally. Counting bytes gives Chinese its extra room."""
    widest = max(len(key.text.encode()) for key in keys)
    return len(keys) <= MAX_BUTTONS_IN_ROW and widest * len(keys) <= ROW_WIDTH_BYTES
