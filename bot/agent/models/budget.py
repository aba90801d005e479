"""The tokens that one member, and everyone together, may use in a UTC day."""

import logging
import time
from datetime import UTC, date, datetime, timedelta

from sqlalchemy.exc import SQLAlchemyError

from bot.settings import ModelSettings
from bot.storage.usage import Usage, UsageStore

log = logging.getLogger(__name__)


class Budget:
    def __init__(self, settings: ModelSettings, store: UsageStore | None) -> None:
        self.clock = time.time
        self._settings = settings
        self._store = store
        self._spent_on: date | None = None

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.clock(), UTC).date()

    async def allows(self, user_id: int | None) -> bool:
        each, everyone = self._settings.user_daily_tokens, self._settings.daily_tokens
        if self._store is None or not (each or everyone):
            return True
        own, overall = await self._store.spent(self.today, user_id)
        if everyone and overall >= everyone:
            if self._spent_on != self.today:
                log.warning("DIETBOT_DAILY_TOKENS is used up; answering without a model until 00:00 UTC.")
            self._spent_on = self.today
            return False
        return not each or own < each

    async def spend(self, model: str, user_id: int | None, prompt: int, completion: int) -> None:
        try:
            if self._store:
                await self._store.add(self.today, model, user_id, prompt, completion)
        except SQLAlchemyError as error:  # the answer has been paid for, so it is still given
            log.warning("Could not record a model's usage (%s).", type(error).__name__)

    async def usage(self, days: int) -> list[Usage]:
        return await self._store.since(self.today - timedelta(days=days - 1)) if self._store else []

    async def expire(self) -> None:
        if self._store:
            await self._store.expire(self.today - timedelta(days=self._settings.history_days))
