"""How far the reading of each source of notices has come."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import func, select

from bot.storage.database import Database
from bot.storage.tables.notices import notice_entries, notice_sources

_E = notice_entries.c


@dataclass(slots=True)
class SourceState:
    name: str
    publisher: str = ""
    last_success: datetime | None = None
    problem: str | None = None
    is_broken: bool = False
    validators: dict[str, dict[str, str]] = field(default_factory=dict)
    resume_page: int = 1


@dataclass(frozen=True, slots=True)
class Seen:
    listing: str
    key: str
    digest: str
    due_at: datetime | None = None
    failures: int = 0
    entry: dict[str, Any] | None = None


class SourceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def states(self) -> dict[str, SourceState]:
        states = [
            SourceState(**row._asdict()) for row in await self._database.look_up(select(notice_sources))
        ]
        for state in states:
            state.last_success = state.last_success and state.last_success.replace(tzinfo=UTC)
        return {state.name: state for state in states}

    async def save(self, state: SourceState) -> None:
        async with self._database.write() as connection:
            await connection.execute(notice_sources.delete().filter_by(name=state.name))
            await connection.execute(notice_sources.insert(), asdict(state))

    async def digests(self, listing: str, keys: Collection[str]) -> dict[str, str]:
        query = select(_E.key, _E.digest).where(_E.listing == listing, _E.key.in_(keys))
        return {row.key: row.digest for row in await self._database.look_up(query)}

    async def note(self, seen: Sequence[Seen]) -> None:
        """All from one listing."""
        if not seen:
            return
        held = _E.listing == seen[0].listing, _E.key.in_([each.key for each in seen])
        async with self._database.write() as connection:
            await connection.execute(notice_entries.delete().where(*held))
            await connection.execute(notice_entries.insert(), [asdict(each) for each in seen])

    async def due(self, listings: Collection[str], now: datetime, limit: int) -> list[Seen]:
        """Those that have failed least come first, so that bad articles cannot starve the rest."""
        query = select(notice_entries).where(_E.listing.in_(listings), _E.due_at <= now)
        rows = await self._database.look_up(query.order_by(_E.failures, _E.due_at).limit(limit))
        return [Seen(**row._asdict()) for row in rows]

    async def failing(self, listings: Collection[str]) -> int:
        query = select(func.count()).where(_E.listing.in_(listings), _E.failures > 0)
        return int((await self._database.look_up(query))[0][0])
