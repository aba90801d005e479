"""Notices, each version a row."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables.notices import notices

Rows = Sequence[Row[Any]]
Outcome = Literal["new", "updated", "unchanged"]

MAX_ID = 2**31 - 1

_ORDER_LOCK = 0xD1E7B08
_N = notices.c
_LAST_ID = select(func.max(_N.id))
_BY_ID = select(notices).where(_N.id.in_(bindparam("ids", expanding=True)))
_NEWEST_FIRST = (_N.date.desc().nulls_last(), _N.id.desc())
_LATEST_VERSION = select(notices).where(_N.key == bindparam("key")).order_by(_N.id.desc()).limit(1)


@dataclass(frozen=True, slots=True)
class Draft:
    key: str
    source: str
    kind: str
    title: str
    date: dt.date | None
    url: str
    text: str
    publisher: str = ""
    is_news: bool = False
    updates: str | None = None  # the title of an earlier notice that this one takes the place of


def _wording(notice: Draft | Row[Any]) -> str:
    return "".join(f"{notice.title}|{notice.text}".split())


def _is_an_edit(draft: Draft, held: Row[Any]) -> bool:
    if held.text and not draft.text:
        return False  # a source that has lost a text must not take ours with it
    return _wording(draft) != _wording(held) or draft.date not in (None, held.date)


async def _put(connection: AsyncConnection, draft: Draft) -> Outcome:
    held = (await connection.execute(_LATEST_VERSION, {"key": draft.key})).first()
    if held and not (held.is_current and _is_an_edit(draft, held)):
        return "unchanged"
    values = {name: getattr(draft, name) for name in Draft.__slots__ if name != "updates"}
    if held:
        values |= {"is_news": False, "date": draft.date or held.date}
    elif draft.updates:
        same = select(notices).filter_by(is_current=True, source=draft.source, title=draft.updates)
        held = (await connection.execute(same.order_by(*_NEWEST_FIRST).limit(1))).first()
    if held:
        await connection.execute(notices.update().filter_by(id=held.id), {"is_current": False})
    values |= {
        "replaces": held.id if held else None,
        "is_current": True,
        "stored_at": dt.datetime.now(dt.UTC),
    }
    await connection.execute(notices.insert(), values)
    return "updated" if held else "new"


class NoticeStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.writes = 0  # by this process

    async def put(self, drafts: Sequence[Draft]) -> list[Outcome]:
        async with self._database.write() as connection:
            if not self._database.is_sqlite:  # readers follow the ids, so none may be committed late
                await connection.execute(select(func.pg_advisory_xact_lock(_ORDER_LOCK)))
            outcomes = [await _put(connection, draft) for draft in drafts]
        self.writes += 1
        return outcomes

    async def holders(self, keys: Collection[str]) -> dict[str, str]:
        """For each of the keys that is stored, the source of its latest version."""
        query = select(_N.key, _N.source).where(_N.key.in_(keys)).order_by(_N.id)
        return {row.key: row.source for row in await self._database.look_up(query)}

    async def last_id(self) -> int:
        return (await self._database.look_up(_LAST_ID))[0][0] or 0

    async def count(self, kind: str | None = None) -> int:
        query = select(func.count()).where(_N.is_current, *([_N.kind == kind] if kind else []))
        return int((await self._database.look_up(query))[0][0])

    async def by_id(self, ids: Sequence[int]) -> Rows:
        """In the order given."""
        ids = [each for each in ids if 0 < each <= MAX_ID]
        found = {row.id: row for row in await self._database.look_up(_BY_ID, {"ids": ids})} if ids else {}
        return [found[each] for each in ids if each in found]

    async def latest(self, limit: int, offset: int = 0, kind: str | None = None) -> Rows:
        query = select(_N.id).filter_by(is_current=True, **{"kind": kind} if kind else {})
        async with self._database.read() as connection:
            ids = (await connection.scalars(query.order_by(*_NEWEST_FIRST).limit(limit).offset(offset))).all()
        return await self.by_id(ids)

    async def names(self) -> Sequence[Row[Any, Any]]:
        """The id and date of every current notice, newest first."""
        query = select(_N.id, _N.date).filter_by(is_current=True).order_by(*_NEWEST_FIRST)
        async with self._database.read() as connection:
            return (await connection.execute(query)).all()

    async def after(self, last_id: int, limit: int, columns: Sequence[str] = ()) -> Rows:
        query = select(*(_N[name] for name in columns)) if columns else select(notices)
        return await self._database.look_up(query.where(_N.id > last_id).order_by(_N.id).limit(limit))
