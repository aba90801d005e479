"""Answer a request for a day's meals."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.ideas import notes_on, with_the_last
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.slimming import kcal_a_day, refusal_to_diet
from bot.agent.skills.foods.targets import targets_of
from bot.agent.skills.foods.wording import (
    answered,
    joined,
    label,
    number,
    paragraphs,
    portion,
    table_of,
    unit_of,
)
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas.day import Day, energy_of
from bot.nutrition.ideas.wishes import change_to_a_wish, read_day_wish
from bot.nutrition.model import Total
from bot.nutrition.names import Names
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.script import fold_in_place

_USUAL_KCAL = 1800  # where there is no target; above the floor for anyone
_SHORT_BY = 0.9
# Their portions are for someone who knows them to set.
_NOT_PLANNED_FOR = ("eating-disorder", "kidney-disease", "heart-failure")


def _totals(day: Day, eater: Eater, language: str) -> str:
    items = [item for items in day.values() for item in items]
    amounts = Total.of(item.nutrients for item in items).amounts
    shown = ["protein_g", *(["carbohydrate_g"] if "diabetes" in eater.profile.groups else []), "sodium_mg"]
    figures = (f"{label(n, language)} {number(amounts[n])} {unit_of(n, language)}" for n in shown)
    tables = joined(dict.fromkeys(table_of(item.food, language) for item in items), language)
    return say(
        language, "foods.day.total", kcal=number(energy_of(day)), figures=" · ".join(figures), tables=tables
    )


def _meals(day: Day, names: Names, language: str) -> Iterator[str]:
    for slot, items in day.items():
        lines = (portion(item, names, language) for item in items)
        yield "\n• ".join([f"**{say(language, f'foods.day.{slot}')}**", *lines])


async def hear_day(turn: Turn, kitchen: Kitchen) -> Turn | None:
    question, language = turn.question, turn.language
    if not ((text := with_the_last(turn, read_day_wish)) and (wish := read_day_wish(text))):
        return None
    if question is None or question.authorities or question.timing.intent is not Intent.CURRENT:
        return None
    if text != turn.text and (change := change_to_a_wish(turn.text)) and (change.kinds or change.nutrients):
        return None  # a plan can leave foods out, but is not ranked or cut down to one meal
    eater = eater_of(turn, text)
    profile = eater.taking(kitchen.safety.medicines_in(text)).profile
    if question.person.is_child:
        return None
    # The whole request is judged, or "another" would get the plan that was just refused.
    if refusal := refusal_to_diet(replace(turn, text=text), kitchen, eater):
        return answered(turn, Reply(refusal, language, private=True), text)
    if any(group in profile.groups for group in _NOT_PLANNED_FOR):
        lines = [say(language, "foods.day.by_the_team"), say(language, "foods.ideas.instead")]
        return answered(turn, Reply(paragraphs(lines), language, private=True))
    if wish.is_for_slimming:
        eater = replace(eater, profile=eater.profile.model_copy(update={"goal": "lose"}))
    targets = targets_of(turn, kitchen, eater) if eater.is_member else []
    target = kcal_a_day(fold_in_place(text)) or next(
        (t.amount for t in targets if t.name == "energy_kcal"), None
    )
    foods, kcal = await kitchen.foods(), target or _USUAL_KCAL
    day = await asyncio.to_thread(
        kitchen.ideas.for_a_day, wish, foods, profile, turn.region, eater.today, kcal
    )
    if day is None:
        return answered(turn, Reply(say(language, "foods.ideas.none"), language, private=eater.has_needs))
    notes = [
        say(language, "foods.day.target", kcal=number(target))
        if target
        else say(language, "foods.day.usual"),
        say(language, "foods.day.short") if energy_of(day) < _SHORT_BY * kcal else "",
        say(language, "foods.with_diabetes") if "diabetes" in profile.groups else "",
        *notes_on(wish, eater, language),
    ]
    parts = [
        say(language, "foods.day.heading"),
        *_meals(day, foods.names, language),
        _totals(day, eater, language),
        " ".join(filter(None, notes)),
    ]
    return answered(turn, Reply(paragraphs(parts), language, private=eater.has_needs or bool(target)), text)
