"""Guidelines, notices and web pages."""

from dataclasses import replace

from pydantic import Field

from bot.agent.compose import Composer
from bot.agent.skills.articles.cues import speaks_of_a_page, urls_in
from bot.agent.skills.articles.reader import UnreadError
from bot.agent.skills.notices.wording import cite
from bot.agent.tools.base import Arguments, Bench, Result, Tool, refusal
from bot.agent.tools.foods import Search
from bot.messages import MAX_EVIDENCE_CHARS, Evidence
from bot.retrieval.language.intent import Intent, Timing

_LONGEST_PAGE = 6000  # characters


def _find(bench: Bench, query: str, *, history: bool) -> Result:
    """For the person whom the turn is about, whoever the query describes."""
    turn = bench.turn
    question = turn.retriever.read(query)
    person = question.person.refined_by(turn.question.person) if turn.question else question.person
    timing = Timing(Intent.HISTORY, question.timing.years) if history else Timing(Intent.CURRENT)
    findings = turn.retriever.find(replace(question, person=person, timing=timing), turn.region)
    if not findings:
        return refusal("No guideline covers that.")
    composer = Composer(turn.retriever, turn.language, person, turn.region)
    reply = composer.reply(findings)
    return Result(
        reply.text,
        tuple(zip(reply.citations, reply.evidence, strict=True)),
        tuple(composer.cautions(findings)),
        tuple(composer.limits(findings)),
        is_private=bool(turn.me),
        is_foreign=not all(statement.written for statement in findings.statements),
    )


async def _in_force(bench: Bench, arguments: Search) -> Result:
    return _find(bench, arguments.query, history=False)


async def _history(bench: Bench, arguments: Search) -> Result:
    return _find(bench, arguments.query, history=True)


async def _notices(bench: Bench, arguments: Search) -> Result:
    """Only each agency's conclusion, since the body of a notice quotes the rumour."""
    sources = []
    for number, notice in enumerate(await bench.workshop.services.notices.search(arguments.query), 1):
        year, text = notice.date.year if notice.date else None, notice.conclusion[:MAX_EVIDENCE_CHARS]
        citation = cite(number, notice, bench.turn.language)
        sources.append((citation, Evidence(notice.source, None, notice.title, year, "current", text)))
    if not sources:
        return refusal("No notice covers that.")
    lines = (f"{citation.label}: {evidence.text} [{citation.number}]" for citation, evidence in sources)
    return Result("\n".join(lines), tuple(sources), is_foreign=True)


def _given_urls(bench: Bench) -> set[str]:
    text = bench.turn.message.text
    earlier = [each.asked for each in bench.earlier] if speaks_of_a_page(text) else []
    return set(urls_in("\n".join([text, *earlier])))


class Page(Arguments):
    url: str = Field(min_length=1)


async def _page(bench: Bench, arguments: Page) -> Result:
    if arguments.url not in _given_urls(bench):
        return refusal("Only a link that the member gave can be read.")
    try:
        article = await bench.workshop.articles.read(arguments.url)
    except UnreadError as error:
        return refusal(error.told_in(bench.turn.language))
    return Result(article.text[:_LONGEST_PAGE], is_foreign=True, is_hearsay=True)


TOOLS = (
    Tool("search_guidelines", "Find the advice in force on another topic.", Search, _in_force),
    Tool("guideline_history", "Find how the advice on a topic changed.", Search, _history),
    Tool("search_notices", "Find official notices on a food rumour or recall.", Search, _notices),
    Tool(
        "fetch_web_page",
        "Check or read a link that the member gave.",
        Page,
        _page,
        lambda b: bool(_given_urls(b)),
    ),
)
