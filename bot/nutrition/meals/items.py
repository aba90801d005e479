"""Weigh the foods that a message names, as they were ordered."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.nutrition.meals import english
from bot.nutrition.meals.amounts import Amount
from bot.nutrition.meals.mentions import Mention
from bot.nutrition.meals.portions import is_drink, weigh
from bot.nutrition.meals.terms import NOT, terms
from bot.nutrition.model import Food, Ingredient, Item, Portion
from bot.nutrition.names import key
from bot.nutrition.names.recipes import ingredients_of, nutrients_of
from bot.nutrition.pantry import Foods

MOST_GRAMS = 2000
MOST_GRAMS_OF_DRINK = 5000
MOST = {"energy_kcal": 4000, "sodium_mg": 15_000, "alcohol_g": 300, "caffeine_mg": 1500}
_FILLING = 0.15  # of the dish's weight
_MOST_OF_A_SERVING = 0.5
_LEAST_BARE_GRAMS = 30
_LEAST_LEFT = 0.3
_WATERY = 88  # grams of water in 100 g
_BREWED = re.compile(r"\b(?:coffee|tea|espresso|americano)\b", re.IGNORECASE)
_FILLED = re.compile(r"sandwich|burger|\b(?:wrap|sub|taco|burrito|omelet|bagel|pizza)\b", re.IGNORECASE)
_TRAITS = {"no:sugar": "no sugar", "reducedsugar": "less sugar"}


def is_absurd(item: Item) -> bool:
    nutrients = item.nutrients
    most_grams = MOST_GRAMS_OF_DRINK if is_drink(item.food) else MOST_GRAMS
    return not 0 <= item.grams <= most_grams or any(
        nutrients.get(name, 0) > most for name, most in MOST.items()
    )


def items_of(mentions: Sequence[Mention], foods: Foods, region: str | None) -> list[tuple[Mention, Item]]:
    weighed = [(m, _item(m, m.food, foods, region)) for m in mentions if m.food]
    found: list[tuple[Mention, Item]] = []
    host: Item | None = None
    listing: int | None = None  # where in `found` the food before a list is
    for i, (mention, item) in enumerate(weighed):
        if not mention.is_listed:
            listing = None
        elif listing is not None and _is_already_in(found[listing][1], mention, item):
            found[listing] = (replace(found[listing][0], end=mention.end), found[listing][1])
            continue
        if mention.is_filling:
            at = next(at for at in range(i, len(weighed)) if not weighed[at][0].is_filling)
            dish = weighed[at][1]
            if any(part.food.name == item.food.name for part in dish.food.ingredients):
                continue
            item = replace(item, grams=min(item.grams, dish.grams * _FILLING))
            if dish.unit == "g":  # a weight that was given includes the filling
                weighed[at] = (
                    weighed[at][0],
                    replace(dish, grams=dish.grams - item.grams, count=dish.grams - item.grams),
                )
        elif mention.is_added and not mention.amount and host and _is_garnish(item.food, host.food):
            item = replace(item, grams=min(item.grams, host.grams * _FILLING))
        elif found and (dish_eaten := _with_part_eaten(found[-1][1], mention, item)):
            found[-1] = (found[-1][0], dish_eaten)
            continue
        host = host if mention.is_added else item
        if item.grams > 0:
            listing = listing if mention.is_listed else len(found)
            found.append((mention, item))
    return found


def _is_already_in(dish: Item, mention: Mention, item: Item) -> bool:
    """In "a burrito bowl with rice" the rice is the dish's own. The egg in a batter is too little to be."""
    if mention.amount or "extra" in mention.words:
        return False
    words = mention.words - english.WEAK
    held = sum(part.share for part in dish.food.ingredients if _is_meant(part.food, item.food, words))
    return held * dish.grams > _MOST_OF_A_SERVING * item.grams


def _is_meant(part: Food, named: Food, words: frozenset[str]) -> bool:
    """Beans may be black beans and chicken its breast, but rice is no rice noodles."""
    own = terms(key(part.name))
    is_of_the_kind = not words.isdisjoint(own[-1:]) or "group:protein" in part.tags & named.tags
    return part.name == named.name or (is_of_the_kind and bool(words) and words.issubset(own))


def _with_part_eaten(dish: Item, mention: Mention, item: Item) -> Item | None:
    """In 雞腿便當，飯吃一半 the rice is the dish's own."""
    amount = mention.amount
    part = next((part for part in dish.food.ingredients if part.food.name == item.food.name), None)
    if not (part and amount and mention.is_amount_after) or mention.is_added:
        return None
    is_staple = "group:grain" in part.food.tags and item.grams <= part.share * dish.grams
    if not (amount.is_share or is_staple):
        return None
    factor = (amount.count or 0) if amount.is_share else item.grams / (part.share * dish.grams)
    food, ratio = _rescaled(dish.food, [part], factor)
    return replace(dish, food=food, grams=dish.grams * ratio) if food is not dish.food else None


def _is_garnish(food: Food, host: Food) -> bool:
    """Milk in coffee and tomato in a sandwich come to far less than a serving."""
    if _BREWED.search(host.name):
        return is_drink(food)
    return (
        bool(_FILLED.search(host.name)) and food.per_100g.get("water_g", 0) > _WATERY and not is_drink(food)
    )


def _item(mention: Mention, food: Food, foods: Foods, region: str | None) -> Item:
    modifiers = [*mention.modifiers, *(_TRAITS[word] for word in sorted(mention.words) if word in _TRAITS)]
    food = foods.in_region(food, region)
    if modifiers and food.is_everyday:
        food = foods.names.variant(food, modifiers)
    unmet = mention.words - _TRAITS.keys() - set(terms(key(food.name)))
    denied = (word.removeprefix(NOT) for word in sorted(unmet) if word.startswith(NOT))
    for word in (*mention.left_out, *denied):
        food, _ = _rescaled(food, [part for part in food.ingredients if _is_called(part.food, word)], 0)
    if not mention.tags <= food.tags:
        food = replace(food, tags=food.tags | mention.tags)
    grams, count, unit = weigh(food, mention.amount, mention.words, foods.names)
    item = Item(food, grams, count=count, unit=unit)
    if (
        count
        and count >= _LEAST_BARE_GRAMS
        and mention.amount == Amount(count)
        and mention.is_amount_after
        and is_absurd(item)
    ):
        return Item(food, count, count=count, unit="g")  # 雞胸 150
    return item


def _rescaled(dish: Food, parts: Sequence[Ingredient], factor: float) -> tuple[Food, float]:
    """The dish with more or less of some ingredients, and by how much its weight changes.

    Its tags stay, since a kitchen that leaves an allergen out may leave traces of it in.
    """
    ratio = 1 - (1 - factor) * sum(part.share for part in parts)
    if not parts or ratio < _LEAST_LEFT:
        return dish, 1
    shares = [(part.food, part.share * (factor if part in parts else 1)) for part in dish.ingredients]
    kept, what = ingredients_of(shares, ratio), parts[0].food
    notes = (f"{what.name} × {factor:.2g}", f"{what.name_in('zh')} × {factor:.2g}")
    note, note_zh = notes if factor else (f"no {what.name}", f"不加{what.name_in('zh')}")
    changed = replace(
        dish,
        name=f"{dish.name} ({note})",
        name_zh=f"{dish.name_in('zh')}（{note_zh}）",
        per_100g=nutrients_of(kept),
        ingredients=kept,
        portions=tuple(Portion(portion.label, portion.grams * ratio) for portion in dish.portions),
        serving=dish.serving and Portion(dish.serving.label, dish.serving.grams * ratio),
    )
    return changed, ratio


def _is_called(food: Food, word: str) -> bool:
    return terms(key(food.name))[-1:] == (word,) if word.isascii() else key(food.name_in("zh")).endswith(word)
