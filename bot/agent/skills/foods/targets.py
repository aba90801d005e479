"""Tell members their own daily targets."""

from dataclasses import replace

from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.target_wording import Sources, energy_notes, gaps, line_for, missing_from
from bot.agent.skills.foods.wording import (
    answered,
    beside_guidelines,
    joined,
)
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas.words import ANY_NUTRIENT, nutrients_in, pattern
from bot.nutrition.profile import Profile
from bot.nutrition.targets import Target
from bot.nutrition.targets.groups import DailyServings
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold_in_place

_WHAT = rf"(?:{ANY_NUTRIENT}|water|fluids?|水分?)"
_FLUID = pattern(r"\b(?:water|fluids?)\b|(?<!碳)水(?!果)")
_MY_FIGURE = pattern(
    rf"\bhow (?:many|much) (?:(?:grams?|g|mg) of )?{_WHAT} (?:(?:a|per) day )?(?:should|do|can|must|am) i"
    r" (?:allowed|need|eat|have|get|drink|consume|aim for|be (?:eating|getting|having|drinking))\b(?! "
    r"(?:from|in|at|for|before|after)\b)",
    rf"\bmy (?:daily )?{_WHAT} (?:target|goal|limit|needs?|allowance|budget|requirement)s?\b|\bmy "
    rf"(?:tdee|maintenance calories)\b",
    rf"(?:我|一天|每天|每日)(?:一天|每天|每日|大概|應該|該|需要|要|可以|能|最多)+(?:吃|喝|攝取)?"
    rf"(?:多少|幾)(?:克|毫克|份)?的?(?:{_WHAT}|卡)",
    rf"我(?:一天|每天|每日)?的?{_WHAT}(?:目標|上限|需求|(?:一天|每天)?(?:應該|該|要|可以)"
    rf"(?:吃|攝取)多少)|我的 ?tdee|我的?(?:每[日天])?目標{_WHAT}",
)
_ALL_TARGETS = pattern(
    r"^\W*(?:(?:what are|what'?s|show(?: me)?) )?my (?:daily )?(?:targets?|macros|limits)\W*$",
    r"^\W*(?:看|查)?我的(?:每日|每天)?(?:營養|飲食)?目標(?:是什麼|是多少)?\W*$",
)


def targets_of(turn: Turn, kitchen: Kitchen, eater: Eater) -> list[Target]:
    return kitchen.targets.daily_targets(eater.profile, turn.retriever, turn.region, eater.today)


def _is_grown(turn: Turn) -> bool:
    """Whether meeting their needs keeps their weight as it is."""
    return not (turn.me.is_child or "pregnant" in turn.me.groups)


def _servings(plan: DailyServings, kitchen: Kitchen, sources: Sources, language: str) -> str:
    groups = kitchen.targets.guide.groups
    servings = joined(
        (f"{g.name[language]} {plan.servings[g.id]:g} {g.unit[language]}" for g in groups), language
    )
    mark = sources.mark(plan.source, language)
    return say(language, "targets.servings", kcal=f"{plan.energy_kcal:,.0f}", servings=servings, mark=mark)


def show_targets(turn: Turn, kitchen: Kitchen) -> Turn:
    """Those that the diary counts against."""
    eater, language = eater_of(turn, approved_only=True), turn.language
    targets = targets_of(turn, kitchen, eater)
    plan = kitchen.targets.daily_servings(eater.profile, turn.retriever, turn.region, eater.today)
    sources = Sources(targets, *([plan.source] if plan else []))
    lines = [say(language, "targets.heading"), *(line_for(target, sources, language) for target in targets)]
    parts = [
        "\n• ".join(lines) if targets else None,
        *energy_notes(targets, language, is_grown=_is_grown(turn)),
        _servings(plan, kitchen, sources, language) if plan else None,
        *gaps(targets, eater, kitchen, language),
    ]
    return replace(
        turn, reply=sources.reply(parts if any(parts) else [say(language, "targets.none")], language)
    )


def is_their_own(turn: Turn) -> bool:
    question = turn.question
    if question is None or question.authorities or question.timing.intent is not Intent.CURRENT:
        return False
    return question.about.role is not Role.ANYONE and eater_of(turn).is_member


def one_target(turn: Turn, target: Target, *notes: str | None) -> Turn:
    language, sources = turn.language, Sources([target])
    first = say(language, "targets.yours", line=line_for(target, sources, language))
    return answered(
        turn,
        sources.reply([first, *energy_notes([target], language, is_grown=_is_grown(turn)), *notes], language),
    )


async def hear_target(turn: Turn, kitchen: Kitchen) -> Turn | None:
    """The guidelines answer unless the profile makes the figure the member's own."""
    folded, language = fold_in_place(turn.text), turn.language
    if _ALL_TARGETS.search(folded):
        return show_targets(turn, kitchen)
    if not ((match := _MY_FIGURE.search(folded)) and is_their_own(turn)):
        return None
    name = "fluid_ml" if _FLUID.search(match[0]) else next(iter(nutrients_in(match[0])), "energy_kcal")
    eater = eater_of(turn)
    targets = {target.name: target for target in targets_of(turn, kitchen, eater)}
    target = next((target for target in targets.values() if target.name == name), None)
    is_worked_out = {"protein_g": bool(eater.profile.weight_kg), "energy_kcal": True, "carbohydrate_g": True}
    if target and (target.source == "clinician" or is_worked_out.get(name)):
        notes = gaps(list(targets.values()), eater, kitchen, language) if name == "energy_kcal" else ()
        return one_target(turn, target, *notes)
    if name == "carbohydrate_g" and "diabetes" in eater.profile.groups:
        return answered(
            turn, Reply(say(language, "targets.carbohydrate_with_diabetes"), language, private=True)
        )
    hint = name == "energy_kcal" and not kitchen.safety.why_no_deficit(eater.profile, eater.today)
    text = missing_from(eater.profile, language) if hint and not turn.addenda else None
    return (
        beside_guidelines(turn, Reply(text, language, private=eater.profile != Profile())) if text else None
    )
