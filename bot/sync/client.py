"""Fetch pages politely: by robots.txt, one at a time from each server, with pauses and back-off."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import urljoin, urlsplit

import aiohttp
from protego import Protego

from bot.downloads.errors import PassingError
from bot.errors import DownloadError
from bot.sync.addresses import clean_url, host_of
from bot.sync.errors import OutageError
from bot.sync.http import ROBOT, Response, request
from bot.sync.text import decoded

T = TypeVar("T")

ATTEMPTS = 3
MAX_REDIRECTS = 5
LONGEST_WAIT_S = 120  # that a server may ask for

_MAX_ROBOTS_BYTES = 512_000
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


@dataclass
class _Server:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    asking_robots: asyncio.Lock = field(default_factory=asyncio.Lock)
    robots: Protego | None = None
    crawl_delay_s: float = 0
    free_at: float = 0
    outage: str | None = None


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def _redirected(url: str, location: str) -> str:
    """A server may not send us to another host, which could be one inside the operator's network."""
    target = clean_url(location, url)
    if target is None:
        raise DownloadError("its redirects lead nowhere")
    if host_of(target) != host_of(url) or (url.startswith("https:") and not target.startswith("https:")):
        raise DownloadError(f"it redirects to another site, {_origin(target)}; give that address instead")
    return urljoin(url, location)


class Client:
    """For one sync: robots.txt is read once, and a server that is down is waited for once."""

    def __init__(self, session: aiohttp.ClientSession, pause_s: float) -> None:
        self._session = session
        self._pause_s = pause_s
        self._servers: defaultdict[str, _Server] = defaultdict(_Server)

    async def get(
        self, url: str, parse: Callable[[str, str], T], validators: dict[str, str] | None = None
    ) -> T | None:
        """`parse` gets the text and its final address, on a thread. None means that nothing has changed.

        `validators` makes the request conditional, and is brought up to date once the page has parsed.
        """

        async def attempt() -> T | None:
            response, final = await self._follow(url, validators or {}, obeying=True)
            if response.status == 304 and validators:
                return None
            response.check()
            if not response.data.strip():
                raise PassingError("the server sent an empty page")
            parsed = await asyncio.to_thread(lambda: parse(decoded(response.data, response.charset), final))
            if validators is not None:
                validators.clear()
                given = ((ask, response.headers.get(name, "")) for name, ask in _CONDITIONS.items())
                validators.update({ask: value for ask, value in given if value and value.isascii()})
            return parsed

        return await self._retrying(self._servers[_origin(url)], attempt)

    async def _retrying(self, server: _Server, attempt: Callable[[], Awaitable[T]]) -> T:
        tries = 0
        while server.outage is None:
            try:
                return await attempt()
            except OutageError as error:
                server.outage = str(error)
            except PassingError as error:
                tries += 1
                if error.pause_s > LONGEST_WAIT_S:
                    server.outage = f"the server asks for a wait of {error.pause_s:.0f} seconds"
                elif tries < ATTEMPTS:
                    back_off_s = max(error.pause_s, self._pause_s * 2**tries)
                    server.free_at = max(server.free_at, time.monotonic() + back_off_s)
                elif error.is_outage:
                    server.outage = str(error)
                else:
                    raise DownloadError(f"{error} ({tries} tries)") from None
        raise OutageError(server.outage)

    async def _follow(self, url: str, headers: Mapping[str, str], *, obeying: bool) -> tuple[Response, str]:
        for _ in range(MAX_REDIRECTS + 1):
            if obeying and not (await self._robots(_origin(url))).can_fetch(url, ROBOT):
                raise DownloadError("the site's robots.txt does not allow it")
            response = await self._in_turn(url, headers)
            if response.status not in (301, 302, 303, 307, 308):
                return response, url
            url = _redirected(url, response.headers.get("Location", ""))
        raise DownloadError("its redirects lead nowhere")

    async def _in_turn(self, url: str, headers: Mapping[str, str]) -> Response:
        server = self._servers[_origin(url)]
        async with server.turn:
            while (wait_s := server.free_at - time.monotonic()) > 0:  # noqa: ASYNC110 (a back-off extends it)
                await asyncio.sleep(wait_s)
            if server.outage:
                raise OutageError(server.outage)
            try:
                return await request(self._session, url, headers)
            finally:
                server.free_at = time.monotonic() + max(self._pause_s, server.crawl_delay_s)

    async def _robots(self, origin: str) -> Protego:
        """As RFC 9309 has it: no file allows everything, and one that the server fails to give, nothing."""
        server = self._servers[origin]

        async def attempt() -> str:
            try:
                response, _ = await self._follow(f"{origin}/robots.txt", {}, obeying=False)
            except (PassingError, OutageError):
                raise
            except DownloadError:
                return ""
            if response.status >= 500 or response.status == 429:
                response.check()
            return response.data[:_MAX_ROBOTS_BYTES].decode("utf-8-sig", "replace") * (response.status == 200)

        async with server.asking_robots:
            if server.robots is None:
                try:
                    server.robots = await asyncio.to_thread(
                        Protego.parse, await self._retrying(server, attempt)
                    )
                except DownloadError as error:
                    server.outage = server.outage or f"its robots.txt could not be read: {error}"
                    raise OutageError(server.outage) from None
                server.crawl_delay_s = min(server.robots.crawl_delay(ROBOT) or 0, LONGEST_WAIT_S)
                server.free_at = max(server.free_at, time.monotonic() + server.crawl_delay_s)
            return server.robots
