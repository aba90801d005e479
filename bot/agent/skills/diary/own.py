"""Save, list and delete a member's own foods and usual meals."""

from collections.abc import Sequence

from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.receipts import warnings
from bot.agent.skills.diary.wording import Words, number
from bot.messages import Reply, escape
from bot.nutrition.diary.entries import Own, as_own, serving_of, to_row
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.own import MAX_OWN, food_from, is_possible, named, replacing, usual_slot
from bot.nutrition.diary.words.edits import POINTING
from bot.nutrition.diary.words.own import MAX_NAME_CHARS, Label, Saving
from bot.nutrition.diary.words.when import read_when
from bot.nutrition.model import MAIN_NUTRIENTS, Item
from bot.storage.diary import Stale

MAX_DELETE_BUTTONS = 10


def _items(own: Own) -> tuple[Item, ...]:
    return (serving_of(own.food),) if own.food else own.items


def _contents(words: Words, own: Own) -> str:
    if own.food is None:
        return words.listed(map(words.food, own.items))
    serving = serving_of(own.food)
    figures = (
        ("" if name == "energy_kcal" else words.say(f"nutrient.{name}") + " ")
        + f"{number(serving.nutrients[name])} {words.unit(name)}"
        for name in MAIN_NUTRIENTS
        if name in serving.nutrients and words.shows_figures
    )
    return " · ".join([words.portion(serving), *figures])


async def _save(desk: Desk, new: Own, saved: Sequence[Own]) -> Reply:
    new = replacing(new, saved)
    if len(new.name) > MAX_NAME_CHARS or not terms(new.name):
        return desk.saying("own.bad_name", limit=MAX_NAME_CHARS)
    if not new.id and len(saved) >= MAX_OWN:
        return desk.saying("own.full", limit=MAX_OWN)
    change = await desk.diary.store.change(desk.user_id, desk.now, "own_foods", [to_row(new)])
    own = as_own(change.after[0])
    key = "own.replaced" if change.before else "own.saved"
    text = desk.say(key, name=escape(own.name), contents=_contents(desk.words, own))
    hint = desk.say("own.how_to_log", name=escape(own.name))
    buttons = [desk.button(desk.say("button.undo"), "undo", change.id)]
    return desk.reply(text, warnings(desk, _items(own)), hint, buttons=buttons)


async def save_food(desk: Desk, label: Label, saved: Sequence[Own]) -> Reply:
    if not is_possible(label):
        return desk.saying("own.impossible")
    return await _save(desk, Own(label.name, desk.today, food_from(label)), saved)


async def save_meal(desk: Desk, saving: Saving, saved: Sequence[Own]) -> Reply | None:
    when, rest = read_when(saving.what, desk.today)
    if terms(rest := POINTING.without(rest)):
        meal = (await desk.kitchen()).read(saving.what)
        if not meal.items:
            return None
        if unsure := [*meal.unmatched, *(item.said for item in meal.doubtful)]:
            return desk.saying("own.unclear", names=desk.words.quoted(unsure))
        items = meal.items
    else:
        diary, user_id = desk.diary, desk.user_id
        entries = await diary.on(user_id, when.day or desk.today) if when else await diary.latest(user_id, 1)
        items = tuple(item for entry in entries if when.slot in (None, entry.slot) for item in entry.items)
    if not items:
        return desk.saying("own.nothing_to_save")
    slot = usual_slot(saving.name)
    name = desk.say("own.usual", slot=desk.say(f"slot.{slot}")) if slot else saving.name
    return await _save(desk, Own(name, desk.today, items=items), saved)


async def _delete(desk: Desk, own: Own) -> Reply:
    change = await desk.diary.store.change(desk.user_id, desk.now, "own_foods", remove=[to_row(own)])
    text = desk.say("own.deleted", name=escape(as_own(change.before[0]).name))
    return desk.reply(text, buttons=[desk.button(desk.say("button.undo"), "undo", change.id)])


async def delete(desk: Desk, name: str, saved: Sequence[Own]) -> Reply | None:
    own = named(name, saved)
    return await _delete(desk, own) if own else None


async def delete_by_id(desk: Desk, own_id: int, version: int) -> Reply:
    for own in await desk.diary.own(desk.user_id):
        if (own.id, own.version) == (own_id, version):
            return await _delete(desk, own)
    raise Stale


async def show(desk: Desk) -> Reply:
    if not (saved := await desk.diary.own(desk.user_id)):
        return desk.reply(desk.say("own.none"), desk.say("own.how_to_save"))
    lines = [
        desk.say("own.line", name=escape(own.name), contents=_contents(desk.words, own)) for own in saved
    ]
    buttons = [
        desk.button(desk.say("button.unsave", name=own.name), "unsave", own.id, own.version)
        for own in saved[-MAX_DELETE_BUTTONS:]
    ]
    hint = desk.say("own.how_to_delete", name=escape(saved[-1].name))
    return desk.reply("\n".join([desk.say("own.list"), *lines]), hint, buttons=buttons)
