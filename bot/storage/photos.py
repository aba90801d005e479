"""Photographed meals, their pictures, and consent to share them. Every read names the owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.diary import Companion, Row, Stale
from bot.storage.tables.photos import photo_consents, photo_meals, photos

Json = dict[str, Any]


class Picture(NamedTuple):
    plain: bytes
    outlined: bytes


@dataclass(frozen=True, slots=True)
class MealRow:
    id: int
    user_id: int
    version: int
    made_at: datetime
    touched_at: datetime
    entry_id: int | None
    summary: Json
    content: Json | None = None


def _meal_row(row: Any) -> MealRow:
    times = {name: getattr(row, name).replace(tzinfo=UTC) for name in ("made_at", "touched_at")}
    return MealRow(**(row._asdict() | times))


async def _change_open(connection: AsyncConnection, meal: MealRow, values: Json) -> None:
    as_read = photo_meals.update().filter_by(id=meal.id, version=meal.version, entry_id=None)
    if not (await connection.execute(as_read, values | {"version": meal.version + 1})).rowcount:
        raise Stale


class PhotoStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, user_id: int, now: datetime, content: Json, summary: Json, pictures: Sequence[Picture]
    ) -> tuple[int, list[int]]:
        """The ids of the meal, whose version is 0, and of its pictures."""
        shared = {"user_id": user_id, "made_at": now}
        meal = shared | {"version": 0, "touched_at": now, "content": content, "summary": summary}
        async with self._database.write() as connection:
            meal_id = await connection.scalar(photo_meals.insert().returning(photo_meals.c.id), meal)
            insert = photos.insert().values(**shared, meal_id=meal_id).returning(photos.c.id)
            return meal_id, [await connection.scalar(insert, picture._asdict()) for picture in pictures]

    async def meal(self, user_id: int, meal_id: int | None = None) -> MealRow | None:
        """The one named, or the one touched last."""
        query = select(photo_meals).filter_by(user_id=user_id)
        query = query if meal_id is None else query.filter_by(id=meal_id)
        latest = query.order_by(photo_meals.c.touched_at.desc(), photo_meals.c.id.desc()).limit(1)
        return next(map(_meal_row, await self._database.look_up(latest)), None)

    async def records(self, user_id: int, limit: int, offset: int = 0) -> list[MealRow]:
        """The newest first, without their content."""
        query = select(*(column for column in photo_meals.c if column.name != "content"))
        query = query.filter_by(user_id=user_id).order_by(photo_meals.c.id.desc())
        return [_meal_row(row) for row in await self._database.look_up(query.limit(limit).offset(offset))]

    async def revise(self, meal: MealRow, now: datetime, content: Json, summary: Json) -> None:
        """Raises Stale unless the meal is as it was read."""
        async with self._database.write() as connection:
            await _change_open(connection, meal, {"touched_at": now, "content": content, "summary": summary})

    def logging(self, meal: MealRow, now: datetime) -> Companion:
        """Marks the meal as logged in the diary's own transaction, so that it is logged once."""

        async def mark(connection: AsyncConnection, written: Sequence[Row]) -> None:
            await _change_open(connection, meal, {"touched_at": now, "entry_id": written[0].id})

        return mark

    async def discard(self, meal: MealRow) -> None:
        """Raises Stale if it has been logged or discarded."""
        async with self._database.write() as connection:
            gone = await connection.execute(photo_meals.delete().filter_by(id=meal.id, entry_id=None))
            if not gone.rowcount:
                raise Stale

    async def picture_ids(self, user_id: int, meal_id: int, since: datetime) -> list[int]:
        query = select(photos.c.id).filter_by(user_id=user_id, meal_id=meal_id)
        return [
            row.id
            for row in await self._database.look_up(query.where(photos.c.made_at > since).order_by("id"))
        ]

    async def picture(self, user_id: int, photo_id: int, since: datetime) -> Picture | None:
        query = select(photos.c.plain, photos.c.outlined).filter_by(user_id=user_id, id=photo_id)
        return next(
            (Picture(*row) for row in await self._database.look_up(query.where(photos.c.made_at > since))),
            None,
        )

    async def count(self, user_id: int, since: datetime) -> int:
        query = select(func.count()).where(photos.c.user_id == user_id, photos.c.made_at > since)
        return int((await self._database.look_up(query))[0][0])

    async def erase(self, user_id: int) -> int:
        """Every analysis too. Gives the number of pictures."""
        async with self._database.write() as connection:
            count = (await connection.execute(photos.delete().filter_by(user_id=user_id))).rowcount
            await connection.execute(photo_meals.delete().filter_by(user_id=user_id))
        return count

    async def sweep(self, pictures_to: datetime, dishes_to: datetime) -> int:
        """Gives the number of pictures deleted."""
        is_old = photo_meals.c.made_at <= dishes_to, photo_meals.c.content.is_not(None)
        async with self._database.write() as connection:
            await connection.execute(photo_meals.update().where(*is_old).values(content=None))
            return (await connection.execute(photos.delete().where(photos.c.made_at <= pictures_to))).rowcount

    async def has_consented(self, user_id: int) -> bool:
        return bool(await self._database.look_up(select(photo_consents).filter_by(user_id=user_id)))

    async def set_consent(self, user_id: int, given_at: datetime | None) -> None:
        async with self._database.write() as connection:
            await connection.execute(photo_consents.delete().filter_by(user_id=user_id))
            if given_at:
                await connection.execute(photo_consents.insert(), {"user_id": user_id, "given_at": given_at})

    async def shared(self, since: datetime) -> list[tuple[int, int]]:
        """The owner and id of each meal with pictures whose owner has consented."""
        query = select(photos.c.user_id, photos.c.meal_id).where(photos.c.made_at > since).distinct()
        query = query.where(photos.c.user_id.in_(select(photo_consents.c.user_id)))
        return [(row.user_id, row.meal_id) for row in await self._database.look_up(query)]
