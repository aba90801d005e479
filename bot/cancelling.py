"""Work that a cancellation must not cut short."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


async def seen_through(work: Awaitable[T]) -> T:
    """Unlike with `asyncio.shield`, a cancelled caller waits for its end, and so closes nothing under it."""
    working = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(working)
    except asyncio.CancelledError:
        await asyncio.wait([working])
        raise
