"""One run of training, from the photos to the lessons and their held-out accuracy."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from PIL import Image

from bot.errors import SetupError
from bot.nutrition.pantry import Foods
from bot.vision.files import read_photo
from bot.vision.hints import Hints
from bot.vision.lessons import Lessons
from bot.vision.menu import Menu, Taught, with_taught
from bot.vision.naming import inherited
from bot.vision.portions import Reading
from bot.vision.reader import Reader, interpret
from bot.vision.regions import Scene
from bot.vision.training.datasets import Photo
from bot.vision.training.examples import MOSTLY, Example, examples_in
from bot.vision.training.fitting import fit
from bot.vision.training.matching import by_look
from bot.vision.uploads import PhotoError

_REPORT_EVERY = 25
_KIN = 0.08  # of a dish's photos were taken for this food


@dataclass
class Tally:
    """For each taught dish, photos in which it is labelled, named, and both."""

    labelled: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)
    photos: int = 0

    def add(self, labelled: set[str], named: set[str]) -> None:
        self.labelled.update(labelled)
        self.named.update(named)
        self.right.update(labelled & named)
        self.photos += 1

    @property
    def accuracy(self) -> float | None:
        return self.right.total() / self.labelled.total() if self.labelled else None

    @property
    def f1(self) -> float | None:
        return (
            2 * self.right.total() / (self.labelled.total() + self.named.total()) if self.labelled else None
        )


def _taught_in(reading: Reading, menu: Menu, taught: Sequence[Taught]) -> set[str]:
    places = (found.chances[0][0] - len(menu.dishes) for found in reading.found)
    return {taught[at].name for at in places if at >= 0}


def settle(one: Taught, examples: Sequence[Example], menu: Menu) -> Taught:
    """What its photos add: the nearest food if the name gave none, and whether it is a mixed dish."""
    own = [example for example in examples if example.name == one.name]
    if not own:
        raise SetupError(f"No photo of {one.name} could be used.")
    chances = np.mean([example.chances for example in own], axis=0)
    food_id = one.food_id or by_look(one.name, chances, menu)
    kin = [dish.food_id for dish, chance in zip(menu.dishes, chances, strict=False) if chance > _KIN]
    is_mixed = bool(np.median([example.purity for example in own]) < MOSTLY)
    is_meal = any(dish.food_id == food_id and (dish.is_whole or dish.is_tray) for dish in menu.dishes)
    is_whole = is_mixed and (is_meal or not one.is_namesake)
    return replace(one, food_id=food_id, is_whole=is_whole, kin=() if one.is_namesake else tuple(kin))


def with_kin(examples: Sequence[Example], menu: Menu) -> list[Example]:
    """Unlabelled food that looks like a taught dish may well be that dish, so it teaches nothing."""
    kin, untaught = {at for places in menu.kin for at in places}, len(menu.dishes) - menu.taught
    kept = [example for example in examples if example.name or example.chances.argmax() not in kin]
    sums = (example.chances + np.pad(inherited(example.chances, menu), (untaught, 0)) for example in kept)
    return [replace(example, chances=total / total.sum()) for example, total in zip(kept, sums, strict=True)]


class Course:
    """`reader` has been taught nothing."""

    def __init__(self, reader: Reader, foods: Foods, say: Callable[[str], None]) -> None:
        self._reader, self._foods, self._say = reader, foods, say
        self._menu = reader.namer.menu
        self._learned_from: set[bytes] = set()
        self.skipped: set[Photo] = set()
        self.photos: Counter[str] = Counter()  # of each dish

    def opened(
        self, photos: Sequence[Photo], doing: str | None = None
    ) -> Iterator[tuple[Photo, Image.Image]]:
        for number, photo in enumerate(photos, 1):
            try:
                yield from [] if photo in self.skipped else [(photo, read_photo(photo.path))]
            except (PhotoError, OSError) as error:
                self.skipped.add(photo)
                self._say(f"Skipped {photo.path}: {getattr(error, 'strerror', error)}")
            if doing and (number % _REPORT_EVERY == 0 or number == len(photos)):
                self._say(f"{doing}: {number} of {len(photos)} photos")

    def learn(self, photos: Sequence[Photo], taught: Sequence[Taught]) -> Lessons:
        reader, examples = self._reader, list[Example]()
        namer = reader.namer_for(with_taught(self._menu, taught, self._foods), None)
        for photo, image in self.opened(photos, "Learning"):
            survey = reader.survey(image)
            examples += examples_in(
                Scene(survey, reader.eye.embed, namer, Hints()), photo.labels, survey.frame
            )
            self._learned_from.add(hashlib.sha256(image.tobytes()).digest())
            self.photos.update({label.name for label in photo.labels})
        settled = tuple(settle(one, examples, self._menu) for one in taught)
        examples = with_kin(examples, with_taught(self._menu, settled, self._foods))
        return Lessons(reader.fingerprint, settled, *fit(examples, [one.name for one in taught]))

    def examine(self, photos: Sequence[Photo], lessons: Lessons) -> tuple[Tally, Tally]:
        """By the names alone, and with the lessons. A copy of a training photo does not count."""
        reader, before, after = self._reader, Tally(), Tally()
        menu = with_taught(self._menu, lessons.taught, self._foods)
        untaught, trained = reader.namer_for(menu, None), reader.namer_for(menu, lessons)
        for photo, image in self.opened(photos, "Checking"):
            if hashlib.sha256(image.tobytes()).digest() in self._learned_from:
                continue
            survey, [detections] = reader.survey(image), reader.detect([image])
            labelled = {label.name for label in photo.labels} & self.photos.keys()
            for tally, namer, hints in ((before, untaught, []), (after, trained, detections)):
                reading = interpret(reader.eye, namer, survey, hints)
                tally.add(labelled, _taught_in(reading, self._menu, lessons.taught))
        return before, after
