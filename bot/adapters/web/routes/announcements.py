"""Announcements: written as drafts, shown once published."""

from datetime import UTC, datetime
from typing import Annotated, Any

from sqlalchemy import Row

from bot.adapters.web.api import Call, Camel, Paging, Role, Routes, RowId, Schema
from bot.adapters.web.api.schemas import text
from bot.storage.announcements import ARCHIVED, PUBLISHED
from bot.storage.members import in_utc

ROUTES = Routes()

Title = Annotated[str, text(200)]
Content = Annotated[str, text(10_000)]


class Numbered(Schema):
    id: RowId


class Draft(Schema):
    title: Title
    content: Content


class Edit(Schema):
    title: Title | None = None
    content: Content | None = None


class Announcement(Camel):
    id: int
    title: str
    content: str
    status: str
    created_at: datetime
    published_at: datetime | None


def _shown(row: Row[Any]) -> Announcement:
    times = {
        "created_at": in_utc(row.created_at),
        "published_at": row.published_at and in_utc(row.published_at),
    }
    return Announcement.model_validate(row._asdict() | times)


async def _changed(call: Call, number: int, **values: object) -> Announcement:
    if row := await call.site.announcements.change(number, **values):
        return _shown(row)
    raise call.refusal(404, "not_found")


@ROUTES.get("/api/announcements/current", Role.ANYONE)
async def current_announcement(call: Call) -> Announcement:
    """The one published last; 404 if there is none."""
    if row := await call.site.announcements.current():
        return _shown(row)
    raise call.refusal(404, "no_announcement")


@ROUTES.get("/api/admin/announcements", Role.ADMIN)
async def list_announcements(call: Call, query: Paging) -> list[Announcement]:
    """Newest first, drafts and archived ones included."""
    return [_shown(row) for row in await call.site.announcements.page(query.limit, query.offset)]


@ROUTES.post("/api/admin/announcements", Role.ADMIN, statuses=(201,))
async def add_announcement(call: Call, body: Draft) -> Announcement:
    """Write a draft."""
    return _shown(await call.site.announcements.add(body.title, body.content, datetime.now(UTC)))


@ROUTES.patch("/api/admin/announcements/{id}", Role.ADMIN)
async def edit_announcement(call: Call, path: Numbered, body: Edit) -> Announcement:
    """Change its title or content."""
    return await _changed(call, path.id, **body.model_dump(exclude_none=True))


@ROUTES.post("/api/admin/announcements/{id}/publish", Role.ADMIN)
async def publish_announcement(call: Call, path: Numbered) -> Announcement:
    """Make it the current one."""
    return await _changed(call, path.id, status=PUBLISHED, published_at=datetime.now(UTC))


@ROUTES.post("/api/admin/announcements/{id}/archive", Role.ADMIN)
async def archive_announcement(call: Call, path: Numbered) -> Announcement:
    """Stop showing it."""
    return await _changed(call, path.id, status=ARCHIVED)
