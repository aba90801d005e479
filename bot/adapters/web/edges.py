"""What lies around the routes: common headers, CORS, unknown paths, static files and the React client."""

import json
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.adapters.web.api.dispatch import json_answer
from bot.adapters.web.site import SITE
from bot.errors import SetupError

_HEADERS = {
    "Cache-Control": "no-cache",  # or after an upgrade a browser runs its old scripts in the new page
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "600",
}
# Not our page's policy: we do not know which fonts and styles a build of the client loads.
_CLIENT_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'; base-uri 'self'; object-src 'none'"}
_NEVER_PAGES = ("/api/", "/auth/", "/images/", "/static/")


def _allowed_origin(request: web.Request) -> str | None:
    origin = request.headers.get("Origin")
    return origin if origin in request.app[SITE].settings.web.cors_origins else None


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.app[SITE].settings.web.cors_origins:
        response.headers.add("Vary", "Origin")
        if origin := _allowed_origin(request):
            response.headers["Access-Control-Allow-Origin"] = origin


@web.middleware
async def unrouted(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer a preflight, and give the router's refusals as JSON."""
    if (refusal := request.match_info.http_exception) is None:
        return await handler(request)
    if request.method == "OPTIONS" and _allowed_origin(request):
        return web.Response(status=204, headers=_PREFLIGHT)
    headers = {"Allow": refusal.headers["Allow"]} if "Allow" in refusal.headers else {}
    return json_answer(json.dumps({"error": refusal.reason}).encode(), refusal.status, headers)


def _file_in(folder: Path, path: str) -> Path | None:
    try:
        file = (folder / path.lstrip("/")).resolve()
        is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        return file if file.is_file() and not is_hidden else None
    except (OSError, ValueError):
        return None


def files_of(folder: Path) -> Handler:
    """For a route that ends in `{name}`. aiohttp's own gives a 500 for a name that is too long."""
    folder = folder.resolve()

    async def serve(request: web.Request) -> web.StreamResponse:
        if file := _file_in(folder, request.match_info["name"]):
            return web.FileResponse(file)
        raise web.HTTPNotFound

    return serve


def _is_page_load(request: web.Request) -> bool:
    """The client's own /admin pages share their paths with the API."""
    has_credentials = "Authorization" in request.headers or "signature" in request.query
    if request.path.startswith("/admin/") and has_credentials:
        return False
    if request.match_info.http_exception:
        return not request.path.startswith((*_NEVER_PAGES, "/assets/"))
    return request.path.startswith("/admin/") and "text/html" in request.headers.get("Accept", "")


def client_build(folder: Path) -> Middleware:
    folder = folder.resolve()
    if not (index := folder / "index.html").is_file():
        raise SetupError(f"DIETBOT_WEB_CLIENT must be the client's build folder: {folder} has no index.html.")

    @web.middleware
    async def serve(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method in ("GET", "HEAD"):
            file = _file_in(folder, request.path) if request.match_info.http_exception else None
            if file or _is_page_load(request):
                return web.FileResponse(file or index, headers=_CLIENT_HEADERS)
        return await handler(request)

    return serve
