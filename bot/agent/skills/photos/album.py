"""Members' photos, as the rest of the product reads them."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from bot.i18n import say
from bot.jobs import Job
from bot.storage.accounts import scrub
from bot.storage.photos import PhotoStore

if TYPE_CHECKING:
    from bot.agent.skills.photos.desk import Services

log = logging.getLogger(__name__)

OPEN_FOR = timedelta(days=7)  # how long a photographed meal can still be logged
_DECODED_AT_ONCE = 2  # each may take some hundreds of megabytes
_LARGEST_ID = 2**31 - 1


class Album:
    def __init__(self, services: "Services") -> None:
        self._services = services
        self._told: set[str] = set()
        self.store = PhotoStore(services.database)
        self.decoding = asyncio.Semaphore(_DECODED_AT_ONCE)
        self.clock: Callable[[], datetime] = lambda: datetime.now(UTC)

    @property
    def jobs(self) -> list[Job]:
        return [Job("photo-sweep", timedelta(hours=1), self.sweep, at_start=True)]

    def since(self) -> datetime:
        """An older picture is served to nobody, even before the sweep has deleted it."""
        return self.clock() - timedelta(days=self._services.settings.photos.keep_days)

    def tell_operator(self, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            log.warning("%s", problem)

    async def sweep(self) -> int:
        since = self.since()
        if deleted := await self.store.sweep(since, min(since, self.clock() - OPEN_FOR)):
            await scrub(self._services.database)
        return deleted

    async def photo(self, user_id: int, photo_id: int) -> bytes | None:
        """The JPEG that the member was sent."""
        picture = (
            await self.store.picture(user_id, photo_id, self.since()) if 0 < photo_id <= _LARGEST_ID else None
        )
        return picture.outlined if picture else None

    async def describe(self, user_id: int, language: str) -> str | None:
        """The member's latest analysis, as it was last shown to them."""
        meal = await self.store.meal(user_id)
        if meal is None or self.clock() - meal.touched_at > OPEN_FOR:
            return None
        state = say(language, "photos.state.open" if meal.entry_id is None else "photos.state.logged")
        if meal.summary["energy_kcal"] is not None:
            low, high = meal.summary["energy_range_kcal"]
            about = say(language, "diary.energy.about", kcal=meal.summary["energy_kcal"])
            state += " " + say(language, "photos.range", energy=about, low=low, high=high)
        return f"{state}\n{meal.summary['comment']}"

    async def export(self, folder: Path) -> int:
        """Write the photos that members share as a YOLO data set, and count them. Raises SetupError."""
        from bot.agent.skills.photos.export import export

        return await export(self, self._services.diary, folder)
