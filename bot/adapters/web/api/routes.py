"""Declare routes."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict, TypeVar, Unpack, get_type_hints

from aiohttp import web
from pydantic import BaseModel, TypeAdapter

from bot.adapters.web.api.call import Role
from bot.adapters.web.api.errors import PLAIN, ErrorShape
from bot.adapters.web.api.schemas import Download
from bot.settings import Settings

SMALL_BODY_BYTES = 64 * 1024
_REWRITTEN = ("/api/auth/", "/api/admin/")  # the web client's proxy drops /api from these

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
Limit = int | Callable[[Settings], int]


class Options(TypedDict, total=False):
    aliases: tuple[str, ...]
    errors: ErrorShape
    max_body: Limit
    statuses: tuple[int, ...]
    signed: bool
    switch: str
    produces: str
    needs_app: bool


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    role: Role  # the least that may call it
    handler: Callable[..., Awaitable[Any]]
    aliases: tuple[str, ...] = ()
    errors: ErrorShape = PLAIN
    max_body: Limit = SMALL_BODY_BYTES  # bytes; in a form, those of its files and fields together
    statuses: tuple[int, ...] = (200,)  # of success; the first, unless the handler sets `call.status`
    signed: bool = False  # a link from `call.sign` will do in place of the role
    switch: str | None = None  # the route control that turns it off
    produces: str = "*/*"  # for a handler that returns a Download or an aiohttp response
    needs_app: bool = True

    @property
    def paths(self) -> list[str]:
        given = [self.path, *self.aliases]
        short = [path.removeprefix("/api") for path in given if path.startswith(_REWRITTEN)]
        return list(dict.fromkeys(given + short))

    @cached_property
    def inputs(self) -> dict[str, type[BaseModel]]:
        hints = get_type_hints(self.handler)
        names = list(inspect.signature(self.handler).parameters)[1:]
        if unknown := set(names) - {"path", "query", "body", "form"}:
            raise TypeError(f"{self.handler.__name__} takes {unknown}, which is no part of a request")
        return {name: hints[name] for name in names}

    @cached_property
    def output(self) -> TypeAdapter[Any] | None:
        """None unless it answers in JSON."""
        kind = get_type_hints(self.handler)["return"]
        return None if kind in (Download, web.Response, web.StreamResponse) else TypeAdapter(kind)

    def body_limit(self, settings: Settings) -> int:
        return self.max_body if isinstance(self.max_body, int) else self.max_body(settings)


class Routes:
    """The routes of one module. Decorators can be stacked, to serve one handler in two ways."""

    def __init__(self, errors: ErrorShape = PLAIN) -> None:
        self._errors = errors
        self._routes: list[Route] = []

    def __iter__(self) -> Iterator[Route]:
        return iter(self._routes)

    def _add(self, method: str, path: str, role: Role, options: Options) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            options.setdefault("errors", self._errors)
            self._routes.append(Route(method, path, role, handler, **options))
            return handler

        return declare

    def get(self, path: str, role: Role, **options: Unpack[Options]) -> Callable[[Handler], Handler]:
        return self._add("GET", path, role, options)

    def post(self, path: str, role: Role, **options: Unpack[Options]) -> Callable[[Handler], Handler]:
        return self._add("POST", path, role, options)

    def put(self, path: str, role: Role, **options: Unpack[Options]) -> Callable[[Handler], Handler]:
        return self._add("PUT", path, role, options)

    def patch(self, path: str, role: Role, **options: Unpack[Options]) -> Callable[[Handler], Handler]:
        return self._add("PATCH", path, role, options)

    def delete(self, path: str, role: Role, **options: Unpack[Options]) -> Callable[[Handler], Handler]:
        return self._add("DELETE", path, role, options)
