"""Connect to SQLite.

Long work goes to the driver's thread. A turn's few rows are read and written on the event loop's, because
the trips between threads would take several times as long as the statements. Nothing there waits: in WAL
mode a reader never does, a busy database is asked again later, and the commit syncs on another thread.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as WaitedTooLong
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.cancelling import seen_through

_RETRY_S = 0.01
# A deferred transaction that reads first fails at once if another process commits meanwhile.
_BEGIN = "BEGIN IMMEDIATE"


def _set_pragmas(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def sqlite_engine(path: Path, lock_patience_s: float) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": lock_patience_s, "isolation_level": None},
        hide_parameters=True,
    )
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


class Inline(AsyncConnection):
    """Runs each statement at once, on the caller's thread."""

    sync_connection: Connection

    def __init__(self, connection: Connection) -> None:
        self.sync_connection = connection

    async def execute(self, statement: Any, parameters: Any = None, **options: Any) -> Any:
        result = self.sync_connection.execute(statement, parameters, **options)
        return result.freeze()() if result.returns_rows else result  # an open cursor would hold its snapshot

    async def exec_driver_sql(self, statement: str, *arguments: Any, **options: Any) -> Any:
        return self.sync_connection.exec_driver_sql(statement, *arguments, **options)


class Sqlite:
    def __init__(self, engine: AsyncEngine, lock_patience_s: float) -> None:
        self._engine = engine
        self._patience_s = lock_patience_s
        self._queue = asyncio.Lock()  # SQLite has one writer; this is fairer and faster than its busy-wait
        self._syncing = ThreadPoolExecutor(1, "commit")
        self._open: list[Connection] = []

    def _connect(self, busy_timeout_s: float) -> Connection:
        options = {"timeout": busy_timeout_s, "isolation_level": None, "check_same_thread": False}
        url = self._engine.url.set(drivername="sqlite")
        engine = create_engine(url, connect_args=options, poolclass=NullPool, hide_parameters=True)
        event.listen(engine, "connect", _set_pragmas)
        self._open.append(engine.connect())
        return self._open[-1]

    @cached_property
    def reader(self) -> AsyncConnection:
        return Inline(self._connect(busy_timeout_s=1))  # busy only while another process recovers the log

    @cached_property
    def _writer(self) -> Inline:
        return Inline(self._connect(busy_timeout_s=0))

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self._patience_s):
                await self._queue.acquire()
        except TimeoutError:
            raise WaitedTooLong("database is locked") from None
        try:
            yield
        finally:
            self._queue.release()

    @asynccontextmanager
    async def long_transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn_to_write(), self._engine.begin() as connection:
            await connection.exec_driver_sql(_BEGIN)
            yield connection

    @asynccontextmanager
    async def brief_transaction(self) -> AsyncIterator[AsyncConnection]:
        deadline = time.monotonic() + self._patience_s
        async with self._turn_to_write():
            driver = await self._begin(deadline)
            try:
                yield self._writer
                await self._commit(driver)
            finally:
                driver.rollback()

    async def _begin(self, deadline: float) -> sqlite3.Connection:
        while True:
            try:
                driver = self._writer.sync_connection.connection.driver_connection
                assert isinstance(driver, sqlite3.Connection)
                with _as_sqlalchemy_raises():
                    driver.execute(_BEGIN)
                return driver
            except OperationalError as error:
                is_busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not is_busy or time.monotonic() > deadline:
                    raise
            await asyncio.sleep(_RETRY_S)

    async def _commit(self, driver: sqlite3.Connection) -> None:
        """Once begun it is seen through, as the next writer takes the same connection."""
        with _as_sqlalchemy_raises():
            await seen_through(asyncio.get_running_loop().run_in_executor(self._syncing, driver.commit))

    def close(self) -> None:
        self._syncing.shutdown()
        while self._open:
            self._open.pop().close()


@contextmanager
def _as_sqlalchemy_raises() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OperationalError(None, None, error) from None
