"""One recommendation through its editions."""

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Ok, Role, Routes, Schema
from bot.adapters.web.routes.search.common import Passage, Query, as_passage
from bot.retrieval.editions.changes import steps
from bot.retrieval.language.question import Question
from bot.retrieval.retriever import Retriever
from bot.retrieval.statements import Statement

ROUTES = Routes(errors=OK_FALSE)


class KeyPath(Schema):
    key: str = Field(max_length=64)


class Step(Schema):
    older: str = Field(description="The key of the passage in the earlier edition.")
    relation: str
    reason: str
    confidence: float


class Edition(Passage):
    change: Step | None = Field(description="How it stands to the edition before.")


class Lineage(Ok):
    editions: list[Edition] = Field(description="Newest first. Empty if nothing speaks of the topic.")


def _lineage(retriever: Retriever, chain: list[Statement], language: str) -> Lineage:
    changes = {
        c.newer: Step(older=c.older.key, relation=c.relation, reason=c.reason, confidence=c.confidence)
        for c in steps(retriever.timeline, chain, language)
        if c.older
    }
    return Lineage(editions=[Edition(**dict(as_passage(s, language)), change=changes.get(s)) for s in chain])


@ROUTES.get("/api/lineages", Role.GUEST)
async def lineage_of_topic(call: Call, query: Query) -> Lineage:
    """The editions of the advice on a topic."""
    retriever = await call.app.library.retriever()
    chain = retriever.history_of(query.query, query.region_for(call))
    return _lineage(retriever, chain, query.language_for(call))


@ROUTES.get("/api/lineages/{key}", Role.GUEST)
async def lineage_of_statement(call: Call, path: KeyPath) -> Lineage:
    """The editions of the passage with this key, which is also a search hit's id."""
    retriever = await call.app.library.retriever()
    statement = retriever.statement(path.key)
    if statement is None or statement.source.id in retriever.added.shelf.pending:
        raise ApiError(404, "statement_not_found")
    return _lineage(retriever, retriever.editions_of(statement, Question(), {}), call.language)
