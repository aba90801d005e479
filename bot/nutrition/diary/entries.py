"""What the diary keeps. An item carries its whole food, so that no change to a table can alter it."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, get_args

from pydantic import TypeAdapter

from bot.nutrition.model import Food, Ingredient, Item, Slot, Total
from bot.storage.diary import Row

SLOTS: tuple[Slot, ...] = get_args(Slot)
MEMBER = "member"
UNWEIGHED = "unweighed"  # the tag of an own food known only by the serving, which counts as 100 g
ADJUSTED = "adjusted"  # the tag of a dish in which the member changed an ingredient
PHOTOGRAPHED = "photographed"  # the tag of a food whose weight was judged from a photo
GIVEN = "given"  # the tag, and for a food in no table the source, of calories typed with a meal

_LIQUID = re.compile(r"\b(?:soup|broth|congee|juice|beverages)\b(?!.*\b(?:dry|powder))|飲料", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """Stored as JSON, so a field may be added but never change its meaning."""

    day: date
    slot: Slot
    items: tuple[Item, ...]
    logged_at: datetime
    unknown: tuple[str, ...] = ()  # eaten, and found in no table
    id: int = 0  # until it is stored
    version: int = 0

    @property
    def total(self) -> Total:
        return total_of([self])


@dataclass(frozen=True, slots=True)
class Own:
    """A member's own food, or one of their usual meals."""

    name: str
    day: date
    food: Food | None = None
    items: tuple[Item, ...] = ()
    id: int = 0
    version: int = 0


def total_of(entries: Iterable[Entry]) -> Total:
    """A food that no table knows makes every figure a lower bound."""
    parts = []
    for entry in entries:
        parts += [*(item.nutrients for item in entry.items), *({} for _ in entry.unknown)]
    return Total.of(parts)


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.day, SLOTS.index(entry.slot), entry.id))


def fluid_of(entries: Iterable[Entry]) -> float:
    """Millilitres in drinks and soups. The water in other foods is left out, as fluid limits leave it out."""
    return sum(
        item.nutrients.get("water_g", item.grams)
        for entry in entries
        for item in entry.items
        if item.unit == "ml"
        or "meal:drink" in item.food.tags
        or _LIQUID.search(f"{item.food.name}|{item.food.category}")
    )


def serving_of(food: Food, said: str = "") -> Item:
    return Item(food, food.serving.grams if food.serving else 100, said)


def halved(item: Item) -> Item:
    serving = item.food.serving
    count = item.count or (item.grams / serving.grams if serving else None)
    return replace(item, grams=item.grams / 2, count=count and count / 2)


def weight_of(item: Item) -> float | None:
    return None if UNWEIGHED in item.food.tags else item.grams


@functools.cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def compact(food: Food) -> Food:
    """A dish's ingredients keep their figures and tags, but not the measures that nobody will ask for."""
    parts = (
        Ingredient(replace(compact(part.food), portions=(), serving=None), part.share)
        for part in food.ingredients
    )
    return replace(food, ingredients=tuple(parts))


def to_json(kept: Entry | Own) -> dict[str, Any]:
    items = tuple(replace(item, food=compact(item.food)) for item in kept.items)
    content: dict[str, Any] = _adapter(Entry if isinstance(kept, Entry) else Own).dump_python(
        replace(kept, items=items), mode="json", exclude_defaults=True
    )
    return content


def entry_from(content: dict[str, Any]) -> Entry:
    entry: Entry = _adapter(Entry).validate_python(content)
    return entry


def to_row(kept: Entry | Own) -> Row:
    return Row(kept.id, kept.version, kept.day, to_json(replace(kept, id=0, version=0)))


def as_entry(row: Row) -> Entry:
    return replace(entry_from(row.content), id=row.id, version=row.version)


def as_own(row: Row) -> Own:
    own: Own = _adapter(Own).validate_python(row.content)
    return replace(own, id=row.id, version=row.version)
