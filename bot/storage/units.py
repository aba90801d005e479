"""A unit of work: the writes of one turn, which stand or fall together.

Its transaction begins with the first write and ends with the unit. No transaction may stay open across a
long wait, such as for a model, so what has been written by then is settled, and the rest gets another.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from contextvars import ContextVar

from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

LONGEST_HOLD_S = 1.0  # for a wait that nobody announced with `settle`

Transaction = AbstractAsyncContextManager[AsyncConnection]
Write = Callable[[AsyncConnection], Awaitable[None]]

current_unit: ContextVar["Unit | None"] = ContextVar("unit", default=None)


async def settle() -> None:
    """Commit what this turn has written so far. Call it before a long wait."""
    if (unit := current_unit.get()) and unit.database:
        await unit.settle()


class Unit:
    def __init__(self, database: object, begin: Callable[[], Transaction], first: Write | None) -> None:
        """`first` is written in the first transaction that commits."""
        self.database: object | None = database  # None once it has ended, for tasks that outlive the turn
        self._begin = begin
        self._first = first
        self._connection: AsyncConnection | None = None
        self._transaction = AsyncExitStack()
        self._lock = asyncio.Lock()
        self._holder: asyncio.Task[object] | None = None
        self._overdue: asyncio.Task[None] | None = None
        self._failure: BaseException | None = None

    @asynccontextmanager
    async def _exclusively(self) -> AsyncIterator[None]:
        if self._holder is asyncio.current_task():
            yield
            return
        async with self._lock:
            if self._failure:  # whoever met it may have carried on, but the turn's writes are lost
                raise self._failure
            self._holder = asyncio.current_task()
            try:
                yield
            finally:
                self._holder = None

    @property
    def is_writing(self) -> bool:
        return self._connection is not None

    @property
    def is_settled(self) -> bool:
        """Whether all that has been written is committed."""
        return self._connection is None and self._failure is None

    @asynccontextmanager
    async def reading(self, otherwise: Callable[[], Transaction]) -> AsyncIterator[AsyncConnection]:
        """A connection that sees the unit's own writes."""
        async with self._exclusively():
            if self._connection:
                yield self._connection
                return
        async with otherwise() as connection:
            yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A block that fails leaves nothing, and the unit may go on."""
        async with self._exclusively():
            if self._connection is None:
                try:
                    yield await self._open()
                except BaseException as error:
                    await self._close(error)
                    raise
                return
            await self._connection.exec_driver_sql("SAVEPOINT step")
            try:
                yield self._connection
                await self._connection.exec_driver_sql("RELEASE step")
            except BaseException as error:
                await self._take_back_step(self._connection, error)
                raise

    async def _open(self) -> AsyncConnection:
        self._connection = await self._transaction.enter_async_context(self._begin())
        timer = asyncio.get_running_loop().call_later(LONGEST_HOLD_S, self._settle_overdue)
        self._transaction.callback(timer.cancel)
        if self._first:
            await self._first(self._connection)
        return self._connection

    async def _take_back_step(self, connection: AsyncConnection, error: BaseException) -> None:
        try:
            await connection.exec_driver_sql("ROLLBACK TO step")
            await connection.exec_driver_sql("RELEASE step")
        except SQLAlchemyError:  # the whole transaction has gone, as with a full disk
            self._failure = error
            await self._close(error)

    async def _close(self, error: BaseException | None) -> None:
        try:
            await self._transaction.__aexit__(type(error) if error else None, error, None)
        finally:
            self._connection = None

    def _settle_overdue(self) -> None:
        async def settle_quietly() -> None:
            with suppress(Exception):  # the turn meets it when it goes on
                await self.settle()

        self._overdue = asyncio.create_task(settle_quietly())

    async def settle(self) -> None:
        async with self._exclusively():
            if self._connection is None:
                return
            try:
                await self._close(None)
            except Exception as error:
                self._failure = error
                raise
            self._first = None

    async def finish(self) -> None:
        if self._first and self._connection is None:
            async with self.writing():
                pass
        await self.settle()

    async def abandon(self, error: BaseException) -> None:
        async with self._lock:
            await self._close(error)
