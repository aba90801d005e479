"""A photographed meal, before it is logged. Stored as JSON, so a field may be added but never changed."""

import functools
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from pydantic import TypeAdapter

from bot.nutrition.diary.entries import PHOTOGRAPHED, Entry, compact
from bot.nutrition.model import Food, Item, Slot, Total
from bot.vision.model import Box, Guess, Sighting

MAX_GUESSES = 4
EXACT = (1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Dish:
    number: int  # as drawn; it stays when another dish is removed
    item: Item
    photo: int | None = None  # its place among the meal's pictures
    box: Box | None = None
    outline: tuple[tuple[float, float], ...] = ()
    guesses: tuple[Item, ...] = ()  # best first
    confidence: float = 1
    is_doubtful: bool = False
    is_named: bool = False  # by the member
    energy_range: tuple[float, float] = EXACT

    @property
    def others(self) -> list[tuple[int, Item]]:
        """The guesses that it is not now taken for, with their places."""
        return [
            (at, guess) for at, guess in enumerate(self.guesses) if guess.food.name != self.item.food.name
        ]


@dataclass(frozen=True, slots=True)
class Draft:
    day: date
    slot: Slot
    dishes: tuple[Dish, ...] = ()
    last_number: int = 0
    titles: tuple[Food, ...] = ()  # what the member called the whole meal: checked for safety, not counted
    subject: str = ""  # a digest of the conversation's subject when it was last shown

    @property
    def items(self) -> list[Item]:
        return [dish.item for dish in self.dishes]

    @property
    def total(self) -> Total:
        return Total.of(item.nutrients for item in self.items)

    @property
    def energy_range(self) -> tuple[float, float]:
        low, high = (
            sum(dish.item.nutrients.get("energy_kcal", 0) * dish.energy_range[end] for dish in self.dishes)
            for end in (0, 1)
        )
        return low, high

    def dish(self, number: int) -> Dish | None:
        return next((dish for dish in self.dishes if dish.number == number), None)

    def adding(self, dish: Dish) -> "Draft":
        number = self.last_number + 1
        return replace(self, dishes=(*self.dishes, replace(dish, number=number)), last_number=number)

    def having(self, dish: Dish) -> "Draft":
        return replace(self, dishes=tuple(dish if old.number == dish.number else old for old in self.dishes))

    def without(self, dish: Dish) -> "Draft":
        return replace(self, dishes=tuple(old for old in self.dishes if old.number != dish.number))

    def entry(self, now: datetime) -> Entry:
        items = tuple(_as_logged(dish) for dish in self.dishes if dish.item.food.id)
        unknown = tuple(dish.item.said for dish in self.dishes if not dish.item.food.id)
        return Entry(self.day, self.slot, items, now, unknown)


def _as_logged(dish: Dish) -> Item:
    item = dish.item
    if dish.photo is None or item.count is not None:
        return item
    grams = max(1, round(item.grams))
    return Item(replace(item.food, tags=item.food.tags | {PHOTOGRAPHED}), grams, item.said, grams, "g")


def unlisted(name: str, grams: float, chinese: str | None = None, language: str = "en") -> Item:
    """A dish that no table has. Its food has no id."""
    food = Food("", name, "", {}, chinese)
    return Item(food, grams, food.name_in(language))


def _as_item(guess: Guess, language: str) -> Item:
    grams = max(1, round(guess.grams))
    if guess.food is None:
        return unlisted(guess.label, grams, guess.chinese, language)
    return Item(guess.food, grams, guess.chinese if language.startswith("zh") else guess.label)


def sighted(sighting: Sighting, photo: int, energy_range: tuple[float, float], language: str) -> Dish:
    guesses = tuple(_as_item(guess, language) for guess in sighting.guesses[:MAX_GUESSES])
    seen = Dish(0, guesses[0], photo, sighting.box, sighting.outline, guesses, sighting.guesses[0].confidence)
    return replace(seen, is_doubtful=sighting.is_doubtful, energy_range=energy_range)


@functools.cache
def _adapter() -> TypeAdapter[Draft]:
    return TypeAdapter(Draft)


def to_json(draft: Draft) -> dict[str, Any]:
    def small(item: Item) -> Item:
        return replace(item, food=compact(item.food))

    dishes = tuple(replace(d, item=small(d.item), guesses=tuple(map(small, d.guesses))) for d in draft.dishes)
    draft = replace(draft, dishes=dishes, titles=tuple(map(compact, draft.titles)))
    content: dict[str, Any] = _adapter().dump_python(draft, mode="json", exclude_defaults=True)
    return content


def from_json(content: dict[str, Any]) -> Draft:
    return _adapter().validate_python(content)
