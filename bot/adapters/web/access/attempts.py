"""Limit guesses and registrations, across every process that shares the database."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from bot.adapters.web.access.addresses import rate_key
from bot.adapters.web.access.passwords import is_password
from bot.adapters.web.api import Call

LOGIN_WINDOW = timedelta(minutes=15)
_PER_ADDRESS = 5  # times the limit for one email from one address
_PER_EMAIL = 10


async def _count(call: Call, limits: Mapping[str, int], window: timedelta) -> datetime:
    """Until when it counts."""
    now = datetime.now(UTC)
    if wait := await call.site.store.attempt(limits, now, window):
        raise call.too_often(wait.total_seconds())
    return now + window


async def count_registration(call: Call) -> None:
    key = call.site.signer.mark("register", rate_key(call.address))
    await _count(call, {key: call.settings.web.registrations_per_hour}, timedelta(hours=1))


async def try_password(call: Call, email: str, password: str, stored: str | None) -> bool:
    """The attempt is counted first, or guesses sent together would all get through."""
    mark, address, most = call.site.signer.mark, rate_key(call.address), call.settings.web.login_attempts
    limits = {
        mark("login", address, email): most,
        mark("login from", address): _PER_ADDRESS * most,
        mark("login as", email): _PER_EMAIL * most,
    }
    until = await _count(call, limits, LOGIN_WINDOW)
    if is_right := await is_password(password, stored):
        await call.site.store.pardon(list(limits), until)
    return is_right
