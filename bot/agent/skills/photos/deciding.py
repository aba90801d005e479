"""Show, change, log or discard a photographed meal. Each button names a meal of whoever presses it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.agent.skills.diary.receipts import receipt, store
from bot.agent.skills.photos import judging, wording
from bot.agent.skills.photos.album import OPEN_FOR
from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Dish, Draft, from_json, to_json
from bot.agent.skills.photos.fixing import scaled
from bot.agent.skills.photos.naming import renamed
from bot.agent.skills.photos.words import DISCARD
from bot.messages import Button, Reply
from bot.nutrition.diary.words.patterns import trim
from bot.storage.accounts import scrub
from bot.storage.diary import Stale
from bot.storage.photos import MealRow

_SIZES = {"half": 0.5, "more": 1.5}
_MOST_DISH_BUTTONS = 20
_MOST_GRAMS = 3000


def show(
    desk: Desk, draft: Draft, meal_id: int, version: int, notes: Sequence[str], *, cites: bool = True
) -> Reply:
    desk.shown = meal_id
    reply = wording.described(desk, draft, notes, cites=cites)
    return replace(reply, buttons=tuple(wording.buttons(desk, draft, meal_id, version)))


async def revise(desk: Desk, meal: MealRow, draft: Draft, notes: Sequence[str] = ()) -> Reply:
    if not draft.dishes:
        return await discard(desk, meal)
    draft = replace(draft, subject=desk.subject)
    await desk.album.store.revise(meal, desk.now, to_json(draft), wording.summary(desk, draft))
    return show(desk, draft, meal.id, meal.version + 1, notes)


async def log(desk: Desk, meal: MealRow, draft: Draft) -> Reply:
    change = await store(desk.diary, [draft.entry(desk.now)], also=desk.album.store.logging(meal, desk.now))
    reply, hidden = await receipt(desk.diary, change), judging.hidden_allergens(desk, desk.turn.member.heeded)
    return replace(reply, text="\n\n".join(filter(None, [reply.text, hidden])))


async def discard(desk: Desk, meal: MealRow) -> Reply:
    await desk.album.store.discard(meal)
    await scrub(desk.services.database)
    return desk.saying("discarded")


def choose_dish(desk: Desk, meal: MealRow, draft: Draft) -> Reply:
    if len(draft.dishes) == 1:
        return menu(desk, meal, draft.dishes[0])
    buttons = [
        desk.button(f"({dish.number}) {dish.item.food.name_in(desk.language)}", "dish", meal.id, dish.number)
        for dish in draft.dishes[:_MOST_DISH_BUTTONS]
    ]
    return desk.reply(desk.say("which_dish"), desk.say("fix.how"), buttons=buttons)


def menu(desk: Desk, meal: MealRow, dish: Dish) -> Reply:
    def choices() -> Iterator[Button]:
        yield from wording.name_buttons(desk, meal.id, dish)
        for verb in (*_SIZES, "drop"):
            yield desk.button(desk.say(f"button.{verb}"), verb, meal.id, dish.number, meal.version)

    how = desk.say("how_to_fix_dish", number=dish.number)
    return desk.reply(wording.line(desk, dish), how, buttons=list(choices()))


async def _press_on_dish(
    desk: Desk, meal: MealRow, draft: Draft, verb: str, dish: Dish, more: list[int]
) -> Reply:
    match verb, more:
        case "dish", []:
            return menu(desk, meal, dish)
        case "is", [at] if at < len(dish.guesses):
            return await revise(desk, meal, draft.having(renamed(dish, dish.guesses[at])))
        case "drop", [_]:
            return await revise(desk, meal, draft.without(dish))
        case "half" | "more", [meal.version] if 1 <= dish.item.grams * _SIZES[verb] <= _MOST_GRAMS:
            return await revise(desk, meal, draft.having(scaled(dish, _SIZES[verb])))
    raise Stale


async def press(desk: Desk) -> Reply:
    """Raises Stale, also for data that no button of ours carries."""
    verb, *words = desk.turn.text.split() or [""]
    if not words or not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words):
        raise Stale
    meal_id, *arguments = map(int, words)
    meal = await desk.album.store.meal(desk.user_id, meal_id)
    if meal and meal.entry_id is not None:
        return desk.saying("already_logged")
    if verb == "reject":  # a bare "no" more likely means that a dish is wrong
        verb = "discard" if DISCARD.whole(trim(desk.turn.message.text)) is not None else "fix"
    if meal and verb == "discard":
        return await discard(desk, meal)
    if not (meal and meal.content) or desk.now - meal.made_at > OPEN_FOR:
        raise Stale
    draft = from_json(meal.content)
    match verb, arguments:
        case ("approve", []) | ("log", [meal.version]):
            return await log(desk, meal, draft)
        case "log", _:  # they have not seen what it would log
            return show(desk, draft, meal.id, meal.version, [desk.say("changed_since")])
        case "fix", _:
            return choose_dish(desk, meal, draft)
        case _, [number, *more] if dish := draft.dish(number):
            return await _press_on_dish(desk, meal, draft, verb, dish, more)
    raise Stale
