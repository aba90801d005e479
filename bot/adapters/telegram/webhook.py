"""Updates by webhook."""

import asyncio
import hmac
from urllib.parse import urlsplit

from aiohttp import web
from sqlalchemy.exc import SQLAlchemyError
from telegram import Bot
from telegram.error import BadRequest

from bot.adapters.telegram import incoming
from bot.adapters.telegram.backlog import Backlog, is_ours, read_update
from bot.errors import SetupError
from bot.settings import TelegramSettings
from bot.storage.outages import cause_of

PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY_BYTES = 256_000
SILENT_OUTAGE_S = 30.0  # a shorter one is bridged by Telegram's retries; in a longer one members are told


async def webhook_state(bot: Bot) -> str:
    info = await bot.get_webhook_info()
    if not info.url:
        return "its webhook is set when the service starts"
    problem = f", last error: {info.last_error_message}" if info.last_error_message else ""
    return f"webhook with {info.pending_update_count} updates waiting{problem}"


class Webhook:
    def __init__(self, settings: TelegramSettings) -> None:
        assert settings.webhook_url and settings.webhook_secret
        url = settings.webhook_url
        self._url = url if urlsplit(url).path else url + PATH
        self._secret = settings.webhook_secret.get_secret_value()
        self._backlog: Backlog | None = None

    async def register(self, bot: Bot) -> None:
        """It stays registered after a stop, when Telegram keeps updates for a day."""
        try:
            await bot.set_webhook(self._url, allowed_updates=incoming.WANTED, secret_token=self._secret)
        except BadRequest as error:
            raise SetupError(
                f"Telegram refused TELEGRAM_WEBHOOK_URL ({error.message}). "
                "It must be a public https:// address on port 443, 80, 88 or 8443."
            ) from None

    async def run(self, backlog: Backlog) -> None:
        """Accept updates until cancelled."""
        self._backlog = backlog
        try:
            await asyncio.Event().wait()
        finally:
            self._backlog = None

    async def handle(self, request: web.Request) -> web.Response:
        """Telegram sends an update again after any answer but 200."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=403, text="The secret token is missing or wrong.")
        if (backlog := self._backlog) is None:
            return web.Response(status=503, text="The bot is not connected.")
        try:
            payload = (await request.clone(client_max_size=MAX_BODY_BYTES).read()).decode()
            update = read_update(payload, backlog.session.bot)
            if not is_ours(update):
                return web.Response()
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return web.Response(status=400, text="That is not a Telegram update.")
        try:
            # Shielded, because a caller that hangs up would otherwise leave it stored and unstarted.
            await asyncio.shield(backlog.accept(update, payload))
        except SQLAlchemyError as error:
            if not cause_of(error):
                raise
            if backlog.inbox.outage_s < SILENT_OUTAGE_S or self._backlog is None:
                return web.Response(status=503, text="The update could not be stored.")
            backlog.session.receive(update)
        return web.Response()
