"""The core that adapters talk to: admits a message, runs the graph, and stores what changed."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.agent import alerts
from bot.agent.access import Gate
from bot.agent.addenda import with_addenda
from bot.agent.context import Context
from bot.agent.graph import build_graph
from bot.agent.model import Model, requested_source
from bot.agent.recording import Recorder, plain_title
from bot.agent.regions import region_for
from bot.agent.skills import Attentive, Reviewing, Skill
from bot.agent.turn import Turn
from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.i18n import language_of_locale, say
from bot.jobs import Job
from bot.messages import Incoming, Reply
from bot.nutrition.members.records import Members
from bot.retrieval.language.people import Person
from bot.retrieval.language.script import detect_language
from bot.retrieval.library import Library
from bot.settings import Settings
from bot.settings.model import MOST_STEPS
from bot.storage.conversations import Address, Conversation, ConversationStore, Repeated
from bot.storage.history import HistoryStore
from bot.storage.outages import cause_of
from bot.storage.units import Unit

log = logging.getLogger(__name__)

_MAX_STEPS = 6 + 2 * MOST_STEPS


@dataclass(slots=True)
class _Attempt:
    """What is known of a turn, should it fail."""

    language: str | None = None
    answer: Reply | None = None  # one that holds even if nothing more can be stored


class Assistant:
    def __init__(
        self,
        settings: Settings,
        library: Library,
        store: ConversationStore,
        members: Members,
        model: Model | None,
        skills: Sequence[Skill] = (),
        history: HistoryStore | None = None,
        app: object = None,
    ) -> None:
        self.clock = time.time
        self._settings = settings
        self._library = library
        self._store = store
        self._members = members
        self._model = model
        self._attentive = [skill for skill in skills if isinstance(skill, Attentive)]
        self._reviewing = [skill for skill in skills if isinstance(skill, Reviewing)]
        self._gate = Gate(settings.access)
        self._graph = build_graph(settings, model, skills, app)
        self._recorder = history and Recorder(history, settings.model.history_days, model)

    @property
    def jobs(self) -> list[Job]:
        return [Job("history", timedelta(hours=6), self._expire_history)]

    async def _expire_history(self) -> None:
        if self._recorder:
            await self._recorder.expire(self.clock())
        if self._model:
            await self._model.budget.expire()

    async def title(self, message: str, user_id: int | None = None) -> str:
        """A title for a room that begins with this message."""
        worded = await self._model.title(message, user_id) if self._model and message.strip() else None
        return worded or plain_title(message)

    async def handle(self, message: Incoming) -> Reply | None:
        if refusal := self._gate.refusal(message):
            if refusal.repeated and message.event_id:
                return None  # answering a flood in a chat would only add to it
            notice = self._notice(
                message, refusal.reason, seconds=refusal.wait_s, id=f"{message.channel}:{message.user_id}"
            )
            return replace(notice, retry_after_s=refusal.wait_s)
        address, attempt = Address(message.channel, message.user_id, message.chat_id), _Attempt()
        source = requested_source.set(message.model_source)
        try:
            async with self._store.turn(address, message.event_id) as unit:
                return await self._take_turn(message, address, unit, attempt)
        except Repeated:
            return None
        except Exception as error:
            return self._apology(message, error, attempt)
        finally:
            requested_source.reset(source)

    async def _take_turn(
        self, message: Incoming, address: Address, unit: Unit, attempt: _Attempt
    ) -> Reply | None:
        before = await self._store.load(address)
        attempt.language = before.preferences.language
        context = Context() if message.one_off else Context.model_validate(before.context)
        member = await self._members.load(before.user_id or await self._store.enrol(address))
        retriever = await self._library.retriever()
        first = Turn(message, retriever, before.preferences, context, member, self.clock())
        first = replace(first, context=context.knowing(first.me, first.now))
        turn = Turn(**await self._graph.ainvoke(first, {"recursion_limit": _MAX_STEPS}))
        if turn.is_forgotten:
            return turn.reply
        for reviewer in self._reviewing:
            turn = reviewer.review(turn)
        for skill in () if turn.is_alert or message.anonymous else self._attentive:
            turn = await skill.follow(turn)
        context = turn.context.without(first.me).without(turn.me)
        kept = before.context if message.one_off else context.model_dump(mode="json", exclude_defaults=True)
        reply = with_addenda(turn)
        is_only_an_answer = turn.preferences == before.preferences and turn.command != "new"
        if turn.is_alert or (is_only_an_answer and unit.is_settled):
            attempt.answer = reply
        await self._store.save(address, before, Conversation(turn.member.id, turn.preferences, kept))
        if turn.member.guessed_zone != member.guessed_zone:
            await self._members.keep_zone(turn.member.id, turn.member.guessed_zone)
        if reply and self._recorder:
            await self._recorder.record(turn, reply)
        return reply

    def _apology(self, message: Incoming, error: Exception, attempt: _Attempt) -> Reply:
        urgent = self._urgent(message, self._language(message, attempt.language))
        if (cause := cause_of(error)) is None:
            log.error("A turn failed on %s.", message.channel, exc_info=error)
            return urgent or self._notice(message, "input.failed", attempt.language)
        if answer := attempt.answer or urgent:
            return replace(
                answer, text=f"{answer.text}\n\n{say(answer.language, f'outage.{cause}.answered')}"
            )
        return self._notice(message, f"outage.{cause}.failed", attempt.language)

    def _notice(self, message: Incoming, key: str, chosen: str | None = None, /, **values: object) -> Reply:
        """A reply that needs no database."""
        language = self._language(message, chosen)
        return Reply(say(language, key, **values), language, failed=True)

    def _urgent(self, message: Incoming, language: str) -> Reply | None:
        """Help in an emergency must not wait for the database, though it then goes by the words alone."""
        kb = self._library.kb
        if (alert := alerts.raised_by(message.text[:MAX_MESSAGE_CHARS], Person(), kb.alerts)) is None:
            return None
        region = region_for(kb, self._settings.agent.region, message.locale, language)
        return Reply(alerts.wording(alert, kb.alerts, [region], language), language, private=alert.private)

    def _language(self, message: Incoming, chosen: str | None) -> str:
        written = None if message.text.startswith("/") else detect_language(message.text[:MAX_MESSAGE_CHARS])
        return (
            chosen or written or language_of_locale(message.locale) or self._settings.response_style.language
        )
