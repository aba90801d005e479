"""Official notices."""

from datetime import UTC, date, datetime
from typing import Any

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Camel, Role, Routes, Schema
from bot.errors import SetupError
from bot.sync.errors import AlreadySyncingError
from bot.sync.model import Kind, Notice

ROUTES = Routes(errors=OK_FALSE)

MAX_PAGE_SIZE = 100
MAX_FOUND = 100  # by one search


class NewsQuery(Camel):
    page: int = Field(default=1, ge=1, le=10**7)
    page_size: int = Field(default=10, ge=1, le=MAX_PAGE_SIZE)
    kind: Kind | None = None
    query: str = Field(default="", max_length=200, description="Search, and order by relevance.")


class NewsPath(Schema):
    id: str = Field(max_length=200)


class Headline(Camel):
    id: str
    title: str
    published_date: date | None
    source_url: str
    kind: Kind
    agency: str
    conclusion: str


class NewsItem(Headline):
    content: str
    is_current: bool


class NewsPage(Camel):
    ok: bool = True
    page: int
    page_size: int
    total: int
    total_pages: int
    items: list[Headline]


class OneNewsItem(Schema):
    ok: bool = True
    item: NewsItem


class NewsFiles(Schema):
    ok: bool = True
    files: list[str]


class NewsSource(Camel):
    source: str
    name: str
    last_success: datetime | None
    problem: str | None


class NewsSources(Schema):
    ok: bool = True
    sources: list[NewsSource]


class Synced(Camel):
    ok: bool = True
    total: int
    new_count: int
    updated_count: int
    generated_at: datetime
    sources: list[NewsSource]


def _headline(notice: Notice, call: Call) -> dict[str, Any]:
    return {
        "id": str(notice.id),
        "title": notice.title,
        "published_date": notice.date,
        "source_url": notice.url,
        "kind": notice.kind,
        "agency": notice.agency[call.language],
        "conclusion": notice.conclusion,
    }


async def _sources(call: Call) -> list[NewsSource]:
    return [
        NewsSource(
            source=s.source, name=s.label[call.language], last_success=s.last_success, problem=s.problem
        )
        for s in await call.app.notices.health()
    ]


@ROUTES.get("/api/news", Role.GUEST)
async def news(call: Call, query: NewsQuery) -> NewsPage:
    """The agencies' notices, newest first."""
    held, kind, size = call.app.notices, query.kind, query.page_size
    start = (query.page - 1) * size
    if query.query:
        found = await held.finder.search(query.query, MAX_FOUND, kind)
        total, notices = len(found), found[start : start + size]
    else:
        total, notices = await held.rows.count(kind), await held.latest(size, start, kind)
    items = [Headline(**_headline(notice, call)) for notice in notices]
    pages = max(1, -(-total // size))
    return NewsPage(page=query.page, page_size=size, total=total, total_pages=pages, items=items)


@ROUTES.post("/api/news/sync", Role.ADMIN)
async def sync_news(call: Call) -> Synced:
    """Sync the notices now. Under DIETBOT_OFFLINE, only the sources whose address the operator has set."""
    notices = call.app.notices
    if not (sources := notices.operators_sources if call.settings.offline else notices.sources):
        raise ApiError(409, "news_sync_has_no_sources")
    try:
        reports = await notices.sync(sources)
    except AlreadySyncingError:
        raise ApiError(409, "news_sync_running") from None
    except SetupError as error:
        raise ApiError(503, str(error)) from None
    if not any(report.is_read for report in reports):
        raise ApiError(503, "news_sync_failed", reason="; ".join(f"{r.source}: {r.problem}" for r in reports))
    return Synced(
        total=await notices.rows.count(),
        new_count=sum(report.new for report in reports),
        updated_count=sum(report.updated for report in reports),
        generated_at=datetime.now(UTC),
        sources=await _sources(call),
    )


@ROUTES.get("/api/news/{id}", Role.GUEST)
async def news_item(call: Call, path: NewsPath) -> OneNewsItem:
    """One version of a notice, by its id or its name in news-files."""
    number = path.id.removesuffix(".md").rpartition("_")[2]
    notice = await call.app.notices.get(int(number)) if number.isdecimal() else None
    if notice is None:
        raise ApiError(404, "news_not_found")
    return OneNewsItem(
        item=NewsItem(**_headline(notice, call), content=notice.text, is_current=notice.is_current)
    )


@ROUTES.get("/api/news-files", Role.GUEST)
async def news_files(call: Call) -> NewsFiles:
    """A name for each notice, as `<date>_<id>.md`."""
    return NewsFiles(
        files=[f"{row.date or 'undated'}_{row.id}.md" for row in await call.app.notices.rows.names()]
    )


@ROUTES.get("/api/admin/news/sources", Role.ADMIN)
async def news_sources(call: Call) -> NewsSources:
    """Each source's last success, and what went wrong at its last sync."""
    return NewsSources(sources=await _sources(call))
