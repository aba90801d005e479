"""Copy every row from one database to another, of either kind."""

from datetime import datetime
from typing import Any

from sqlalchemy import Table, func, literal, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.members import in_utc
from bot.storage.tables import metadata
from bot.storage.tables.core import documents, users
from bot.storage.tables.jobs import job_runs, leases

REPLACED = "database replaced"  # noted among the jobs' runs, where a running service looks for it

_BATCH_ROWS = 2000
_BATCH_FILES = 5
_TABLES = [table for table in metadata.sorted_tables if table is not leases]


async def is_in_use(database: Database) -> bool:
    return any(
        [await database.look_up(select(literal(1)).select_from(t).limit(1)) for t in (users, documents)]
    )


def _portable(value: Any) -> Any:
    if isinstance(value, datetime):
        return in_utc(value)
    return value.replace("\0", "") if isinstance(value, str) else value  # PostgreSQL's text cannot hold one


async def _last_id(connection: AsyncConnection, table: Table) -> int:
    """The highest that was ever given out, which a button may still carry after its row has gone."""
    column = table.autoincrement_column
    assert column is not None
    if connection.dialect.name == "sqlite":
        given = text("SELECT seq FROM sqlite_sequence WHERE name = :table")
        last = await connection.scalar(given, {"table": table.name})
    else:
        given = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column)::regclass)")
        last = await connection.scalar(given, {"table": table.name, "column": column.name})
    return max(last or 0, await connection.scalar(select(func.max(column))) or 0)


async def _carry_on_ids(reader: AsyncConnection, writer: AsyncConnection, table: Table) -> None:
    column = table.autoincrement_column
    if column is None or not (last := max(await _last_id(reader, table), await _last_id(writer, table))):
        return
    if writer.dialect.name == "sqlite":
        values = {"table": table.name, "last": last}
        await writer.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        await writer.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    else:
        await writer.execute(select(func.setval(func.pg_get_serial_sequence(table.name, column.name), last)))


async def _copy_table(reader: AsyncConnection, writer: AsyncConnection, table: Table) -> int:
    has_files = any(column.type.python_type is bytes for column in table.columns)
    size, count = _BATCH_FILES if has_files else _BATCH_ROWS, 0
    async with reader.stream(
        select(table).order_by(*table.primary_key).execution_options(yield_per=size)
    ) as rows:
        async for batch in rows.mappings().partitions():
            await writer.execute(table.insert(), [{k: _portable(v) for k, v in row.items()} for row in batch])
            count += len(batch)
    await _carry_on_ids(reader, writer, table)
    return count


async def copy_database(source: Database, target: Database, now: float) -> int:
    """Make `target` hold what `source` does at this moment, wholly or not at all. Gives the rows copied."""
    async with source.snapshot() as reader, target.write() as writer:
        if not target.is_sqlite:
            names = ", ".join(f'"{table.name}"' for table in _TABLES)
            await writer.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        for table in reversed(_TABLES):
            await writer.execute(table.delete())
        count = sum([await _copy_table(reader, writer, table) for table in _TABLES])
        await writer.execute(job_runs.delete().filter_by(name=REPLACED))
        await writer.execute(job_runs.insert(), {"name": REPLACED, "started_at": now})
        return count
