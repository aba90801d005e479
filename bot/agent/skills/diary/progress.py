"""A day's totals against the member's targets."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from bot.agent.citations import cite
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.wording import Words, capital, number
from bot.nutrition.diary.entries import Entry, fluid_of, total_of
from bot.nutrition.model import Total
from bot.nutrition.tables.sources import TAIWAN
from bot.retrieval.statements import Statement

if TYPE_CHECKING:
    from bot.nutrition.targets import Target

_ON_A_RECEIPT = ("energy_kcal", "sodium_mg")
_ALWAYS_SHOWN = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g", "sugar_g", "fibre_g", "sodium_mg")
_WITH_KIDNEY_DISEASE = ("potassium_mg", "phosphorus_mg")
_WATCHED = {"kidney-disease": _WITH_KIDNEY_DISEASE, "diabetes": ("carbohydrate_g",)}
_ORDER = (*_ALWAYS_SHOWN, *_WITH_KIDNEY_DISEASE, "fluid_ml")


def day_total(entries: Sequence[Entry]) -> Total:
    total = total_of(entries)
    return Total({**total.amounts, "fluid_ml": fluid_of(entries)}, total.partial)


def goal(target: "Target") -> str:
    low, high = (figure and number(figure) for figure in (target.low, target.high))
    return f"{low}–{high}" if low and high and low != high else str(high or low)


def _against(name: str, total: Total, target: "Target | None", words: Words) -> str:
    amount, unit = words.amount(total, name), words.unit(name)
    if target is None:
        return f"{amount} {unit}" if name in total.amounts else amount
    text = f"{amount} / {goal(target)} {unit}"
    is_over = target.low is None and target.high and total.amounts.get(name, 0) > target.high
    return words.say("over", text=text) if is_over else text


def has(desk: Desk, group: str) -> bool:
    return group in desk.services.safety.person(desk.turn.member.heeded, desk.today).groups


def _watched(desk: Desk) -> list[str]:
    return [name for group, names in _WATCHED.items() if has(desk, group) for name in names]


def servings(desk: Desk, entries: Sequence[Entry]) -> tuple[dict[str, str], Statement | None]:
    """Each food group's words by its id, and the guide that they are counted against."""
    turn, targets, words = desk.turn, desk.services.targets, desk.words
    if turn.region != TAIWAN or not words.shows_figures:
        return {}, None
    eaten = targets.food_groups(item for entry in entries for item in entry.items)
    plan = targets.daily_servings(turn.member.heeded, turn.retriever, turn.region, desk.today)
    is_partial = eaten.is_partial or any(entry.unknown for entry in entries)
    total = Total(eaten.servings, frozenset(eaten.servings if is_partial else ()))
    worded = {}
    for group in targets.guide.groups:
        planned = f" / {number(plan.servings[group.id])}" if plan else ""
        name, unit = group.name[turn.language], group.unit[turn.language]
        worded[group.id] = f"{name} {words.amount(total, group.id)}{planned} {unit}"
    return worded, plan.source if plan else None


def brief(desk: Desk, entries: Sequence[Entry]) -> str | None:
    """One line, for a receipt."""
    words, total = desk.words, day_total(entries)
    targets = {str(target.name): target for target in desk.targets}
    limits = [name for name, target in targets.items() if target.source == "clinician"]
    usual = [*_ON_A_RECEIPT, *_watched(desk)]
    shown = [name for name in _ORDER if name in limits or (words.shows_figures and name in usual)]
    parts = [
        ("" if name == "energy_kcal" else words.say(f"nutrient.{name}") + " ")
        + _against(name, total, targets.get(name), words)
        for name in shown
    ]
    parts += filter(None, [servings(desk, entries)[0].get("vegetable")])
    return (
        words.say("progress", day=capital(words.day(entries[0].day)), parts=" · ".join(parts))
        if parts
        else None
    )


def _origin(target: "Target", words: Words) -> Iterator[str]:
    if target.low is None:
        yield words.say("target.limit")
    if target.high is None:
        yield words.say("target.aim")
    if isinstance(target.source, str):
        yield words.say(f"target.{target.source}")
    if target.change and not target.is_raised:
        yield words.say(
            "target.less" if target.change < 0 else "target.more", kcal=number(abs(target.change))
        )
    if target.is_raised:
        yield words.say("target.floor")


def _mark(statement: Statement, cited: list[Statement], language: str) -> str:
    """Figures from one page share its number."""
    labels = [citation.label for citation in cite([*cited, statement], language)]
    at = labels.index(labels[-1])
    cited += [statement] if at == len(cited) else []
    return f" [{at + 1}]"


def in_words(name: str, total: Total, target: "Target | None", words: Words, cited: list[Statement]) -> str:
    """One nutrient against its target, whose sources are added to `cited`."""
    line = f"{capital(words.say(f'nutrient.{name}'))} {_against(name, total, target, words)}"
    if target is None:
        return line
    notes = words.listed(_origin(target, words))
    marks = dict.fromkeys(
        _mark(s, cited, words.language) for s in (target.source, target.addition) if isinstance(s, Statement)
    )
    return line + (words.say("notes", notes=notes) if notes else "") + "".join(marks)


def in_full(desk: Desk, entries: Sequence[Entry]) -> tuple[list[str], list[Statement]]:
    """Paragraphs, and the statements that their marks number."""
    words, total = desk.words, day_total(entries)
    targets = {str(target.name): target for target in desk.targets}
    usual = [*_ALWAYS_SHOWN, *_watched(desk)]
    cited: list[Statement] = []
    shown = (name for name in _ORDER if name in targets or (words.shows_figures and name in usual))
    lines = [f"• {in_words(name, total, targets.get(name), words, cited)}" for name in shown]
    paragraphs = ["\n".join([words.say("totals"), *lines])] if lines else []
    groups, guide = servings(desk, entries)
    if groups:
        heading = words.say("groups") + (_mark(guide, cited, words.language) if guide else "")
        paragraphs.append("\n".join([heading, *(f"• {text}" for text in groups.values())]))
    return paragraphs, cited
