"""What is seen in a meal photo."""

from dataclasses import dataclass

from bot.nutrition.model import Food

Box = tuple[float, float, float, float]  # x1, y1, x2, y2, as fractions of the upright image
Outline = tuple[tuple[float, float], ...]  # one ring after another; a ring ends where it began


class BusyError(Exception):
    """Too many photos are waiting."""


@dataclass(frozen=True, slots=True)
class Guess:
    label: str  # the dish's English name
    chinese: str
    food: Food | None  # None only for an operator's own dish that no table has
    grams: float  # if the region is this dish
    confidence: float


@dataclass(frozen=True, slots=True)
class Sighting:
    box: Box
    guesses: tuple[Guess, ...]  # best first; never empty
    is_doubtful: bool = False
    outline: Outline = ()  # in the same fractions


@dataclass(frozen=True, slots=True)
class Plate:
    sightings: tuple[Sighting, ...] = ()  # none where the picture has no food
    energy_range: tuple[float, float] = (1, 1)  # what to multiply the estimated energy by
