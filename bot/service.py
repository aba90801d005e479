"""Run the configured adapters in one process, each restarted on its own when it fails."""

import asyncio
import contextlib
import logging
import signal
import time
from collections.abc import Callable

from bot.adapters.web import WebAdapter
from bot.app import App
from bot.errors import SetupError
from bot.messages import Adapter, Core
from bot.settings import Settings

log = logging.getLogger(__name__)

Announce = Callable[[str], None]

FIRST_RETRY_S = 5.0
LONGEST_RETRY_S = 600.0  # Discord resets a token after 1,000 logins in a day


def chat_adapters(settings: Settings, core: Core, announce: Announce) -> list[Adapter]:
    """The adapters that have a token. The libraries of the others are never loaded."""
    adapters: list[Adapter] = []
    if settings.discord.token:
        from bot.adapters.discord import DiscordAdapter

        adapters.append(DiscordAdapter(core, settings.discord, announce))
    if settings.telegram.token:
        from bot.adapters.telegram import TelegramAdapter

        adapters.append(TelegramAdapter(core, settings.telegram, announce))
    return adapters


async def supervise(adapter: Adapter, first_retry_s: float = FIRST_RETRY_S) -> None:
    """Keep an adapter running; return only when the operator has to fix something."""
    pause = first_retry_s
    while True:
        started = time.monotonic()
        try:
            await adapter.run()
            cause = "closed"
        except SetupError as error:
            log.error("%s is off: %s", adapter.name, error)
            return
        except Exception as error:
            cause = type(error).__name__
            log.debug("Where %s stopped:", adapter.name, exc_info=True)
        if time.monotonic() - started > LONGEST_RETRY_S:
            pause = first_retry_s
        log.warning("%s stopped (%s); trying again in %.0f s.", adapter.name, cause, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_RETRY_S)


async def serve(app: App, announce: Announce) -> None:
    """Serve until SIGINT or SIGTERM."""
    settings = app.settings
    retriever = await app.library.retriever()
    added = len(retriever.added.documents)
    announce(f"Knowledge: {len(app.kb.recommendations)} recommendations, {added} added documents")
    announce(f"Data: {settings.home}")
    announce(f"Model: {settings.model.name if app.model else 'none (optional: set AI_API_URL)'}")
    announce(f"Discord: {'on' if settings.discord.token else 'off (set DISCORD_TOKEN)'}")
    announce(f"Telegram: {'on' if settings.telegram.token else 'off (set TELEGRAM_TOKEN)'}")
    if app.model:
        await app.model.warm_up()
    adapters = [
        WebAdapter(app.assistant, settings, announce, app),
        *chat_adapters(settings, app.assistant, announce),
    ]

    running = asyncio.gather(*map(supervise, adapters))
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    try:
        await running
    except asyncio.CancelledError:
        return
    raise SetupError("No channel could start.")
