"""Logs in to Telegram, publishes the command menu, and passes each update to the core."""

import contextlib
import json
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot, BotCommand
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bot.adapters.telegram.backlog import Backlog
from bot.adapters.telegram.incoming import CHANNEL
from bot.adapters.telegram.polling import Poller
from bot.adapters.telegram.session import Session
from bot.adapters.telegram.webhook import PATH, Webhook, webhook_state
from bot.agent.delivery.senders import Recipient
from bot.commands import COMMANDS
from bot.errors import SetupError
from bot.i18n import CHINESE, ENGLISH
from bot.messages import Core, Reply
from bot.settings import TelegramSettings
from bot.storage.database import Database
from bot.storage.inbox import Inbox

log = logging.getLogger(__name__)

# Telegram takes two-letter codes only; the menu without a code serves every other language.
_MENUS = {None: ENGLISH, "zh": CHINESE}


class _QuietRequest(HTTPXRequest):
    """The library logs every error page in full, and a proxy's page may quote the address, token and all."""

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        with contextlib.suppress(ValueError):
            answer = json.loads(payload)
            if isinstance(answer, dict) and ("result" in answer or "description" in answer):
                return answer
        raise TelegramError("The answer is not from a Bot API server")


class TelegramAdapter:
    name = "telegram"

    def __init__(
        self,
        core: Core,
        settings: TelegramSettings,
        announce: Callable[[str], None],
        database: Database | None = None,
    ) -> None:
        """With a `database`, which a webhook needs, no update is lost to a crash."""
        self._core = core
        self._settings = settings
        self._announce = announce
        self._poller = Poller()
        self._inbox = Inbox(database, CHANNEL) if database else None
        self._webhook = Webhook(settings) if settings.webhook_url and database else None
        self._session: Session | None = None

    @property
    def is_ready(self) -> bool:
        return self._session is not None and not self._session.turns.is_stopping and self._poller.is_up

    @property
    def routes(self) -> list[web.RouteDef]:
        """For the web server to mount."""
        return [web.post(PATH, self._webhook.handle)] if self._webhook else []

    async def run(self) -> None:
        if self._settings.webhook_url and not self._webhook:
            raise SetupError("TELEGRAM_WEBHOOK_URL works only in the service: run dietbot serve.")
        async with self._connection() as bot:
            # Telegram refuses to be polled while a webhook is set.
            await (self._webhook.register(bot) if self._webhook else bot.delete_webhook())
            await _publish_menus(bot)
            self._announce(f"Telegram: {_introduction(bot)}")
            async with Session(bot, self._core) as session:
                self._session = session
                try:
                    await self._listen(session)
                finally:
                    self._session = None

    async def _listen(self, session: Session) -> None:
        if self._inbox is None:
            await self._poller.run(session.bot, session.receive)
            return
        backlog = Backlog(self._inbox, session)
        async with backlog.tended(is_alone=self._webhook is None):
            await (
                self._webhook.run(backlog)
                if self._webhook
                else self._poller.run(session.bot, session.receive, backlog.accept_polled)
            )

    async def send(self, recipient: Recipient, reply: Reply) -> None:
        if self._session is None:
            raise ConnectionError("Telegram is not connected")
        await self._session.send(recipient, reply)

    async def check(self) -> str:
        try:
            async with self._connection() as bot:
                found = _introduction(bot)
                return f"{found}; {await webhook_state(bot)}" if self._settings.webhook_url else found
        except ConnectionError as error:
            raise SetupError(str(error)) from None

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[Bot]:
        """A signed-in bot. The library's errors stop here, because their text can hold the token."""
        if self._settings.token is None:
            raise SetupError("Set TELEGRAM_TOKEN in .env to turn Telegram on.")
        address = self._settings.api_url
        host = urlsplit(address).hostname
        and_address = "" if address == TelegramSettings().api_url else " Check TELEGRAM_API_URL too."
        bot = Bot(
            self._settings.token.get_secret_value(),
            base_url=f"{address}/bot",
            base_file_url=f"{address}/file/bot",
            request=_QuietRequest(connection_pool_size=256),
            get_updates_request=_QuietRequest(connection_pool_size=1),
        )
        try:
            await bot.initialize()
            yield bot
        except InvalidToken:
            raise SetupError(
                "Telegram rejected TELEGRAM_TOKEN. Send /token to @BotFather, "
                f"and put the token it gives you in .env.{and_address}"
            ) from None
        except TelegramError as error:
            raise ConnectionError(
                f"Cannot reach Telegram at {host} ({type(error).__name__}). "
                f"Check this machine's connection.{and_address}"
            ) from None
        finally:
            await bot.shutdown()


def _introduction(bot: Bot) -> str:
    return f"signed in as @{bot.username}; chat with it: {bot.link}"


async def _publish_menus(bot: Bot) -> None:
    try:
        for code, language in _MENUS.items():
            menu = [BotCommand(command.name, command.description(language)) for command in COMMANDS]
            await bot.set_my_commands(menu, language_code=code)
    except TelegramError as error:
        log.warning("Telegram did not update the command menu (%s).", type(error).__name__)
