"""Where a request comes from."""

import ipaddress
import re
from collections.abc import Sequence

from aiohttp import web

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_LOCALE = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


def browser_locale(request: web.Request) -> str | None:
    match = _LOCALE.match(request.headers.get("Accept-Language", ""))
    return match[0] if match else None


def _parsed(text: str) -> Address | None:
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text)
    try:
        address = ipaddress.ip_address(with_port[1] or with_port[2] if with_port else text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def client_address(request: web.Request, proxies: Sequence[Network]) -> str:
    """X-Forwarded-For is read from its end, and only as far as our own proxies wrote it."""
    address = request.remote or ""
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",") if proxies else []
    while hops and (known := _parsed(address)) and any(known in proxy for proxy in proxies):
        address = str(_parsed(hops.pop().strip()) or address)
    return address


def rate_key(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in address or (known := _parsed(address)) is None:
        return address
    return str(known) if known.version == 4 else f"{int(known) >> 64:x}"
