"""Work out what a correction does to the recent entries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.nutrition.diary.amounts import is_all_food, is_only_an_amount
from bot.nutrition.diary.entries import Entry
from bot.nutrition.diary.kitchen import Kitchen
from bot.nutrition.diary.matching import Fit, Place, fit_of_food, fit_of_name, kinship, terms
from bot.nutrition.diary.stated import is_only_figures, restated
from bot.nutrition.diary.words.edits import Edit
from bot.nutrition.meals.english import SIZES
from bot.nutrition.model import Item

_COUNT = re.compile(r"^(?:\d+|one|two|three|four|five|six) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Outcome:
    """One reading of a correction."""

    entry: Entry  # as it would be
    old: str  # the name of what it replaces
    new: tuple[Item, ...]


def _put(place: Place, new: Sequence[Item], language: str) -> Outcome:
    return Outcome(place.holding(new), place.name(language), tuple(new))


def _resized(place: Place, words: str, target: str, kitchen: Kitchen) -> list[Item]:
    amount = kitchen.amount_in(words)
    if amount is None or place.item is None:
        return []
    if place.fit is Fit.INGREDIENT:
        return list(filter(None, [kitchen.with_ingredient(place.item, target, amount)]))
    size, _, name = place.item.food.name.partition(" ")
    if amount.size and size in SIZES:  # each size of 大冰奶 is a food of its own
        other = _foods_in(f"{amount.size} {name}", kitchen)
        if len(other) == 1 and other[0].food.id != place.item.food.id:
            return [kitchen.swapped(place.item, other[0])]
    return [kitchen.resized(place.item, amount)]


def _foods_in(words: str, kitchen: Kitchen) -> list[Item]:
    meal = kitchen.read(words)
    found = [*meal.items, *meal.doubtful]
    return found if is_all_food(words, found) and not meal.unmatched else []


def _instead(place: Place, new: Sequence[Item], words: str, kitchen: Kitchen) -> list[Item]:
    old = place.item
    if old is None or len(new) != 1:
        return list(new)
    # "3 eggs" after fried eggs is a number, and no change to plain ones.
    is_the_same = (
        kinship(new[0].food, old.food) == 3
        or fit_of_food(new[0].food.name, old.food) >= Fit.END_OF_NAME
        or fit_of_food(_COUNT.sub("", words), old.food) >= Fit.END_OF_NAME
    )
    if is_the_same and new[0].count is not None and (amount := kitchen.amount_in(words)):
        return [kitchen.resized(old, amount)]
    return [kitchen.swapped(old, new[0])]


def _qualified(old: Item, quality: str, name: str, kitchen: Kitchen) -> list[Item]:
    """In "the rice was brown", the new food is named only together with the old one."""
    found = _foods_in(f"{quality}{' ' if quality.isascii() else ''}{name}", kitchen)
    if len(found) != 1 or (food := found[0].food).id == old.food.id:
        return []
    if fit_of_food(name, food) < Fit.END_OF_NAME <= fit_of_food(quality, food):
        return []  # noodles in place of fried rice are no fried rice noodles
    return (
        found if any(fit_of_name(quality, n) for n in (food.name, food.name_zh or "", *food.aliases)) else []
    )


def _replacement(place: Place, edit: Edit, kitchen: Kitchen) -> list[Item]:
    if is_only_an_amount(edit.new):
        return _resized(place, edit.new, edit.target, kitchen)
    if place.fit is Fit.INGREDIENT:
        return []
    named = _foods_in(edit.new, kitchen)
    if place.item and not any(kinship(item.food, place.item.food) for item in named):
        if restyled := kitchen.restyled(place.item, edit.new):
            return [restyled]
        named = _qualified(place.item, edit.new.removesuffix("的"), edit.target, kitchen) or named
    return _instead(place, named, edit.new, kitchen)


def _without_target(entries: Sequence[Entry], edit: Edit, kitchen: Kitchen) -> list[Outcome]:
    last, language = entries[0], kitchen.language
    places = [Place(last, at) for at in range(len(last.items))]
    if is_only_an_amount(edit.new):
        amount = kitchen.amount_in(edit.new)
        if amount and amount.is_share:
            items = tuple(kitchen.resized(item, amount) for item in last.items)
            return [Outcome(replace(last, items=items), "", items)]
        in_that_unit = [p for p in places if amount and p.item and amount.unit and p.item.unit == amount.unit]
        return [
            _put(p, new, language)
            for p in in_that_unit or places
            if (new := _resized(p, edit.new, "", kitchen))
        ]
    if not (named := _foods_in(edit.new, kitchen)):
        styles = ((p, p.item and kitchen.restyled(p.item, edit.new)) for p in places)
        return [_put(place, [item], language) for place, item in styles if item]
    if len(named) > 1:
        return [] if edit.is_same_food else [_several(last, named, kitchen)]
    akin = _most_akin(entries[:1] if edit.is_same_food else entries, named[0])
    if edit.is_same_food:
        akin = [place for place in akin if place.item and kinship(named[0].food, place.item.food) >= 2]
    unknown = [Place(last, at) for at in range(len(last.items), len(last.items) + len(last.unknown))]
    chosen = akin if edit.is_same_food else akin or unknown or places
    return [_put(place, _instead(place, named, edit.new, kitchen), language) for place in chosen]


def _most_akin(entries: Sequence[Entry], new: Item) -> list[Place]:
    """In the last entry, any likeness will do. In an earlier one it takes the same kind of food."""
    for least, entry in [*((2, entry) for entry in entries), (1, entries[0])]:
        ranks = [kinship(new.food, item.food) for item in entry.items]
        if (best := max(ranks, default=0)) >= least:
            return [Place(entry, at) for at, rank in enumerate(ranks) if rank == best]
    return []


def _several(entry: Entry, named: Sequence[Item], kitchen: Kitchen) -> Outcome:
    """Each new food takes the place of its like. If none has one, they replace the whole meal."""
    items, replaced = list(entry.items), set()
    for new in named:
        ranks = [
            (kinship(new.food, old.food), at) for at, old in enumerate(entry.items) if at not in replaced
        ]
        rank, at = max(ranks, default=(0, 0))
        if rank:
            items[at] = kitchen.swapped(items[at], new)
            replaced.add(at)
        else:
            items.append(new)
    return Outcome(replace(entry, items=tuple(items if replaced else named)), "", tuple(named))


def _with_figures(last: Entry, places: Sequence[Place], figures: str, language: str) -> list[Outcome]:
    def new(items: Sequence[Item], unknown: Sequence[str]) -> tuple[Item, ...]:
        return restated(items, ", ".join(unknown), figures)

    if places:
        return [
            _put(p, new([p.item], []) if p.item else new([], [p.name(language)]), language)
            for p in places
            if p.fit is not Fit.INGREDIENT  # the calories of its rice are not those of a dish
        ]
    items = new(last.items, last.unknown)
    return [Outcome(replace(last, items=items, unknown=()), "", items)]


def changed(entries: Sequence[Entry], places: Sequence[Place], edit: Edit, kitchen: Kitchen) -> list[Outcome]:
    """Every reading of the correction, given the `places` that its target fits and entries latest first."""
    if is_only_figures(edit.new):
        return _with_figures(entries[0], places, edit.new, kitchen.language)
    if not terms(edit.target):
        return _without_target(entries, edit, kitchen)
    return [
        _put(place, new, kitchen.language) for place in places if (new := _replacement(place, edit, kitchen))
    ]
