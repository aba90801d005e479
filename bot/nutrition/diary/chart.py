"""Bar charts of a week, drawn with the font that ships beside this file."""

import functools
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).parent / "fonts" / "chart.otf"

_WIDTH, _MARGIN, _PANEL_HEIGHT, _BAR_HEIGHT, _LABELS_HEIGHT = 900, 36, 300, 190, 90
_INK, _QUIET, _LINE, _BAR, _PALE_BAR, _TARGET = (
    "#1d2620",
    "#6b756d",
    "#d8ddd3",
    "#2f8558",
    "#9ccdb1",
    "#b4610f",
)


@dataclass(frozen=True, slots=True)
class Bar:
    value: float | None  # None leaves a gap, which is not a zero
    label: str
    is_unfinished: bool = False


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    bars: Sequence[Bar]
    target: float | None = None
    target_label: str = ""


class _Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (_WIDTH, height), "white")
        self._draw = ImageDraw.Draw(self._image)
        self._font = functools.cache(functools.partial(ImageFont.truetype, FONT))

    def text(self, x: float, y: float, text: str, size: int, colour: str, anchor: str = "ms") -> None:
        self._draw.text((x, y), text, colour, self._font(size), anchor)

    def label(self, x: float, y: float, text: str, size: int, colour: str) -> None:
        """Text on a white ground, as the target's line may run behind it."""
        left, top, right, bottom = self._draw.textbbox((x, y), text, self._font(size), "ms")
        self.box(left - 3, top - 3, right + 3, bottom, "white")
        self.text(x, y, text, size, colour)

    def box(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self._draw.rectangle((left, top, right, bottom), colour)

    def dashes(self, left: int, right: int, y: float) -> None:
        for x in range(left, right, 16):
            self.box(x, y - 1, min(x + 9, right), y + 1, _TARGET)

    def png(self) -> bytes:
        self._image.save(output := io.BytesIO(), "PNG")
        return output.getvalue()


def _centres(count: int) -> list[float]:
    return [_MARGIN + (_WIDTH - 2 * _MARGIN) * (index + 0.5) / count for index in range(count)]


def _draw_panel(canvas: _Canvas, panel: Panel, top: int) -> None:
    floor, right = top + _PANEL_HEIGHT, _WIDTH - _MARGIN
    tallest = max(panel.target or 0, *(bar.value or 0 for bar in panel.bars)) or 1
    canvas.text(_MARGIN, top + 56, panel.title, 30, _INK, "ls")
    centres = _centres(len(panel.bars))
    tops = [floor - _BAR_HEIGHT * (bar.value or 0) / tallest for bar in panel.bars]
    for bar, x, y in zip(panel.bars, centres, tops, strict=True):
        if bar.value is not None:
            canvas.box(x - 36, y, x + 36, floor, _PALE_BAR if bar.is_unfinished else _BAR)
    canvas.box(_MARGIN, floor, right, floor + 1, _LINE)
    if panel.target:
        canvas.dashes(_MARGIN, right, floor - _BAR_HEIGHT * panel.target / tallest)
        canvas.dashes(right - 41, right, top + 48)
        canvas.text(right - 52, top + 56, panel.target_label, 24, _TARGET, "rs")
    for bar, x, y in zip(panel.bars, centres, tops, strict=True):
        size, colour = (21, _QUIET) if bar.value is None else (25, _INK)
        canvas.label(x, y - 12, bar.label, size, colour)


def draw(panels: Sequence[Panel], days: Sequence[tuple[str, str]]) -> bytes:
    """A PNG with one panel above another, and two lines of label under each day."""
    bottom = _PANEL_HEIGHT * len(panels)
    canvas = _Canvas(bottom + _LABELS_HEIGHT)
    for index, panel in enumerate(panels):
        _draw_panel(canvas, panel, index * _PANEL_HEIGHT)
    for (weekday, day), x in zip(days, _centres(len(days)), strict=True):
        canvas.text(x, bottom + 36, weekday, 25, _INK)
        canvas.text(x, bottom + 66, day, 21, _QUIET)
    return canvas.png()
