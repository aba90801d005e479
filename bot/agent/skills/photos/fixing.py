"""Apply a member's words to the dishes that were seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import EXACT, Dish, Draft
from bot.agent.skills.photos.words import Fix
from bot.messages import escape
from bot.nutrition.diary.amounts import is_all_food, is_only_an_amount
from bot.nutrition.diary.corrections import changed
from bot.nutrition.diary.entries import Entry
from bot.nutrition.diary.kitchen import Kitchen
from bot.nutrition.diary.matching import Fit, Place, fit_of_food, kinship, places_of, terms
from bot.nutrition.diary.own import Impossible
from bot.nutrition.diary.words.edits import Edit
from bot.nutrition.diary.words.telling import has_topic, is_not_eaten
from bot.nutrition.meals import Amount
from bot.nutrition.model import Item
from bot.nutrition.scoring import by_group

MAX_DISHES = 40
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


def scaled(dish: Dish, factor: float) -> Dish:
    item = dish.item
    return replace(
        dish, item=replace(item, grams=item.grams * factor, count=item.count and item.count * factor)
    )


def _is_called(item: Item, seen: Item) -> bool:
    return kinship(item.food, seen.food) == 3 or fit_of_food(item.said, seen.food) >= Fit.END_OF_NAME


def _is_a_drink(item: Item) -> bool:
    return "meal:drink" in item.food.tags or item.unit == "ml"


class Fixer:
    """Changes `draft`, and puts in `notes` what the member should know of that."""

    def __init__(self, desk: Desk, kitchen: Kitchen, draft: Draft) -> None:
        self._desk, self._kitchen, self._words = desk, kitchen, desk.diary.words
        self.draft = draft
        self.notes: list[str] = []

    def apply(self, fix: Fix, *, only_seen: bool = False) -> bool:
        """False if the words are not about this meal. With `only_seen`, a bare food must be on the list."""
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

    def settle(self, item: Item) -> None:
        """Take a second opinion on a doubtful dish. The member has still not named it."""
        doubtful = [dish for dish in self.draft.dishes if dish.is_doubtful]
        if any(_is_called(item, dish.item) for dish in self.draft.dishes if not dish.is_doubtful):
            return
        agreed = next(((d, guess) for d in doubtful for guess in d.guesses if _is_called(item, guess)), None)
        if agreed:
            self.draft = self.draft.having(replace(renamed(*agreed), is_named=False))
        elif akin := self._akin(item, doubtful):
            dish = replace(renamed(akin[0], replace(item, count=None)), is_named=False, is_doubtful=True)
            self.draft = self.draft.having(dish)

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
        self._put(dish, replace(dish, item=new) if place.fit is Fit.INGREDIENT else renamed(dish, new))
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
        if only_seen and (unknown or not all(map(self._seen_as, items))):
            return False
        for item in items:
            if fix.kind == "add":
                self._add(item)
            else:
                self._name(item, is_a_correction=fix.kind == "change")
        return self._note("unread", words=self._words.quoted(unknown)) if unknown else True

    def _seen_as(self, item: Item) -> tuple[Dish, Item] | None:
        dishes = self.draft.dishes
        guessed = [(dish, guess) for dish in dishes if not dish.is_named for guess in dish.guesses]
        readings = [*((dish, dish.item) for dish in dishes), *sorted(guessed, key=lambda g: g[0].confidence)]
        return next(((dish, seen) for dish, seen in readings if _is_called(item, seen)), None)

    def _name(self, item: Item, *, is_a_correction: bool) -> bool:
        if found := self._seen_as(item):
            dish, seen = found
            if item.count is not None and item.food.name != seen.food.name:
                seen = self._kitchen.resized(seen, Amount(item.count, item.unit))
            elif item.count is not None:
                seen = replace(item, food=seen.food)
            return self._put(dish, renamed(dish, seen))
        free = [dish for dish in self.draft.dishes if dish.photo is not None and not dish.is_named]
        if self._is_the_whole(item):
            self.draft = replace(self.draft, titles=(*self.draft.titles, item.food))
            return self._note("title", name=self._called(item))
        akin = self._akin(item, free)
        if is_a_correction and len(akin) != 1 and len(free) > 1 and not (akin and akin[0].is_doubtful):
            return self._ask_which(akin or free)
        only = free if len(self.draft.dishes) == 1 else []
        if meant := akin or [dish for dish in only if _is_a_drink(dish.item) == _is_a_drink(item)]:
            return self._put(meant[0], renamed(meant[0], item))
        return self._add(item)

    def _is_the_whole(self, item: Item) -> bool:
        """A bento is the dishes that were seen, and no further one."""
        parts = [part.food for part in item.food.ingredients]
        inside = sum(any(kinship(part, seen.food) >= 2 for part in parts) for seen in self.draft.items)
        return inside >= 2 or (item.food.category == _WHOLE_MEALS and len(self.draft.dishes) > 2)

    def _group(self, item: Item) -> str | None:
        weights: Counter[str] = Counter()
        for group, part in by_group(item, self._desk.services.safety.inspector):
            weights.update({group: round(part.grams)} if group else {})
        return "drink" if _is_a_drink(item) else next((name for name, _ in weights.most_common(1)), None)

    def _akin(self, item: Item, dishes: Sequence[Dish]) -> list[Dish]:
        """Those that may have been mistaken for it, the least certain first."""
        group = self._group(item)
        alike = [dish for dish in dishes if group and self._group(dish.item) == group]
        closest = [dish for dish in alike if kinship(item.food, dish.item.food) >= 2] or alike
        return sorted(closest, key=lambda dish: (not dish.is_doubtful, dish.confidence))
