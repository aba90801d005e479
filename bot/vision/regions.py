"""Divide the food into the fewest dishes that explain it, and name each."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from bot.vision import grid
from bot.vision.arrays import Floats, Mask
from bot.vision.hints import Hints
from bot.vision.layout import Layout, find_layout
from bot.vision.menu import COMMON
from bot.vision.naming import Namer
from bot.vision.survey import TILES, Survey

MOST_DISHES = 10

# One more dish must raise the cells' scores by this much in all, and by this much for each cell of food.
_COST, _COST_A_CELL = 5, 0.12
_LEAST_SHARE = 0.03
_VIEW_WEIGHT = 0.5
_SAME_FOOD = 0.9  # the cosine between two parts of one food
_WHOLE_CHANCE = 0.6
_LIKELY = 0.4  # a region with no name this likely must be larger to be listed


@dataclass(frozen=True, slots=True)
class Region:
    mask: Mask
    embedding: Floats
    chances: Floats  # of each dish

    @property
    def best(self) -> int:
        return int(self.chances.argmax())

    @property
    def cells(self) -> int:
        return int(self.mask.sum())


def choose_dishes(scores: Floats, cost: float) -> Floats:
    """The columns that together score best, each row taking its highest and each column paying `cost`."""
    scores = scores[:, np.unique(np.argsort(-scores, axis=1)[:, :2])]

    def gains(others: list[int]) -> Floats:
        held = scores[:, others].max(1, keepdims=True) if others else scores.min()
        return np.asarray(np.maximum(scores - held, 0).sum(0))

    def without(at: int) -> list[int]:
        return chosen[:at] + chosen[at + 1 :]

    chosen = [int(gains([]).argmax())]
    while len(chosen) < MOST_DISHES and (gain := gains(chosen)).max() >= cost:
        chosen.append(int(gain.argmax()))
    for at in range(len(chosen)):  # the first choice was a compromise between all the dishes
        chosen[at] = int(gains(without(at)).argmax())
    while len(chosen) > 1:
        worth, weakest = min((gains(without(at))[column], at) for at, column in enumerate(chosen))
        if worth >= cost:
            break
        del chosen[weakest]
    return scores[:, chosen]


class Scene:
    def __init__(self, survey: Survey, embed: Callable[[Floats], Floats], namer: Namer, hints: Hints) -> None:
        self._survey, self._embed, self._namer = survey, embed, namer
        self.menu, self._dishes = namer.menu, namer.menu.dishes
        cells = embed(survey.values)
        self._resemblance = namer.resemblance(cells)
        self._expected = namer.priors + hints.scores(len(self._dishes))
        self._views = np.stack([grid.cover(view) for view in (grid.WHOLE, *TILES)])
        self.layout: Layout = find_layout(namer, cells, self._resemblance, hints)

    def embedding(self, mask: Mask) -> Floats:
        """A view that shows little but this region sees it better than its cells do."""
        views, food = self._views[: len(self._survey.views)], self.layout.food | mask
        fits = (views @ mask) ** 2 / np.maximum(views @ food, 1) / mask.sum()
        weight = _VIEW_WEIGHT * float(fits.max())
        pooled = self._embed(self._survey.values[mask].mean(0))
        blend: Floats = (1 - weight) * pooled + weight * self._survey.views[fits.argmax()]
        return blend / np.linalg.norm(blend)

    def region(self, mask: Mask, *, may_be_tray: bool = False) -> Region:
        embedding, expected = self.embedding(mask), self._expected[mask].mean(0)
        if may_be_tray:
            expected = np.where([dish.is_tray for dish in self._dishes], COMMON, expected)
        return Region(mask, embedding, self._namer.chances(embedding, expected))

    def regions(self) -> list[Region]:
        """Largest first."""
        food = self.layout.food
        wholes = [whole for piece in grid.pieces(food) if (whole := self._as_one_dish(piece))]
        rest = food & ~np.any([np.zeros_like(food), *(whole.mask for whole in wholes)], axis=0)
        found = sorted(self._joined(wholes + self.parts(rest)), key=lambda region: -region.cells)
        least = max(3, _LEAST_SHARE * food.sum())
        worthy = (r for r in found[1:] if r.cells >= least * (1 if r.chances.max() >= _LIKELY else 3))
        return [*found[:1], *worthy][:MOST_DISHES]

    def parts(self, food: Mask) -> list[Region]:
        if not food.any():
            return []
        scores = self._resemblance + self._expected
        likely = np.unique(np.argpartition(-scores[food], min(3, scores.shape[1] - 1))[:, :3])
        chosen = choose_dishes(grid.smooth(scores[:, likely], 0.6)[food], _COST + _COST_A_CELL * food.sum())
        numbers = np.full(len(food), -1)
        numbers[food] = chosen.argmax(1)
        return [self.region(numbers == number) for number in np.unique(numbers[food])]

    def _as_one_dish(self, piece: Mask) -> Region | None:
        """A bowl of beef noodle soup is not beef, noodles and greens."""
        if piece.sum() < _LEAST_SHARE * 3 * self.layout.food.sum():
            return None
        region = self.region(piece, may_be_tray=True)
        is_whole = np.array([dish.is_whole for dish in self._dishes])
        if not is_whole[region.best] or region.chances[is_whole].sum() < _WHOLE_CHANCE:
            return None
        return region

    def _belongs(self, part: Region, main: Region) -> bool:
        if part.best == main.best:
            return True
        rim = grid.grown(part.mask) & ~part.mask
        contact = (rim & main.mask).sum() / max(1, rim.sum())
        dish, other = self._dishes[main.best], self._dishes[part.best]
        if dish.is_whole and not dish.heap and contact > (0.15 if other.food_id in dish.parts else 0.5):
            return True  # its usual serving has counted that already
        is_smaller = part.cells <= main.cells
        return bool(is_smaller and contact > 0.15 and part.embedding @ main.embedding > _SAME_FOOD)

    def _joined(self, regions: list[Region]) -> list[Region]:
        for part, main in permutations(regions, 2):
            if self._belongs(part, main):
                others = [region for region in regions if region is not part and region is not main]
                return self._joined([*others, self.region(part.mask | main.mask)])
        return regions
