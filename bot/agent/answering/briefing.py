"""Gather what a model will need before it is called, so that most turns take one call."""

from dataclasses import replace

from bot.agent.answering.routing import (
    Kind,
    asks_for_a_change,
    asks_for_rewording,
    follows_a_plan,
    is_a_decline,
    revises_a_plan,
)
from bot.agent.answering.session import Session
from bot.agent.compose import composer_for
from bot.agent.context import FRESH_FOR_S
from bot.agent.plans import asks_for_a_plan
from bot.agent.skills.articles.cues import urls_in
from bot.agent.skills.diary.tools import DiaryTools
from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.targets import show_targets
from bot.agent.tools import consent, foods
from bot.agent.tools.base import Bench, Result, plain
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Citation, Evidence, Reply
from bot.nutrition.ideas.words import pattern
from bot.nutrition.members.changes import as_changes
from bot.retrieval.language.allergies import UNTIL, listed
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold_in_place
from bot.storage.history import Exchange

FOODS = "Foods, from the tables"
IDEAS = "Ideas"

_TIRED_OF = pattern(
    rf"\b(?:(?:tired|bored) (?:of|with)|fed up with|had enough of|no more) (?P<a>[a-z, ]+?){UNTIL}",
    r"(?:吃膩了?|不想再?吃)(?P<b>[^\W的了]{1,8})",
    r"(?P<c>[^\W的了我都經]{1,6}?)我?(?:已經|都)?吃到?膩",
)
_FIELDS_LEFT_OUT = ("nickname", "time_zone", "units")
_BEARS_ON_SAFETY = (
    "allergies",
    "avoided",
    "groups",
    "other_conditions",
    "medicines",
    "kidney_stage",
    "on_dialysis",
)


def eater_for(turn: Turn, plan: str = "") -> Eater:
    """What the request for a `plan` ruled out stays out in its follow-ups."""
    text = f"{plan}. {turn.text}" if plan else turn.text
    eater = eater_of(turn, text)
    if not (tired := tuple(text[a:b].strip() for a, b in listed(_TIRED_OF, fold_in_place(text)))):
        return eater
    return replace(eater, profile=eater.profile.model_copy(update={"avoided": eater.profile.avoided + tired}))


def is_fresh(exchange: Exchange, turn: Turn) -> bool:
    return turn.now - exchange.at.timestamp() < FRESH_FOR_S


def add_evidence(session: Session, draft: Reply) -> None:
    turn, findings = session.turn, session.turn.findings
    if not findings:
        return
    composer = composer_for(turn)
    session.cautions += composer.cautions(findings)
    is_foreign = not all(statement.written for statement in findings.statements)
    is_beside_the_point = session.kind is Kind.PLAN and (is_foreign or not asks_for_a_plan(turn.text))
    if not findings.statements or session.kind is Kind.OPEN or is_beside_the_point:
        return
    session.body = "\n\n".join(composer.body(findings))
    sources = tuple(zip(draft.citations, draft.evidence, strict=True))
    limits = tuple(composer.limits(findings))
    session.note("Evidence", Result(session.body, sources, limits=limits, is_foreign=is_foreign))


def add_last_answer(session: Session) -> None:
    """So that "say that more simply" may repeat its figures. They do not carry over to someone else."""
    about = session.turn.question.about if session.turn.question else None
    if about and (about.person or about.role is Role.RELATIVE):
        return
    last = session.recalled.recent[-1] if session.recalled.recent else None
    if last is None or not is_fresh(last, session.turn) or urls_in(last.asked):
        return
    cited = zip(last.details.get("citations", ()), last.details.get("evidence", ()), strict=False)
    sources = tuple((Citation(**citation), Evidence(**evidence)) for citation, evidence in cited)
    if all(evidence.status == "current" for _, evidence in sources):
        session.results.append(plain(last.answered))
    is_meant = consent.points_back(session.turn.text) or asks_for_rewording(session.turn)
    if sources and is_meant and not asks_for_a_change(session.turn.text):
        text = "\n".join(f"({e.status}) {e.text[:500]} [{c.number}]" for c, e in sources)
        session.note(
            "Evidence for your last answer", Result(text, sources, is_foreign="quotes" in last.details)
        )


def add_profile(session: Session, bench: Bench) -> None:
    """A question for the guidelines gets only what bears on safety, and in a group not even that."""
    turn, profile = session.turn, session.eater.profile
    if not (turn.message.private or session.kind is Kind.PLAN):
        return
    hidden = (*_FIELDS_LEFT_OUT, *(["weight_kg"] if "eating-disorder" in profile.groups else []))
    changes = [change for change in as_changes(profile) if change.field not in hidden]
    if session.kind is Kind.GROUNDED:
        changes = [change for change in changes if change.field in _BEARS_ON_SAFETY]
    if changes:
        facts = plain("; ".join(bench.workshop.profiles.wording(turn).facts(changes)))
        heading = "Profile" if session.eater.is_member else "The person asked about"
        session.note(heading, Result(facts, is_private=session.kind is Kind.PLAN))


async def add_foods(session: Session, bench: Bench) -> None:
    if FOODS not in session.notes and session.kind is not Kind.PLAN:
        text = session.turn.text
        session.note(
            FOODS,
            await foods.top_foods(bench, text) if await bench.workshop.kitchen.has_a_food(text) else None,
        )


async def add_plan(session: Session, bench: Bench) -> None:
    turn, eater, language = session.turn, session.eater, session.turn.language
    if eater.is_member:
        services = bench.workshop.services
        if await services.diary.on(turn.member.id, turn.today):
            day = (await DiaryTools(turn, services).read()).reply
            session.note("Diary, against targets", Result(plain(day.text), is_private=True))
        elif targets := show_targets(turn, bench.workshop.kitchen).reply:
            session.note(
                "Nothing is logged today. Targets", Result(plain(targets.text), is_private=bool(turn.me))
            )
    lists = [
        "\n".join([f"**{say(language, f'model.menu.{kind}')}**", *lines])
        for kind, lines in (await foods.menu(bench)).items()
        if lines
    ]
    limits = [
        *([say(language, "model.check_labels")] if eater.profile.allergies else []),
        *([say(language, "foods.ideas.kidney")] if "kidney-disease" in eater.profile.groups else []),
    ]
    session.note(IDEAS, Result(plain("\n".join(lists)), limits=tuple(limits), is_private=eater.has_needs))
    draft = session.fallback
    if draft and "food" in turn.answered_by:
        session.note("Ideas for this request", Result(plain(draft.text)))
    is_by_chance = turn.findings and (follows_a_plan(turn) or revises_a_plan(turn))
    if lists and (draft is None or is_a_decline(draft) or is_by_chance):
        text = "\n\n".join([*session.cautions, say(language, "model.no_plan"), *lists, *limits])
        session.fallback = Reply(text, language, private=eater.has_needs)
