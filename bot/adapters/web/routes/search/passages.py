"""Search the guidelines and the notices."""

from itertools import zip_longest

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, Call, InvalidField, Ok, Role, Routes, Schema
from bot.adapters.web.routes.search.common import Query, as_passage, source_path
from bot.messages import MAX_EVIDENCE_CHARS, Status
from bot.retrieval.statements import Statement
from bot.settings.legacy import SourceType
from bot.sync.model import Notice

ROUTES = Routes(errors=OK_FALSE)


class Search(Query):
    top_k: int | None = Field(default=None, ge=1, description="Default 5, and at most 12.")
    source_types: list[SourceType] | None = None
    force_refresh: bool = Field(default=False, description="Has no effect: the index is never stale.")


class Hit(Schema):
    id: str
    source_type: SourceType
    title: str
    source_path: str
    published_date: str | None = Field(description="A notice's date, or a guideline's year.")
    score: float = Field(default=1, description="One over its rank.")
    snippet: str
    document: str
    page: int | None = None
    edition: str
    year: int | None
    status: Status


class Hits(Ok):
    query: str
    total_hits: int
    hits: list[Hit]


def _statement_hit(statement: Statement, language: str) -> Hit:
    passage = as_passage(statement, language)
    return Hit(
        id=passage.key,
        source_type="nutrition_rules" if statement.written else "uploaded_knowledge",
        source_path=source_path(statement.source),
        published_date=str(passage.year) if passage.year else None,
        snippet=passage.text,
        **passage.model_dump(include={"title", "document", "page", "edition", "year", "status"}),
    )


def _notice_hit(notice: Notice, language: str) -> Hit:
    return Hit(
        id=str(notice.id),
        source_type="mohw_news",
        title=notice.title,
        source_path=notice.url,
        published_date=notice.date.isoformat() if notice.date else None,
        snippet=(notice.conclusion or notice.text)[:MAX_EVIDENCE_CHARS],
        document=notice.source,
        edition=f"{notice.agency[language]} {notice.date or ''}".strip(),
        year=notice.date.year if notice.date else None,
        status="current" if notice.is_current else "replaced",
    )


async def _search(call: Call, asked: Search) -> Hits:
    rag, language = call.settings.rag, asked.language_for(call)
    count = asked.top_k or rag.search.default_top_k
    if count > rag.search.max_top_k:
        raise InvalidField("top_k", f"Input should be less than or equal to {rag.search.max_top_k}")
    wanted = set(asked.source_types or rag.enabled_sources) & set(rag.enabled_sources)
    retriever = await call.app.library.retriever()
    question = retriever.read(asked.query)
    findings = retriever.find(question, asked.region_for(call))
    statements = [_statement_hit(s, language) for s in findings.statements + findings.runners_up]
    guidelines = [hit for hit in statements if hit.source_type in wanted]
    notices = await call.app.notices.search(asked.query, count) if "mohw_news" in wanted else []
    in_turn = zip_longest(guidelines[:count], [_notice_hit(notice, language) for notice in notices])
    best = list({hit.id: hit for pair in in_turn for hit in pair if hit}.values())[:count]
    hits = [hit.model_copy(update={"score": round(1 / rank, 3)}) for rank, hit in enumerate(best, 1)]
    return Hits(query=asked.query, total_hits=len(hits), hits=hits)


@ROUTES.get("/api/rag/search", Role.GUEST)
async def search_by_query(call: Call, query: Search) -> Hits:
    """The evidence for a question, best first."""
    return await _search(call, query)


@ROUTES.post("/api/rag/search", Role.GUEST)
async def search_by_body(call: Call, body: Search) -> Hits:
    """The evidence for a question, best first."""
    return await _search(call, body)
