"""Figures, servings and tables, as members read them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.agent.turn import Turn
from bot.i18n import catalog, say
from bot.messages import Reply, escape
from bot.nutrition.model import Food, Item
from bot.nutrition.names import Names
from bot.retrieval.retriever import Findings

_UNITS = {"kcal": "kcal", "g": "g", "mg": "mg", "ug": "µg", "ml": "mL"}
_PIECES_IN_ENGLISH = ("serving", "slice", "handful")


def number(value: float) -> str:
    if 0 < value < 0.05:
        return "\\<0.1"
    return f"{value:,.0f}" if value >= 10 else f"{round(value, 1):g}"


def unit_of(nutrient: str, language: str) -> str:
    unit = nutrient.rpartition("_")[2]
    return say(language, "foods.kcal") if unit == "kcal" else _UNITS[unit]


def capital(text: str) -> str:
    return re.sub(r"^\**[a-z]", lambda match: match[0].upper(), text)


def joined(parts: Iterable[str], language: str) -> str:
    return say(language, "list.separator").join(parts)


def all_of(parts: Sequence[str], language: str) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return say(language, "foods.and", first=joined(parts[:-1], language), last=parts[-1])


def label(nutrient: str, language: str) -> str:
    return say(language, f"foods.nutrient.{nutrient}")


def figure(item: Item, nutrient: str, language: str, *, bold: bool = False) -> str:
    value = item.nutrients.get(nutrient)
    if value is None:
        return say(language, "foods.not_given", nutrient=label(nutrient, language))
    amount = f"{number(value)} {unit_of(nutrient, language)}"
    amount = f"**{amount}**" if bold else amount
    return amount if nutrient == "energy_kcal" else f"{label(nutrient, language)} {amount}"


def name_of(food: Food, language: str) -> str:
    return escape(capital(food.name_in(language)))


def table_of(food: Food, language: str) -> str:
    return catalog(language).get(f"foods.table.{food.source}") or escape(food.source)


def _measure(unit: str, food: Food, names: Names, language: str) -> str | None:
    """None where English just counts the food: 一根香蕉 is no "stick" of banana."""
    measure = names.measure(unit)
    if not measure:
        short = re.split(r",| \(", unit)[0]
        return None if short.removesuffix("s") in food.name.lower() else short
    word = names.unit_name(unit, language)
    is_a_classifier = measure.kind == "piece" and word != unit and word.isascii()
    return None if is_a_classifier and word not in _PIECES_IN_ENGLISH else word


def portion(item: Item, names: Names, language: str) -> str:
    """Such as "White rice, 1 bowl, 160 g"."""
    count, unit = item.count, item.unit
    if count is None and item.food.serving and round(item.grams) == round(item.food.serving.grams):
        count, unit = 1, item.food.serving.label
    name, grams = name_of(item.food, language), number(item.grams)
    if not (count and unit) or unit == "g":
        return say(language, "foods.weighed", name=name, grams=grams)
    measure, times = _measure(unit, item.food, names, language), f"{round(count, 2):g}"
    if not measure:
        return say(language, "foods.pieces", name=name, count=times, grams=grams)
    key = "foods.measured" if count <= 1 or unit == "ml" else "foods.counted"
    return say(language, key, name=name, count=times, unit=escape(measure), grams=grams)


def answered(turn: Turn, reply: Reply, subject: str | None = None) -> Turn:
    """`subject` is what a follow-up will be read against."""
    context = turn.context.model_copy(update={"subject": subject or turn.text, "statement": None})
    return replace(turn, reply=reply, context=context)


def warned(turn: Turn, warning: Reply) -> Turn:
    """Ahead of whatever else comes before the answer."""
    return replace(turn, warnings=(warning, *turn.warnings))


def paragraphs(parts: Sequence[str | None]) -> str:
    return "\n\n".join(filter(None, parts))


def findings_for(turn: Turn) -> Findings:
    return turn.retriever.find(turn.question, turn.region) if turn.question else Findings()


def speak_of_it(findings: Findings, turn: Turn) -> bool:
    """Whether the guidelines speak of the very thing asked about, and not only of the kind it belongs to."""
    subjects = turn.question.own_subjects if turn.question else frozenset()
    return any(caution.withholds_general_advice for caution in findings.cautions) or any(
        not statement.written or subjects.intersection(statement.written.topics)
        for statement in findings.statements
    )


def beside_guidelines(turn: Turn, reply: Reply, *, warns: bool = False) -> Turn:
    """Beside the guidelines' answer if they have one, and otherwise in its place."""
    if speak_of_it(findings_for(turn), turn):
        return warned(turn, reply) if warns else replace(turn, addenda=(reply, *turn.addenda))
    return answered(turn, reply)
