"""Apply a member's words to the dishes that were seen."""

from collections.abc import Sequence
from dataclasses import replace

from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Dish, Draft
from bot.agent.skills.photos.naming import (
    cooked_alike,
    is_a_drink,
    is_the_whole,
    mistaken_for,
    renamed,
    seen_as,
)
from bot.agent.skills.photos.words import Fix
from bot.messages import escape
from bot.nutrition.diary.amounts import is_all_food, is_only_an_amount
from bot.nutrition.diary.corrections import changed
from bot.nutrition.diary.entries import Entry
from bot.nutrition.diary.kitchen import Kitchen
from bot.nutrition.diary.matching import Fit, Place, places_of, terms
from bot.nutrition.diary.own import Impossible
from bot.nutrition.diary.words.edits import Edit
from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.diary.words.telling import has_topic, is_not_eaten
from bot.nutrition.meals import Amount
from bot.nutrition.model import Item
from bot.retrieval.language.script import fold

MAX_DISHES = 40

_NUMBER_AND_NAME = Pattern(r"(?P<number>\d\d?)[.)]? ?(?P<name>\D+)(?<!s)")


def scaled(dish: Dish, factor: float) -> Dish:
    item = dish.item
    return replace(
        dish, item=replace(item, grams=item.grams * factor, count=item.count and item.count * factor)
    )


class Fixer:
    """Changes `draft`, and puts in `notes` what the member should know of that."""

    def __init__(self, desk: Desk, kitchen: Kitchen, draft: Draft) -> None:
        self._desk, self._kitchen, self._words = desk, kitchen, desk.diary.words
        self.draft = draft
        self.notes: list[str] = []

    def apply(self, fix: Fix, *, only_seen: bool = False) -> bool:
        """False if the words are not about this meal. With `only_seen`, a bare food must be on the list."""
        fix = self._as_numbered(fix)
        if fix.number is not None:
            if dish := self.draft.dish(fix.number):
                return self._edit([Place(self._entry, self.draft.dishes.index(dish))], fix)
            return self._note("no_such_number", number=fix.number)
        if fix.kind == "choose":
            return self._note("how")
        if fix.kind in ("name", "add"):
            return self._name_all(fix, only_seen=only_seen and fix.kind == "name")
        if not terms(fix.target):
            return fix.kind == "change" and self._without_target(fix)
        if places := places_of(fix.target, [self._entry]):
            return self._edit(places, fix)
        return self._with_unseen_target(fix)

    def _as_numbered(self, fix: Fix) -> Fix:
        """Where dish 2 is in doubt, "2 tofu" names it and is no amount."""
        parts = _NUMBER_AND_NAME.whole(fix.said) if fix.kind == "name" else None
        dish = self.draft.dish(int(fold(parts["number"]))) if parts else None
        if not (parts and dish and dish.is_doubtful and (read := self._foods_in(parts["name"]))):
            return fix
        item = read[0][0]
        is_a_name = item.count is None and terms(item.said) == terms(parts["name"])
        is_meant = is_a_name and (dish.number > 1 or seen_as(item, [dish]))
        return replace(fix, kind="change", number=dish.number, new=parts["name"]) if is_meant else fix

    @property
    def _entry(self) -> Entry:
        return Entry(self.draft.day, self.draft.slot, tuple(self.draft.items), self._desk.now)

    def _note(self, key: str, **values: object) -> bool:
        self.notes.append(self._desk.say(f"fix.{key}", **values))
        return True

    def _called(self, item: Item) -> str:
        return escape(item.food.name_in(self._desk.language))

    def _foods_in(self, words: str) -> tuple[list[Item], Sequence[str]] | None:
        """The foods and the unknown names, or None if the words are about something else."""
        if not terms(words) or has_topic(words) or is_not_eaten(words):
            return None
        meal = self._kitchen.read(words)
        found = [*meal.items, *meal.doubtful]
        is_a_list = bool(meal.unmatched) or is_all_food(words, found)
        return (found, meal.unmatched) if found and is_a_list else None

    def _put(self, old: Dish, new: Dish) -> bool:
        if self._kitchen.is_absurd(new.item):
            return self._note("absurd", name=self._called(new.item))
        self.draft = self.draft.having(new)
        if old.item.food.name != new.item.food.name:
            self._note("renamed", number=old.number, old=self._called(old.item), new=self._called(new.item))
        elif round(old.item.grams) != round(new.item.grams):
            grams = {"old": round(old.item.grams), "new": round(new.item.grams)}
            self._note("resized", name=self._called(new.item), number=old.number, **grams)
        return True

    def _add(self, item: Item) -> bool:
        if self._kitchen.is_absurd(item):
            return self._note("absurd", name=self._called(item))
        if len(self.draft.dishes) >= MAX_DISHES:
            return self._note("full", limit=MAX_DISHES)
        self.draft = self.draft.adding(Dish(0, item, is_named=True))
        return self._note("added", name=self._called(item))

    def _edit(self, places: Sequence[Place], fix: Fix) -> bool:
        dishes = [self.draft.dishes[place.index] for place in places]
        if len({dish.item.food.name for dish in dishes}) > 1:
            return self._ask_which(dishes)
        for place, dish in zip(places, dishes, strict=True):
            if fix.kind == "remove":
                self._remove(dish, fix.target if place.fit is Fit.INGREDIENT else None)
            elif not self._change(dish, place, fix):
                return not has_topic(fix.new) and self._note("unread", words=self._words.quoted([fix.new]))
        return True

    def _ask_which(self, dishes: Sequence[Dish]) -> bool:
        listed = self._words.listed(f"({dish.number}) {self._called(dish.item)}" for dish in dishes)
        return self._note("which", dishes=listed, number=dishes[0].number)

    def _remove(self, dish: Dish, ingredient: str | None) -> None:
        if ingredient and (rest := self._kitchen.with_ingredient(dish.item, ingredient, None)):
            self._put(dish, replace(dish, item=rest))
        else:
            self.draft = self.draft.without(dish)
            self._note("removed", name=self._called(dish.item), number=dish.number)

    def _change(self, dish: Dish, place: Place, fix: Fix) -> bool:
        is_an_amount = is_only_an_amount(fix.new)
        amount = self._kitchen.amount_in(fix.new) if is_an_amount else None
        if (
            amount
            and amount.is_share
            and amount.count
            and not amount.is_negative
            and place.fit > Fit.INGREDIENT
        ):
            return self._put(dish, scaled(dish, amount.count))
        edit = Edit("change", target=fix.target or dish.item.food.name_in(self._desk.language), new=fix.new)
        try:
            outcomes = changed([place.entry], [place], edit, self._kitchen)
        except Impossible:
            return self._note("absurd", name=self._called(dish.item))
        if not outcomes:
            return False
        new, *more = outcomes[0].new
        is_inside = place.fit is Fit.INGREDIENT
        self._put(dish, replace(dish, item=new) if is_inside else renamed(dish, cooked_alike(dish, new)))
        return all(map(self._add, more))

    def _without_target(self, fix: Fix) -> bool:
        dishes, entry = self.draft.dishes, self._entry
        if is_only_an_amount(fix.new):
            if not (amount := self._kitchen.amount_in(fix.new)):
                return False
            if not amount.is_share and len(dishes) > 1:
                return self._ask_which(dishes)
            done = [self._change(dish, Place(entry, at), fix) for at, dish in enumerate(dishes)]
            return any(done)
        if self._name_all(fix, only_seen=False):
            return True
        styled = [(dish, self._kitchen.restyled(dish.item, fix.new)) for dish in dishes]
        return bool([self._put(dish, replace(dish, item=item)) for dish, item in styled if item])

    def _with_unseen_target(self, fix: Fix) -> bool:
        """In "it's pork, not chicken", the first half holds even if no chicken was seen."""
        if fix.kind == "change" and not is_only_an_amount(fix.new) and self._foods_in(fix.target):
            return self._name_all(fix, only_seen=False)
        is_a_food = self._foods_in(fix.target) is not None
        return is_a_food and self._note("unseen", name=self._words.quoted([fix.target]))

    def _name_all(self, fix: Fix, *, only_seen: bool) -> bool:
        if (read := self._foods_in(fix.new)) is None:
            is_meant = fix.kind == "add" and not (has_topic(fix.new) or is_not_eaten(fix.new))
            return is_meant and self._note("unread", words=self._words.quoted([fix.new]))
        items, unknown = read
        if only_seen and (unknown or not all(seen_as(item, self.draft.dishes) for item in items)):
            return False
        for item in items:
            if fix.kind == "add":
                self._add(item)
            else:
                self._name(item, is_a_correction=fix.kind == "change")
        return self._note("unread", words=self._words.quoted(unknown)) if unknown else True

    def _name(self, item: Item, *, is_a_correction: bool) -> bool:
        if found := seen_as(item, self.draft.dishes):
            dish, seen = found
            if item.count is not None and item.food.name != seen.food.name:
                seen = self._kitchen.resized(seen, Amount(item.count, item.unit))
            elif item.count is not None:
                seen = replace(item, food=seen.food)
            return self._put(dish, renamed(dish, seen))
        free = [dish for dish in self.draft.dishes if dish.photo is not None and not dish.is_named]
        if is_the_whole(item, self.draft.dishes):
            self.draft = replace(self.draft, titles=(*self.draft.titles, item.food))
            return self._note("title", name=self._called(item))
        akin = mistaken_for(item, free, self._desk.services.safety.inspector)
        if is_a_correction and len(akin) != 1 and len(free) > 1 and not (akin and akin[0].is_doubtful):
            return self._ask_which(akin or free)
        only = free if len(self.draft.dishes) == 1 else []
        if meant := akin or [dish for dish in only if is_a_drink(dish.item) == is_a_drink(item)]:
            return self._put(meant[0], renamed(meant[0], item))
        return self._add(item)
