"""Answer "can I eat this?" for someone with an allergy, a medicine or a condition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.agent import followups
from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.wording import (
    answered,
    beside_guidelines,
    figure,
    findings_for,
    joined,
    paragraphs,
    portion,
    table_of,
    warned,
)
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.ideas import LACTOSE_INTOLERANCE
from bot.nutrition.ideas.words import pattern
from bot.nutrition.model import Food, Item
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety
from bot.retrieval.language.allergies import without_allergies
from bot.retrieval.language.script import fold_in_place
from bot.retrieval.retriever import Findings
from bot.retrieval.statements import Statement

_END = (
    r"(?= (?:with|while|when|if|on|during|for|since|because|as|given|now|tonight|today|every|a day)\b"
    r"|[,.;?!]|$)"
)
_FOOD = r"[^,.;?!]{1,80}?"
_MAY_I = pattern(
    r"\b(?:(?:can|could|may|should) (?:\w+ ){1,4}?|(?:ok|okay|safe|fine|allowed|alright)(?: for "
    r"(?:\w+ ){1,3}?| )(?:to|if i) )"
    rf"(?:eat|have|drink|use|try|order|take) (?P<a>{_FOOD}){_END}",
    rf"\b(?:is|are) (?!it )(?P<b>{_FOOD})(?<! as) "
    rf"(?:ok|okay|safe|fine|alright|allowed|suitable|good|bad|healthy|dangerous|a problem)\b",
    r"(?:可不可以|能不能|可以|能|適合|該不該)(?:常常?|每天|多)?[吃喝用](?P<c>[^\W嗎吗呢]{1,30})",
    r"(?P<d>\w{1,30}?)我?(?:(?:可不可以|能不能|可以|能)[吃喝用]|安全嗎|適合我)",
    rf"^(?:and|what about|how about) (?P<e>{_FOOD})[?.]?$|^那(?P<f>\w{{1,20}}?)呢",
    r"^(?P<h>[a-z ]{2,30}) (?:ok|okay|alright|allowed)\?$",
    r"^(?P<g>\w{1,12}?)(?:(?:可以|ok|行)嗎|呢)\W*$",
)
_OPEN = pattern(r"^(?:什麼|哪|啥|多少|幾|what\b|it$|that$)")
_HOW_MUCH = pattern("幾|多少")
_WHO = pattern("[我他她天]|寶寶|小孩|孕婦|病")  # before 可以吃多少, where a food may also stand
_ASKS_FOR_A_CHECK = pattern(r"\b(?:safe|ok|okay|fine) for me|allerg|過敏")
_CONSUMING = pattern(r"\b(?:eat|eating|drink|drinking|try|order|ok|okay|safe|avoid)\b|[吃喝]")
_EATING = pattern(r"\bi (?:eat|drink)\b|[以能][吃喝]")
_WATCHED = {
    "kidney-disease": (("protein_g", "sodium_mg", "potassium_mg", "phosphorus_mg"), "foods.ideas.kidney"),
    "diabetes": (("carbohydrate_g", "fibre_g", "energy_kcal"), "foods.with_diabetes"),
    "prediabetes": (("carbohydrate_g", "sugar_g", "fibre_g"), "foods.with_prediabetes"),
    "hypertension": (("sodium_mg", "energy_kcal"), "foods.with_hypertension"),
    "high cholesterol": (("saturated_fat_g", "energy_kcal"), "foods.with_cholesterol"),
    **dict.fromkeys(("gout", "high uric acid"), (("protein_g", "energy_kcal"), "foods.with_gout")),
}
_USUAL = ("energy_kcal", "protein_g", "sugar_g", "fibre_g", "sodium_mg")
_OF_HARM = pattern(
    r"\b(?:safe|dangerous|raw|expired|old|left|stale|with|while|before|after)\b|安全|[生毒壞]|過期|隔夜|一起"
)
_OF_ITS_WORTH = pattern(r"\b(?:healthy|good|bad)\b")
_MOST_FOODS = 8


def asked_about(text: str) -> Iterator[str]:
    """The words for each food that the text asks leave to eat."""
    folded = without_allergies(fold_in_place(text))
    for match in _MAY_I.finditer(folded):
        start, end = match.span(match.lastgroup or 0)
        if match.lastgroup == "d" and (later := _MAY_I.match(folded, end)) and later.lastgroup == "c":
            start, end = (
                (start, end)
                if _HOW_MUCH.match(later["c"]) and not _WHO.search(match["d"])
                else later.span("c")
            )
        if not _OPEN.match(folded[start:end]):
            yield text[start:end]


def by_name(words: str) -> Food:
    """A food that no table needs to have: its name is enough to check."""
    return Food(f"said:{words}", words.strip(), "said", {})


def warnings_about(
    said: Sequence[str], items: Sequence[Item], eater: Eater, safety: Safety, language: str
) -> list[str]:
    """The words count too, since "low-sodium soy sauce" may have been read as soy sauce."""
    check = safety.checker(eater.profile, eater.today)
    foods = [item.food for item in items]
    found = {(finding.kind, finding.text) for food in foods for finding in check(food)}
    foods += [f for f in map(by_name, said) if any((each.kind, each.text) not in found for each in check(f))]
    return safety.warnings(foods, eater.profile, language, eater.today, asked=True)


def _nothing_found(profile: Profile, items: Sequence[Item], language: str) -> Iterator[str]:
    foods = joined((escape(item.food.name_in(language)) for item in items), language)
    if profile.allergies:
        yield say(language, "foods.no_allergen", foods=foods)
    if profile.medicines:
        yield say(language, "foods.no_interaction", foods=foods)


def _watched(profile: Profile) -> list[str]:
    return [name for name in _WATCHED if name in (*profile.groups, *profile.other_conditions)]


async def _figures(turn: Turn, kitchen: Kitchen, items: Sequence[Item], conditions: Sequence[str]) -> str:
    nutrients = list(dict.fromkeys(name for each in conditions for name in _WATCHED[each][0])) or _USUAL
    language, names = turn.language, (await kitchen.foods()).names
    lines = [
        say(
            language,
            "foods.line",
            portion=portion(item, names, language),
            figures=" · ".join(figure(item, name, language) for name in nutrients),
            table=table_of(item.food, language),
        )
        for item in items
    ]
    return "\n".join([*lines, *dict.fromkeys(say(language, _WATCHED[each][1]) for each in conditions)])


def without_repeats(warnings: list[str], findings: Findings, safety: Safety, language: str) -> list[str]:
    """Without those that the guidelines' answer will open with."""
    cautions = {caution.id for caution in findings.cautions}
    concerns = (
        *safety.rules,
        *(concern for medicine in safety.medicines for concern in medicine.interactions),
    )
    told = [each.text[language] for each in concerns if each.text and cautions.intersection(each.same_as)]
    return [line for line in warnings if not any(text in line for text in told)]


async def _items(
    said: Sequence[str], turn: Turn, kitchen: Kitchen, eater: Eater, findings: Findings
) -> list[Item]:
    """The tables stay unloaded for a question that the guidelines settle, such as coffee in pregnancy."""
    profile = eater.profile
    is_about_ingredients = (
        profile.allergies or profile.avoided or profile.medicines or profile.other_conditions
    )
    if not (is_about_ingredients or _watched(profile)) and findings:
        return []
    named = [words for words in said if not findings or await kitchen.has_a_food(words)]
    return [item for words in named for item in (await kitchen.read(words, turn)).items][:_MOST_FOODS]


async def hear_may_i(turn: Turn, kitchen: Kitchen) -> Turn | None:
    question = turn.retriever.read(turn.text) if followups.continues(turn.text) else None
    # 那我呢 asks about the last food again, for someone else.
    is_for_another = question and question.about.referent and not (question.own_subjects or question.words)
    said = list(asked_about(turn.context.subject if is_for_another else turn.text))[:_MOST_FOODS]
    if not (said or _CONSUMING.search(fold_in_place(turn.text))):
        return None
    if not (eater := eater_of(turn)).has_needs:
        return await _in_place_of_nothing(turn, kitchen, said) if len(said) == 1 else None
    return (await _may_i(turn, kitchen, eater, said) if said else None) or await _in_passing(
        turn, kitchen, eater
    )


async def _in_place_of_nothing(turn: Turn, kitchen: Kitchen, said: Sequence[str]) -> Turn | None:
    """What an everyday food holds is some answer to whether it is healthy, but none to whether it is safe."""
    question, folded = turn.question, fold_in_place(turn.text)
    if not question or question.person.groups or question.authorities or _OF_HARM.search(folded):
        return None
    if any(turn.retriever.kb.concepts[name].kind == "condition" for name in question.subjects):
        return None
    if followups.continues(turn.text) or findings_for(turn) or not await kitchen.names_a_food(said[0]):
        return None
    meal = await kitchen.read(said[0], turn)
    if len(meal.items) != 1 or meal.unmatched:
        return None
    text = f"{say(turn.language, 'foods.not_singled_out')}\n{await _figures(turn, kitchen, meal.items, ())}"
    return answered(turn, Reply(text, turn.language))


async def _in_passing(turn: Turn, kitchen: Kitchen, eater: Eater) -> Turn | None:
    """However it is worded, a question about eating a food that is ruled out gets its warning."""
    folded = without_allergies(fold_in_place(turn.text))
    if not (turn.question and turn.question.asks and _CONSUMING.search(folded)):
        return None
    profile = eater.profile.model_copy(update={"avoided": (), "groups": (), "born": None})
    if not kitchen.safety.rules_out(by_name(folded), profile):
        return None
    foods = (item.food for item in (await kitchen.read(folded, turn)).items)
    warnings = kitchen.safety.warnings(foods, profile, turn.language)
    warnings = without_repeats(warnings, findings_for(turn), kitchen.safety, turn.language)
    reply = Reply("\n".join(warnings), turn.language, private=True)
    return warned(turn, reply) if warnings else None


def _bears_on_it(statement: Statement, said: Sequence[str], turn: Turn) -> bool:
    """That bananas are rich in potassium is no answer to whether one may eat them."""
    question = turn.question
    if question and statement.written and question.person.groups.intersection(statement.audience.groups):
        return not question.asked_topics.isdisjoint(set(statement.written.topics) - question.person.groups)
    if question and statement.topic == "alcohol":
        return "alcohol" in question.topics
    text = statement.text[turn.language].lower()
    return not statement.point.endswith("-sources") and any(words.lower() in text for words in said)


async def _may_i(turn: Turn, kitchen: Kitchen, eater: Eater, said: Sequence[str]) -> Turn | None:
    folded = fold_in_place(turn.text)
    safety, language, profile, findings = kitchen.safety, turn.language, eater.profile, findings_for(turn)
    # "Fish" is the allergen itself, and no particular fish.
    dishes = [w for w in said if not (safety.allergen_named(w) and safety.allergies_in(w, profile.allergies))]
    items = await _items(dishes, turn, kitchen, eater, findings)
    warnings = warnings_about(said, items, eater, safety, language)
    parts = ["\n".join(without_repeats(warnings, findings, safety, language))]
    foods = [*(item.food for item in items), *map(by_name, said)]
    is_ruled_out = any(safety.rules_out(food, profile) for food in foods)
    watched = _watched(profile) if items and not is_ruled_out else []
    is_answered = bool(findings.cautions) or any(_bears_on_it(s, said, turn) for s in findings.statements[:1])
    if LACTOSE_INTOLERANCE in profile.other_conditions and not is_ruled_out:
        no_milk = Profile(avoided=("milk",))
        if any(safety.rules_out(item.food, no_milk) for item in items):
            parts.append(say(language, "foods.with_lactose"))
    wants_a_view = items and not (is_answered or warnings) and _OF_ITS_WORTH.search(folded)
    if watched or (wants_a_view and "eating-disorder" not in profile.groups):
        parts.append(await _figures(turn, kitchen, items, watched))
    if items and not warnings and (not is_answered or _ASKS_FOR_A_CHECK.search(folded)):
        parts += _nothing_found(profile, items, language)
    if profile.allergies and not (items or warnings or findings) and _EATING.search(folded):
        parts.append(say(language, "foods.cannot_check", words=escape(said[0])))
    if not (text := paragraphs(parts)):
        return None
    reply = Reply(text, language, private=True)
    is_for_their_stage = turn.question and (turn.question.person.is_child or "pregnant" in profile.groups)
    if items and not is_answered and "kidney-disease" not in watched and not is_for_their_stage:
        return answered(turn, reply)
    if watched and is_answered and not (warnings or findings.cautions):
        return replace(turn, addenda=(reply, *turn.addenda))
    leads = bool(warnings) and (is_ruled_out or not findings.cautions)
    return beside_guidelines(turn, reply, warns=leads)
