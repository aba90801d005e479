"""A turn with a model: brief it, let it call tools a few times, and check what it says."""

import re
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.agent import tools
from bot.agent.answering import briefing, outcome, prompting, routing
from bot.agent.answering.cache import Answer, AnswerCache, key_of
from bot.agent.answering.opening import Opener
from bot.agent.answering.relay import ClientLeft
from bot.agent.answering.routing import Kind
from bot.agent.answering.session import Session
from bot.agent.model import Model
from bot.agent.models.provider import Provider
from bot.agent.models.wire import Request
from bot.agent.tools.base import Workshop
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, ToolUse
from bot.nutrition.profile import Profile
from bot.retrieval.language.script import fold
from bot.settings import Settings

_LONGEST_RESULT_SHOWN = 500


class Answerer:
    """Without `app` there are no tools and no memory, and only what the guidelines answer is worded."""

    def __init__(self, settings: Settings, model: Model, app: object = None) -> None:
        self.cache = AnswerCache()
        self._settings = settings
        self._model = model
        self._workshop = Workshop(app) if app else None
        self._opener = Opener(settings, model, self._workshop)
        self._told_of_budget: TTLCache[int, bool] = TTLCache(10_000, 12 * 3600)

    def wants(self, turn: Turn) -> bool:
        kind = routing.kind_of(turn)
        return bool(self._model.providers) and (kind is Kind.GROUNDED or bool(kind and self._workshop))

    async def begin(self, turn: Turn) -> Session | None:
        return await self._opener.begin(turn)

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
