"""Read pictures with the loaded models."""

import logging
from collections.abc import Sequence
from functools import partial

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
from bot.vision.phrases import Phrases
from bot.vision.portions import Found, Reading
from bot.vision.regions import Region, Scene
from bot.vision.runtime import choose_device, is_out_of_memory, prepare
from bot.vision.setup import Setup
from bot.vision.siglip.checkpoint import fingerprint, is_multilingual
from bot.vision.siglip.pictures import Eye
from bot.vision.siglip.words import embed_phrases
from bot.vision.survey import Sight, Survey, glance, study
from bot.vision.weights import find_namer

log = logging.getLogger(__name__)

_NAMES = 4  # offered for a region
_PLAINLY_NOT_FOOD = -2


def frame_of(eye: Sight, namer: Namer, first: Survey) -> Box:
    return Scene(first, eye.embed, namer, Hints()).layout.frame()


def interpret(eye: Sight, namer: Namer, survey: Survey, detections: Sequence[Detection]) -> Reading:
    hints = read_hints(detections, namer.menu, survey.frame)
    scene = Scene(survey, eye.embed, namer, hints)
    if not scene.layout.food.any() or namer.foodness(survey.views[:1])[0] < 0:
        return Reading()

    def found(region: Region) -> Found:
        box = grid.out_of(survey.frame, grid.bounds(region.mask))
        same = hints.around(box)
        best = np.argsort(-region.chances)[:_NAMES]
        chances = tuple((int(at), float(region.chances[at])) for at in best if region.chances[at])
        return Found(same.box if same else box, region.cells, chances, same.outline if same else ())

    return Reading(tuple(map(found, scene.regions())), scene.layout.vessel(hints))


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
        try:
            self._load(choose_device(setup.device))
        except RuntimeError as error:
            self._leave_gpu(error)

    def namer_for(self, menu: Menu, lessons: Lessons | None) -> Namer:
        return Namer(menu, self._phrases.embed, lessons, is_multilingual=is_multilingual(self._folder))

    def describe(self) -> str:
        detector = self.detector.name if self.detector else "no detector"
        taught = f", {menu.taught} of them taught" if (menu := self.namer.menu).taught else ""
        return f"{detector}, {len(menu.dishes):,} dishes{taught}, on {self.device}"

    def read(self, images: Sequence[Image.Image]) -> list[Reading]:
        try:
            return self._read(images)
        except RuntimeError as error:
            self._leave_gpu(error)
        return self._read(images)

    def _read(self, images: Sequence[Image.Image]) -> list[Reading]:
        detections = self.detector.detect(images) if self.detector else [[]] * len(images)
        return list(map(self._read_one, images, glance(self.eye, images), detections))

    def _read_one(self, image: Image.Image, first: Survey, detections: Sequence[Detection]) -> Reading:
        frame = frame_of(self.eye, self.namer, first)
        if frame == grid.WHOLE and self.namer.foodness(first.views)[0] < _PLAINLY_NOT_FOOD:
            return Reading()
        return interpret(self.eye, self.namer, study(self.eye, image, first, frame), detections)

    def _load(self, device: str) -> None:
        setup, self.device = self._setup, device
        self.detector: Detector | None = None
        self.eye: Sight = Eye(self._folder, device, setup.threads)
        try:
            if setup.detector:
                self.detector = Detector(setup.detector, device, setup.detector_pixels, setup.threads)
        except SetupError as error:
            if setup.is_detector_required:
                raise
            log.warning("%s Photos are read without a detector.", error)

    def _leave_gpu(self, error: RuntimeError) -> None:
        if self.device == "cpu" or not is_out_of_memory(error):
            raise error
        log.warning("The GPU ran out of memory. Photos are read on the CPU until the next start.")
        self._load("cpu")
