"""Outline and number the dishes in a photo."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from bot.nutrition.diary.chart import FONT
from bot.vision.model import Box

_SIDES = (640, 1280)  # the least and the most for the longer side, so that numbers are always legible
_COLOURS = ("#ffd60a", "#4cc9f0", "#ff8fab", "#80ed99", "#ff9f1c", "#c8b6ff", "#ffffff", "#2ee6d6")
_INK = "#111111"

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    box: Box
    outline: Sequence[Point] = ()

    @property
    def colour(self) -> str:
        return _COLOURS[(self.number - 1) % len(_COLOURS)]


def _corners(mark: Mark, size: tuple[int, int], margin: float) -> list[Point]:
    x1, y1, x2, y2 = mark.box
    shape = mark.outline if len(mark.outline) > 2 else ((x1, y1), (x2, y1), (x2, y2), (x1, y2))
    return [_inside((x * size[0], y * size[1]), size, margin) for x, y in shape]


def _inside(point: Point, size: tuple[int, int], margin: float) -> Point:
    return max(margin, min(point[0], size[0] - margin)), max(margin, min(point[1], size[1] - margin))


def _free_spot(corner: Point, taken: Sequence[Point], size: tuple[int, int], radius: float) -> Point:
    """As near to the corner as it can be without hiding another number."""
    steps = sorted(((x, y) for x in range(-2, 4) for y in range(-2, 4)), key=lambda s: abs(complex(*s) - 0.4))
    spots = [
        _inside((corner[0] + (0.7 + 2.1 * x) * radius, corner[1] + (0.7 + 2.1 * y) * radius), size, radius)
        for x, y in steps
    ]
    free = (s for s in spots if all(abs(complex(*s) - complex(*other)) >= 2 * radius for other in taken))
    return next(free, spots[0])


def outlined(image: Image.Image, marks: Sequence[Mark]) -> Image.Image:
    side = max(_SIDES[0], min(max(image.size), _SIDES[1]))
    width, height = (max(1, round(length * side / max(image.size))) for length in image.size)
    picture = image.resize((width, height))
    pen, line, radius = ImageDraw.Draw(picture), round(side / 200), side / 36
    shapes = [_corners(mark, picture.size, line) for mark in marks]
    for mark, corners in zip(marks, shapes, strict=True):
        for colour, thickness in ((_INK, line + 2), (mark.colour, line)):  # shows on any background
            pen.line([*corners, *corners[:2]], colour, thickness, joint="curve")
    font, taken = ImageFont.truetype(FONT, round(1.3 * radius)), list[Point]()
    for mark, corners in zip(marks, shapes, strict=True):
        x, y = _free_spot(min(corners, key=sum), taken, picture.size, radius)
        taken.append((x, y))
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), mark.colour, _INK, 2)
        pen.text((x, y - radius / 12), str(mark.number), _INK, font, "mm", stroke_width=1)
    return picture
