"""What a meal means for this member: warnings, a score and a tip."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.agent.skills.diary.wording import number
from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Draft
from bot.messages import escape
from bot.nutrition.profile import Profile
from bot.nutrition.scoring import Part, Score, amount_in, daily_energy, rules_for, score_meal
from bot.nutrition.targets.guideline import Guidelines
from bot.retrieval.statements import Statement


@dataclass(frozen=True, slots=True)
class Verdict:
    score: Score | None = None
    tip: str | None = None
    source: Statement | None = None  # of the tip


def warnings(desk: Desk, draft: Draft, profile: Profile, *, asked: bool = False) -> list[str]:
    """For what the dishes are taken to be, and for what a doubtful one may be instead."""
    safety, language = desk.services.safety, desk.language
    foods = [*(item.food for item in draft.items), *draft.titles]
    lines = safety.warnings(foods, profile, language, desk.today, asked=asked)
    allergies = Profile(allergies=profile.allergies)
    for dish in draft.dishes:
        maybe = [guess.food for _, guess in dish.others] if dish.is_doubtful else []
        for line in safety.warnings(maybe, allergies, language, desk.today):
            lines.append(desk.say("warning.if_instead", number=dish.number, warning=line.removeprefix("⚠️ ")))
    return lines


def hidden_allergens(desk: Desk, profile: Profile) -> str | None:
    names = (escape(desk.services.safety.allergen_name(name, desk.language)) for name in profile.allergies)
    return desk.say("warning.hidden", names=desk.diary.words.listed(names)) if profile.allergies else None


def _tip(desk: Desk, draft: Draft, part: Part) -> str:
    rule, inspector = part.rule, desk.services.safety.inspector
    most = max(draft.items, key=lambda item: amount_in(item, rule.name, inspector) or 0)
    is_clinical = rule.source == "clinician"
    kind = "clinician" if is_clinical else "limit" if rule.is_limit else "aim"
    state = "_met" if not part.lost else "_none" if kind == "aim" and not part.amount else ""
    fact = desk.say(
        f"tip.{kind}{state}",
        name=desk.say(f"part.{rule.name}"),
        amount=number(part.amount),
        daily=number(rule.daily),
        unit=desk.diary.words.unit(rule.name),
        food=escape(most.food.name_in(desk.language)),
    )
    advice = desk.say(f"advice.{rule.name}") if part.lost and not is_clinical else ""
    return desk.say("tip.line", fact=fact, advice=advice).strip()


def _for_the_young(desk: Desk, guidelines: Guidelines) -> Verdict:
    """No grade and nothing to cut down on, only something to add."""
    statement = next(guidelines.on("fruit-vegetable-intake"), None)
    if statement is None or "kidney-disease" in guidelines.person.groups:
        return Verdict()
    return Verdict(tip=desk.say("tip.young"), source=statement)


def judge(desk: Desk, draft: Draft) -> Verdict:
    turn, safety, reason = desk.turn, desk.services.safety, desk.diary.no_deficit
    if reason == "eating_disorder":
        return Verdict()
    guidelines = Guidelines(turn.retriever, turn.region, safety.person(turn.member.heeded, desk.today))
    if reason == "minor":
        return _for_the_young(desk, guidelines)
    targets = desk.diary.targets
    rules = rules_for(guidelines, targets, may_eat_less=reason is None)
    verdict = Verdict(score_meal(draft.items, rules, daily_energy(targets), safety.inspector))
    if not (verdict.score and (part := verdict.score.for_a_tip)):
        return verdict
    source = part.rule.source
    return replace(verdict, tip=_tip(desk, draft, part), source=None if isinstance(source, str) else source)


def lines(desk: Desk, verdict: Verdict, *, cites: bool) -> Iterator[str]:
    if score := verdict.score:
        parts = (f"{desk.say(f'part.{p.rule.name}')} {p.points}/{p.rule.weight}" for p in score.parts)
        figures = {"points": score.points, "possible": score.possible, "parts": " · ".join(parts)}
        yield desk.say("score", score=score.value, **figures)
    if verdict.tip and (cites or not verdict.source):
        yield verdict.tip + (" [1]" if verdict.source else "")
