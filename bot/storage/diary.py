"""Diary entries and own foods. Every write is one change that can be undone, and is made at most once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Select, Table, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.members import MemberRows
from bot.storage.tables.diary import diary_changes, diary_entries, diary_offers, own_foods

UNDO_FOR = timedelta(days=7)
OFFER_FOR = timedelta(days=1)

Shelf = Literal["diary_entries", "own_foods"]
_TABLES = {table.name: table for table in (diary_entries, own_foods)}
_GLANCE_DAYS = 62
_COLUMNS = ("id", "version", "day", "content")


def _owned(table: Table) -> Select[*tuple[Any, ...]]:
    return select(*table.c[_COLUMNS]).where(table.c.user_id == bindparam("user"))


_ENTRY = diary_entries.c
_BETWEEN = (
    _owned(diary_entries).where(_ENTRY.day.between(bindparam("first"), bindparam("last"))).order_by("id")
)
_LATEST = _owned(diary_entries).order_by(_ENTRY.version.desc(), _ENTRY.id.desc()).limit(bindparam("most"))
_OWN_FOODS = _owned(own_foods).order_by("id")
_BY_ID = {name: _owned(t).where(t.c.id.in_(bindparam("ids"))).order_by("id") for name, t in _TABLES.items()}
_PUT = {name: table.insert().returning(*table.c[_COLUMNS]) for name, table in _TABLES.items()}
_ADD_CHANGE = diary_changes.insert().returning(diary_changes.c.id)
_SET_CHANGE = diary_changes.update().where(diary_changes.c.id == bindparam("change"))
_EXPIRE_CHANGES = diary_changes.delete().where(diary_changes.c.made_at < bindparam("limit"))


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
        days = {"user": user_id, "first": first, "last": last}
        is_long = (last - first).days > _GLANCE_DAYS
        async with self._database.read() if is_long else self._database.glance() as connection:
            return [Row(*row) for row in await connection.execute(_BETWEEN, days)]

    async def entry(self, user_id: int, entry_id: int) -> Row | None:
        return next(iter(await self._read(_BY_ID["diary_entries"], user=user_id, ids=[entry_id])), None)

    async def latest(self, user_id: int, limit: int) -> list[Row]:
        """The entries written last, the latest first."""
        return await self._read(_LATEST, user=user_id, most=limit)

    async def own_foods(self, user_id: int) -> list[Row]:
        return await self._read(_OWN_FOODS, user=user_id)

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
            await MemberRows(connection, user_id).lock()
            await connection.execute(_EXPIRE_CHANGES, {"limit": now - UNDO_FOR})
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
            change_id = await connection.scalar(_ADD_CHANGE, record)
            after = [await _put(connection, table, user_id, row, change_id) for row in write]
            await connection.execute(_SET_CHANGE, {"change": change_id, "written": [row.id for row in after]})
            if also:
                await also(connection, after)
        return Change(change_id, shelf, tuple(before), tuple(after))

    async def undo(self, user_id: int, now: datetime, change_id: int | None = None) -> Change:
        """Take back the last change, or the one named. Raises Stale if a later one rests on it."""
        query = select(diary_changes).filter_by(user_id=user_id, is_undone=False)
        query = query.where(diary_changes.c.made_at >= now - UNDO_FOR).order_by(diary_changes.c.id.desc())
        async with self._database.write() as connection:
            await MemberRows(connection, user_id).lock()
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
            await connection.execute(_SET_CHANGE, {"change": change.id, "is_undone": True})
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
        rows = await self._database.look_up(query.order_by(diary_offers.c.id.desc()).limit(1))
        return (rows[0].id, rows[0].content) if rows else None

    async def decline(self, user_id: int, offer_id: int) -> None:
        async with self._database.write() as connection:
            await MemberRows(connection, user_id).lock()
            await _spend(connection, user_id, None, offer_id)

    async def _read(self, query: Select[Any], **values: object) -> list[Row]:
        return [Row(*row) for row in await self._database.look_up(query, values)]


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
    if not ids:
        return []
    rows = [Row(*row) for row in await connection.execute(_BY_ID[table.name], {"user": user_id, "ids": ids})]
    await connection.execute(table.delete().filter_by(user_id=user_id).where(table.c.id.in_(ids)))
    return rows


async def _put(connection: AsyncConnection, table: Table, user_id: int, row: Row, version: int) -> Row:
    values = {"user_id": user_id, "version": version, "day": row.day, "content": row.content}
    return Row(
        *(await connection.execute(_PUT[table.name], values | ({"id": row.id} if row.id else {}))).one()
    )
