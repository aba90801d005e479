"""Which logged food some words mean, judged by the names that were stored with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.nutrition.diary.entries import Entry
from bot.nutrition.model import Food, Item
from bot.retrieval.language.script import HAN, fold_in_place


class Fit(IntEnum):
    NONE = 0
    INGREDIENT = 1
    PART_OF_NAME = 2
    END_OF_NAME = 3  # where both languages put what a thing is: milk tea is no milk
    NAME = 4


def _singular(word: str) -> str:
    return re.sub(r"(?:(?<=[^aeiou])(?:ies|ie|y)|(?<=o)es|(?<=[cs]h)es|(?<=[^s])s)$", "", word)


def terms(name: str) -> list[str]:
    """English words and Chinese characters."""
    return [_singular(word) for word in re.findall(rf"[{HAN}]|[^\W\d_{HAN}]+", fold_in_place(name))]


def fit_of_name(words: str, name: str) -> Fit:
    said, named = terms(words), terms(name)
    if not said or not set(said) <= set(named):
        return Fit.NONE
    if said == named:
        return Fit.NAME
    return Fit.END_OF_NAME if said[-1] == named[-1] else Fit.PART_OF_NAME


def fit_of_food(words: str, food: Food) -> Fit:
    """A table's long description, kept as an alias, counts only when it is said whole."""
    is_alias = any(fit_of_name(words, alias) is Fit.NAME for alias in food.aliases)
    return Fit.NAME if is_alias else max(fit_of_name(words, name or "") for name in (food.name, food.name_zh))


def ingredient_meant(words: str, dish: Food) -> int | None:
    fits = [(fit_of_food(words, part.food), part.share, at) for at, part in enumerate(dish.ingredients)]
    return max(fits)[2] if fits and max(fits)[0] >= Fit.END_OF_NAME else None


def fit(words: str, item: Item) -> Fit:
    """The egg that ends "a katsudon with egg" is an ingredient, and no name for the dish."""
    by_name, as_said = fit_of_food(words, item.food), fit_of_name(words, item.said)
    if not by_name and as_said < Fit.NAME and ingredient_meant(words, item.food) is not None:
        return Fit.INGREDIENT
    return max(by_name, min(as_said, Fit.END_OF_NAME))


def _last_terms(food: Food) -> set[str]:
    return {term for name in (food.name.split(",")[0], food.name_zh or "") for term in terms(name)[-1:]}


def kinship(new: Food, old: Food) -> int:
    """How likely `new` is to be a correction of `old`: 3 the same food, 2 the same kind, 1 the same group."""
    if new.id == old.id or new.name == old.name:
        return 3
    if _last_terms(new) & _last_terms(old):
        return 2
    return int(any(tag.startswith("group:") or tag == "meal:drink" for tag in new.tags & old.tags))


@dataclass(frozen=True, slots=True)
class Place:
    """One line of an entry. Its unknown foods are numbered after its items."""

    entry: Entry
    index: int
    fit: Fit = Fit.NAME

    @property
    def item(self) -> Item | None:
        return self.entry.items[self.index] if self.index < len(self.entry.items) else None

    def name(self, language: str) -> str:
        item = self.item
        return item.food.name_in(language) if item else self.entry.unknown[self.index - len(self.entry.items)]

    def holding(self, new: Sequence[Item]) -> Entry:
        """The entry with `new` in this place."""
        items, unknown = self.entry.items, self.entry.unknown
        kept = tuple(name for at, name in enumerate(unknown, len(items)) if at != self.index)
        return replace(self.entry, items=(*items[: self.index], *new, *items[self.index + 1 :]), unknown=kept)


def places_of(words: str, entries: Sequence[Entry]) -> list[Place]:
    """The best fits in the first entry that has the food."""
    for entry in entries:
        fits = [*(fit(words, item) for item in entry.items), *(fit_of_name(words, n) for n in entry.unknown)]
        if best := max(fits, default=Fit.NONE):
            return [Place(entry, at, best) for at, found in enumerate(fits) if found is best]
    return []
