"""Review the links between editions that were found automatically."""

from typing import Literal

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, Call, InvalidField, Ok, Paging, Role, Routes, Schema
from bot.adapters.web.routes.documents.common import to_the_end
from bot.adapters.web.routes.search.common import as_passage
from bot.errors import SetupError
from bot.knowledge.schema import Relation
from bot.messages import Status
from bot.retrieval.editions.changes import reason_for
from bot.retrieval.editions.corrections import BY_THE_OPERATOR, IN_PART, NO_LINK, WHOLLY
from bot.retrieval.editions.decisions import decide
from bot.retrieval.editions.model import Succession
from bot.retrieval.editions.relations import FoundLink
from bot.retrieval.retriever import Retriever

ROUTES = Routes(errors=OK_FALSE)


class Filter(Paging):
    document: str | None = Field(default=None, max_length=300, description="Only links with this document.")
    decided: bool | None = None


class End(Schema):
    """A passage, or with no `text` a whole document."""

    key: str
    document: str
    title: str
    year: int | None
    page: int | None = None
    status: Status | None = None
    text: str | None = None


class Link(Schema):
    kind: Literal["documents", "statements"]
    older: End
    newer: End
    relation: str
    reason: str
    confidence: float
    is_decided: bool
    choices: list[str] = Field(description="What the relation may be set to.")


class Links(Ok):
    total: int
    items: list[Link]


class Decision(Schema):
    older: str = Field(min_length=1, max_length=300, description="The `key` of the older end.")
    newer: str = Field(min_length=1, max_length=300)
    relation: str = Field(
        default="confirm", max_length=50, description="`confirm`, one of its `choices`, or `auto` to undo."
    )


class Decided(Ok):
    relation: str


def _document(retriever: Retriever, name: str, page: int | None = None) -> End:
    identity = retriever.added.shelf.editions[name].identity
    return End(key=name, document=name, title=identity.title or name, year=identity.year, page=page)


def _between_documents(retriever: Retriever, found: Succession) -> Link:
    return Link(
        kind="documents",
        older=_document(retriever, found.older),
        newer=_document(retriever, found.newer, found.page),
        relation=WHOLLY if found.whole else IN_PART,
        reason=found.reason,
        confidence=found.confidence,
        is_decided=found.reason == BY_THE_OPERATOR,
        choices=[WHOLLY, IN_PART, NO_LINK],
    )


def _between_statements(retriever: Retriever, found: FoundLink, language: str) -> Link:
    def end(ref: int | str) -> End:
        return End(**dict(as_passage(retriever.timeline.statement(ref), language)))

    relations = [Relation.DEPRECATED] if found.newer is None else list(Relation)
    return Link(
        kind="statements",
        older=end(found.older),
        newer=_document(retriever, found.newer_document) if found.newer is None else end(found.newer),
        relation=found.relation.value,
        reason=reason_for(found, language),
        confidence=found.confidence,
        is_decided=found.is_confirmed,
        choices=[*(relation.value for relation in relations), NO_LINK],
    )


@ROUTES.get("/api/admin/lineages", Role.NUTRITIONIST)
async def proposed_links(call: Call, query: Filter) -> Links:
    """Those not yet decided come first: whole documents, then statements, the least sure first."""
    retriever = await call.app.library.retriever()
    every = [
        *(_between_documents(retriever, found) for found in retriever.added.successions),
        *(_between_statements(retriever, found, call.language) for found in retriever.timeline.found),
    ]
    links = [
        link
        for link in every
        if query.document in (None, link.older.document, link.newer.document)
        and query.decided in (None, link.is_decided)
    ]
    links.sort(key=lambda link: (link.is_decided, link.kind, link.confidence))
    return Links(total=len(links), items=links[query.offset :][: query.limit])


@ROUTES.post("/api/admin/lineages", Role.NUTRITIONIST)
async def decide_link(call: Call, body: Decision) -> Decided:
    """Confirm or correct a link. Answers go by it at once."""
    library = call.app.library
    retriever = await library.retriever()
    relation = {"confirm": None, "auto": NO_LINK}.get(body.relation, body.relation)
    try:
        correction = decide(retriever.timeline, retriever.added, body.older, body.newer, relation)
    except SetupError as error:
        raise InvalidField("relation", str(error)) from None

    async def keep() -> None:
        async with library.changing():
            await call.app.documents.correct(correction, forget=body.relation == "auto")

    await to_the_end(keep())
    return Decided(relation="auto" if body.relation == "auto" else correction.relation)
