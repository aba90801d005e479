"""Put a day's meals together from everyday foods, and size them towards a calorie figure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.nutrition.ideas.ranking import serving_of
from bot.nutrition.model import Food, Item, Slot

Day = dict[Slot, list[Item]]

# Each part is a heading of ideas.yaml or a food group.
_MEALS: dict[Slot, tuple[str, ...]] = {
    "breakfast": ("plate:protein", "plate:cereal", "group:fruit"),
    "lunch": ("meal:main", "plate:staple", "group:vegetable", "plate:oil"),
    "dinner": ("meal:main", "plate:staple", "group:vegetable", "plate:oil"),
    "snack": ("plate:snack", "plate:snack", "group:fruit"),
}
_RICH_IN_CARBOHYDRATE = ("plate:cereal", "plate:staple", "group:fruit")
_HAS_ITS_STAPLE_G = 30  # of carbohydrate in a serving
_LEAST_MAIN_PROTEIN_G = 12
_SALTIEST_MG = 650  # of sodium in a serving
# What grows, in turn, to how many servings.
_GROWTH = (
    ("plate:staple", 1.5),
    ("plate:cereal", 2),
    ("group:vegetable", 2),
    ("plate:snack", 1.5),
    ("plate:staple", 2),
    ("group:fruit", 2),
    ("plate:oil", 1.5),
    ("meal:main", 1.5),
)
_NEAR_ENOUGH = 0.95


def _holds(food: Food, nutrient: str) -> float:
    return serving_of(food).nutrients.get(nutrient, 0)


def _has_its_staple(food: Food) -> bool:
    return _holds(food, "carbohydrate_g") >= _HAS_ITS_STAPLE_G


def energy_of(day: Day) -> float:
    return sum(item.nutrients.get("energy_kcal", 0) for items in day.values() for item in items)


def _suits(food: Food, part: str) -> bool:
    is_enough = part != "meal:main" or _holds(food, "protein_g") >= _LEAST_MAIN_PROTEIN_G
    return is_enough and _holds(food, "sodium_mg") <= _SALTIEST_MG


def _larger(item: Item, servings: float) -> Item:
    usual = item.food.serving
    grams = serving_of(item.food).grams * servings
    return replace(item, grams=grams, count=servings if usual else None, unit=usual.label if usual else None)


def plan_day(
    choices: Callable[[str], Sequence[Food]], kcal: float, *, variation: int, keeps_carbohydrate: bool
) -> Day | None:
    """None if lunch or dinner would have no dish. `keeps_carbohydrate` holds its sources to a serving."""
    day: Day = {slot: [] for slot in _MEALS}
    taken: list[Food] = []
    growing: list[tuple[str, Slot, int]] = []
    for slot, parts in _MEALS.items():
        for part in parts:
            if part == "plate:staple" and _has_its_staple(day[slot][0].food):
                continue
            foods = [food for food in choices(part) if _suits(food, part)]
            foods = [food for food in foods if food not in taken] or foods
            if not foods and part == "meal:main":
                return None
            if foods:
                taken.append(foods[(variation + len(taken) * len(_MEALS)) % len(foods)])
                is_rich = part in _RICH_IN_CARBOHYDRATE or _has_its_staple(taken[-1])
                if not (keeps_carbohydrate and is_rich):
                    growing.append((part, slot, len(day[slot])))
                day[slot].append(serving_of(taken[-1]))
    for grown, servings in _GROWTH:
        for part, slot, at in growing:
            if part == grown and energy_of(day) < _NEAR_ENOUGH * kcal:
                day[slot][at] = _larger(day[slot][at], servings)
    return day
