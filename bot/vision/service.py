"""The photo models, kept warm behind a queue."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, Self

from bot.errors import SetupError
from bot.settings import Settings
from bot.vision.batches import Batches
from bot.vision.model import Plate
from bot.vision.process import Worker
from bot.vision.runtime import INSTALL, is_installed

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.nutrition.pantry import Pantry
    from bot.vision.menu import Menu

log = logging.getLogger(__name__)

BATCH = 4
_PATIENCE_S = 180  # for a batch
_RETRY_S = 60  # after the models failed to load
_NICENESS = 5  # behind text replies, but not starved by whatever else keeps the machine busy
_TURNED_OFF = "Photo analysis is turned off, by DIETBOT_VISION."


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def pantry(self) -> "Pantry": ...


@dataclass(frozen=True, slots=True)
class _Loaded:
    worker: Worker
    menu: "Menu"
    description: str
    lessons_written: int | None


class Vision:
    """`is_command` means that the operator asked at a terminal, and that no text reply needs the CPU."""

    def __init__(self, services: Services, *, is_command: bool = False) -> None:
        self._services, self._is_command = services, is_command
        self._queue = Batches(self._read, services.settings.vision.queue, BATCH)
        self._using = asyncio.Lock()
        self._loaded: _Loaded | None = None
        self._failure: tuple[float, str] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @cached_property
    def is_available(self) -> bool:
        return self._services.settings.vision.enabled and is_installed()

    @property
    def why_unavailable(self) -> str:
        return INSTALL if self._services.settings.vision.enabled else _TURNED_OFF

    @property
    def waiting(self) -> int:
        return self._queue.held

    async def analyse(self, images: "Sequence[Image]") -> list[Plate]:
        """A plate for each upright picture. Raises BusyError, or SetupError if the models cannot run."""
        return await self._queue.submit(images)

    async def check(self) -> str:
        """Loads the models and says what they are. Raises SetupError."""
        if not self.is_available:
            return self.why_unavailable
        async with self._using:
            return (await self._models()).description

    async def warm_up(self) -> None:
        if self.is_available:
            try:
                log.info("Photos: %s", await self.check())
            except SetupError as error:
                log.warning("Photos cannot be analysed. %s", error)

    async def close(self) -> None:
        await self._queue.close()
        await self._unload()

    async def _read(self, images: "list[Image]") -> list[Plate]:
        from bot.vision.portions import as_plate
        from bot.vision.survey import reduced

        small = await asyncio.to_thread(lambda: [reduced(image) for image in images])
        async with self._using:
            loaded = await self._models()
            readings = await loaded.worker.ask(small, _PATIENCE_S)
        foods, region = await self._services.pantry.foods(), self._services.settings.agent.region
        return [as_plate(reading, loaded.menu, foods, region) for reading in readings]

    async def _models(self) -> _Loaded:
        from bot.vision.lessons import lessons_path

        path = lessons_path(self._services.settings.home)
        written = path.stat().st_mtime_ns if path.exists() else None
        if self._loaded and self._loaded.worker.is_alive and self._loaded.lessons_written == written:
            return self._loaded
        await self._unload()
        if self._failure and time.monotonic() < self._failure[0]:
            raise SetupError(self._failure[1])
        try:
            self._loaded = await self._load(written)
        except SetupError as error:
            self._failure = (time.monotonic() + _RETRY_S, str(error))
            raise
        return self._loaded

    async def _load(self, lessons_written: int | None) -> _Loaded:
        from bot.vision.lessons import read_lessons
        from bot.vision.setup import gather

        if not self.is_available:
            raise SetupError(self.why_unavailable)
        settings = self._services.settings
        worker = await Worker.start(settings, 0 if self._is_command else _NICENESS)
        try:
            lessons = await asyncio.to_thread(read_lessons, settings.home)
            foods = await self._services.pantry.foods()
            setup = await gather(settings, foods, lessons, is_command=self._is_command)
            return _Loaded(worker, setup.menu, await worker.ask(setup), lessons_written)
        except BaseException:
            await worker.stop()
            raise

    async def _unload(self) -> None:
        loaded, self._loaded = self._loaded, None
        if loaded:
            await loaded.worker.stop()
