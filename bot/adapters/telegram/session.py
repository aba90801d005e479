"""A signed-in bot at work: it answers updates, however they came, and sends what was subscribed to."""

import contextlib
import functools
from collections.abc import Sequence
from typing import Self

from telegram import Bot, CallbackQuery, Update
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.adapters.telegram import incoming
from bot.adapters.telegram.albums import Album
from bot.adapters.telegram.delivery import Courier
from bot.adapters.telegram.incoming import Origin
from bot.adapters.telegram.pacing import wait_asked_s
from bot.adapters.turns import Turns
from bot.agent.delivery.senders import Gone, Moved, Recipient, Refused, SlowDown
from bot.i18n import ENGLISH, language_of_locale, say
from bot.messages import Core, Reply

_CLOSED = ("chat not found", "thread not found", "topic_deleted", "peer_id_invalid")


class Session:
    def __init__(self, bot: Bot, core: Core) -> None:
        self.bot = bot
        self.turns = Turns(core)
        self._courier = Courier(bot)
        self._albums: dict[tuple[int, int], Album] = {}  # by chat and person

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.turns.stop()

    def receive(self, update: Update) -> None:
        """Answer in the background without storing it, and an album once its parts have stopped coming."""
        sender, name = incoming.sender_of(update), incoming.album_of(update)
        album = self._albums.get(sender)
        if album and album.is_open and album.name == name:
            album.add(update)
            return
        if album:
            album.close()  # so that "half the rice" is answered after the photos that it is about
        if name is None:
            self.turns.start(self.answer([update]))
            return
        album = self._albums[sender] = Album(name)
        album.add(update)
        self.turns.start(self._answer_album(sender, album))

    async def answer(self, updates: Sequence[Update], *, was_interrupted: bool = False) -> None:
        if query := updates[0].callback_query:
            self.turns.start(_acknowledge(query))
        if not (received := incoming.from_updates(updates)):
            return
        message, origin = received
        courier, draft = self._courier, self._courier.draft(origin)
        if await self.turns.take(
            await incoming.with_role(self.bot, message, origin),
            functools.partial(courier.show_typing, origin),
            functools.partial(courier.deliver, origin, draft=draft),
            draft.show,
        ):
            return
        await draft.discard()
        if was_interrupted:  # it has taken effect, but its answer may have been lost
            language = language_of_locale(message.locale) or ENGLISH
            await courier.deliver(origin, Reply(say(language, "channel.interrupted"), language))

    async def send(self, recipient: Recipient, reply: Reply) -> None:
        chat, _, topic = recipient.id.partition(":")
        if recipient.is_person and int(chat) < 0:
            raise Gone  # an admin who wrote in a group's name has no private chat
        try:
            await self.turns.complete(
                self._courier.post(Origin(int(chat), int(topic) if topic else None), reply)
            )
        except RetryAfter as error:
            raise SlowDown(wait_asked_s(error)) from None
        except ChatMigrated as error:
            raise Moved(str(error.new_chat_id)) from None
        except Forbidden:
            raise Gone from None
        except BadRequest as error:
            is_closed = any(words in error.message.lower() for words in _CLOSED)
            raise (Gone() if is_closed else Refused("BadRequest")) from None

    async def _answer_album(self, sender: tuple[int, int], album: Album) -> None:
        try:
            updates = await album.gathered()
        finally:
            if self._albums.get(sender) is album:
                del self._albums[sender]
        await self.answer(updates)


async def _acknowledge(query: CallbackQuery) -> None:
    """Stops the button's spinner. Telegram refuses once a press is old, which is no reason to ignore it."""
    with contextlib.suppress(TelegramError):
        await query.answer()
