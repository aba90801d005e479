"""Open a session: what kind of turn it is, who may hear it, and what the model is given."""

import asyncio
from dataclasses import replace

from bot.agent import tools
from bot.agent.answering import briefing, routing
from bot.agent.answering.recall import Recalled, recall
from bot.agent.answering.relay import Relay
from bot.agent.answering.routing import Kind
from bot.agent.answering.session import Session
from bot.agent.context import health_groups
from bot.agent.model import Model
from bot.agent.plans import asks_for_a_plan
from bot.agent.skills.foods.slimming import hear_slimming
from bot.agent.tools.base import Bench, Workshop
from bot.agent.turn import Turn
from bot.messages import Reply
from bot.nutrition.profile import Profile
from bot.settings import Settings

_PLAN_LASTS_TURNS = 3


class Opener:
    def __init__(self, settings: Settings, model: Model, workshop: Workshop | None) -> None:
        self._settings = settings
        self._model = model
        self._workshop = workshop

    async def begin(self, turn: Turn) -> Session | None:
        """None where the rules have the last word after all."""
        kind, draft = routing.kind_of(turn), turn.reply
        assert kind and draft
        recalled = await self._recall(turn, kind)
        is_a_question = kind is Kind.GROUNDED and not routing.revises_a_plan(turn)
        plan = "" if is_a_question else _plan_in_hand(turn, recalled)
        if plan and routing.may_be_planned_for(turn):
            kind = Kind.PLAN
        if kind is Kind.PLAN and await self._is_refused(turn):
            return None
        if routing.is_a_receipt(draft) and "today" in turn.answered_by:
            turn = replace(turn, warnings=(*turn.warnings, draft))
        elif routing.is_a_receipt(draft):
            turn = replace(turn, addenda=(draft, *turn.addenda))
        eater = briefing.eater_for(turn, plan)
        relay = Relay(
            turn.message.listener,
            is_strict=kind is not Kind.PLAN,
            allows_general=kind is Kind.PLAN or self._allows_general(turn, kind, eater.profile),
        )
        deadline = asyncio.get_running_loop().time() + self._settings.model.turn_timeout_s
        fallback = None if routing.is_a_receipt(draft) else draft
        session = Session(kind, turn, eater, relay, deadline, fallback, recalled=recalled)
        if any(part.private for part in (draft, *turn.warnings, *turn.addenda)):
            session.keep_private()
        if not turn.message.private and any(each.details.get("private") for each in recalled.recent):
            session.keep_private()
        if eater.has_needs and not turn.message.private:  # a private warning may yet be put before the reply
            relay.listener = None
        if kind is Kind.OPEN and routing.asks_for_a_change(turn.text):
            relay.hold()
        await self._brief(session, draft)
        return session

    def _allows_general(self, turn: Turn, kind: Kind, profile: Profile) -> bool:
        """Where no guideline speaks, a guess is not for a child, or anyone who is ill or takes medicines."""
        person = turn.question.person if turn.question else turn.me
        is_at_risk = person.is_child or profile.medicines or health_groups(person, turn.retriever.kb.groups)
        return self._settings.model.general_knowledge and (kind is Kind.GROUNDED or not is_at_risk)

    async def _recall(self, turn: Turn, kind: Kind) -> Recalled:
        if self._workshop is None:
            return Recalled()
        recalled = await recall(turn, self._workshop.services.history, self._settings.model)
        if kind is not Kind.GROUNDED:
            return recalled
        if not any(briefing.is_fresh(each, turn) for each in recalled.recent):
            return Recalled()
        public = (each for each in recalled.recent if turn.message.private or not each.details.get("private"))
        return replace(recalled, recent=tuple(public))

    async def _is_refused(self, turn: Turn) -> bool:
        """Another skill may have answered before the rules on dieting were heard."""
        if not (self._workshop and turn.findings is None):
            return False
        heard = await hear_slimming(replace(turn, reply=None), self._workshop.kitchen)
        return bool(heard and heard.reply)

    async def _brief(self, session: Session, draft: Reply) -> None:
        briefing.add_evidence(session, draft)
        if self._workshop is None:
            return
        bench = session.bench = Bench(self._workshop, session.turn, session.eater, session.recalled.recent)
        session.tools = tools.allowed(bench)
        briefing.add_profile(session, bench)
        if session.kind is not Kind.GROUNDED:
            briefing.add_last_answer(session)
        if session.kind is Kind.PLAN:
            await briefing.add_plan(session, bench)
        elif session.kind is Kind.OPEN or not all(provider.has_tools for provider in self._model.providers):
            await briefing.add_foods(session, bench)  # llama.cpp may ignore tools without saying so


def _plan_in_hand(turn: Turn, recalled: Recalled) -> str:
    """The recent request that "swap the fish for something else" goes on from."""
    lately = (each.asked for each in recalled.recent[-_PLAN_LASTS_TURNS:] if briefing.is_fresh(each, turn))
    return "" if routing.asks_for_a_change(turn.text) else ". ".join(filter(asks_for_a_plan, lately))
