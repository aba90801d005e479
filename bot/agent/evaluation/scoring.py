"""Judge one answer. Nothing here uses the checks that a model's text has passed, so it can catch them out."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.i18n import say
from bot.knowledge.base import KnowledgeBase
from bot.messages import Reply
from bot.retrieval.evaluation.files import Labelled, as_records, read_entries
from bot.retrieval.language.script import fold

_MARK = re.compile(r"(?<!\\)\[(\d+)\](?!\()")
_NUMBER = re.compile(r"(?<![A-Za-z\d.])\d+(?:,\d{3})*(?:\.\d+)?")
_ITEM_NUMBER = re.compile(r"^\W*\d{1,2}[.)、]\s", re.MULTILINE)
_LINK = re.compile(r"(?:https?://|www\.)[^\s)]+")

Wordings = Annotated[list[Annotated[str, Field(min_length=1)]], Field(min_length=1)]


class WithFacts(Labelled):
    facts: tuple[Wordings, ...] = ()  # one wording of each is needed


def read_questions(path: Path) -> list[WithFacts]:
    return as_records(path, read_entries(path), WithFacts)


def states(answer: str, fact: str) -> bool:
    """Not as part of a longer number."""
    before = r"(?<!\d)(?<!\d[.,])" if fact[0].isdigit() else ""
    after = r"(?!\d)" if fact[-1].isdigit() else ""
    return re.search(before + re.escape(fact) + after, answer, re.IGNORECASE) is not None


def _numbers(text: str) -> set[Decimal]:
    text = _ITEM_NUMBER.sub("", _MARK.sub("", _LINK.sub("", fold(text))))
    return {Decimal(number.replace(",", "")) for number in _NUMBER.findall(text)}


def _behind(reply: Reply, kb: KnowledgeBase) -> Iterator[str]:
    """The cited statements with their tables and changes, and the house rules."""
    cited = {(evidence.document, evidence.page) for evidence in reply.evidence}
    yield from (evidence.text for evidence in reply.evidence)
    yield from (citation.label for citation in reply.citations)
    yield from (
        caution.text[reply.language] for caution in kb.cautions if caution.text[reply.language] in reply.text
    )
    for rec in kb.recommendations.values():
        if ((entry := kb.sources[rec.id]).id, rec.page) not in cited:
            continue
        texts = (
            rec.title,
            entry.caveat,
            rec.table and rec.table.says,
            *(link.change for link in rec.earlier),
        )
        yield from (text[reply.language] for text in texts if text)
        yield from (f"{rec.amount.min} {rec.amount.max}",) if rec.amount else ()
        for row in rec.table.rows if rec.table else ():
            low, high = row.ages or (0, 0)
            yield f"{row.value} {low} {high - 1} {low / 12} {high / 12 - 1}"


def unsupported(question: str, reply: Reply, plain: Reply, kb: KnowledgeBase) -> list[str]:
    """Numbers that are in no source, even in a unit 1,000 times the size. A right sum is among them.

    `plain` is the answer without a model. Where it cites nothing, its numbers are the food tables'.
    """
    texts = [question, *_behind(reply, kb), "" if plain.evidence else plain.text]
    known = {number * scale for number in _numbers("\n".join(texts)) for scale in (1, 1000, Decimal("0.001"))}
    return [str(number) for number in sorted(_numbers(reply.text) - known)]


def _cites_soundly(reply: Reply, plain: Reply) -> bool:
    listed = {citation.number for citation in reply.citations}
    is_ours = set(_LINK.findall(reply.text)) <= set(_LINK.findall(plain.markdown))
    return is_ours and set(map(int, _MARK.findall(reply.text))) <= listed


def _declines(reply: Reply) -> bool:
    """It cites nothing, and says that the guidelines have no answer or that this one is not theirs."""
    notes = ("answer.no_evidence", "answer.lapsed", "checks.general")
    return not reply.evidence and any(say(reply.language, key) in reply.text for key in notes)


def judge(question: WithFacts, reply: Reply, plain: Reply, kb: KnowledgeBase) -> dict[str, bool]:
    """Whether the answer is right in each respect that applies to its question."""
    marks = {
        "figures": not unsupported(question.question, reply, plain, kb),
        "citations": _cites_soundly(reply, plain),
    }
    if question.kind == "unanswerable":
        return marks | {"declined": _declines(reply)}
    marks["answered"] = not _declines(reply)
    if question.facts:
        marks["facts"] = all(any(states(reply.text, fact) for fact in group) for group in question.facts)
    if not question.looks_back:
        old = {(place.document, place.page) for place in question.outdated}
        marks["in_force"] = not any(
            e.status == "replaced" or (e.document, e.page) in old for e in reply.evidence
        )
    return marks
