"""The aiohttp application and its listening socket."""

import asyncio
import os
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from aiohttp import web

from bot.adapters.web.api.dispatch import serving
from bot.adapters.web.chat import MAX_BODY_BYTES, ChatRoute
from bot.adapters.web.page import STATIC, PageRoute
from bot.adapters.web.routes import ALL_ROUTES
from bot.adapters.web.site import SITE, Site
from bot.app import App
from bot.errors import SetupError
from bot.messages import Core
from bot.settings import Settings

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_SHUTDOWN_S = 5


async def _ping(_request: web.Request) -> web.Response:
    return web.json_response({"status": "ok", "message": "pong", "timestamp": datetime.now(UTC).isoformat()})


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def build_application(
    core: Core, settings: Settings, app: App | None = None, extra: Sequence[web.AbstractRouteDef] = ()
) -> web.Application:
    """Without `app` it serves guests' chat alone. `extra` are plain handlers, which guard themselves."""
    application = web.Application(client_max_size=MAX_BODY_BYTES)
    application[SITE] = site = Site(core, settings, app)
    application.on_startup.append(site.start)
    application.on_response_prepare.append(_add_headers)
    application.router.add_get("/", PageRoute(settings).get)
    application.router.add_get("/ping", _ping)
    application.router.add_post("/api/chat", ChatRoute(core).post)
    application.router.add_static("/static", STATIC)
    for route in ALL_ROUTES:
        for path in route.paths if app or not route.needs_app else ():
            application.router.add_route(route.method, path, serving(route, site))
    application.add_routes(extra)
    return application


class WebAdapter:
    name = "web"

    def __init__(
        self,
        core: Core,
        settings: Settings,
        announce: Callable[[str], None],
        app: App | None = None,
        extra: Sequence[web.AbstractRouteDef] = (),
    ) -> None:
        self._extra = extra
        self._app = app
        self._core = core
        self._settings = settings
        self._announce = announce

    async def _listen(self) -> web.AppRunner:
        host, port = self._settings.web.host, self._settings.web.port
        application = build_application(self._core, self._settings, self._app, self._extra)
        runner = web.AppRunner(
            application, access_log=None, handler_cancellation=True, shutdown_timeout=_SHUTDOWN_S
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            await runner.cleanup()
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise SetupError(f"Cannot listen on {host}:{port} ({cause}). Set another HOST or PORT.") from None
        return runner

    async def run(self) -> None:
        runner = await self._listen()
        try:
            host, port = runner.addresses[0][:2]
            host = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
            self._announce(f"Chat page: http://{host}:{port}/")
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()

    async def check(self) -> str:
        await (await self._listen()).cleanup()
        return f"{self._settings.web.host}:{self._settings.web.port} is free"
