"""Look at a picture whole and in five overlapping tiles, and lay what is seen on one grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

import numpy as np
from PIL import Image
from scipy import ndimage

from bot.vision import grid
from bot.vision.arrays import Floats
from bot.vision.grid import CELLS, SIDE, WHOLE
from bot.vision.model import Box

_LONGEST_SIDE = 768
_TILE = 14  # in cells
_CORNERS = ((0, 0), (10, 0), (0, 10), (10, 10), (5, 5))
TILES: tuple[Box, ...] = tuple(
    (x / SIDE, y / SIDE, (x + _TILE) / SIDE, (y + _TILE) / SIDE) for x, y in _CORNERS
)


class Sight(Protocol):
    def look(self, pictures: Sequence[Image.Image]) -> tuple[Floats, Floats]: ...

    def embed(self, values: Floats) -> Floats: ...


@dataclass(frozen=True, slots=True)
class Survey:
    values: Floats  # of each cell, to be averaged over a region and then embedded
    views: Floats  # the embedding of the frame, then of each tile
    frame: Box = WHOLE  # the part of the picture that the grid covers


def reduced(image: Image.Image) -> Image.Image:
    """No view needs more, and every larger copy of a photo becomes the same picture."""
    scale = min(1, _LONGEST_SIDE / max(image.size))
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.convert("RGB").resize((width, height), Image.Resampling.BICUBIC, reducing_gap=3)


def crop(image: Image.Image, box: Box) -> Image.Image:
    x1, y1, x2, y2 = (edge * size for edge, size in zip(box, image.size * 2, strict=True))
    return image.crop((math.floor(x1), math.floor(y1), math.ceil(x2), math.ceil(y2)))


@cache
def _stretch(patches: int, cells: int) -> Floats:
    weights: Floats = ndimage.zoom(
        np.eye(patches, dtype=np.float32), (cells / patches, 1), order=1, grid_mode=True, mode="nearest"
    )
    return weights


def _on_cells(values: Floats, cells: int) -> Floats:
    if len(values) == cells:
        return values
    stretch = _stretch(len(values), cells)
    return stretch @ np.tensordot(stretch, values, 1)


def glance(eye: Sight, images: Sequence[Image.Image]) -> list[Survey]:
    """One look at each, which is enough to tell whether there is food, and where."""
    values, wholes = eye.look(images)
    pairs = zip(values, eye.embed(wholes), strict=True)
    return [Survey(_on_cells(patches, SIDE).reshape(CELLS, -1), whole[None]) for patches, whole in pairs]


def study(eye: Sight, image: Image.Image, first: Survey, frame: Box) -> Survey:
    if frame != WHOLE:
        [first] = glance(eye, [crop(image, frame)])
    values, wholes = eye.look([crop(image, grid.out_of(frame, tile)) for tile in TILES])
    total, looks = first.values.reshape(SIDE, SIDE, -1).copy(), np.ones((SIDE, SIDE, 1), np.float32)
    for (x, y), patches in zip(_CORNERS, values, strict=True):
        total[y : y + _TILE, x : x + _TILE] += _on_cells(patches, _TILE)
        looks[y : y + _TILE, x : x + _TILE] += 1
    return Survey((total / looks).reshape(CELLS, -1), np.concatenate([first.views, eye.embed(wholes)]), frame)
