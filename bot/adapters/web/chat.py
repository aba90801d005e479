"""POST /api/chat as a plain handler, for an aiohttp application of one's own."""

from aiohttp import web

from bot.adapters.web.api.dispatch import serving
from bot.adapters.web.routes.chat import ROUTES, ChatRequest
from bot.adapters.web.site import Site
from bot.messages import Core
from bot.settings import Settings, WebSettings

__all__ = ["MAX_BODY_BYTES", "ChatRequest", "ChatRoute"]

MAX_BODY_BYTES = WebSettings().max_body_bytes


class ChatRoute:
    def __init__(self, core: Core) -> None:
        route = next(route for route in ROUTES if route.path == "/api/chat")
        self._handle = serving(route, Site(core, Settings(), None))

    async def post(self, request: web.Request) -> web.StreamResponse:
        return await self._handle(request)
