"""Tell a database that cannot serve just now from a fault of ours, and log each outage once."""

import errno
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as WaitedTooLong

log = logging.getLogger(__name__)

Cause = Literal["full", "locked", "away"]

ADVICE: dict[Cause, str] = {
    "full": "The database cannot be written: its disk is full, or failing. Free some space.",
    "locked": "The database is locked or overloaded. Look for another program that is writing to it.",
    "away": "The database server cannot be reached. Check that it is running.",
}
# How SQLite's error names and PostgreSQL's SQLSTATEs begin.
_CODES: dict[Cause, tuple[str, ...]] = {
    "full": ("SQLITE_FULL", "SQLITE_IOERR", "53100"),
    "locked": ("SQLITE_BUSY", "55P03"),
    "away": ("08", "57P"),
}


class Unreachable(OperationalError):
    """For the errors that asyncpg passes on from the socket, which could be anyone's."""

    def __init__(self, error: BaseException) -> None:
        super().__init__(None, None, error)


def cause_of(error: BaseException) -> Cause | None:
    """None if it is no outage."""
    if isinstance(error, WaitedTooLong):
        return "locked"
    if isinstance(error, OSError):
        return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, DBAPIError):
        return None
    code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
    is_away = isinstance(error, Unreachable) or error.connection_invalidated
    return next((cause for cause in _CODES if code.startswith(_CODES[cause])), "away" if is_away else None)


class Outages:
    def __init__(self) -> None:
        self.cause: Cause | None = None
        self._since = 0.0

    @property
    def lasted_s(self) -> float:
        return time.monotonic() - self._since if self.cause else 0

    @contextmanager
    def watching(self, *, writes: bool) -> Iterator[None]:
        """A database that is full or locked can still be read, so only a write shows that to be over."""
        started = time.monotonic()
        try:
            yield
        except Exception as error:
            if (cause := cause_of(error)) and cause != self.cause:
                log.error("%s Nothing that was saved is lost.", ADVICE[cause])
                self.cause, self._since = cause, time.monotonic()
            raise
        if self.cause and started > self._since and (writes or self.cause == "away"):
            log.warning("The database works again, after %.0f s.", self.lasted_s)
            self.cause = None
