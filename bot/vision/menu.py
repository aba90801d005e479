"""Every dish that can be named, with what is known of it before looking."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.nutrition.model import Food
from bot.nutrition.names.schema import Entry, key
from bot.nutrition.pantry import Foods
from bot.vision.looks import Kind, Looks

# Added to a dish's score, which is a log of odds.
COMMON, RARE, TRAY = 2.5, -3.0, -5.0

_MEAL_GRAMS = 200  # a recipe this large is a meal in itself
_USUAL_GRAMS = 100


@dataclass(frozen=True, slots=True)
class Dish:
    label: str
    chinese: str
    food_id: str
    phrases: tuple[str, str]  # what to look for, in English and Chinese
    serving_g: float
    heap: float  # grams on a square centimetre; 0 where area says little
    prior: float = 0
    is_whole: bool = False  # it takes in what is mixed into it or lies on it
    is_tray: bool = False
    is_bed: bool = False  # other dishes are served on it
    parts: frozenset[str] = frozenset()  # the ids of its ingredients


@dataclass(frozen=True, slots=True)
class Taught:
    """An operator's own dish."""

    name: str
    food_id: str
    is_namesake: bool  # the food is this dish, not only the nearest to it
    is_whole: bool = False
    kin: Sequence[str] = ()  # the foods that it was taken for before training, if it has no namesake


@dataclass(frozen=True, slots=True)
class Menu:
    dishes: tuple[Dish, ...]  # those that were taught come last
    shown_as: tuple[int, ...]  # for each dish, the one that stands for all that look like it
    meanings: Mapping[str, tuple[int, ...]]  # the dishes that a name or a detector's class may be
    looks: Looks
    kin: tuple[tuple[int, ...], ...] = ()  # of each taught dish

    @property
    def taught(self) -> int:
        return len(self.kin)

    def meaning(self, name: str) -> tuple[int, ...]:
        """Loosely: Objects365 has classes such as Orange/Tangerine and Cookies."""
        words = [plain(part) for part in (name, *name.split("/"))]
        forms = (form for word in words for form in (word, word.removesuffix("s"), f"{word}s"))
        return next((self.meanings[form] for form in forms if form in self.meanings), ())


def plain(name: str) -> str:
    return key(name.replace("_", " "))


def phrase(subject: str) -> str:
    return f"a photo of {subject}."


def _tags(food: Food) -> frozenset[str]:
    """A recipe belongs to the food group of its heaviest ingredient."""
    main = max(food.ingredients, key=lambda part: part.share, default=None)
    return food.tags | {tag for tag in (main.food.tags if main else ()) if tag.startswith("group:")}


def _counterparts(food: Food, foods: Foods) -> set[str]:
    """Recipes hold Taiwan's row for an ingredient, and its English name leads to the US one."""
    named = (foods.names.phrases.get(key(part.food.name), "") for part in food.ingredients)
    return set(named) - {""}


class _List:
    def __init__(self, foods: Foods) -> None:
        self.entries: list[Entry] = [*foods.names.plain, *foods.names.recipes]
        found = (foods.get(foods.names.phrases[key(entry.en[0])]) for entry in self.entries)
        self.foods = [food for food in found if food]
        self.places = {key(word): at for at, entry in enumerate(self.entries) for word in entry.words}
        self._tags = [_tags(food) for food in self.foods]

    def named(self, names: Iterable[str]) -> list[int]:
        return [self.places[word] for word in map(key, names) if word in self.places]

    def picked(self, kind: Kind) -> set[int]:
        words = re.compile("|".join(rf"\b{re.escape(word)}\b" for word in kind.words) or "(?!)")
        return set(self.named(kind.names)) | {
            at
            for at, (entry, tags) in enumerate(zip(self.entries, self._tags, strict=True))
            if entry.category in kind.categories or tags.intersection(kind.tags) or words.search(entry.en[0])
        }


def _serving_g(food: Food) -> float:
    return food.serving.grams if food.serving else _USUAL_GRAMS


def build_menu(foods: Foods, looks: Looks) -> Menu:
    listed = _List(foods)
    shown = {at: group[0] for group in map(listed.named, looks.alike) for at in group}
    common = set(listed.named(looks.common))
    rare, trays, beds = map(listed.picked, (looks.rare, looks.trays, looks.beds))
    heaps = {at: rule.grams for rule in looks.heaps for at in listed.picked(rule)}
    described = {at: text for name, text in looks.described.items() for at in listed.named([name])}

    def dish(at: int, entry: Entry, food: Food) -> Dish:
        heap = heaps.get(at, looks.usual_heap)
        is_meal = not heap or (bool(food.ingredients) and _serving_g(food) >= _MEAL_GRAMS)
        return Dish(
            entry.en[0],
            entry.zh[0],
            food.id,
            (phrase(described.get(at, entry.en[0])), entry.zh[0]),
            _serving_g(food),
            heap,
            COMMON if shown.get(at, at) in common else RARE * (at in rare) + TRAY * (at in trays),
            is_whole=is_meal and at not in trays,
            is_tray=at in trays,
            is_bed=at in beds,
            parts=frozenset(_counterparts(food, foods)),
        )

    dishes = tuple(dish(at, *pair) for at, pair in enumerate(zip(listed.entries, listed.foods, strict=True)))
    classes = {plain(name): tuple(sorted(listed.picked(kind))) for name, kind in looks.classes.items()}
    meanings = {word: (at,) for word, at in listed.places.items()} | classes
    return Menu(dishes, tuple(shown.get(at, at) for at in range(len(dishes))), meanings, looks)


def _as_dish(taught: Taught, like: Dish) -> Dish:
    """It keeps the operator's name, in the language that the name is in."""
    name, is_english = taught.name, not re.search("[\u3400-\u9fff]", taught.name)
    label, chinese = (like.label, like.chinese) if taught.is_namesake else (name, name)
    return replace(
        like,
        label=name if is_english else label,
        chinese=chinese if is_english else name,
        phrases=like.phrases if taught.is_namesake else (phrase(name), phrase(name)),
        prior=COMMON,
        is_whole=taught.is_whole or (taught.is_namesake and like.is_whole),
        is_tray=False,
    )


def with_taught(menu: Menu, taught: Sequence[Taught], foods: Foods) -> Menu:
    """A taught dish is shown in place of its namesake. Every other dish stays."""
    places = {dish.food_id: at for at, dish in enumerate(menu.dishes)}
    dishes, shown_as, meanings = list(menu.dishes), list(menu.shown_as), dict(menu.meanings)
    for one in taught:
        at, food = places.get(one.food_id), foods.get(one.food_id)
        if at is None:
            grams = _serving_g(food) if food else _USUAL_GRAMS
            names = (phrase(one.name), phrase(one.name))
            like = Dish(one.name, one.name, one.food_id, names, grams, menu.looks.usual_heap)
        else:
            like = menu.dishes[at]
        if one.is_namesake and at is not None:
            shown_as = [len(dishes) if shown == menu.shown_as[at] else shown for shown in shown_as]
            shown_as[at] = len(dishes)
        meanings[plain(one.name)] = (len(dishes),)
        shown_as.append(len(dishes))
        dishes.append(_as_dish(one, like))
    kin = tuple(tuple(places[food_id] for food_id in one.kin if food_id in places) for one in taught)
    return Menu(tuple(dishes), tuple(shown_as), meanings, menu.looks, kin)
