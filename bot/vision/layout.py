"""Tell food from plate from table, and find what each heap of food lies on."""

import math
from dataclasses import dataclass

import numpy as np

from bot.vision import grid
from bot.vision.arrays import Floats, Mask
from bot.vision.grid import CELLS, SIDE, WHOLE
from bot.vision.hints import Hints
from bot.vision.model import Box
from bot.vision.naming import Namer

_FOOD_MARGIN = 4.0  # a dish's name rubs off on the cells around it
_VESSEL_MARGIN = 2.0
_SURE = 2  # no one cell outweighs its neighbours
_CLOSE_ENOUGH = 0.4  # of the picture; a smaller meal gets a closer look


@dataclass(frozen=True, slots=True)
class Vessel:
    cells: float  # its area, food included
    clarity: float  # 1 for a plate seen whole; 0 where there is none, or it runs out of the picture
    is_bowl: bool = False
    share: float = 1  # of the picture


NO_VESSEL = Vessel(CELLS, 0)


@dataclass(frozen=True, slots=True)
class Layout:
    food: Mask
    served: Mask  # the food and what it is on
    bowlness: Floats

    def vessel(self, hints: Hints, frame: Box) -> Vessel:
        """The one that holds most of the food, which sets the scale for the whole picture."""
        mask = max(grid.pieces(self.served), key=lambda piece: int((piece & self.food).sum()))
        cells, bare = float(mask.sum()), mask & ~self.food
        rim = float((mask & ~grid.grown(self.food)).sum()) / cells
        cut_off = grid.at_edge(mask) / (4 * SIDE)
        clarity = min(1, rim / 0.15) * float(np.clip((0.8 - cut_off) / 0.4, 0, 1))
        if box := hints.vessel_under(mask & self.food):
            cells = math.sqrt(cells * CELLS * grid.area(box))
        is_bowl = bool(bare.any() and self.bowlness[bare].mean() > 0)
        return Vessel(cells, clarity, is_bowl, cells / CELLS * grid.area(frame))

    def frame(self) -> Box:
        if self.food.sum() < 6:
            return WHOLE
        least = grid.pieces(self.food)[0].sum() / 3
        holding = [piece for piece in grid.pieces(self.served) if (piece & self.food).sum() >= least]
        x1, y1, x2, y2 = grid.bounds(np.any(holding, axis=0))
        spare = 1.5 / SIDE
        box = (max(0, x1 - spare), max(0, y1 - spare), min(1, x2 + spare), min(1, y2 + spare))
        return box if grid.area(box) < _CLOSE_ENOUGH else WHOLE


def _where(lead: Floats) -> Mask:
    return grid.smooth(np.clip(lead, -_SURE, _SURE), 0.7) > 0


def _without_strays(food: Mask) -> Mask:
    """Specks, and slivers of the next person's meal."""
    parts = grid.pieces(food)
    kept = [
        part
        for part in parts
        if part.sum() >= 3 and not (grid.at_edge(part) and part.sum() < parts[0].sum() / 8)
    ]
    found: Mask = np.any([np.zeros(CELLS, bool), *kept], axis=0)
    return found


def find_layout(namer: Namer, cells: Floats, resemblance: Floats, hints: Hints) -> Layout:
    plate, bowl, around = namer.setting(cells)
    vessel = np.maximum(plate, bowl)
    lead = resemblance.max(1) + hints.foodness() / 2 - np.maximum(vessel, around)
    food = _without_strays(_where(lead - _FOOD_MARGIN))
    served = grid.filled(grid.trimmed(food | _where(vessel - around - _VESSEL_MARGIN)) | food)
    return Layout(food, served, bowl - plate)
