"""What admins tell everyone who opens the web client."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Row, select

from bot.storage.database import Database
from bot.storage.tables.web import announcements

DRAFT, PUBLISHED, ARCHIVED = "draft", "published", "archived"


class AnnouncementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self) -> Row[Any] | None:
        """The one published last."""
        query = (
            select(announcements).filter_by(status=PUBLISHED).order_by(announcements.c.published_at.desc())
        )
        return next(iter(await self._database.look_up(query.limit(1))), None)

    async def page(self, limit: int, offset: int) -> Sequence[Row[Any]]:
        query = select(announcements).order_by(announcements.c.id.desc())
        return await self._database.look_up(query.limit(limit).offset(offset))

    async def add(self, title: str, content: str, at: datetime) -> Row[Any]:
        row = {"title": title, "content": content, "status": DRAFT, "created_at": at}
        async with self._database.write() as connection:
            return (await connection.execute(announcements.insert().returning(announcements), row)).one()

    async def change(self, number: int, **values: object) -> Row[Any] | None:
        changed = announcements.update().filter_by(id=number).values({"id": number} | values)
        async with self._database.write() as connection:
            return (await connection.execute(changed.returning(announcements))).first()
