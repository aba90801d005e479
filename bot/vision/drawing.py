"""Outline and number the dishes in a photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from bot.nutrition.diary.chart import FONT
from bot.vision.model import Box

_SIDES = (640, 1280)  # the least and the most for the longer side, so that numbers are always legible
_COLOURS = ("#ffd60a", "#4cc9f0", "#ff8fab", "#80ed99", "#ff9f1c", "#c8b6ff", "#ffffff", "#2ee6d6")
_INK = "#111111"
_FINENESS = 64  # of the search for a number's place

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    box: Box
    outline: Sequence[Point] = ()

    @property
    def colour(self) -> str:
        return _COLOURS[(self.number - 1) % len(_COLOURS)]


def _rings(mark: Mark) -> list[list[Point]]:
    rings: list[list[Point]] = [[]]
    for point in mark.outline:
        if len(rings[-1]) > 2 and point == rings[-1][0]:
            rings.append([])
        else:
            rings[-1].append(point)
    x1, y1, x2, y2 = mark.box
    return [ring for ring in rings if len(ring) > 2] or [[(x1, y1), (x2, y1), (x2, y2), (x1, y2)]]


def _middle(rings: Sequence[Sequence[Point]]) -> Point:
    """The point farthest from any edge, which is on the dish whatever its shape."""
    shape = Image.new("1", (_FINENESS, _FINENESS))
    for ring in rings:
        ImageDraw.Draw(shape).polygon([(x * _FINENESS, y * _FINENESS) for x, y in ring], 1)
    depth = ndimage.distance_transform_edt(np.pad(np.asarray(shape), 1))[1:-1, 1:-1]
    row, column = divmod(int(depth.argmax()), _FINENESS)
    return (column + 0.5) / _FINENESS, (row + 0.5) / _FINENESS


def _inside(point: Point, size: tuple[int, int], margin: float) -> Point:
    return max(margin, min(point[0], size[0] - margin)), max(margin, min(point[1], size[1] - margin))


def _free_spot(wanted: Point, taken: Sequence[Point], size: tuple[int, int], radius: float) -> Point:
    """As near as it can be without hiding another number."""
    steps = sorted(((x, y) for x in range(-3, 4) for y in range(-3, 4)), key=lambda s: abs(complex(*s)))
    spots = [
        _inside((wanted[0] + 2.1 * x * radius, wanted[1] + 2.1 * y * radius), size, radius) for x, y in steps
    ]
    free = (s for s in spots if all(abs(complex(*s) - complex(*other)) >= 2 * radius for other in taken))
    return next(free, spots[0])


def outlined(image: Image.Image, marks: Sequence[Mark]) -> Image.Image:
    side = max(_SIDES[0], min(max(image.size), _SIDES[1]))
    width, height = (max(1, round(length * side / max(image.size))) for length in image.size)
    picture = image.resize((width, height))
    pen, line, radius = ImageDraw.Draw(picture), round(side / 200), side / 36
    for mark in marks:
        for ring in _rings(mark):
            corners = [_inside((x * width, y * height), picture.size, line) for x, y in ring]
            for colour, thickness in ((_INK, line + 2), (mark.colour, line)):  # shows on any background
                pen.line([*corners, *corners[:2]], colour, thickness, joint="curve")
    font, taken = ImageFont.truetype(FONT, round(1.3 * radius)), list[Point]()
    for mark in marks:
        x, y = _middle(_rings(mark))
        x, y = _free_spot((x * width, y * height), taken, picture.size, radius)
        taken.append((x, y))
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), mark.colour, _INK, 2)
        pen.text((x, y - radius / 12), str(mark.number), _INK, font, "mm", stroke_width=1)
    return picture
