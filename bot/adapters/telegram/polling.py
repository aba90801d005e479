"""Long polling. The library's Updater logs every failure, reports no recovery and hides a revoked token."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.adapters.telegram.incoming import WANTED
from bot.adapters.telegram.pacing import wait_asked_s

log = logging.getLogger(__name__)

POLL_TIMEOUT = timedelta(seconds=25)
FIRST_PAUSE_S = 1.0
LONGEST_PAUSE_S = 30.0

Store = Callable[[Sequence[Update]], Awaitable[Sequence[Update]]]


class Poller:
    def __init__(self) -> None:
        self._offset: int | None = None
        self._down = False
        self._conflict_explained = False

    @property
    def is_up(self) -> bool:
        return not self._down

    async def run(self, bot: Bot, receive: Callable[[Update], None], store: Store | None = None) -> None:
        """Poll until cancelled, or until the token is refused. Each poll confirms what the last brought,
        so that goes to `store` first, and `receive` gets only what it gives back.
        """
        pause_s = FIRST_PAUSE_S
        while True:
            try:
                updates = await bot.get_updates(self._offset, timeout=POLL_TIMEOUT, allowed_updates=WANTED)
            except InvalidToken:
                raise
            except RetryAfter as error:
                await asyncio.sleep(wait_asked_s(error))
                continue
            except TelegramError as error:
                self._report(error)
                await asyncio.sleep(pause_s)
                pause_s = min(pause_s * 2, LONGEST_PAUSE_S)
                continue
            if self._down:
                log.info("Telegram is reachable again.")
            self._down, pause_s = False, FIRST_PAUSE_S
            # Ids start again at random after a quiet week, so an offset is not kept once confirmed.
            for update in await store(updates) if store else updates:
                receive(update)
            self._offset = updates[-1].update_id + 1 if updates else None

    def _report(self, error: TelegramError) -> None:
        if not isinstance(error, Conflict):
            if not self._down:
                log.warning("Cannot reach Telegram (%s); trying until it is back.", type(error).__name__)
            self._down = True
        elif not self._conflict_explained:
            # Never reset: two pollers take turns to succeed and to fail.
            self._conflict_explained = True
            log.error(
                "Another program is receiving this Telegram bot's messages (409 Conflict), so some will "
                "be missed here. Stop the other copy or its webhook, or give each its own TELEGRAM_TOKEN."
            )
