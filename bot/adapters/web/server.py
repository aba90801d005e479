"""The aiohttp application and its listening socket."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from functools import cache

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.adapters.turns import STOP_GRACE_S
from bot.adapters.web import edges
from bot.adapters.web.api import Route
from bot.adapters.web.api.dispatch import serving
from bot.adapters.web.api.openapi import as_yaml
from bot.adapters.web.page import STATIC, PageRoute
from bot.adapters.web.routes import ALL_ROUTES
from bot.adapters.web.site import SITE, Site
from bot.app import App
from bot.errors import SetupError
from bot.messages import Core
from bot.settings import Settings

log = logging.getLogger(__name__)
# aiohttp would log a request that it cannot parse as an error, with its first line, which may hold a token.
_UNPARSED = (HttpProcessingError, web.RequestPayloadError)
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], _UNPARSED)))

_BACKLOG = 1024
MAX_URL_BYTES = 64 * 1024  # a Chinese character in a query takes nine


def _openapi(routes: Sequence[Route]) -> Handler:
    written = cache(lambda: as_yaml(routes))

    async def handle(_request: web.Request) -> web.Response:
        return web.Response(
            body=await asyncio.to_thread(written), content_type="application/yaml", charset="utf-8"
        )

    return handle


def build_application(
    core: Core, settings: Settings, app: App | None = None, extra: Sequence[web.AbstractRouteDef] = ()
) -> web.Application:
    """Without `app` it serves guests' chat alone. `extra` are plain handlers, which guard themselves."""
    build = settings.web.client_build
    middlewares = [edges.client_build(build), edges.unrouted] if build else [edges.unrouted]
    application = web.Application(
        client_max_size=settings.web.max_body_bytes,
        middlewares=middlewares,
        handler_args={"logger": log, "max_line_size": MAX_URL_BYTES},
    )
    application[SITE] = site = Site(core, settings, app)
    application.on_startup.append(site.start)
    application.on_response_prepare.append(edges.add_headers)
    routes = [route for route in ALL_ROUTES if app or not route.needs_app]
    application.add_routes(
        [
            web.get(site.page_path, PageRoute(settings, app.kb if app else None).get),
            web.get("/static/{name:.+}", edges.files_of(STATIC)),
            web.get("/openapi.yml", _openapi(routes)),
            *(
                web.route(route.method, path, serving(route, site))
                for route in routes
                for path in route.paths
            ),
            *extra,
        ]
    )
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
            application, access_log=None, handler_cancellation=True, shutdown_timeout=STOP_GRACE_S
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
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
