"""Run the configured adapters in one process, each restarted on its own when it fails."""

import asyncio
import contextlib
import logging
import signal
import time
from collections.abc import Callable, Sequence

from bot.adapters.web import WebAdapter
from bot.app import App
from bot.errors import SetupError
from bot.messages import Adapter, Core
from bot.monitoring import Monitor
from bot.settings import Settings
from bot.storage.copying import REPLACED
from bot.storage.database import Database
from bot.storage.jobs import JobStore

log = logging.getLogger(__name__)

Announce = Callable[[str], None]

FIRST_RETRY_S = 5.0
LONGEST_RETRY_S = 600.0  # Discord resets a token after 1,000 logins in a day
RESTORE_CHECK_S = 1.0


def chat_adapters(
    settings: Settings, core: Core, announce: Announce, database: Database | None = None
) -> list[Adapter]:
    """The adapters that have a token. The libraries of the others are never loaded."""
    adapters: list[Adapter] = []
    if settings.discord.token:
        from bot.adapters.discord import DiscordAdapter

        adapters.append(DiscordAdapter(core, settings.discord, announce))
    if settings.telegram.token:
        from bot.adapters.telegram import TelegramAdapter

        adapters.append(TelegramAdapter(core, settings.telegram, announce, database))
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


def _introduce(app: App, added: int, announce: Announce) -> None:
    settings = app.settings
    announce(f"Knowledge: {len(app.kb.recommendations)} recommendations, {added} added documents")
    announce(f"Data: {settings.home}")
    announce(f"Model: {app.model.name if app.model else 'none (optional: set AI_API_URL)'}")
    remedy = 'pip install ".[vision]"' if settings.vision.enabled else "DIETBOT_VISION"
    announce(f"Photos: {'on' if app.vision.is_available else f'off ({remedy})'}")
    announce(f"Discord: {'on' if settings.discord.token else 'off (set DISCORD_TOKEN)'}")
    announce(f"Telegram: {'on' if settings.telegram.token else 'off (set TELEGRAM_TOKEN)'}")


async def _warm_up(app: App) -> None:
    """Load, while already serving, what the first member to need it would otherwise wait for."""
    for part in (app.notices, app.vision):
        try:
            await part.warm_up()
        except SetupError as error:
            log.error("%s", error)
        except Exception:
            log.exception("%s could not be loaded ahead.", type(part).__name__)


async def _until_restored(store: JobStore, last_restore: float | None) -> None:
    while True:
        await asyncio.sleep(RESTORE_CHECK_S)
        with contextlib.suppress(Exception):  # an outage is reported by those whom it affects
            if await store.last_run(REPLACED) != last_restore:
                return


async def _until_all_stop(adapters: Sequence[Adapter]) -> None:
    async with asyncio.TaskGroup() as group:  # which, when cancelled, waits for each one's turns to end
        for adapter in adapters:
            group.create_task(supervise(adapter))


async def serve(app: App, announce: Announce) -> bool:
    """Serve until SIGINT or SIGTERM. True if a backup was restored instead, and `app` is out of date."""
    runs = JobStore(app.database)
    last_restore = await runs.last_run(REPLACED)
    _introduce(app, len((await app.library.retriever()).added.documents), announce)
    if app.model:
        await app.model.warm_up()
    monitor = Monitor(app, app.assistant)
    chats = chat_adapters(app.settings, monitor, announce, app.database)
    routes = [*monitor.routes, *(route for chat in chats for route in getattr(chat, "routes", ()))]
    monitor.adapters = [WebAdapter(monitor, app.settings, announce, app, routes), *chats]

    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with asyncio.TaskGroup() as group:
        background = [app.scheduler.run(app.jobs), app.delivery.run(chats), _warm_up(app)]
        endings = [_until_all_stop(monitor.adapters), _until_restored(runs, last_restore), stopping.wait()]
        serving, restored, *_ = tasks = [group.create_task(work) for work in (*endings, *background)]
        ended, _ = await asyncio.wait(tasks[: len(endings)], return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
    if serving in ended:
        raise SetupError("No channel could start.")
    return restored in ended and not stopping.is_set()
