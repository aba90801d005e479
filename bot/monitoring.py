"""What a supervisor sees of the service: whether it is ready, and its metrics. Neither names a person."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass, field

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from bot.adapters.web.access.signing import is_same
from bot.app import App
from bot.messages import Adapter, Core, Incoming, Reply

log = logging.getLogger(__name__)

_BUCKETS_S = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
_PATIENCE_S = 3


@dataclass
class _Read:
    """Metrics that have been read already: the library's collectors cannot await."""

    families: list[Metric] = field(default_factory=list)

    def collect(self) -> Iterable[Metric]:
        return self.families


class Monitor:
    """It stands between the adapters and the core, to count and time the turns."""

    def __init__(self, app: App, core: Core) -> None:
        self.adapters: Sequence[Adapter] = ()
        self._app = app
        self._core = core
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._turns = Counter("dietbot_turns", "Turns taken.", ["channel", "outcome"], registry=registry)
        self._seconds = Histogram(
            "dietbot_turn_seconds",
            "From a message to its reply.",
            ["channel"],
            buckets=_BUCKETS_S,
            registry=registry,
        )
        self._in_flight = Gauge("dietbot_turns_in_flight", "Turns begun and not ended.", registry=registry)

    async def handle(self, message: Incoming) -> Reply | None:
        started, outcome = time.perf_counter(), "abandoned"
        self._in_flight.inc()
        try:
            reply = await self._core.handle(message)
            outcome = "ignored" if reply is None else "failed" if reply.failed else "answered"
            return reply
        finally:
            seconds = time.perf_counter() - started
            self._in_flight.dec()
            self._turns.labels(message.channel, outcome).inc()
            self._seconds.labels(message.channel).observe(seconds)
            fields = {"channel": message.channel, "outcome": outcome, "seconds": round(seconds, 3)}
            log.debug(
                "A turn on %(channel)s was %(outcome)s in %(seconds)s s.", fields, extra={"fields": fields}
            )

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/ready", self._ready),
            web.get("/status", self._status),
            web.get("/metrics", self._metrics),
        ]

    async def _has_database(self) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_S):
                await self._app.documents.revision()
        except Exception:
            return False
        return True

    def _channels(self) -> dict[str, bool]:
        return {adapter.name.lower(): getattr(adapter, "is_ready", True) for adapter in self.adapters}

    async def _ready(self, _request: web.Request) -> web.Response:
        """A platform's outage is shown, but is no reason to take the web API out of service."""
        is_ready = await self._has_database()
        body = {"ready": is_ready, "database": is_ready, "channels": self._channels()}
        outage = {"outage": cause} if (cause := self._app.database.outages.cause) else {}
        return web.json_response(body | outage, status=200 if is_ready else 503)

    async def _status(self, request: web.Request) -> web.Response:
        if not await self._has_database():
            return await self._ready(request)
        sources = [
            {
                "source": each.source if not each.source.startswith("feed:") else each.label["en"],
                "last_success": each.last_success.isoformat() if each.last_success else None,
                "is_failing": bool(each.problem),
            }
            for each in await self._app.notices.health()
        ]
        return web.json_response({"ready": True, "channels": self._channels(), "sources": sources})

    async def _metrics(self, request: web.Request) -> web.Response:
        token = self._app.settings.metrics_token
        if token and not is_same(
            request.headers.get("Authorization", ""), f"Bearer {token.get_secret_value()}"
        ):
            return web.Response(status=401, text="Send DIETBOT_METRICS_TOKEN as a bearer token.")
        read = _Read([family async for family in self._families()])
        body = generate_latest(self._registry) + generate_latest(read)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _families(self) -> AsyncIterator[Metric]:
        app, has_database = self._app, await self._has_database()
        up = GaugeMetricFamily("dietbot_up", "Whether a part is connected.", labels=["part"])
        is_whole = has_database and not app.database.outages.cause
        for part, is_up in (self._channels() | {"database": is_whole}).items():
            up.add_metric([part], is_up)
        model = CounterMetricFamily(
            "dietbot_model", "Calls, tokens and what became of answers.", labels=["count"]
        )
        for name, count in sorted(app.model.counts.items()) if app.model else ():
            model.add_metric([name], count)
        depth = GaugeMetricFamily("dietbot_queue_depth", "Items waiting.", labels=["queue"])
        depth.add_metric(["photos"], app.vision.waiting)
        age = GaugeMetricFamily(
            "dietbot_sync_age_seconds", "Since a source's last success.", labels=["source"]
        )
        if has_database:
            depth.add_metric(["outbox"], await app.delivery.outbox.depth())
            for each in await app.notices.health():
                age.add_metric(
                    [each.source],
                    time.time() - each.last_success.timestamp() if each.last_success else float("inf"),
                )
        for family in (up, model, depth, age):
            yield family
