"""Diary entries and own foods. Every write is one change that can be undone, and is made at most once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Select, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables.core import users
from bot.storage.tables.diary import diary_changes, diary_entries, diary_offers, own_foods

UNDO_FOR = timedelta(days=7)
OFFER_FOR = timedelta(days=1)

Shelf = Literal["diary_entries", "own_foods"]
_TABLES = {table.name: table for table in (diary_entries, own_foods)}


class Stale(Exception):
    """The request was carried out already, or what it is about has changed or is someone else's."""


@dataclass(frozen=True, slots=True)
class Row:
    id: int  # 0 until it is stored
    version: int
    day: date
    content: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Change:
    id: int
    shelf: Shelf
    before: tuple[Row, ...]
    after: tuple[Row, ...]  # as read back


# A write that stands or falls with a change, given the rows that it wrote. It may raise Stale.
Companion = Callable[[AsyncConnection, Sequence[Row]], Awaitable[None]]


class DiaryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def between(self, user_id: int, first: date, last: date) -> list[Row]:
        return await self._read(
            _owned(diary_entries, user_id).where(diary_entries.c.day.between(first, last))
        )

    async def entry(self, user_id: int, entry_id: int) -> Row | None:
        return next(iter(await self._read(_owned(diary_entries, user_id).filter_by(id=entry_id))), None)

    async def latest(self, user_id: int, limit: int) -> list[Row]:
        """The entries written last, the latest first."""
        order = (diary_entries.c.version.desc(), diary_entries.c.id.desc())
        return await self._read(_owned(diary_entries, user_id).order_by(None).order_by(*order).limit(limit))

    async def own_foods(self, user_id: int) -> list[Row]:
        return await self._read(_owned(own_foods, user_id))

    async def change(
        self,
        user_id: int,
        now: datetime,
        shelf: Shelf,
        write: Sequence[Row] = (),
        remove: Sequence[Row] = (),
        *,
        token: str | None = None,
        offer_id: int | None = None,
        also: Companion | None = None,
    ) -> Change:
        """Raises Stale unless each stored row is as it was read, the token is new and the offer is open."""
        table = _TABLES[shelf]
        async with self._database.write() as connection:
            await _lock(connection, user_id)
            await connection.execute(diary_changes.delete().where(diary_changes.c.made_at < now - UNDO_FOR))
            await _spend(connection, user_id, token, offer_id)
            expected = {row.id: row.version for row in (*write, *remove) if row.id}
            before = await _take(connection, table, user_id, list(expected))
            if {row.id: row.version for row in before} != expected:
                raise Stale
            record = {"user_id": user_id, "made_at": now, "shelf": shelf, "token": token, "is_undone": False}
            record |= {
                "before": [[r.id, r.version, r.day.isoformat(), r.content] for r in before],
                "written": [],
            }
            change_id = await connection.scalar(diary_changes.insert().returning(diary_changes.c.id), record)
            after = [await _put(connection, table, user_id, row, change_id) for row in write]
            this_one = diary_changes.update().filter_by(id=change_id)
            await connection.execute(this_one, {"written": [row.id for row in after]})
            if also:
                await also(connection, after)
        return Change(change_id, shelf, tuple(before), tuple(after))

    async def undo(self, user_id: int, now: datetime, change_id: int | None = None) -> Change:
        """Take back the last change, or the one named. Raises Stale if a later one rests on it."""
        query = select(diary_changes).filter_by(user_id=user_id, is_undone=False)
        query = query.where(diary_changes.c.made_at >= now - UNDO_FOR).order_by(diary_changes.c.id.desc())
        async with self._database.write() as connection:
            await _lock(connection, user_id)
            query = query if change_id is None else query.filter_by(id=change_id)
            if (change := (await connection.execute(query.limit(1))).first()) is None:
                raise Stale
            table = _TABLES[change.shelf]
            current = await _take(connection, table, user_id, change.written)
            if [row.version for row in current] != [change.id] * len(change.written):
                raise Stale
            earlier = [
                Row(id_, v, date.fromisoformat(day), content) for id_, v, day, content in change.before
            ]
            restored = [await _put(connection, table, user_id, row, row.version) for row in earlier]
            await connection.execute(diary_changes.update().filter_by(id=change.id), {"is_undone": True})
        return Change(change.id, change.shelf, tuple(current), tuple(restored))

    async def offer(self, user_id: int, now: datetime, content: Any) -> int:
        async with self._database.write() as connection:
            await connection.execute(diary_offers.delete().where(diary_offers.c.made_at < now - OFFER_FOR))
            row = {"user_id": user_id, "made_at": now, "content": content}
            return int(await connection.scalar(diary_offers.insert().returning(diary_offers.c.id), row))

    async def offered(self, user_id: int, since: datetime, offer_id: int | None) -> tuple[int, Any] | None:
        """The id and content of the last offer, or of the one named. A closed offer has no content."""
        query = select(diary_offers).filter_by(user_id=user_id).where(diary_offers.c.made_at >= since)
        query = query if offer_id is None else query.filter_by(id=offer_id)
        async with self._database.read() as connection:
            row = (await connection.execute(query.order_by(diary_offers.c.id.desc()).limit(1))).first()
        return None if row is None else (row.id, row.content)

    async def decline(self, user_id: int, offer_id: int) -> None:
        async with self._database.write() as connection:
            await _lock(connection, user_id)
            await _spend(connection, user_id, None, offer_id)

    async def _read(self, query: Select[Any]) -> list[Row]:
        async with self._database.read() as connection:
            return [Row(**row) for row in (await connection.execute(query)).mappings()]


def _owned(table: Table, user_id: int) -> Select[Any]:
    columns = table.c["id", "version", "day", "content"]
    return select(*columns).filter_by(user_id=user_id).order_by(table.c.id)


async def _lock(connection: AsyncConnection, user_id: int) -> None:
    """One writer for each member, where several processes share PostgreSQL."""
    await connection.execute(select(users.c.id).filter_by(id=user_id).with_for_update())


async def _spend(connection: AsyncConnection, user_id: int, token: str | None, offer_id: int | None) -> None:
    if token and await connection.scalar(select(diary_changes.c.id).filter_by(user_id=user_id, token=token)):
        raise Stale
    if offer_id is not None:
        offer = {"user_id": user_id, "id": offer_id}
        if not await connection.scalar(select(diary_offers.c.content).filter_by(**offer)):
            raise Stale
        # Emptied, not deleted, or a repeated "1" would answer the offer before it.
        await connection.execute(diary_offers.update().filter_by(**offer), {"content": []})


async def _take(connection: AsyncConnection, table: Table, user_id: int, ids: Sequence[int]) -> list[Row]:
    found = await connection.execute(_owned(table, user_id).where(table.c.id.in_(ids)))
    rows = [Row(**row) for row in found.mappings()]
    await connection.execute(table.delete().filter_by(user_id=user_id).where(table.c.id.in_(ids)))
    return rows


async def _put(connection: AsyncConnection, table: Table, user_id: int, row: Row, version: int) -> Row:
    values = {"user_id": user_id, "version": version, "day": row.day, "content": row.content}
    insert = table.insert().returning(*table.c["id", "version", "day", "content"])
    return Row(*(await connection.execute(insert, values | ({"id": row.id} if row.id else {}))).one())
