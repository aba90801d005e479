"""Find the food whose nutrients an operator's dish takes."""

import numpy as np

from bot.errors import SetupError
from bot.nutrition.pantry import Foods
from bot.vision.arrays import Floats
from bot.vision.menu import Menu, Taught, plain

_EXACT = 0.9  # a search score
_MOST_EXTRA_WORDS = 3
_SHARED_WORD = 3.0  # added to the log of a dish's chance


def _words(name: str) -> set[str]:
    """English words, and Chinese pairs of characters."""
    words = plain(name).split()
    pairs = {word[at : at + 2] for word in words if not word.isascii() for at in range(len(word) - 1)}
    return pairs | {word.removesuffix("s") for word in words if word.isascii()} - {"and", "with", "in", "of"}


def by_name(name: str, menu: Menu, foods: Foods) -> str | None:
    word, dishes = plain(name), menu.dishes
    for form in (word, f"{word}s", word.removesuffix("s")):
        if form in foods.names.phrases:
            food = foods.get(foods.names.phrases[form])
            return next((dish.food_id for dish in dishes if food and dish.label == food.name), None)
    for match in foods.search(name, limit=1):
        names = (match.food.name, match.food.name_zh or "", *match.food.aliases)
        if word in map(plain, names) or (match.score >= _EXACT and match.food.is_everyday):
            return match.food.id
    words = _words(name)
    fuller = [(len(own - words), dish.food_id) for dish in dishes if words <= (own := _words(dish.label))]
    extra, food_id = min(fuller, default=(_MOST_EXTRA_WORDS + 1, None))
    return food_id if len(words) > 1 and extra <= _MOST_EXTRA_WORDS else None


def by_look(name: str, chances: Floats, menu: Menu) -> str:
    """`chances` is the average over its photos."""
    words = _words(name)
    shared = np.array([len(words & _words(f"{dish.label} {dish.chinese}")) for dish in menu.dishes])
    scores = np.log(chances[: len(shared)] + 1e-6) + _SHARED_WORD * np.minimum(shared, 2)
    return menu.dishes[int(scores.argmax())].food_id


def first_matches(names: list[str], chosen: dict[str, str], menu: Menu, foods: Foods) -> list[Taught]:
    """What the names alone tell. `chosen` holds the operator's own choices; a dish left over has no food."""
    if strays := [name for name in chosen if plain(name) not in map(plain, names)]:
        raise SetupError(f"--food names {strays[0]}, but the dishes are: {', '.join(names)}.")
    wanted, taught = {plain(name): food for name, food in chosen.items()}, []
    for name in names:
        own = by_name(name, menu, foods)
        if (choice := wanted.get(plain(name))) is None:
            taught.append(Taught(name, own or "", own is not None))
        elif food_id := choice if foods.get(choice) else by_name(choice, menu, foods):
            taught.append(Taught(name, food_id, food_id == own))
        else:
            raise SetupError(f"--food: no food is called {choice}. Look for one with: dietbot foods search")
    return taught
