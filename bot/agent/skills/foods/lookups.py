"""Answer what a food holds, and how two compare."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.agent import followups
from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.wording import (
    answered,
    figure,
    findings_for,
    joined,
    label,
    name_of,
    number,
    paragraphs,
    portion,
    table_of,
    unit_of,
)
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.ideas.lookups import Lookup, read_follow_up, read_lookup
from bot.nutrition.ideas.ranking import level, serving_of
from bot.nutrition.model import MAIN_NUTRIENTS, Item, Meal, Total
from bot.nutrition.names import Names
from bot.retrieval.retriever import Findings

MOST_FOODS = 8
_COMPARED = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g", "fibre_g", "sodium_mg")
_ALIKE_WITHIN = 0.1
_LONGEST_SHOWN = 60


def _line(item: Item, nutrients: Sequence[str], names: Names, language: str, *, bold: bool) -> str:
    figures = " · ".join(figure(item, name, language, bold=bold) for name in nutrients)
    values = {"portion": portion(item, names, language), "table": table_of(item.food, language)}
    return say(language, "foods.line", figures=figures, **values)


def _card(item: Item, names: Names, language: str) -> str:
    """All the main figures of one food."""
    energy = _line(item, MAIN_NUTRIENTS[:1], names, language, bold=True)
    rows = (MAIN_NUTRIENTS[1:4], MAIN_NUTRIENTS[4:6], MAIN_NUTRIENTS[6:])
    return "\n• ".join([energy, *(" · ".join(figure(item, name, language) for name in row) for row in rows)])


def _total(items: Sequence[Item], nutrients: Sequence[str], language: str) -> Iterator[str]:
    total = Total.of(item.nutrients for item in items)
    for name in nutrients:
        if name in total.amounts:
            key = "foods.total_at_least" if name in total.partial else "foods.total"
            amount = f"{number(total.amounts[name])} {unit_of(name, language)}"
            yield say(language, key, nutrient=label(name, language), amount=amount)


def _verdict(items: Sequence[Item], nutrient: str, language: str) -> str | None:
    """By weight, since servings differ."""
    if any(nutrient not in item.food.per_100g for item in items):
        return None
    less, more = sorted((item.food for item in items), key=lambda food: food.per_100g[nutrient])
    low, high, unit = less.per_100g[nutrient], more.per_100g[nutrient], unit_of(nutrient, language)
    return say(
        language,
        "foods.alike" if high - low <= _ALIKE_WITHIN * high else "foods.more",
        nutrient=label(nutrient, language),
        more=name_of(more, language),
        less=escape(less.name_in(language)),
        high=f"{number(high)} {unit}",
        low=f"{number(low)} {unit}",
    )


def _body(lookup: Lookup, items: Sequence[Item], names: Names, language: str) -> list[str | None]:
    asked = lookup.nutrients
    if len(items) == 1:
        if not asked:
            return [_card(items[0], names, language)]
        line = _line(items[0], asked, names, language, bold=True)
        if lookup.asks_level and (found := level(items[0].food, asked[0])):
            return [f"{line}\n{say(language, f'foods.level.{found}', nutrient=label(asked[0], language))}"]
        return [line]
    compared = (*_COMPARED, "saturated_fat_g") if lookup.asks_which_is_better else _COMPARED
    lines = "\n".join(f"• {_line(item, asked or compared, names, language, bold=False)}" for item in items)
    if len(lookup.foods) == len(items) == 2:
        return [_verdict(items, (asked or _COMPARED)[0], language), lines]
    return ["\n".join(_total(items, asked or _COMPARED[:1], language)), lines]


async def _answer(turn: Turn, kitchen: Kitchen, lookup: Lookup, meals: Sequence[Meal]) -> Turn:
    language, eater = turn.language, eater_of(turn)
    items = [item for meal in meals for item in (*meal.items, *meal.doubtful)]
    if len(items) > MOST_FOODS:
        return replace(turn, reply=Reply(say(language, "foods.too_many", most=MOST_FOODS), language))
    unknown = joined((escape(word) for meal in meals for word in meal.unmatched), language)
    warnings = kitchen.safety.warnings((item.food for item in items), eater.profile, language, eater.today)
    parts = [
        say(language, "foods.no_index") if lookup.asks_of_blood_sugar else None,
        *_body(lookup, items, (await kitchen.foods()).names, language),
        say(language, "foods.left_out", words=unknown) if unknown else None,
        "\n".join(warnings),
    ]
    return answered(turn, Reply(paragraphs(parts), language, private=bool(warnings)), lookup.as_text())


async def _all_name_foods(lookup: Lookup, kitchen: Kitchen) -> bool:
    return all([await kitchen.names_a_food(words) for words in lookup.foods])


async def _following_up(turn: Turn, kitchen: Kitchen) -> Lookup | None:
    """Such as "and an apple?" or "what about protein?"."""
    if not (followups.continues(turn.text) and (last := read_lookup(turn.context.subject))):
        return None
    lookup = read_follow_up(turn.text, last)
    return (
        lookup if lookup and (lookup.foods == last.foods or await _all_name_foods(lookup, kitchen)) else None
    )


def _tells_them_apart(findings: Findings, lookup: Lookup, turn: Turn) -> bool:
    """Advice to eat whole grains says nothing of brown rice against quinoa."""
    if len(lookup.foods) < 2 or not findings.statements:
        return bool(findings.statements)
    text = " ".join(statement.text[turn.language] for statement in findings.statements).lower()
    return any(words.lower() in text for words in lookup.foods)


async def _is_ours(lookup: Lookup, turn: Turn, kitchen: Kitchen) -> bool:
    """Decided without the tables, which a question for the guidelines must not load."""
    question = turn.question
    if question is None or question.authorities:
        return False
    if await _all_name_foods(lookup, kitchen):
        return not (lookup.asks_which_is_better and _tells_them_apart(findings_for(turn), lookup, turn))
    return lookup.is_outright and (question.wants_contents or not findings_for(turn))


async def hear_lookup(turn: Turn, kitchen: Kitchen) -> Turn | None:
    lookup = await _following_up(turn, kitchen)
    if lookup is None and not ((lookup := read_lookup(turn.text)) and await _is_ours(lookup, turn, kitchen)):
        return None
    meals = [await kitchen.read(words, turn) for words in lookup.foods]
    firsts = {item.food.id for meal in meals for item in (*meal.items, *meal.doubtful)[:1]}
    if len(firsts) == len(meals):
        return await _answer(turn, kitchen, lookup, meals)
    return _not_found(turn, lookup.foods[0]) if lookup.is_outright and not findings_for(turn) else None


def _not_found(turn: Turn, words: str) -> Turn:
    text = say(turn.language, "foods.not_found", words=escape(words[:_LONGEST_SHOWN]))
    return replace(turn, reply=Reply(text, turn.language))


async def look_up(turn: Turn, kitchen: Kitchen) -> Turn:
    """/food, whose argument is a food unless it is a whole question."""
    if not turn.text:
        return replace(turn, reply=Reply(say(turn.language, "foods.which"), turn.language))
    lookup = read_lookup(turn.text) or Lookup((turn.text,))
    meals = [await kitchen.read(words, turn) for words in lookup.foods]
    if any(meal.items or meal.doubtful for meal in meals):
        return await _answer(turn, kitchen, lookup, meals)
    matches = await asyncio.to_thread((await kitchen.foods()).search, turn.text, turn.region, 3)
    missing = _not_found(turn, turn.text)
    if not (matches and missing.reply):
        return missing
    names = (await kitchen.foods()).names
    lines = (_line(serving_of(m.food), MAIN_NUTRIENTS[:2], names, turn.language, bold=False) for m in matches)
    text = "\n• ".join(
        [say(turn.language, "foods.nearest", words=escape(turn.text[:_LONGEST_SHOWN])), *lines]
    )
    warnings = kitchen.safety.warnings((m.food for m in matches), eater_of(turn).profile, turn.language)
    return replace(
        turn, reply=Reply(paragraphs([text, "\n".join(warnings)]), turn.language, private=bool(warnings))
    )
