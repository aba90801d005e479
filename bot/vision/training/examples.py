"""Turn a labelled photo into the regions that teach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bot.vision import grid
from bot.vision.arrays import Floats, Mask
from bot.vision.model import Box
from bot.vision.regions import Region, Scene
from bot.vision.training.datasets import Label

_INSIDE = 0.65  # of a region, in the box that labels it
_MAIN = 0.2  # of the box's food, in that region
_PLAIN = 0.8  # the chance of a side dish that is surely not the one being taught
MOSTLY = 0.6


@dataclass(frozen=True, slots=True)
class Example:
    embedding: Floats
    chances: Floats  # before training
    name: str | None  # none for food that nobody labelled, which should be named as before
    purity: float = 1  # the share of the labelled food that looks like one dish


def _example(region: Region, name: str | None, purity: float = 1) -> Example:
    return Example(region.embedding, region.chances.astype(np.float32), name, purity)


def _food_in(box: Box, food: Mask) -> Mask:
    cover = grid.cover(box)
    inside: Mask = cover >= min(0.5, float(cover.max()))
    return inside & food if (inside & food).sum() >= inside.sum() / 4 else inside


def _of_boxes(scene: Scene, boxes: Sequence[tuple[str, Box]]) -> Iterator[Example]:
    masks = [(name, _food_in(box, scene.layout.food)) for name, box in boxes if grid.cover(box).any()]
    for name, mask in masks:
        others = np.any([np.zeros_like(mask), *(other for owner, other in masks if owner != name)], axis=0)
        yield _example(scene.region(own if (own := mask & ~others).sum() >= mask.sum() / 3 else mask), name)
    for region in scene.parts(scene.layout.food):
        shares = [((region.mask & mask).sum(), mask.sum(), name) for name, mask in masks]
        fits = [(shared / size, name) for shared, size, name in shares if shared >= _INSIDE * region.cells]
        if fits and max(fits)[0] >= _MAIN:
            yield _example(region, max(fits)[1])
        elif not fits:
            yield _example(region, None)


def _of_whole_photo(scene: Scene, name: str) -> Iterator[Example]:
    """The dish may lie beside rice and greens, so a part teaches only if it is most of the food."""
    food = next(iter(grid.pieces(scene.layout.food)), grid.cover((0.2, 0.2, 0.8, 0.8)) > 0.5)
    main, *sides = sorted(scene.parts(food), key=lambda region: -region.cells)
    purity = main.cells / int(food.sum())
    yield _example(scene.region(food), name, purity)
    for region in (main, *sides):
        if (region is main and purity >= MOSTLY) or region.best in scene.menu.meaning(name):
            yield _example(region, name, purity)
        elif region.chances.max() > _PLAIN:
            yield _example(region, None)


def examples_in(scene: Scene, labels: Sequence[Label], frame: Box) -> Iterator[Example]:
    if labels and labels[0].box is None:
        return _of_whole_photo(scene, labels[0].name)
    return _of_boxes(scene, [(label.name, grid.into(frame, label.box)) for label in labels if label.box])
