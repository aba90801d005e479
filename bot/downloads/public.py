"""Fetch a page that a member named. Whoever wrote the link must not reach the operator's own network."""

import asyncio
import ipaddress
import socket
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import aiohttp
from aiohttp.abc import AbstractResolver
from yarl import URL

from bot.downloads.client import USER_AGENT
from bot.errors import DownloadError

MAX_PAGE_BYTES = 2_000_000  # after decompression
MAX_REDIRECTS = 5
MAX_URL_CHARS = 2000
TIMEOUT_S = 15  # for the whole fetch, with its look-ups and redirects

_PORTS = (80, 443, 8080, 8443)
_REDIRECTS = (301, 302, 303, 307, 308)
_TEXT = ("text/html", "application/xhtml+xml", "text/plain", "text/markdown")
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
# `is_global` passes these, or does so in some versions of Python. The last is Azure's host agent.
_ALSO_INTERNAL = tuple(
    map(ipaddress.ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "168.63.129.16"))
)


class Cause(StrEnum):
    NOT_AN_ADDRESS = "not_an_address"
    NOT_PUBLIC = "not_public"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"
    STATUS = "status"
    REDIRECTS = "redirects"
    NOT_TEXT = "not_text"
    TOO_LARGE = "too_large"
    TOO_SLOW = "too_slow"


class PageError(DownloadError):
    """It holds no address, since a link can say much about a member."""

    def __init__(self, cause: Cause, status: int | None = None) -> None:
        super().__init__(cause.value)
        self.cause = cause
        self.status = status


class _NotPublicError(OSError):
    pass


@dataclass(frozen=True, slots=True)
class Page:
    url: str  # after redirects
    data: bytes
    media_type: str
    charset: str | None


def is_public(host: str) -> bool:
    """False for anything but a plainly written address: `0x7f.1` and `2130706433` are loopback too."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    if address in _NAT64:
        address = ipaddress.IPv4Address(int(address) & 0xFFFFFFFF)
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not (address.is_multicast or any(address in n for n in _ALSO_INTERNAL))


def _address(link: str, base: URL | None = None) -> URL:
    try:
        url = base.join(URL(link)) if base else URL(link)
        is_plain = url.scheme in ("http", "https") and url.host and not (url.user or url.password)
        if is_plain and url.port in _PORTS and len(link) <= MAX_URL_CHARS:
            return url
    except ValueError:
        pass
    raise PageError(Cause.NOT_AN_ADDRESS)


async def _page(response: aiohttp.ClientResponse) -> Page:
    if response.status != 200:
        raise PageError(Cause.STATUS, response.status)
    if "Content-Type" in response.headers and response.content_type not in _TEXT:
        raise PageError(Cause.NOT_TEXT)
    data, size = bytearray(), response.content_length or 0
    while max(size, len(data)) <= MAX_PAGE_BYTES:
        if not (chunk := await response.content.read(1 << 16)):
            return Page(str(response.url), bytes(data), response.content_type, response.charset)
        data += chunk
    raise PageError(Cause.TOO_LARGE)


@dataclass(frozen=True, slots=True)
class PublicWeb:
    resolver: AbstractResolver | None = None  # the system's
    allows: Callable[[str], bool] = is_public
    timeout_s: float = TIMEOUT_S

    def _socket(self, target: aiohttp.AddrInfoType) -> socket.socket:
        """Every connection starts here, with the very address that it goes to, so DNS has no second say."""
        family, kind, protocol, _, (host, *_) = target
        if not self.allows(str(host)):
            raise _NotPublicError
        return socket.socket(family, kind, protocol)

    async def _follow(self, url: URL) -> Page:
        # No proxy is used: it would look the name up again, where we cannot see.
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=self.resolver, socket_factory=self._socket),
            headers={"User-Agent": USER_AGENT, "Accept": ", ".join(_TEXT)},
        ) as session:
            for _ in range(MAX_REDIRECTS + 1):
                async with session.get(url, allow_redirects=False) as response:
                    if response.status not in _REDIRECTS or "Location" not in response.headers:
                        return await _page(response)
                    url = _address(response.headers["Location"], url)
        raise PageError(Cause.REDIRECTS)

    async def fetch(self, link: str) -> Page:
        try:
            async with asyncio.timeout(self.timeout_s):
                return await self._follow(_address(link))
        except TimeoutError:
            cause = Cause.TOO_SLOW
        except aiohttp.ClientSSLError:
            cause = Cause.CERTIFICATE
        except aiohttp.ClientConnectorError as error:
            cause = Cause.NOT_PUBLIC if isinstance(error.os_error, _NotPublicError) else Cause.UNREACHABLE
        except ValueError:
            cause = Cause.NOT_AN_ADDRESS
        except (aiohttp.ClientError, OSError):
            cause = Cause.UNREACHABLE
        raise PageError(cause)
