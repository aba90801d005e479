"""Read pictures with the loaded models."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image

from bot.errors import SetupError
from bot.vision import grid
from bot.vision.detector import Detector
from bot.vision.hints import Detection, Hints, read_hints
from bot.vision.lessons import Lessons
from bot.vision.menu import Menu
from bot.vision.model import Box
from bot.vision.naming import Namer
from bot.vision.outlines import outline
from bot.vision.phrases import Phrases
from bot.vision.portions import Found, Reading
from bot.vision.regions import Region, Scene
from bot.vision.runtime import choose_device, free_gpu, is_out_of_memory, prepare
from bot.vision.setup import Setup
from bot.vision.siglip.checkpoint import fingerprint, is_multilingual
from bot.vision.siglip.pictures import Eye
from bot.vision.siglip.words import embed_phrases
from bot.vision.survey import Sight, Survey, glance, study
from bot.vision.weights import find_namer

T = TypeVar("T")

log = logging.getLogger(__name__)

_NAMES = 4  # offered for a region
_NOT_FOOD = -0.5
_FAR = 0.3  # of the picture; only the tiles find a meal this small, and it is then looked at again


def frame_of(eye: Sight, namer: Namer, first: Survey) -> Box:
    return Scene(first, eye.embed, namer, Hints()).layout.frame()


def interpret(eye: Sight, namer: Namer, survey: Survey, detections: Sequence[Detection]) -> Reading:
    hints = read_hints(detections, namer.menu, survey.frame)
    scene = Scene(survey, eye.embed, namer, hints)
    if not scene.layout.food.any() or namer.foodness(survey.views[:1])[0] < _NOT_FOOD:
        return Reading()

    def found(region: Region) -> Found:
        box = grid.out_of(survey.frame, grid.bounds(region.mask))
        same = hints.around(box)
        best = np.argsort(-region.chances)[:_NAMES]
        chances = tuple((int(at), float(region.chances[at])) for at in best if region.chances[at])
        edge = same.outline if same and same.outline else outline(region.mask, survey.frame)
        covered = int((grid.hull(region.mask) & scene.layout.food & ~region.mask).sum())
        return Found(same.box if same else box, region.cells, chances, edge, covered)

    return Reading(tuple(map(found, scene.regions())), scene.layout.vessel(hints, survey.frame))


class Reader:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        prepare(setup.cache, setup.threads)
        self._folder = find_namer(setup.namer, may_download=setup.may_download)
        self.fingerprint = fingerprint(self._folder)
        if setup.lessons and setup.lessons.namer != self.fingerprint:
            raise SetupError(
                "Dishes were learned with another VISION_NAMER. Train again, or run: dietbot vision forget"
            )
        compute = partial(embed_phrases, self._folder, threads=setup.threads)
        self._phrases = Phrases(self.fingerprint, setup.cache, compute)
        self.namer = self.namer_for(setup.menu, setup.lessons)
        self.device = choose_device(setup.device)
        self.detector: Detector | None = None
        self._anywhere(self._load)

    def namer_for(self, menu: Menu, lessons: Lessons | None) -> Namer:
        return Namer(menu, self._phrases.embed, lessons, is_multilingual=is_multilingual(self._folder))

    def describe(self) -> str:
        detector = self.detector.name if self.detector else "no detector"
        taught = f", {menu.taught} of them taught" if (menu := self.namer.menu).taught else ""
        return f"{detector}, {len(menu.dishes):,} dishes{taught}, on {self.device}"

    def read(self, images: Sequence[Image.Image]) -> list[Reading]:
        return self._anywhere(lambda: self._read(images))

    def detect(self, images: Sequence[Image.Image]) -> list[list[Detection]]:
        return self.detector.detect(images) if self.detector else [[] for _ in images]

    def survey(self, image: Image.Image) -> Survey:
        return self._anywhere(lambda: self._study(image, glance(self.eye, [image])[0]))

    def use_detector(self, weights: Path) -> None:
        self._setup = replace(self._setup, detector=weights, is_detector_required=True)
        self._anywhere(self._load_detector)

    def _read(self, images: Sequence[Image.Image]) -> list[Reading]:
        return list(map(self._read_one, images, glance(self.eye, images), self.detect(images)))

    def _read_one(self, image: Image.Image, first: Survey, detections: Sequence[Detection]) -> Reading:
        if self.namer.foodness(first.views)[0] < _NOT_FOOD:
            return Reading()
        return interpret(self.eye, self.namer, self._study(image, first), detections)

    def _study(self, image: Image.Image, first: Survey) -> Survey:
        survey = study(self.eye, image, first, frame_of(self.eye, self.namer, first))
        if survey.frame == grid.WHOLE and grid.area(frame := frame_of(self.eye, self.namer, survey)) < _FAR:
            return study(self.eye, image, first, frame)
        return survey

    def _load(self) -> None:
        self.eye: Sight = Eye(self._folder, self.device, self._setup.threads)
        self._load_detector()

    def _load_detector(self) -> None:
        setup, self.detector = self._setup, None
        try:
            if setup.detector:
                self.detector = Detector(setup.detector, self.device, setup.detector_pixels, setup.threads)
        except SetupError as error:
            if setup.is_detector_required:
                raise
            log.warning("Photos are read without a detector. %s", error)

    def _anywhere(self, work: Callable[[], T]) -> T:
        """On the GPU, or from now on on the CPU if that runs out of memory."""
        try:
            return work()
        except RuntimeError as error:
            if self.device == "cpu" or not is_out_of_memory(error):
                raise
        log.warning("The GPU ran out of memory. Photos are read on the CPU until the next start.")
        self.device = "cpu"
        self._load()
        free_gpu()
        return work()
