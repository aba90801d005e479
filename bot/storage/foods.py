"""The food tables that the operator imported."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables.foods import food_changes, food_downloads, imported_foods

Key = tuple[str, str]  # a table, and its code for the food
Fields = dict[str, Any]

_BATCH = 500
_IMPORT_LOCK = 0xD1E7F00D
_REVISION = select(func.count()).select_from(food_changes)
_ROW = imported_foods.c
_UPDATE = imported_foods.update().where(_ROW.source == bindparam("of"), _ROW.code == bindparam("at"))


class FoodStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def revision(self) -> int:
        """Rises with every change, in any process."""
        return int((await self._database.look_up(_REVISION))[0][0])

    async def batches(self) -> AsyncIterator[list[tuple[str, str, Fields]]]:
        """Every row, a few at a time, so that a large table neither doubles in memory nor holds the loop."""
        async with self._database.read() as connection:
            result = await connection.stream(select(imported_foods).order_by(_ROW.source, _ROW.code))
            async for rows in result.partitions(_BATCH):
                yield [(source, code, fields) for source, code, fields in rows]

    async def sources(self) -> list[str]:
        async with self._database.read() as connection:
            return list(await connection.scalars(select(_ROW.source).distinct().order_by(_ROW.source)))

    async def downloads(self) -> set[str]:
        async with self._database.read() as connection:
            return set(await connection.scalars(select(food_downloads.c.url)))

    async def merge(self, foods: Mapping[Key, Fields], urls: Iterable[str] = ()) -> dict[str, Counter[str]]:
        """In one transaction. A stored food keeps the fields that its new row does not have.

        Returns, for each table, how many foods were `new`, `changed` and `unchanged`.
        """
        counts: dict[str, Counter[str]] = {}
        async with self._database.write() as connection:
            if not self._database.is_sqlite:
                await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_IMPORT_LOCK})")
            for source in dict.fromkeys(source for source, _ in foods):
                rows = [(code, fields) for (table, code), fields in foods.items() if table == source]
                counts[source] = Counter()
                for start in range(0, len(rows), _BATCH):
                    counts[source].update(
                        await _merge(connection, source, dict(rows[start : start + _BATCH]))
                    )
            for url in urls:
                await connection.execute(food_downloads.delete().filter_by(url=url))
                await connection.execute(food_downloads.insert(), [{"url": url, "source": s} for s in counts])
            if any(count["new"] or count["changed"] for count in counts.values()):
                await _note_change(connection)
        return counts

    async def remove(self, source: str) -> int:
        async with self._database.write() as connection:
            await connection.execute(food_downloads.delete().filter_by(source=source))
            removed = (await connection.execute(imported_foods.delete().filter_by(source=source))).rowcount
            if removed:
                await _note_change(connection)
            return removed


async def _merge(connection: AsyncConnection, source: str, rows: Mapping[str, Fields]) -> dict[str, int]:
    query = select(_ROW.code, _ROW.fields).where(_ROW.source == source, _ROW.code.in_(list(rows)))
    held = {row.code: row.fields for row in await connection.execute(query)}
    new = [{"source": source, "code": code, "fields": rows[code]} for code in rows if code not in held]
    changed = [
        {"of": source, "at": code, "fields": merged}
        for code, fields in held.items()
        if (merged := fields | rows[code]) != fields
    ]
    if new:
        await connection.execute(imported_foods.insert(), new)
    if changed:
        await connection.execute(_UPDATE, changed)
    return {"new": len(new), "changed": len(changed), "unchanged": len(held) - len(changed)}


async def _note_change(connection: AsyncConnection) -> None:
    await connection.execute(food_changes.insert(), {"changed_at": datetime.now(UTC)})
