"""Grams from a dish's usual serving and its share of the plate, and how far off the energy may be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.nutrition.pantry import Foods
from bot.vision.layout import NO_VESSEL, Vessel
from bot.vision.menu import Dish, Menu
from bot.vision.model import Box, Guess, Outline, Plate, Sighting

_PLATE_CM2 = 630  # with the blur at its edge
_USUAL_SHARE = 0.6  # of the picture, for a plate of that size
_AREA_WEIGHT = 0.7  # against the usual serving
_USUAL_FILL = 0.55  # of a plate or bowl
_SURE = 0.5  # a name with less chance than this is doubtful

# The range is the estimate times these, and wider for a small meal, a doubtful name or an unseen plate.
_LOW, _HIGH = 0.58, 1.42


@dataclass(frozen=True, slots=True)
class Found:
    box: Box
    cells: int
    chances: tuple[tuple[int, float], ...]  # dishes by their place in the menu, best first
    outline: Outline = ()
    covered: int = 0  # cells of other food between its own


@dataclass(frozen=True, slots=True)
class Reading:
    """What the models saw in one picture."""

    found: tuple[Found, ...] = ()
    vessel: Vessel = NO_VESSEL


def _cm2_a_cell(dishes: Sequence[tuple[Dish, int]], vessel: Vessel) -> float:
    """Two rulers: a plate is about so large, and the dishes come to about their usual servings."""
    spread = [(dish.serving_g / dish.heap, cells) for dish, cells in dishes if dish.heap]
    by_servings = sum(cm2 for cm2, _ in spread) / sum(cells for _, cells in spread)
    fill = min(1.3, max(0.4, sum(cells for _, cells in dishes) / vessel.cells / _USUAL_FILL))
    if vessel.is_bowl:  # bowls come in the size of the dish, so only how full it is tells
        return float(by_servings * fill**vessel.clarity)
    # A plate that is small in the picture is more often a saucer, and a fuller one is piled higher.
    size = min(1.1, max(0.6, math.sqrt(vessel.share / _USUAL_SHARE)))
    by_plate = _PLATE_CM2 * size * math.sqrt(fill) / vessel.cells
    return float(by_servings * (by_plate / by_servings) ** vessel.clarity)


def grams(dish: Dish, found: Found, others: Sequence[tuple[Dish, int]], vessel: Vessel) -> float:
    """Rice that shows on both sides of a cutlet goes on beneath it."""
    if not dish.heap:
        return round(dish.serving_g)
    cells = found.cells + found.covered * dish.is_bed
    by_area = cells * _cm2_a_cell([(dish, found.cells), *others], vessel) * dish.heap
    weight = float(dish.serving_g * (by_area / dish.serving_g) ** _AREA_WEIGHT)
    return 5 * round(weight / 5) if weight > 20 else max(1, round(weight))


def _energy(guess: Guess) -> float:
    return guess.grams / 100 * guess.food.per_100g.get("energy_kcal", 0) if guess.food else 0


def energy_range(sightings: Sequence[Sighting], clarity: float) -> tuple[float, float]:
    total = sum(_energy(sighting.guesses[0]) for sighting in sightings)
    if not total:
        return _LOW, _HIGH
    swings = (
        guess.confidence * (_energy(guess) - _energy(sighting.guesses[0])) ** 2
        for sighting in sightings
        for guess in sighting.guesses
    )
    doubt = min(0.5, math.sqrt(sum(swings) + 40**2) / total)
    widening = math.sqrt(1 + (doubt / 0.5) ** 2 + 0.5 * (1 - clarity))
    return _LOW**widening, _HIGH**widening


def as_plate(reading: Reading, menu: Menu, foods: Foods, region: str | None = None) -> Plate:
    named = [(menu.dishes[found.chances[0][0]], found.cells) for found in reading.found]

    def guess(at: int, dish: Dish, chance: float) -> Guess:
        food = foods.get(dish.food_id)
        weight = grams(dish, reading.found[at], named[:at] + named[at + 1 :], reading.vessel)
        return Guess(dish.label, dish.chinese, food and foods.in_region(food, region), weight, chance)

    sightings = tuple(
        Sighting(
            found.box,
            tuple(guess(at, menu.dishes[place], chance) for place, chance in found.chances),
            found.chances[0][1] < _SURE,
            found.outline,
        )
        for at, found in enumerate(reading.found)
    )
    return Plate(sightings, energy_range(sightings, reading.vessel.clarity)) if sightings else Plate()
