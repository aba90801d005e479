"""Whether the service is up, and how much it is visited."""

import asyncio
import time
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.adapters.web.api import Call, Camel, Ok, Role, Routes, Schema
from bot.errors import SetupError

ROUTES = Routes()

STATS_DAYS = 30
_HEALTH_KEEPS_S = 60
_HEALTH_TIMEOUT_S = 5


class Pong(Schema):
    status: str = "ok"
    message: str = "pong"
    timestamp: str


class ChatCheck(Camel):
    ping_ok: bool = True


class ModelHealth(Schema):
    running: bool
    message: str


class Visits(Schema):
    day: date = Field(serialization_alias="date")
    visit_count: int


@ROUTES.get("/ping", Role.ANYONE, needs_app=False)
async def ping(_call: Call) -> Pong:
    """The process is alive."""
    return Pong(timestamp=datetime.now(UTC).isoformat())


@ROUTES.get("/api/chat_check", Role.ANYONE, switch="proxy_chat")
async def chat_check(_call: Call) -> ChatCheck:
    """Chat is on, and the database answers. It needs no language model."""
    return ChatCheck()


@ROUTES.get("/api/gemma4/health", Role.GUEST)
async def model_health(call: Call) -> ModelHealth:
    """Whether the language model answers. It is tried at most once a minute."""
    site, model = call.site, call.app.model
    if model is None:
        return ModelHealth(running=False, message=call.say("web.no_model"))
    async with site.trying_model:
        if site.model_health is None or time.monotonic() - site.model_health[0] > _HEALTH_KEEPS_S:
            try:
                await asyncio.wait_for(model.check(), _HEALTH_TIMEOUT_S)
                site.model_health = time.monotonic(), True
            except (SetupError, TimeoutError):
                site.model_health = time.monotonic(), False
    running = site.model_health[1]
    return ModelHealth(running=running, message=call.say("web.model_on" if running else "web.model_down"))


def _today(call: Call) -> date:
    zone = call.settings.agent.time_zone
    return datetime.now(UTC).astimezone(ZoneInfo(zone) if zone else None).date()


@ROUTES.post("/api/record", Role.MEMBER)
async def count_visit(call: Call) -> Ok:
    """Count a visit. Whose it was is not kept."""
    await call.site.store.count_visit(_today(call))
    return Ok()


@ROUTES.get("/api/month_stats", Role.MEMBER)
async def month_stats(call: Call) -> list[Visits]:
    """Everyone's visits on each of 30 days, today last."""
    days = [_today(call) - timedelta(days=ago) for ago in reversed(range(STATS_DAYS))]
    counts = await call.site.store.visits(days[0])
    return [Visits(day=day, visit_count=counts.get(day, 0)) for day in days]
