"""The square grid of cells that is laid over a picture. Arrays have a row for each cell."""

import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull

from bot.vision.arrays import Floats, Mask
from bot.vision.model import Box

SIDE = 24
CELLS = SIDE * SIDE
WHOLE: Box = (0, 0, 1, 1)


def smooth(values: Floats, cells: float) -> Floats:
    square = values.reshape(SIDE, SIDE, -1)
    blurred: Floats = ndimage.gaussian_filter(square, (cells, cells, 0), mode="nearest", truncate=2.5)
    return blurred.reshape(values.shape)


def cover(box: Box) -> Floats:
    """How much of each cell lies in the box."""
    edges = np.arange(SIDE)

    def along(start: float, end: float) -> Floats:
        inside: Floats = np.minimum(end * SIDE, edges + 1) - np.maximum(start * SIDE, edges)
        return inside.clip(0, 1)

    return np.outer(along(box[1], box[3]), along(box[0], box[2])).ravel().astype(np.float32)


def pieces(mask: Mask) -> list[Mask]:
    """The connected parts, largest first."""
    numbers, count = ndimage.label(mask.reshape(SIDE, SIDE))
    return sorted((numbers.ravel() == n for n in range(1, count + 1)), key=lambda piece: -int(piece.sum()))


def grown(mask: Mask) -> Mask:
    wider: Mask = ndimage.binary_dilation(mask.reshape(SIDE, SIDE)).ravel()
    return wider


def trimmed(mask: Mask) -> Mask:
    """Without specks and threads."""
    solid: Mask = ndimage.binary_opening(mask.reshape(SIDE, SIDE), np.ones((2, 2))).ravel()
    return solid


def filled(mask: Mask) -> Mask:
    whole: Mask = ndimage.binary_fill_holes(mask.reshape(SIDE, SIDE)).ravel()
    return whole


def hull(mask: Mask) -> Mask:
    """With every cell that lies between its cells."""
    centres = np.indices((SIDE, SIDE)).reshape(2, -1).T
    corners = (centres[mask][:, None] + 0.4 * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])).reshape(-1, 2)
    sides = ConvexHull(corners).equations
    inside: Mask = (centres @ sides[:, :2].T + sides[:, 2] <= 0).all(1)
    return inside


def at_edge(mask: Mask) -> int:
    square = mask.reshape(SIDE, SIDE)
    return int(square.sum() - square[1:-1, 1:-1].sum())


def bounds(mask: Mask) -> Box:
    """Of the main parts, so that a stray cell does not stretch the box."""
    parts = pieces(mask)
    main = np.any([part for part in parts if 3 * part.sum() >= parts[0].sum()], axis=0)
    rows, columns = np.nonzero(main.reshape(SIDE, SIDE))
    x1, y1, x2, y2 = (int(edge) / SIDE for edge in (min(columns), min(rows), max(columns) + 1, max(rows) + 1))
    return x1, y1, x2, y2


def area(box: Box) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))
    return shared and shared / (area(a) + area(b) - shared)


def into(frame: Box, box: Box) -> Box:
    """From fractions of the picture to fractions of the frame."""
    x, y, width, height = frame[0], frame[1], frame[2] - frame[0], frame[3] - frame[1]
    return (box[0] - x) / width, (box[1] - y) / height, (box[2] - x) / width, (box[3] - y) / height


def out_of(frame: Box, box: Box) -> Box:
    x, y, width, height = frame[0], frame[1], frame[2] - frame[0], frame[3] - frame[1]
    return x + box[0] * width, y + box[1] * height, x + box[2] * width, y + box[3] * height
