"""One request, within limits, with its failure put into words."""

import ssl
from collections.abc import Mapping
from dataclasses import dataclass

import aiohttp

from bot.downloads.client import USER_AGENT, retry_after_s
from bot.downloads.errors import PassingError
from bot.errors import DownloadError, SetupError
from bot.settings.sync import SyncSettings
from bot.sync.errors import OutageError

ROBOT = USER_AGENT.partition(" ")[0]  # our name in robots.txt
MAX_PAGE_BYTES = 10_000_000

_REFUSALS = {
    401: "the server wants a login (status 401)",
    403: "the server refused us (status 403), perhaps by its bot detection",
    544: "the server refused us (status 544), as it does for addresses outside Taiwan",
}
_MAY_PASS = {404, 408, 425, 429}  # Taiwan FDA sends false 404s


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    data: bytes
    charset: str | None

    def check(self) -> None:
        cause = f"the server answered with status {self.status}"
        if self.status in _REFUSALS:
            raise DownloadError(_REFUSALS[self.status])
        if self.status in _MAY_PASS or self.status >= 500:
            pause_s = retry_after_s(self.headers.get("Retry-After", ""))
            raise PassingError(cause, pause_s=pause_s, is_outage=self.status == 429)
        if self.status != 200:
            raise DownloadError(cause)


def tls_context(settings: SyncSettings) -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python 3.13 adds checks of a certificate's form, which browsers do not make. Chain and name still count.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if settings.ca_bundle:
        try:
            context.load_verify_locations(settings.ca_bundle)
        except OSError as error:
            cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
            raise SetupError(f"Cannot use DIETBOT_SYNC_CA_BUNDLE, {settings.ca_bundle}: {cause}.") from None
    return context


def open_session(context: ssl.SSLContext, timeout_s: float) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=context),
        timeout=aiohttp.ClientTimeout(timeout_s),
        headers={"User-Agent": USER_AGENT},
        trust_env=True,
    )


async def _body(response: aiohttp.ClientResponse) -> bytes:
    data = bytearray()
    async for chunk in response.content.iter_chunked(1 << 16):
        data += chunk
        if max(len(data), response.content_length or 0) > MAX_PAGE_BYTES:
            raise DownloadError(f"it is larger than the limit of {MAX_PAGE_BYTES // 10**6} MB")
    return bytes(data)


async def request(session: aiohttp.ClientSession, url: str, headers: Mapping[str, str]) -> Response:
    try:
        async with session.get(url, headers=headers, allow_redirects=False) as response:
            return Response(response.status, response.headers, await _body(response), response.charset)
    except aiohttp.ClientConnectorCertificateError:
        raise OutageError(
            "its certificate could not be verified; add its issuer's to DIETBOT_SYNC_CA_BUNDLE"
        ) from None
    except aiohttp.ClientConnectorError:
        raise PassingError("the server could not be reached", is_outage=True) from None
    except TimeoutError:
        raise PassingError("the server took too long") from None
    except (aiohttp.InvalidURL, ValueError):
        raise DownloadError("it is not a web address") from None
    except aiohttp.ClientError:
        raise PassingError("the connection broke") from None
