"""Correct, move and remove entries, in words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.agent.skills.diary import buttons, offers, queries
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.offers import Option
from bot.agent.skills.diary.receipts import commit
from bot.messages import Reply, escape
from bot.nutrition.diary.entries import Entry
from bot.nutrition.diary.matching import Fit, Place, ingredient_meant, places_of, terms
from bot.nutrition.diary.words.edits import Edit
from bot.nutrition.diary.words.own import STATED
from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.diary.words.telling import has_topic, is_not_eaten
from bot.nutrition.model import Item

RECENT = timedelta(hours=24)  # how long "that" and a food's name can point to an entry
SAME_SITTING = timedelta(hours=1)
_MOST_RECENT = 12
_INTO = Pattern(r" (?:in|on|to|with) (?:the|my) ")


async def just_logged(desk: Desk) -> list[Entry]:
    """The last entry, if it belongs to this sitting."""
    return [e for e in await desk.diary.latest(desk.user_id, 1) if desk.now - e.logged_at <= SAME_SITTING]


async def fill_in(desk: Desk, words: str) -> Reply | None:
    """A food that was just logged with no amount, named again with one, is the same helping."""
    entry = next(iter(await just_logged(desk)), None)
    if entry is None or all(item.count is not None for item in entry.items):
        return None
    meal = (await desk.kitchen()).read(words)
    if len(meal.items) != 1 or meal.unmatched or meal.doubtful or (new := meal.items[0]).count is None:
        return None
    at = next((i for i, old in enumerate(entry.items) if old.count is None and _is_same(old, new)), None)
    return None if at is None else await commit(desk, [Place(entry, at).holding([new])])


def _is_same(first: Item, second: Item) -> bool:
    """However each was ordered."""
    return first.food.id.partition("~")[0] == second.food.id.partition("~")[0]


async def _candidates(desk: Desk, edit: Edit) -> list[Entry]:
    """The latest first."""
    day, slot = edit.among.day, edit.among.slot
    if day:
        entries = sorted(await desk.diary.on(desk.user_id, day), key=lambda entry: -entry.version)
    else:
        entries = [
            e for e in await desk.diary.latest(desk.user_id, _MOST_RECENT) if desk.now - e.logged_at < RECENT
        ]
    entries = [entry for entry in entries if slot in (None, entry.slot)]
    return entries if day or not slot else [e for e in entries if e.day == desk.today] or entries


def _whole_meal(entries: Sequence[Entry], edit: Edit) -> list[Entry]:
    first = entries[0]
    if not edit.among:
        return [first]
    return [e for e in entries if e.day == first.day and edit.among.slot in (None, e.slot)]


async def _one_of(desk: Desk, options: Sequence[Option]) -> Reply:
    if len(options) == 1:
        return await commit(desk, options[0].entries)
    return await offers.choose(desk, desk.say("offer.item"), options)


async def _move(desk: Desk, entries: Sequence[Entry], places: Sequence[Place], edit: Edit) -> Reply:
    def moved(entry: Entry) -> Entry:
        return replace(entry, day=edit.to.day or entry.day, slot=edit.to.slot or entry.slot)

    def with_only(place: Place) -> list[Entry]:
        rest = place.holding([])
        if not (place.item and (rest.items or rest.unknown)):
            return [moved(place.entry)]
        return [rest, replace(moved(place.entry), id=0, version=0, items=(place.item,), unknown=())]

    if not places:
        return await commit(desk, [moved(entry) for entry in _whole_meal(entries, edit)])
    return await _one_of(desk, [Option(escape(p.name(desk.turn.language)), with_only(p)) for p in places])


def _is_one_of_a_pair(words: str, item: Item) -> bool:
    """燒餅油條 is named for its two parts, and either may go uneaten."""
    name = item.food.name_zh or ""
    return words != name and all(
        ingredient_meant(part, item.food) is not None and len(part) > 1
        for part in (words, name.removesuffix(words))
    )


async def _remove(desk: Desk, entries: Sequence[Entry], places: Sequence[Place], edit: Edit) -> Reply:
    if not places:
        return await commit(desk, [replace(e, items=(), unknown=()) for e in _whole_meal(entries, edit)])
    options = []
    for place in places:
        rest = None
        is_a_part = place.fit in (Fit.INGREDIENT, Fit.PART_OF_NAME)  # the shrimp of 蝦仁炒飯
        if place.item and (is_a_part or _is_one_of_a_pair(edit.target, place.item)):
            rest = (await desk.kitchen()).with_ingredient(place.item, edit.target, None)
        options.append(
            Option(escape(place.name(desk.turn.language)), [place.holding([rest] if rest else [])])
        )
    return await _one_of(desk, options)


async def _add(desk: Desk, entry: Entry, edit: Edit) -> Reply | None:
    if not edit.among and desk.now - entry.logged_at > SAME_SITTING:
        return None
    kitchen = await desk.kitchen()
    added, *into = _INTO.split(edit.new)
    meal = kitchen.read(added if into and places_of(into[-1], [entry]) else edit.new)
    found = (*meal.items, *meal.doubtful)
    # "and sugar" more likely follows up a question than a meal.
    if not found or (
        desk.turn.context.subject and not edit.is_plain and all(item.count is None for item in found)
    ):
        return None
    longer = replace(entry, items=entry.items + meal.items, unknown=entry.unknown + meal.unmatched)
    return await queries.write(desk, [(longer, meal)])


async def _change(desk: Desk, entries: Sequence[Entry], places: Sequence[Place], edit: Edit) -> Reply | None:
    from bot.nutrition.diary.corrections import changed

    kitchen, words = await desk.kitchen(), desk.words
    outcomes = changed(entries, places, edit, kitchen)
    if not outcomes:
        return (
            desk.saying("not_understood", words=words.quoted([edit.new]))
            if edit.is_plain and places
            else None
        )
    sound = [outcome for outcome in outcomes if not any(map(kitchen.is_absurd, outcome.new))]
    if not sound:
        entry = outcomes[0].entry
        absurd = [item for item in outcomes[0].new if kitchen.is_absurd(item)]
        return await queries.about_amount(
            desk, replace(entry, items=tuple(i for i in entry.items if i not in absurd)), absurd
        )
    labels = [f"{escape(outcome.old)} → {words.listed(map(words.food, outcome.new))}" for outcome in sound]
    return await _one_of(desk, [Option(label, [o.entry]) for label, o in zip(labels, sound, strict=True)])


async def _not_logged(desk: Desk, edit: Edit) -> Reply | None:
    from bot.nutrition.diary.amounts import is_all_food

    if not edit.is_plain or has_topic(edit.target):
        return None
    found = (await desk.kitchen()).read(edit.target).items
    is_a_food = any("condiment" not in item.food.tags for item in found) and is_all_food(edit.target, found)
    return desk.saying("not_logged", name=desk.words.quoted([edit.target])) if is_a_food else None


async def _by_another_name(desk: Desk, words: str, entries: Sequence[Entry]) -> list[Place]:
    """奶茶 is nowhere in 大冰奶, but their English names agree."""
    from bot.nutrition.diary.amounts import is_all_food

    found = (await desk.kitchen()).read(words).items
    if len(found) != 1 or not is_all_food(words, found):
        return []
    return [place for place in places_of(found[0].food.name, entries) if place.fit >= Fit.END_OF_NAME]


async def _nothing_to_correct(desk: Desk, edit: Edit) -> Reply | None:
    from bot.nutrition.diary.amounts import is_only_an_amount

    if edit.kind == "add" or not edit.is_plain:
        return None
    if terms(edit.target):
        return await _not_logged(desk, edit)
    is_meant = edit.kind != "change" or is_only_an_amount(edit.new)
    return desk.saying("nothing_to_correct") if is_meant else None


async def apply(desk: Desk, edit: Edit) -> Reply | None:
    """None if the words turn out to be no correction: "remove salt from my diet", "it was 2012"."""
    if edit.new and (
        has_topic(STATED.without(edit.new) if edit.kind == "change" else edit.new) or is_not_eaten(edit.new)
    ):
        return None
    entries, names_a_food = await _candidates(desk, edit), bool(terms(edit.target))
    if edit.is_faint:
        entries = [entry for entry in entries if desk.now - entry.logged_at <= SAME_SITTING]
    if not entries:
        return await _nothing_to_correct(desk, edit)
    places = places_of(edit.target, entries) if names_a_food else []
    if names_a_food and not places and edit.is_plain:
        places = await _by_another_name(desk, edit.target, entries)
    if names_a_food and not places:
        return await _not_logged(desk, edit)
    if edit.kind == "choose":
        return buttons.menu(desk, places[0].entry if places else entries[0])
    if edit.kind == "add":
        return await _add(desk, entries[0], edit)
    return await {"move": _move, "remove": _remove, "change": _change}[edit.kind](desk, entries, places, edit)
