"""Answer a request for ideas."""

import asyncio
from collections.abc import Callable, Iterator

from bot.agent.citations import as_evidence, cite
from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.wording import answered, figure, joined, label, paragraphs, portion, table_of
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas import Wish, read_wish
from bot.nutrition.ideas.ranking import serving_of
from bot.nutrition.ideas.wishes import TO_LIMIT, asks_for_sources, change_to_a_wish
from bot.nutrition.ideas.words import nutrients_in
from bot.nutrition.model import Food
from bot.nutrition.names import Names
from bot.nutrition.safety import Safety
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.script import fold_in_place
from bot.retrieval.statements import Statement

_YOUNGEST_YEARS = 2  # feeding a baby is for the guidelines
_LONGEST_SUBJECT = 400
# Ranking by these is dieting, for whoever must not diet. Others may have a medical reason to ask.
_DIETING = {
    "eating_disorder": {"energy_kcal", "carbohydrate_g", "fat_g", "sugar_g"},
    "minor": {"energy_kcal", "carbohydrate_g"},
}
_NOT_TO_RAISE = {
    "kidney-disease": {"protein_g", "potassium_mg", "phosphorus_mg", "magnesium_mg"},
    "heart-failure": {"potassium_mg"},
    "potassium-raising-medicine": {"potassium_mg"},
}


def _refusal(wish: Wish, eater: Eater, safety: Safety, language: str) -> str | None:
    profile = eater.profile
    less = {name for name, high in wish.nutrients.items() if wish.is_to_avoid or not high}
    barred = safety.why_no_deficit(profile, eater.today)
    if barred and (wish.is_for_slimming or less & _DIETING.get(barred, {"energy_kcal"})):
        return f"{say(language, f'targets.no_deficit.{barred}')}\n\n{say(language, 'foods.ideas.instead')}"
    if wish.is_to_avoid:
        return None
    more = wish.nutrients.keys() - less - ({"protein_g"} if profile.on_dialysis else set())
    groups = safety.person(profile, eater.today).groups
    for group, nutrients in _NOT_TO_RAISE.items():
        if group in groups and (risky := sorted(more & nutrients)):
            names = joined((label(name, language) for name in risky), language)
            return say(language, f"foods.ideas.not_more.{group}", nutrients=names)
    return None


def _heading(wish: Wish, language: str) -> str:
    wished = [
        say(language, f"foods.ideas.{'high' if high else 'low'}", nutrient=label(name, language))
        for name, high in wish.nutrients.items()
    ]
    if not wished:
        return say(language, "foods.ideas.heading")
    return say(
        language,
        f"foods.ideas.{'to_avoid' if wish.is_to_avoid else 'ranked'}",
        wished=joined(wished, language),
    )


def _lines(wish: Wish, ideas: list[Food], eater: Eater, names: Names, language: str) -> Iterator[str]:
    groups = eater.profile.groups
    shown = list(wish.nutrients) or ["protein_g", "fibre_g"]
    if "kidney-disease" in groups:
        shown += ["potassium_mg", "phosphorus_mg"]
    if "diabetes" in groups:
        shown.append("carbohydrate_g")
    if "eating-disorder" not in groups:
        shown.append("energy_kcal")
    for item in map(serving_of, ideas):
        known = (name for name in dict.fromkeys(shown) if name in item.nutrients or name != "fibre_g")
        figures = " · ".join(figure(item, name, language, bold=name in wish.nutrients) for name in known)
        table = table_of(item.food, language)
        yield say(
            language, "foods.line", portion=portion(item, names, language), figures=figures, table=table
        )


def notes_on(wish: Wish, eater: Eater, language: str) -> Iterator[str]:
    if (eater.profile.allergies or wish.without) and not wish.is_to_avoid:
        yield say(language, "foods.ideas.allergies" if eater.profile.allergies else "foods.ideas.without")
    if not (eater.is_member or wish.is_to_avoid or eater.profile.allergies):
        yield say(language, "foods.ideas.for_another")
    if "kidney-disease" in eater.profile.groups:
        yield say(language, "foods.ideas.kidney")


def _guideline(turn: Turn, wish: Wish, eater: Eater) -> list[Statement]:
    """What a guideline says on where to get the nutrient. It names foods that nobody has checked."""
    is_narrowed = wish.is_to_avoid or wish.kinds or wish.without or wish.is_vegetarian or eater.has_needs
    if is_narrowed or not turn.question or not any(wish.nutrients.values()):
        return []
    found = turn.retriever.find(turn.question, turn.region).statements
    return [statement for statement in found if statement.point.endswith("-sources")][:1]


def with_the_last(turn: Turn, read: Callable[[str], Wish | None]) -> str | None:
    """The request, joined to the one before if it only changes that."""
    if read(turn.text):
        return turn.text
    last = turn.context.subject
    if last and len(last) < _LONGEST_SUBJECT and read(last) and change_to_a_wish(turn.text):
        return f"{last}; {turn.text}"
    return None


def _asked(turn: Turn) -> str | None:
    if asks_for_sources(turn.text):
        nutrients = nutrients_in(fold_in_place(turn.context.subject))
        if len(nutrients) == 1 and nutrients[0] not in TO_LIMIT:
            return f"foods high in {label(nutrients[0], 'en')}; {turn.text}"
    return with_the_last(turn, read_wish)


async def hear_wish(turn: Turn, kitchen: Kitchen) -> Turn | None:
    question, language = turn.question, turn.language
    if question and (question.authorities or question.timing.intent is not Intent.CURRENT):
        return None
    if not ((text := _asked(turn)) and (wish := read_wish(text))):
        return None
    eater, safety = eater_of(turn, text), kitchen.safety
    if (age := eater.profile.age_on(eater.today)) is not None and age < _YOUNGEST_YEARS:
        return None
    eater = eater.taking(safety.medicines_in(text))
    if refusal := _refusal(wish, eater, safety, language):
        return answered(turn, Reply(refusal, language, private=True), text)
    foods = await kitchen.foods()
    ideas = await asyncio.to_thread(
        kitchen.ideas.for_wish, wish, foods, eater.profile, turn.region, eater.today
    )
    if not ideas:
        return answered(
            turn, Reply(say(language, "foods.ideas.none"), language, private=eater.has_needs), text
        )
    statements = _guideline(turn, wish, eater)
    parts = [
        "\n• ".join([_heading(wish, language), *_lines(wish, ideas, eater, foods.names, language)]),
        *(f"{statement.text[language]} [1]" for statement in statements),
        " ".join(notes_on(wish, eater, language)),
    ]
    evidence = tuple(as_evidence(statement, language) for statement in statements)
    reply = Reply(paragraphs(parts), language, cite(statements, language), evidence, private=eater.has_needs)
    return answered(turn, reply, text)
