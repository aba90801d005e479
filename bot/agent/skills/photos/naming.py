"""Which of the dishes that were seen a food's name is meant for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.agent.skills.photos.draft import EXACT, Dish
from bot.nutrition.diary.matching import Fit, fit_of_food, kinship
from bot.nutrition.model import Item
from bot.nutrition.safety.contents import Inspector
from bot.nutrition.scoring import by_group

_SERVINGS = (0.25, 2)  # the least and the most that a renamed region may weigh
_WHOLE_MEALS = "Bento"  # the category of recipes that are several dishes in a box


def renamed(dish: Dish, new: Item) -> Dish:
    """Unless the new food comes with an amount, it fills the same part of the plate."""
    old, dish = dish.item, replace(dish, is_doubtful=False, is_named=True)
    if new.count is not None:
        return replace(dish, item=new, energy_range=EXACT if new.grams != old.grams else dish.energy_range)
    guessed = {guess.food.name: guess.grams for guess in dish.guesses}
    if new.food.name in guessed and old.food.name in guessed:
        grams = old.grams * guessed[new.food.name] / guessed[old.food.name]
    elif dish.box:
        grams = max(_SERVINGS[0] * new.grams, min(old.grams, _SERVINGS[1] * new.grams))
    else:
        grams = new.grams
    return replace(dish, item=replace(new, grams=grams))


def cooked_alike(dish: Dish, new: Item) -> Item:
    """Told that its stir fried spinach is water spinach, it is still stir fried."""
    old = dish.item.food.name
    for guess in dish.guesses:
        method = guess.food.name.removesuffix(new.food.name)
        if method not in ("", guess.food.name) and old.startswith(method) and guess.food.name != old:
            return replace(new, food=guess.food)
    return new


def _is_called(item: Item, seen: Item) -> bool:
    return kinship(item.food, seen.food) == 3 or fit_of_food(item.said, seen.food) >= Fit.END_OF_NAME


def is_a_drink(item: Item) -> bool:
    return "meal:drink" in item.food.tags or item.unit == "ml"


def seen_as(item: Item, dishes: Sequence[Dish]) -> tuple[Dish, Item] | None:
    """The dish that already has this name, or else has it among its guesses."""
    guessed = [(dish, guess) for dish in dishes if not dish.is_named for guess in dish.guesses]
    readings = [*((dish, dish.item) for dish in dishes), *sorted(guessed, key=lambda g: g[0].confidence)]
    return next(((dish, seen) for dish, seen in readings if _is_called(item, seen)), None)


def is_the_whole(item: Item, dishes: Sequence[Dish]) -> bool:
    """A bento is the dishes that were seen, and no further one."""
    parts = [part.food for part in item.food.ingredients]
    inside = sum(any(kinship(part, dish.item.food) >= 2 for part in parts) for dish in dishes)
    return inside >= 2 or (item.food.category == _WHOLE_MEALS and len(dishes) > 2)


def _main_group(item: Item, inspector: Inspector) -> str | None:
    weights: Counter[str] = Counter()
    for group, part in by_group(item, inspector):
        weights.update({group: round(part.grams)} if group else {})
    return "drink" if is_a_drink(item) else next((name for name, _ in weights.most_common(1)), None)


def mistaken_for(item: Item, dishes: Sequence[Dish], inspector: Inspector) -> list[Dish]:
    """The dishes that may really be this food, the least certain first."""
    group = _main_group(item, inspector)
    alike = [dish for dish in dishes if group and _main_group(dish.item, inspector) == group]
    closest = [dish for dish in alike if kinship(item.food, dish.item.food) >= 2] or alike
    return sorted(closest, key=lambda dish: (not dish.is_doubtful, dish.confidence))


def with_opinion(dishes: Sequence[Dish], item: Item, inspector: Inspector) -> list[Dish]:
    """A model's name settles a doubtful dish that was guessed to be that, and is one more guess otherwise."""
    if found := seen_as(item, dishes):
        old, new = found[0], renamed(*found) if found[0].is_doubtful else found[0]
    elif akin := mistaken_for(item, [dish for dish in dishes if dish.is_doubtful], inspector):
        old, new = akin[0], replace(renamed(akin[0], item), is_doubtful=True)
    else:
        return list(dishes)
    return [replace(new, is_named=False) if dish is old else dish for dish in dishes]
