"""Trace the edge of a region of the grid."""

import numpy as np

from bot.vision import grid
from bot.vision.arrays import Mask
from bot.vision.grid import SIDE
from bot.vision.model import Box, Outline

_LEVEL = 0.45  # of the blurred region; a little outside its cells' edge


def outline(mask: Mask, frame: Box) -> Outline:
    """A ring for each of the larger parts, in fractions of the picture."""
    from contourpy import contour_generator

    parts, points = grid.pieces(mask), list[tuple[float, float]]()
    centres = np.clip((np.arange(-1, SIDE + 1) + 0.5) / SIDE, 0, 1)
    xs, ys = (frame[axis] + centres * (frame[axis + 2] - frame[axis]) for axis in (0, 1))
    for part in (part for part in parts if 5 * part.sum() >= parts[0].sum()):
        height = grid.smooth(grid.filled(part).astype(np.float32), 0.6).reshape(SIDE, SIDE)
        rings = contour_generator(xs, ys, np.pad(height, 1)).lines(_LEVEL * height.max())
        points += [(round(x, 3), round(y, 3)) for ring in rings for x, y in np.asarray(ring).tolist()]
    return tuple(points)
