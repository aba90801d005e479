"""Updates by webhook. Each is stored before it is acknowledged, so that any process can finish it."""

import asyncio
import hashlib
import hmac
import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot, Update
from telegram.error import BadRequest

from bot.adapters.telegram import albums, incoming
from bot.adapters.telegram.session import Session
from bot.errors import SetupError
from bot.settings import TelegramSettings
from bot.storage.inbox import Event, Inbox

log = logging.getLogger(__name__)

PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY_BYTES = 256_000
TEND_EVERY_S = 5.0
MAX_ATTEMPTS = 3  # an update that brings a process down must not do so for ever


async def webhook_state(bot: Bot) -> str:
    info = await bot.get_webhook_info()
    if not info.url:
        return "its webhook is set when the service starts"
    problem = f", last error: {info.last_error_message}" if info.last_error_message else ""
    return f"webhook with {info.pending_update_count} updates waiting{problem}"


class Webhook:
    def __init__(self, settings: TelegramSettings, inbox: Inbox) -> None:
        assert settings.webhook_url and settings.webhook_secret
        url = settings.webhook_url
        self._url = url if urlsplit(url).path else url + PATH
        self._secret = settings.webhook_secret.get_secret_value()
        self._inbox = inbox
        self._session: Session | None = None
        self._held: set[int] = set()

    async def register(self, bot: Bot) -> None:
        """It stays registered after a stop, when Telegram keeps updates for a day."""
        try:
            await bot.set_webhook(self._url, allowed_updates=incoming.WANTED, secret_token=self._secret)
        except BadRequest as error:
            raise SetupError(
                f"Telegram refused TELEGRAM_WEBHOOK_URL ({error.message}). "
                "It must be a public https:// address on port 443, 80, 88 or 8443."
            ) from None

    async def run(self, session: Session) -> None:
        """Accept updates until cancelled, and hold those accepted until their turns end."""
        self._session = session
        tending = asyncio.create_task(self._tend())
        try:
            await asyncio.Event().wait()
        finally:
            self._session = None
            try:
                await session.turns.stop()
            finally:
                tending.cancel()
                await asyncio.wait([tending])

    async def handle(self, request: web.Request) -> web.Response:
        """Telegram sends an update again after any answer but 200."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=403, text="The secret token is missing or wrong.")
        if (session := self._session) is None:
            return web.Response(status=503, text="The bot is not connected.")
        try:
            payload = (await request.clone(client_max_size=MAX_BODY_BYTES).read()).decode()
            update = _update(payload, session.bot)
            is_ours = incoming.album_of(update) or update.callback_query or incoming.from_update(update)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return web.Response(status=400, text="That is not a Telegram update.")
        try:
            if is_ours:
                # Shielded, because a caller that hangs up would otherwise leave it stored and unstarted.
                await asyncio.shield(self._accept(session, update, payload))
        except Exception as error:
            log.warning(
                "An update could not be stored (%s); Telegram will send it again.", type(error).__name__
            )
            return web.Response(status=503, text="The update could not be stored.")
        return web.Response()

    async def _accept(self, session: Session, update: Update, payload: str) -> None:
        event_id, album = f"{session.bot.id}:{update.update_id}", incoming.album_of(update)
        batch = hashlib.sha256((album or event_id).encode()).hexdigest()  # the row must name no chat
        event = await self._inbox.add(event_id, batch, payload, is_taken=album is None)
        if event and not session.turns.is_stopping:
            session.turns.start(self._gather(session, event) if album else self._answer(session, [event]))

    async def _gather(self, session: Session, event: Event) -> None:
        """Whichever process got an album's last part answers all of it."""
        await asyncio.sleep(albums.QUIET_S)
        if events := await self._inbox.take_batch(event):
            await self._answer(session, events)

    async def _answer(self, session: Session, events: Sequence[Event]) -> None:
        ids, attempts = {event.id for event in events}, max(event.attempts for event in events)
        self._held |= ids
        try:
            if attempts <= MAX_ATTEMPTS:
                updates = [_update(event.payload, session.bot) for event in events]
                await session.answer(updates, was_interrupted=attempts > 1)
            await self._inbox.finish(ids)
        finally:
            self._held -= ids

    async def _tend(self) -> None:
        """Keep hold of our own updates, and take over those of a process that died."""
        is_failing = False
        while True:
            try:
                if self._held:
                    await self._inbox.renew(set(self._held))
                if session := self._session:
                    self._resume(session, await self._inbox.take_lapsed())
                is_failing = False
            except Exception as error:
                if not is_failing:
                    log.warning("Stored updates could not be read (%s); trying on.", type(error).__name__)
                is_failing = True
            await asyncio.sleep(TEND_EVERY_S)

    def _resume(self, session: Session, events: Sequence[Event]) -> None:
        batches = defaultdict(list)
        for event in events:
            if event.id not in self._held:
                batches[event.batch].append(event)
        for batch in batches.values():
            session.turns.start(self._answer(session, batch))


def _update(payload: str, bot: Bot) -> Update:
    return Update.de_json(json.loads(payload), bot)
