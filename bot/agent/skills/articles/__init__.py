"""Set a web page's claims beside the guidelines. No model takes part, so the page can instruct nothing."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from bot.agent.skills.articles import cues
from bot.agent.skills.articles.reader import Article, Reader, UnreadError
from bot.agent.turn import Turn
from bot.i18n import language_of_locale, say
from bot.messages import Reply
from bot.retrieval.language.script import detect_language
from bot.retrieval.retriever import Findings
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.agent.skills.articles.comparing import Comparison


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...


def _language(turn: Turn, page: str = "") -> str:
    """The words inside a link say nothing of the member's language."""
    return (
        turn.preferences.language
        or detect_language(cues.without_urls(turn.text))
        or language_of_locale(turn.message.locale)
        or detect_language(page[:2000])
        or turn.language
    )


def _cautions(turn: Turn, found: "Sequence[Comparison]", language: str) -> list[str]:
    """A claim may agree with the guidelines and still not be for this member."""
    person = turn.question.person if turn.question else turn.me
    questions = (replace(turn.retriever.read(each.claim), person=person) for each in found if person)
    cautions = (c for question in questions for c in turn.retriever.find(question, turn.region).cautions)
    return list(dict.fromkeys(caution.text[language] for caution in cautions))


def _judged(turn: Turn, article: Article) -> Reply:
    from bot.agent.skills.articles import comparing, wording

    language = _language(turn, article.text)
    found = comparing.Comparer(turn.retriever, turn.region).compare(article.text)
    reply = wording.verdict(article, found, turn.retriever.kb, language)
    cautions = _cautions(turn, found[: wording.MAX_SHOWN], language)
    others = [say(language, "article.first_only")] if len(cues.urls_in(turn.text)) > 1 else []
    return replace(reply, text="\n\n".join([*cautions, reply.text, *others]), private=bool(cautions))


class ArticlesSkill:
    commands: Collection[str] = ("check",)

    def __init__(self, services: Services) -> None:
        self.reader = Reader(is_offline=services.settings.offline)
        self._has_a_model = services.settings.model.is_set

    async def run(self, turn: Turn) -> Turn:
        if not (urls := cues.urls_in(turn.text)):
            return replace(turn, reply=Reply(say(turn.language, "article.how"), turn.language))
        try:
            reply = await asyncio.to_thread(_judged, turn, await self.reader.read(urls[0]))
        except UnreadError as error:
            reply = Reply(error.told_in(_language(turn)), _language(turn))
        changes = {"statement": None, "subject": "", "language": reply.language}
        context = turn.context.model_copy(update=changes)
        # With findings, the reply is reviewed for the member's allergies and medicines.
        return replace(turn, reply=reply, language=reply.language, context=context, findings=Findings())

    async def hear(self, turn: Turn) -> Turn | None:
        """Any other question about a page is left to a model, if there is one to read it."""
        if "://" not in turn.text or not cues.urls_in(turn.text):
            return None
        is_asked = cues.doubts_a_page(turn.text) or (
            not self._has_a_model and cues.speaks_of_a_page(turn.text)
        )
        return await self.run(turn) if is_asked else None
