"""Turn a detector's boxes into evidence about the cells of the grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from bot.vision import grid
from bot.vision.arrays import Floats, Mask
from bot.vision.menu import Menu, plain
from bot.vision.model import Box, Outline

# What full confidence adds to a score. Stock weights call most fried food cake or pizza.
_STOCK_WEIGHT, _FOOD_MODEL_WEIGHT = 1.5, 4.0
_SAME_THING = 0.5  # overlap


@dataclass(frozen=True, slots=True)
class Detection:
    name: str
    box: Box
    confidence: float
    outline: Outline = ()
    is_stock: bool = False  # from weights that know many things besides food


@dataclass(frozen=True, slots=True)
class _Hint:
    detection: Detection
    strength: Floats  # at each cell
    dishes: tuple[int, ...]  # none if it only says that there is food


@dataclass(frozen=True, slots=True)
class Hints:
    foods: Sequence[_Hint] = ()
    vessels: Sequence[Box] = field(default_factory=tuple)  # in fractions of the frame

    def foodness(self) -> Floats:
        strongest: Floats = np.max([np.zeros(grid.CELLS), *(hint.strength for hint in self.foods)], axis=0)
        return strongest

    def scores(self, dishes: int) -> Floats:
        scores = np.zeros((grid.CELLS, dishes), np.float32)
        for hint in self.foods:
            columns = list(hint.dishes)
            scores[:, columns] = np.maximum(scores[:, columns], hint.strength[:, None])
        return scores

    def around(self, box: Box) -> Detection | None:
        """The detection of the same thing, whose edges are finer than the grid's."""
        fits = ((grid.overlap(box, hint.detection.box), hint.detection) for hint in self.foods)
        fit, detection = max(fits, key=lambda pair: pair[0], default=(0, None))
        return detection if fit >= _SAME_THING else None

    def vessel_under(self, food: Mask) -> Box | None:
        holding = (box for box in self.vessels if grid.cover(box)[food].mean() > 0.9)
        return min(holding, key=grid.area, default=None)


def read_hints(detections: Sequence[Detection], menu: Menu, frame: Box) -> Hints:
    foods, vessels = [], []
    for found in detections:
        box, dishes = grid.into(frame, found.box), menu.meaning(found.name)
        if set(map(plain, found.name.split("/"))).intersection(menu.looks.vessel_classes):
            vessels.append(box)
        elif dishes or not found.is_stock:
            weight = _STOCK_WEIGHT if found.is_stock else _FOOD_MODEL_WEIGHT
            foods.append(_Hint(found, weight * found.confidence * grid.cover(box), dishes))
    return Hints(foods, vessels)
