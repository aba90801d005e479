"""A turn with a model: brief it, let it call tools a few times, and check what it says."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.agent import tools
from bot.agent.answering import briefing, outcome, prompting, routing
from bot.agent.answering.cache import Answer, AnswerCache, key_of
from bot.agent.answering.recall import Recalled, recall
from bot.agent.answering.relay import ClientLeft, Relay
from bot.agent.answering.routing import Kind
from bot.agent.answering.session import Session
from bot.agent.context import health_groups
from bot.agent.model import Model
from bot.agent.models.provider import Provider
from bot.agent.models.wire import Request
from bot.agent.plans import asks_for_a_plan
from bot.agent.skills.foods.slimming import hear_slimming
from bot.agent.tools.base import Bench, Workshop
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, ToolUse
from bot.nutrition.profile import Profile
from bot.retrieval.language.script import fold
from bot.settings import Settings

_LONGEST_RESULT_SHOWN = 500
_PLAN_LASTS_TURNS = 3


class Answerer:
    """Without `app` there are no tools and no memory, and only what the guidelines answer is worded."""

    def __init__(self, settings: Settings, model: Model, app: object = None) -> None:
        self.cache = AnswerCache()
        self._settings = settings
        self._model = model
        self._workshop = Workshop(app) if app else None
        self._told_of_budget: TTLCache[int, bool] = TTLCache(10_000, 12 * 3600)

    def wants(self, turn: Turn) -> bool:
        kind = routing.kind_of(turn)
        return bool(self._model.providers) and (kind is Kind.GROUNDED or bool(kind and self._workshop))

    async def begin(self, turn: Turn) -> Session | None:
        """None where the rules have the last word after all."""
        kind, draft = routing.kind_of(turn), turn.reply
        assert kind and draft
        recalled = await self._recall(turn, kind)
        plan = "" if kind is Kind.GROUNDED else _plan_in_hand(turn, recalled)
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

    async def word(self, session: Session) -> None:
        """One step of the model: its answer, or calls to tools."""
        session.completion = None
        with suppress(ClientLeft):
            key = self._key(session)
            answer, is_anothers = self.cache.get(key) if key else None, True
            if answer is None:
                answer, is_anothers = await self._fetch(session, key)
            if answer and is_anothers:
                self._model.counts["cache_hits"] += 1
                session.offered = () if session.is_foreign else session.tools
                await session.relay.replay(answer, session.lead)
            session.completion = answer.completion if answer else None

    async def _fetch(self, session: Session, key: bytes | None) -> tuple[Answer | None, bool]:
        if not await self._model.budget.allows(session.turn.member.id):
            session.is_over_budget = True
            return None, False
        if key is None or session.recalled:
            return await self._call(session), False
        return await self.cache.once(key, lambda: self._call(session, key))

    def _key(self, session: Session) -> bytes | None:
        """None if a profile, a diary or an earlier turn bears on the question."""
        turn, question = session.turn, session.turn.question
        stands_alone = (
            question is not None
            and question.person == question.about.person
            and turn.context.subject == turn.text
            and (session.kind is Kind.GROUNDED or (session.kind is Kind.OPEN and not session.recalled))
        )
        is_personal = (
            session.is_private or session.eater.has_needs or turn.me or turn.member.heeded != Profile()
        )
        if session.steps or is_personal or not stands_alone:
            return None
        self.cache.follow(turn.retriever)
        asked = re.sub(r"\s+", " ", fold(turn.text).lower()).strip(" ?!.。")
        models = [(provider.source, provider.name) for provider in self._model.providers]
        return key_of(asked, turn.language, models, prompting.material(session), session.sources)

    async def _call(self, session: Session, key: bytes | None = None) -> Answer | None:
        async def ask(provider: Provider) -> Request:
            if session.bench and not provider.has_tools:
                await briefing.add_foods(session, session.bench)
            session.relay.begin(session.grounds, session.lead)
            return prompting.request_for(session, provider, self._model.instructions, self._settings)

        completion = await self._model.complete(ask, session.turn.member.id, session.relay, session.deadline)
        if completion is None:
            return None
        has_ended = not (completion.calls or completion.is_cut_off or completion.is_abandoned)
        if has_ended:
            await session.relay.finish()
        is_good = has_ended and session.relay.has_passed and not outcome.misses_the_point(session)
        answer = Answer(completion, tuple(session.relay.verdicts), is_good)
        if key and is_good:
            self.cache.put(key, answer)
        return answer

    def has_calls(self, session: Session) -> bool:
        completion = session.completion
        return bool(completion and completion.calls and session.offered and not completion.is_abandoned)

    async def use_tools(self, session: Session) -> None:
        completion, results = session.completion, []
        assert completion and session.bench
        try:
            for call in completion.calls:
                name = call.name if any(tool.name == call.name for tool in tools.TOOLS) else "unknown"
                if session.turn.message.private:
                    await session.relay.tell("status", f"Tool {name}: running")
                result = await tools.run(call, session.offered, session.bench)
                results.append(text := session.take(result))
                use = ToolUse(name, "error" if result.failed else "success", text[:_LONGEST_RESULT_SHOWN])
                session.uses.append(use)
                self._model.counts["tool_calls"] += 1
                if session.turn.message.private:
                    await session.relay.tell("status", f"Tool {name}: {use.status}")
                    await session.relay.tell("status", f"Tool {name} result: {use.result}")
            session.steps.append((completion, results))
        except ClientLeft:
            session.deadline = -1

    def finish(self, session: Session) -> Turn:
        result = outcome.judge(session)
        self._model.counts[result] += 1
        self._model.counts.update(f"fault_{v.fault}" for v in session.relay.verdicts if v.fault)
        turn = outcome.finished(session, result)
        if session.is_over_budget and turn.member.id not in self._told_of_budget:
            self._told_of_budget[turn.member.id] = True
            return replace(
                turn, addenda=(*turn.addenda, Reply(say(turn.language, "model.budget"), turn.language))
            )
        return turn


def _plan_in_hand(turn: Turn, recalled: Recalled) -> str:
    """The recent request that "swap the fish for something else" goes on from."""
    lately = (each.asked for each in recalled.recent[-_PLAN_LASTS_TURNS:] if briefing.is_fresh(each, turn))
    return "" if routing.asks_for_a_change(turn.text) else ". ".join(filter(asks_for_a_plan, lately))
