"""Open the database, and hand out connections and transactions."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Executable, Row
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.errors import SetupError
from bot.storage.outages import Outages
from bot.storage.postgres import postgres_engine
from bot.storage.schema import MIGRATIONS, migrate, prepare, stored_revision, version
from bot.storage.sqlite import Inline, Sqlite, sqlite_engine
from bot.storage.tables import REVISION
from bot.storage.units import Transaction, Unit, Write, current_unit, settle

__all__ = ["MIGRATIONS", "SQLITE_FILE", "Database", "migrate"]

SQLITE_FILE = "dietbot.db"
LOCK_PATIENCE_S = 15.0


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self.outages = Outages()
        self._sqlite = Sqlite(engine, LOCK_PATIENCE_S) if self.is_sqlite else None

    @classmethod
    async def open(cls, home: Path, url: str | None = None) -> Self:
        """SQLite in `home`, or the PostgreSQL server at `url`."""
        database = cls(
            postgres_engine(url, LOCK_PATIENCE_S)
            if url
            else sqlite_engine(home / SQLITE_FILE, LOCK_PATIENCE_S)
        )
        try:
            await database._prepare()
        except Exception as error:  # drivers raise their own types while connecting
            await database.close()
            if isinstance(error, SetupError):
                raise
            cause = getattr(error, "orig", error)
            raise SetupError(f"Cannot open the database ({database.location}): {cause}.") from None
        return database

    async def _prepare(self) -> None:
        async with self.read() as connection:
            stored = await connection.run_sync(stored_revision)
            if self.is_sqlite:  # only now, as it changes the file
                await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if stored != REVISION:
            async with self._long_transaction() as connection:
                await connection.run_sync(prepare)

    @property
    def location(self) -> str:
        url = self._engine.url
        return str(url.database) if self.is_sqlite else f"PostgreSQL {url.host}/{url.database}"

    def _unit(self) -> Unit | None:
        unit = current_unit.get()
        return unit if unit and unit.database is self else None

    def read(self) -> AsyncConnection:
        """For many rows, or large ones. It sees only what has been committed."""
        return self._engine.connect()

    def glance(self) -> Transaction:
        """For a few rows by key, as every turn reads. It sees what the turn has written."""
        unit = self._unit()
        return unit.reading(self._reader) if unit and unit.is_writing else self._reader()

    def _reader(self) -> Transaction:
        return nullcontext(self._sqlite.reader) if self._sqlite else self._unisolated()

    @asynccontextmanager
    async def _unisolated(self) -> AsyncIterator[AsyncConnection]:
        """Saves the two round trips that begin and end a transaction."""
        with self.outages.watching(writes=False):
            async with self.read() as connection:
                yield await connection.execution_options(isolation_level="AUTOCOMMIT")

    async def look_up(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        async with self.glance() as connection:
            if isinstance(connection, Inline):  # which would otherwise copy its result
                return connection.sync_connection.execute(query, values).all()
            return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every query sees the database as the first one did."""
        async with self.read() as connection:
            await connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    def write(self) -> Transaction:
        """All of the block or none of it: a transaction, or within `together` a part of one."""
        unit = self._unit()
        return unit.writing() if unit else self._long_transaction()

    @asynccontextmanager
    async def note(self) -> AsyncIterator[AsyncConnection]:
        """A transaction for a few rows of bookkeeping, which stand whatever becomes of the turn."""
        await settle()
        async with self._brief_transaction() as connection:
            yield connection

    @asynccontextmanager
    async def together(self, first: Write | None = None) -> AsyncIterator[Unit]:
        """Make the few writes within the block, and `first`, one transaction."""
        unit = Unit(self, self._brief_transaction, first)
        token = current_unit.set(unit)
        try:
            yield unit
            await unit.finish()
        except BaseException as error:
            await unit.abandon(error)
            raise
        finally:
            unit.database = None
            current_unit.reset(token)

    def _long_transaction(self) -> Transaction:
        return self._watched(self._sqlite.long_transaction() if self._sqlite else self._engine.begin())

    def _brief_transaction(self) -> Transaction:
        return self._watched(self._sqlite.brief_transaction() if self._sqlite else self._engine.begin())

    @asynccontextmanager
    async def _watched(self, transaction: Transaction) -> AsyncIterator[AsyncConnection]:
        with self.outages.watching(writes=True):
            async with transaction as connection:
                yield connection

    async def check(self) -> str:
        """Try a write, and have SQLite look over its file."""
        try:
            async with self.write() as connection:
                await connection.execute(version.update().values(version_num=REVISION))
                verdict = (
                    (await connection.exec_driver_sql("PRAGMA quick_check")).scalar()
                    if self.is_sqlite
                    else "ok"
                )
        except SQLAlchemyError as error:
            raise SetupError(f"Cannot write to {self.location}: {getattr(error, 'orig', error)}.") from None
        if verdict != "ok":
            raise SetupError(f"{self.location} is damaged ({verdict}). Restore it from a backup.")
        return f"{self.location}, format {REVISION}"

    async def close(self) -> None:
        if self._sqlite:
            self._sqlite.close()
        await self._engine.dispose()

    aclose = close
