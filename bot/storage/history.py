"""What was said in a room: one user, in one place."""

from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, Table, and_, bindparam, select

from bot.storage.database import Database
from bot.storage.tables.history import exchanges, rooms


@dataclass(frozen=True, slots=True)
class Place:
    user_id: int
    channel: str
    chat_id: str


@dataclass(frozen=True, slots=True)
class Room:
    chat_id: str
    title: str
    summary: str
    summarised_to: int
    updated_at: datetime


@dataclass(frozen=True, slots=True)
class Exchange:
    """`details` may hold `citations`, `evidence` and `buttons` as the reply had them, and `photos`."""

    asked: str
    answered: str
    at: datetime
    details: dict[str, Any] = field(default_factory=dict)
    id: int = 0


def _its(place: Place) -> dict[str, Any]:
    return {"its_user_id": place.user_id, "its_channel": place.channel, "its_chat_id": place.chat_id}


def _in_place(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(f"its_{name}") for name in ("user_id", "channel", "chat_id")))


_ROOM = select(rooms).where(_in_place(rooms))
_ADD_ROOM = rooms.insert()
_CHANGE_ROOM = rooms.update().where(_in_place(rooms))
_ADD_EXCHANGE = exchanges.insert()
_LATEST = (
    select(exchanges)
    .where(_in_place(exchanges), exchanges.c.id > bindparam("after"))
    .order_by(exchanges.c.id.desc())
    .limit(bindparam("most"))
)


def _room(row: Row[Any]) -> Room:
    return Room(row.chat_id, row.title, row.summary, row.summarised_to, row.updated_at.replace(tzinfo=UTC))


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, place: Place, exchange: Exchange, title: str, *, afresh: bool = False) -> bool:
        """Whether the room is new, and so got `title`. With `afresh`, a model sees only what comes later."""
        key = asdict(place)
        said = {"asked": exchange.asked, "answered": exchange.answered, "details": exchange.details}
        async with self._database.write() as connection:
            touched = await connection.execute(_CHANGE_ROOM, _its(place) | {"updated_at": exchange.at})
            if not touched.rowcount:
                room = {"title": title, "summary": "", "summarised_to": 0, "updated_at": exchange.at}
                await connection.execute(_ADD_ROOM, key | room)
            added = await connection.execute(_ADD_EXCHANGE, key | said | {"at": exchange.at})
            if afresh and added.inserted_primary_key:
                mark = {"summary": "", "summarised_to": added.inserted_primary_key[0]}
                await connection.execute(_CHANGE_ROOM, _its(place) | mark)
        return not touched.rowcount

    async def room(self, place: Place) -> Room | None:
        return next(map(_room, await self._database.look_up(_ROOM, _its(place))), None)

    async def rooms(self, user_id: int, channel: str, limit: int = 200) -> list[Room]:
        """Newest first."""
        query = select(rooms).filter_by(user_id=user_id, channel=channel).order_by(rooms.c.updated_at.desc())
        return [_room(row) for row in await self._database.look_up(query.limit(limit))]

    async def exchanges(self, place: Place, limit: int = 200, after: int = 0) -> list[Exchange]:
        """The latest, oldest first."""
        rows = await self._database.look_up(_LATEST, _its(place) | {"after": after, "most": limit})
        return [Exchange(r.asked, r.answered, r.at.replace(tzinfo=UTC), r.details, r.id) for r in rows[::-1]]

    async def rename(self, place: Place, title: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(_CHANGE_ROOM, _its(place) | {"title": title})

    async def summarise(self, place: Place, summary: str, up_to: int) -> None:
        behind = rooms.update().filter_by(**asdict(place)).where(rooms.c.summarised_to < up_to)
        async with self._database.write() as connection:
            await connection.execute(behind, {"summary": summary, "summarised_to": up_to})

    async def expire(self, before: datetime) -> None:
        async with self._database.write() as connection:
            await connection.execute(exchanges.delete().where(exchanges.c.at < before))
            await connection.execute(rooms.delete().where(rooms.c.updated_at < before))

    async def erase(self, place: Place) -> None:
        async with self._database.write() as connection:
            for table in (exchanges, rooms):
                await connection.execute(table.delete().filter_by(**asdict(place)))
