"""Log what a member says that they ate."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.agent.skills.diary import offers, queries
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.offers import Option
from bot.agent.skills.diary.receipts import commit, described, warnings
from bot.messages import Reply, escape
from bot.nutrition.diary.entries import GIVEN, MEMBER, Entry, Own
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.own import usual_meals_in
from bot.nutrition.diary.words.cues import NONE_OF
from bot.nutrition.diary.words.own import STATED
from bot.nutrition.diary.words.requests import Repeat
from bot.nutrition.diary.words.telling import Certainty, Telling
from bot.nutrition.diary.words.when import When, slot_at
from bot.nutrition.model import Item, Meal, Slot

_LONGEST_UNKNOWN = 60  # characters
_LEAST_KCAL_OF_A_MEAL = 300
_LATE: tuple[tuple[range, Slot], ...] = ((range(14, 17), "lunch"), (range(21, 24), "dinner"))


def _is_a_meal(telling: Telling, found: Sequence[Item], unmatched: int) -> bool | None:
    """None in real doubt."""
    from bot.nutrition.diary.amounts import is_all_food

    is_explained = is_all_food(" ".join(STATED.without(sitting.foods) for sitting in telling.sittings), found)
    is_familiar = any(item.food.is_everyday or item.food.source in (MEMBER, GIVEN) for item in found)
    is_counted = any(item.count is not None for item in found)
    is_at_a_meal = telling.certainty is Certainty.LIKELY
    is_seasoning = all("condiment" in item.food.tags for item in found)
    if telling.is_told and not (is_seasoning and telling.is_doubtful):
        is_sure = is_familiar or is_explained or telling.certainty is Certainty.SURE
        return True if is_sure and not telling.is_doubtful else None
    if is_seasoning:
        return False
    lists_dishes = len(found) > 1 and any(item.food.ingredients for item in found)
    if not (is_counted or is_at_a_meal or (lists_dishes and is_explained)):
        return None if is_familiar and is_explained else False
    is_one_of_a_list = 0 < unmatched <= len(found) and telling.parts >= len(found) + unmatched
    if is_explained or (is_familiar and is_counted and is_one_of_a_list):
        return None if telling.is_doubtful else True
    return None if is_familiar else False


async def _offer(desk: Desk, entries: Sequence[Entry]) -> Reply:
    items = [item for entry in entries for item in entry.items]
    shown = (described(desk, entry, "offered") for entry in entries)
    return await offers.confirm(desk, entries, *shown, warnings(desk, items), desk.words.tables(items))


async def likely_slot(desk: Desk, day: date, meal: Meal) -> Slot:
    """A plateful after the usual hours is the meal that has not been logged yet."""
    if (
        meal.items
        and not meal.unmatched
        and not any(item.nutrients.get("energy_kcal") for item in meal.items)
    ):
        return "snack"  # a glass of water is no breakfast, and must not silence its reminder
    late = next((slot for hours, slot in _LATE if desk.local_now.hour in hours), None)
    solid = [item for item in meal.items if "meal:drink" not in item.food.tags]
    is_plateful = sum(
        item.nutrients.get("energy_kcal", 0) for item in solid
    ) >= _LEAST_KCAL_OF_A_MEAL and any(item.food.tags & {"meal:main", "meal:breakfast"} for item in solid)
    if late and is_plateful and all(entry.slot != late for entry in await desk.diary.on(desk.user_id, day)):
        return late
    return slot_at(desk.local_now)


async def _with_clock(desk: Desk, reply: Reply, telling: Telling) -> Reply:
    """Once a day, if only the server's clock chose the meal, say what it read."""
    member = desk.turn.member
    zones = (member.profile.time_zone, member.profile.country, member.guessed_zone)
    if (
        any(zones)
        or desk.services.settings.agent.time_zone
        or any(sitting.when for sitting in telling.sittings)
    ):
        return reply
    if [entry.logged_at for entry in await desk.diary.on(desk.user_id, desk.today)] != [desk.now]:
        return reply
    note = desk.say("clock", time=f"{desk.local_now:%H:%M}", zone=escape(str(member.zone)))
    return replace(reply, text=f"{reply.text}\n\n{note}")


async def log(desk: Desk, telling: Telling, saved: Sequence[Own]) -> Reply | None:
    """None if the words turn out not to be about a meal."""
    from bot.nutrition.diary.stated import read_with_figures

    if telling.is_told and all(NONE_OF.search(sitting.foods) for sitting in telling.sittings):
        return desk.saying("none_eaten")
    kitchen, slot_now = await desk.kitchen(), slot_at(desk.local_now)
    read: list[tuple[Entry, Meal]] = []
    for sitting in telling.sittings:
        usual, slot, rest = usual_meals_in(sitting.foods, sitting.when.slot, slot_now, saved)
        meal = await asyncio.to_thread(kitchen.read, STATED.without(rest)) if terms(rest) else Meal()
        if STATED.search(rest):
            # A figure makes a food of any words, so there must be another sign of a meal.
            if not (meal.items or telling.certainty >= Certainty.LIKELY) or telling.has_topic:
                return None
            if not (terms(STATED.without(rest)) or slot or desk.turn.command):
                return None
            is_clear = bool(meal.items or slot or telling.certainty is Certainty.SURE)
            meal = await asyncio.to_thread(read_with_figures, rest, kitchen, desk.say("unnamed"))
            telling = replace(telling, is_doubtful=telling.is_doubtful or not is_clear)
        if usual:
            telling = replace(telling, certainty=Certainty.SURE, is_doubtful=False)
        elif meal == Meal() and telling.certainty is Certainty.SURE:
            meal = Meal(unmatched=(rest[:_LONGEST_UNKNOWN],))
        meal = replace(meal, items=(*usual, *meal.items))
        day = sitting.when.day or desk.today
        slot = slot or await likely_slot(desk, day, meal)
        read.append((Entry(day, slot, meal.items, desk.now, meal.unmatched), meal))
    found = [item for _, meal in read for item in (*meal.items, *meal.doubtful)]
    unmatched = sum(len(meal.unmatched) for _, meal in read)
    verdict = (
        _is_a_meal(telling, found, unmatched)
        if found
        else bool(unmatched and telling.is_told and not telling.has_topic)
    )
    if verdict:
        return await _with_clock(desk, await queries.write(desk, read), telling)
    entries = [entry for entry, _ in read if entry.items]
    return await _offer(desk, entries) if verdict is None and entries else None


def copy_of(desk: Desk, entry: Entry, to: When) -> Entry:
    return replace(
        entry, id=0, version=0, day=to.day or desk.today, slot=to.slot or entry.slot, logged_at=desk.now
    )


async def repeat(desk: Desk, request: Repeat) -> Reply:
    source, to, words = request.source, request.to, desk.words
    day, slot = source.day or desk.today, source.slot or to.slot
    entries = [entry for entry in await desk.diary.on(desk.user_id, day) if slot in (None, entry.slot)]
    if not entries:
        meal = words.meal(Entry(day, slot, (), desk.now)) if slot else words.day(day)
        return desk.saying("nothing_to_repeat", meal=meal)
    by_slot = {e.slot: [other for other in entries if other.slot == e.slot] for e in entries}
    meant = entries if len(by_slot) == 1 else by_slot.get(slot_at(desk.local_now))
    if meant:
        return await commit(desk, [copy_of(desk, entry, to) for entry in meant])
    options = [
        Option(
            f"{words.say(f'slot.{name}')} · {words.listed(map(words.names, group))}",
            [copy_of(desk, e, to) for e in group],
        )
        for name, group in by_slot.items()
    ]
    options.append(Option(words.say("offer.whole_day"), [copy_of(desk, entry, to) for entry in entries]))
    return await offers.choose(desk, words.say("offer.meal"), options)
