"""Open the database, bring its schema up to date, and hand out transactions."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from sqlalchemy import (
    URL,
    Column,
    Connection,
    Executable,
    MetaData,
    Row,
    String,
    Table,
    create_engine,
    event,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.storage.tables import REVISION, metadata

SQLITE_FILE = "dietbot.db"
MIGRATIONS = Path(__file__).parent / "migrations"

_BUSY_TIMEOUT_S = 15
_CONNECT_TIMEOUT_S = 10
_POOLER_PORTS = (6432, 6543)  # PgBouncer's and Supabase's
# Each transaction may get another server connection, so no prepared statement is used or named twice.
_FOR_A_POOLER = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: f"dietbot_{uuid4().hex}",
}
_SCHEMA_LOCK = 0xD1E7B07
_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self._direct = (
            create_engine(engine.url.set(drivername="sqlite"), hide_parameters=True)
            if self.is_sqlite
            else None
        )
        # SQLite has one writer; queueing here is fairer and faster than its busy-wait.
        self._writer: AbstractAsyncContextManager[None] = asyncio.Lock() if self.is_sqlite else nullcontext()

    @classmethod
    async def open(cls, home: Path, url: str | None = None) -> Self:
        """SQLite in `home`, or the PostgreSQL server at `url`."""
        database = cls(_postgres(url) if url else _sqlite(home / SQLITE_FILE))
        try:
            async with database.read() as connection:
                stored = await connection.run_sync(_stored_revision)
            if stored != REVISION:
                async with database.write() as connection:
                    await connection.run_sync(_prepare)
        except Exception as error:  # drivers raise their own types while connecting
            await database.close()
            if isinstance(error, SetupError):
                raise
            cause = getattr(error, "orig", error)
            raise SetupError(f"Cannot open the database ({database.location}): {cause}.") from None
        return database

    @property
    def location(self) -> str:
        url = self._engine.url
        return str(url.database) if self.is_sqlite else f"PostgreSQL {url.host}/{url.database}"

    def read(self) -> AsyncConnection:
        return self._engine.connect()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every query sees the database as the first one did."""
        async with self.read() as connection:
            await connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    async def look_up(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Row[Any]]:
        """A few rows by key, as every turn reads. SQLite gives them on this thread: in WAL mode a reader
        never waits, and the trips to the driver's thread would take several times as long as the query.
        """
        if self._direct is None:
            async with self.read() as connection:
                return (await connection.execute(query, values)).all()
        with self._direct.connect() as direct:
            return direct.execute(query, values).all()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        async with self._writer, self._engine.begin() as connection:
            if self.is_sqlite:
                # A deferred transaction that reads first fails at once if another process commits meanwhile.
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def check(self) -> str:
        """Try a write, and have SQLite look over its file."""
        try:
            async with self.write() as connection:
                await connection.execute(_version.update().values(version_num=REVISION))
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
        if self._direct:
            self._direct.dispose()
        await self._engine.dispose()

    aclose = close


def _sqlite(path: Path) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": _BUSY_TIMEOUT_S, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def _postgres(address: str) -> AsyncEngine:
    try:
        url = make_url(address).set(drivername="postgresql+asyncpg")
        if mode := url.query.get("sslmode"):  # libpq's name for asyncpg's `ssl`
            url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
        options: dict[str, Any] = {"timeout": _CONNECT_TIMEOUT_S}
        if url.port in _POOLER_PORTS or url.query.get("pgbouncer") == "true":
            options |= _FOR_A_POOLER
        url = url.difference_update_query(["pgbouncer", "supa"])
        return create_async_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise SetupError(
            'DATABASE_URL needs its driver: pip install ".[postgres]" in the checkout.'
        ) from None
    except (SQLAlchemyError, ValueError):
        raise SetupError("DATABASE_URL must look like postgresql://user:password@host:5432/name.") from None


def _stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_version.name):
        return None
    revision: str | None = connection.scalar(select(_version.c.version_num))
    if revision and revision > REVISION:
        raise SetupError("The database was written by a newer dietbot. Upgrade dietbot; nothing was changed.")
    return revision


def _prepare(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
    stored = _stored_revision(connection)
    if stored is None:
        if taken := sorted(set(inspect(connection).get_table_names()) & set(metadata.tables)):
            raise SetupError(
                f"The database holds another program's table '{taken[0]}'. Give dietbot an empty database;"
                " `dietbot import-legacy` brings over the earlier service's data."
            )
        # A new database skips Alembic, which is slow to import; a test holds both ways to one schema.
        metadata.create_all(connection)
        _version.create(connection, checkfirst=True)
        connection.execute(_version.insert().values(version_num=REVISION))
    elif stored < REVISION:
        migrate(connection)
    if connection.dialect.name == "postgresql":
        _hide_from_public_roles(connection)


def _hide_from_public_roles(connection: Connection) -> None:
    """Supabase lets these two roles read each new table over HTTP."""
    roles = connection.exec_driver_sql(
        "SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'authenticated')"
    )
    tables = ", ".join(f'"{name}"' for name in (*metadata.tables, _version.name))
    for role in roles.scalars().all():
        connection.exec_driver_sql(f"REVOKE ALL ON {tables} FROM {role}")


def migrate(connection: Connection, revision: str = REVISION) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
