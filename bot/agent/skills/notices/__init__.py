"""What the agencies said about a rumour or a recall."""

from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from bot.agent.context import health_groups
from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.notices import listing, wording
from bot.agent.skills.notices.cues import Cues
from bot.agent.turn import Turn
from bot.i18n import LANGUAGES, say
from bot.messages import Reply
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.script import fold
from bot.retrieval.retriever import Findings
from bot.sync.model import Notice
from bot.sync.notices import Notices

_LONGEST_QUESTION = 120  # characters; a longer message is more likely pasted than asked


class Services(Protocol):
    @property
    def notices(self) -> Notices: ...


def _answered(turn: Turn, notice: Notice) -> Turn:
    """A notice is written for everyone, so the house rules for this person come first."""
    language, question = turn.language, turn.question
    cautions = turn.retriever.find(question, turn.region).cautions if question else ()
    paragraphs = [
        *(caution.text[language] for caution in cautions if caution.topics),
        f"{wording.finding(notice, language)} [1]",
        wording.in_another_language([notice], language),
    ]
    conditions = question and turn.is_personal and health_groups(question.person, turn.retriever.kb.groups)
    is_private = bool(conditions or (cautions and turn.me))
    reply = replace(wording.cited_reply(paragraphs, [notice], language), private=is_private)
    context = turn.context.model_copy(update={"statement": None, "subject": turn.text})
    # With findings, the reply is reviewed for the member's allergies and medicines.
    return replace(turn, reply=reply, findings=Findings(), context=context, action=None)


def _with_aside(turn: Turn, notice: Notice) -> Turn:
    link = wording.linked(notice, wording.cite(0, notice, turn.language).label)
    aside = Reply(f"{wording.finding(notice, turn.language)}\n{link}", turn.language)
    return replace(turn, addenda=(*turn.addenda, aside))


def _unless_theirs(turn: Turn, notice: Notice) -> Turn:
    """Someone with needs who asks "may I have it?" is answered by the skills that know them."""
    is_theirs = turn.is_personal and eater_of(turn).has_needs
    return _with_aside(turn, notice) if is_theirs else _answered(turn, notice)


def _related(notice: Notice, language: str) -> Reply:
    """It may answer another claim than the member's, so it comes with the claim that it does answer."""
    link = wording.linked(notice, wording.cite(0, notice, language).label)
    parts = say(language, "notices.related", link=link), wording.finding(notice, language)
    return Reply("\n".join(parts), language)


def _with_note(turn: Turn, note: Reply) -> Turn:
    """Before the answer, but not ahead of a warning about a medicine."""
    if eater_of(turn).profile.medicines:
        return replace(turn, addenda=(*turn.addenda, note))
    return replace(turn, warnings=(*turn.warnings, note))


class NoticesSkill:
    commands: Collection[str] = ("news", "status")

    def __init__(self, services: Services) -> None:
        self._services = services

    async def run(self, turn: Turn) -> Turn:
        show = listing.news if turn.command == "news" else listing.status
        return replace(turn, reply=await show(turn, self._services.notices))

    async def screen(self, turn: Turn, asked: Turn) -> Turn | None:
        """The "I" of a chain message is a stranger, so nothing in it is remembered, proposed or logged."""
        if not Cues(turn.text).is_forwarded:
            return None
        notice = await self._services.notices.finder.answering(turn.text, "forwarded")
        if asked.is_alert:
            asked = _with_aside(asked, notice) if notice else asked
        elif notice:
            asked = _answered(asked, notice)
        elif asked.question and asked.question.own_subjects:
            asked = _with_note(asked, await self._none_found(turn))
        else:
            asked = replace(asked, reply=await self._none_found(turn))
        return replace(asked, context=turn.context, alert_joins=None)

    async def hear(self, turn: Turn) -> Turn | None:
        cues, question = Cues(turn.text), turn.question
        if cues.wants_news:
            return replace(turn, reply=await listing.news(replace(turn, text=""), self._services.notices))
        if cues.is_of_recalls:
            return await self._hear_recall(turn, cues)
        if followed := await self._follow_up(turn, cues):
            return followed
        if question and (question.timing.intent is Intent.HISTORY or question.wants_contents):
            return None
        if cues.doubts or cues.has_heard or cues.alleges:
            return await self._hear_rumour(turn, cues)
        if cues.is_alarming:
            notice = await self._services.notices.finder.answering(turn.text, "forwarded")
            return _answered(turn, notice) if notice else None
        if not cues.is_yes_or_no or len(turn.text) > _LONGEST_QUESTION:
            return None
        if not (notice := await self._services.notices.finder.answering(turn.text, "question")):
            return None
        return _unless_theirs(turn, notice)

    async def _follow_up(self, turn: Turn, cues: Cues) -> Turn | None:
        if not (subject := cues.other_subject):
            return None
        before = Cues(turn.context.subject)
        if before.is_of_recalls:
            return replace(turn, reply=await self._recalls(turn, Cues(subject)))
        if not (before.doubts or before.has_heard):
            return None
        notice = next(iter(await self._services.notices.search(subject, 1)), None)
        notice = notice if notice and notice.kind == "rebuttal" and subject in fold(notice.title) else None
        return replace(turn, reply=_related(notice, turn.language)) if notice else None

    async def _recalls(self, turn: Turn, cues: Cues) -> Reply:
        from bot.agent.skills.notices.recalls import answer_recalls

        return await answer_recalls(turn, cues, self._services.notices)

    async def _hear_recall(self, turn: Turn, cues: Cues) -> Turn:
        notices = self._services.notices
        is_hearsay = cues.doubts or cues.has_heard
        notice = await notices.finder.answering(turn.text, "rumour") if is_hearsay else None
        if notice and notice.kind == "rebuttal":
            return _answered(turn, notice)
        context = turn.context.model_copy(update={"statement": None, "subject": turn.text})
        return replace(turn, reply=await self._recalls(turn, cues), context=context)

    async def _hear_rumour(self, turn: Turn, cues: Cues) -> Turn | None:
        finder, text = self._services.notices.finder, turn.text
        notice = await finder.answering(text, "rumour")
        if notice is None and len(text) > _LONGEST_QUESTION // 3:
            notice = await finder.answering(text, "forwarded")
        is_hearsay = cues.doubts or cues.has_heard
        if notice and (is_hearsay or cues.is_yes_or_no or len(text) > _LONGEST_QUESTION // 3):
            return _answered(turn, notice) if is_hearsay else _unless_theirs(turn, notice)
        if notice:  # it may be a meal, which is still to be logged
            return _with_aside(turn, notice)
        if not ((turn.question and turn.question.asks) or (is_hearsay and cues.alleges)):
            return None
        related = await finder.answering(text, "related")
        if related and related.kind == "rebuttal":
            note = _related(related, turn.language)
        elif cues.doubts or (cues.has_heard and finder.index.is_current.any()):
            note = await self._none_found(turn)
        else:
            return None
        if cues.alleges and await self._guidelines_stray(turn):
            return replace(turn, reply=note)
        return _with_note(turn, note)

    async def _guidelines_stray(self, turn: Turn) -> bool:
        """Asked whether bananas cause cancer, they would tell of the potassium in them."""
        if not turn.question or eater_of(turn).has_needs:
            return False
        findings = turn.retriever.find(turn.question, turn.region)
        if findings.cautions or not findings.statements:
            return False
        said = "\n".join(each.text[language] for each in findings.statements for language in LANGUAGES)
        return not await self._services.notices.finder.is_on_claim(said, turn.text)

    async def _none_found(self, turn: Turn) -> Reply:
        sources = [each for each in await self._services.notices.health() if each.kind != "recall"]
        text = say(turn.language, "notices.none_on_claim", freshness=wording.freshness(sources, turn))
        return Reply(text, turn.language)
