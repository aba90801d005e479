"""Join two accounts or erase one, and the one-time codes that allow it."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Column, PrimaryKeyConstraint, Table, UniqueConstraint, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables import metadata
from bot.storage.tables.core import users
from bot.storage.tables.members import codes, shares, wrong_codes
from bot.storage.units import settle


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


async def set_code(
    connection: AsyncConnection, user_id: int, purpose: str, code: str, until: datetime
) -> None:
    """It replaces the member's earlier one."""
    await drop_code(connection, user_id, purpose)
    row = {"user_id": user_id, "purpose": purpose, "digest": _digest(code), "expires_at": until}
    await connection.execute(codes.insert(), row)


async def drop_code(connection: AsyncConnection, user_id: int, purpose: str) -> None:
    await connection.execute(codes.delete().filter_by(user_id=user_id, purpose=purpose))


async def use_code(connection: AsyncConnection, purpose: str, code: str, now: datetime) -> int | None:
    """Whose it was. Only one caller ever gets that answer."""
    live = codes.delete().filter_by(purpose=purpose, digest=_digest(code)).where(codes.c.expires_at > now)
    user_id: int | None = await connection.scalar(live.returning(codes.c.user_id))
    return user_id


async def count_wrong_codes(
    connection: AsyncConnection, sender: str, now: datetime, within: timedelta
) -> int:
    await connection.execute(wrong_codes.delete().where(wrong_codes.c.at <= now - within))
    return await connection.scalar(select(func.count()).where(wrong_codes.c.sender == _digest(sender))) or 0


async def note_wrong_code(connection: AsyncConnection, sender: str, now: datetime) -> None:
    await connection.execute(wrong_codes.insert(), {"sender": _digest(sender), "at": now})


def user_columns() -> Iterator[Column[Any]]:
    for table in metadata.sorted_tables:
        yield from (column for column in table.columns if column.references(users.c.id))


def _unique_keys(table: Table) -> Iterator[list[str]]:
    constraints = (c for c in table.constraints if isinstance(c, PrimaryKeyConstraint | UniqueConstraint))
    yield from (constraint.columns.keys() for constraint in constraints)
    yield from (index.columns.keys() for index in table.indexes if index.unique)


async def merge_users(connection: AsyncConnection, kept: int, joining: int) -> None:
    """Hand every row of `joining` to `kept`. Where only one row can exist, that of `kept` stays."""
    for column in user_columns():
        table, other = column.table, column.table.alias()
        moving = table.update().where(column == joining).values({column.name: kept})
        for key in filter(lambda names: column.name in names, _unique_keys(table)):
            same = (other.c[name] == table.c[name] for name in key if name != column.name)
            moving = moving.where(~exists().where(other.c[column.name] == kept, *same))
        await connection.execute(moving)
    row = (await connection.execute(users.delete().filter_by(id=joining).returning(users))).one()
    chosen = {name: func.coalesce(users.c[name], getattr(row, name)) for name in ("language", "region")}
    await connection.execute(users.update().filter_by(id=kept).values(chosen))


async def erase_user(connection: AsyncConnection, user_id: int, identities: set[str]) -> None:
    await connection.execute(shares.delete().where(shares.c.dietitian.in_(identities)))
    await connection.execute(users.delete().filter_by(id=user_id))


async def scrub(database: Database) -> None:
    """SQLite zeroes what is deleted, but older copies of those pages stay in its log until this."""
    if database.is_sqlite:
        await settle()
        async with database.read() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
