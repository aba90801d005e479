"""Work that the service repeats."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True, slots=True)
class Job:
    """Its runs never overlap, even across processes. One that fell due during a stop happens at the start."""

    name: str
    every: timedelta
    run: Callable[[], Awaitable[object]]
    jitter: timedelta = timedelta()
    at_start: bool = False  # even if it is not due
