"""Gather what the models need from the settings, the foods and the data folder."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from bot.nutrition.pantry import Foods
from bot.settings import Settings
from bot.vision.lessons import Lessons, lessons_path
from bot.vision.looks import load_looks
from bot.vision.menu import Menu, build_menu, with_taught
from bot.vision.runtime import usable_cores
from bot.vision.weights import find_detector


@dataclass(frozen=True, slots=True)
class Setup:
    menu: Menu
    lessons: Lessons | None
    namer: str | None
    may_download: bool
    detector: Path | None
    is_detector_required: bool
    device: str
    detector_pixels: int
    threads: int
    cache: Path


def _menu(settings: Settings, foods: Foods, lessons: Lessons | None) -> Menu:
    menu = build_menu(foods, load_looks(settings.knowledge_base, foods.names))
    return with_taught(menu, lessons.taught, foods) if lessons else menu


async def gather(settings: Settings, foods: Foods, lessons: Lessons | None, *, is_command: bool) -> Setup:
    """A command that cannot work without the naming model may download it even when offline."""
    vision = settings.vision
    if lessons and lessons.detector and not vision.detector:
        detector: Path | None = lessons_path(settings.home).with_name(lessons.detector)
    else:
        detector = await find_detector(settings)
    return Setup(
        await asyncio.to_thread(_menu, settings, foods, lessons),
        lessons,
        vision.namer,
        is_command or not settings.offline,
        detector,
        bool(vision.detector),
        vision.device,
        vision.detector_pixels,
        vision.threads or usable_cores(),
        settings.cache_folder,
    )
