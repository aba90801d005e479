"""Download to a file, within limits, trying again when the failure may pass."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path

import aiohttp
from yarl import URL

from bot.downloads.errors import PassingError
from bot.errors import DownloadError

Progress = Callable[[int, int | None], None]  # bytes so far, and in all if the server says

USER_AGENT = "dietbot (self-hosted nutrition assistant)"

_MAY_PASS = {408, 425, 429, 500, 502, 503, 504}
_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True, slots=True)
class Patience:
    attempts: int = 4
    first_pause_s: float = 1  # doubled each time
    longest_pause_s: float = 120  # that a server may ask for
    silence_s: float = 30
    whole_s: float = 900


@dataclass(frozen=True, slots=True)
class Download:
    url: str  # after redirects
    sha256: str


def retry_after_s(header: str) -> float:
    """The header gives seconds or a date."""
    try:
        if header.strip().isdecimal():
            return float(header)
        when = parsedate_to_datetime(header)
        return max(0, (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return 0


def _origin(url: str) -> str:
    try:
        address = URL(url)
        if address.scheme in ("http", "https") and address.host:
            return str(address.origin())
    except ValueError:
        pass
    raise DownloadError("it is not a web address")


def _check(response: aiohttp.ClientResponse) -> None:
    cause = f"the server answered with status {response.status}"
    if response.status in _MAY_PASS:
        pause_s = retry_after_s(response.headers.get("Retry-After", ""))
        raise PassingError(cause, pause_s=pause_s, is_outage=response.status == 429)
    if response.status != 200:
        raise DownloadError(cause)


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise DownloadError(f"it is larger than the limit of {max_bytes / (1 << 20):g} MB")


class Downloader:
    def __init__(
        self, session: aiohttp.ClientSession, patience: Patience, sleep: Callable[[float], Awaitable[None]]
    ) -> None:
        self._session = session
        self._patience = patience
        self._sleep = sleep
        self._given_up: dict[str, str] = {}  # so that an outage is waited out once, not for every file

    async def save(self, url: str, path: Path, max_bytes: int, progress: Progress | None = None) -> Download:
        """`path` is written only when the whole file has arrived."""
        origin, attempt = _origin(url), 0
        while origin not in self._given_up:
            try:
                return await self._try(url, path, max_bytes, progress)
            except PassingError as error:
                attempt += 1
                if error.pause_s > self._patience.longest_pause_s:
                    self._given_up[origin] = f"the server asks for a wait of {error.pause_s:.0f} seconds"
                elif attempt < self._patience.attempts:
                    await self._sleep(max(error.pause_s, self._patience.first_pause_s * 2 ** (attempt - 1)))
                elif error.is_outage:
                    self._given_up[origin] = str(error)
                else:
                    raise DownloadError(f"{error} ({attempt} tries)") from None
        raise DownloadError(self._given_up[origin])

    async def _try(self, url: str, path: Path, max_bytes: int, progress: Progress | None) -> Download:
        partial = path.with_name(f"{path.name}.part")
        try:
            async with self._session.get(url) as response:
                _check(response)
                sha256 = await _receive(response, partial, max_bytes, progress)
            partial.replace(path)
            return Download(str(response.url), sha256)
        except aiohttp.ClientSSLError:
            raise DownloadError("the server's certificate could not be verified") from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            raise PassingError("the server could not be reached", is_outage=True) from None
        except TimeoutError:
            raise PassingError("the server took too long") from None
        except (aiohttp.TooManyRedirects, aiohttp.RedirectClientError, aiohttp.InvalidURL):
            raise DownloadError("its redirects lead nowhere") from None
        except aiohttp.ClientError:
            raise PassingError("the connection broke") from None
        except OSError as error:
            raise DownloadError(f"it could not be saved ({error.strerror})") from None
        finally:
            partial.unlink(missing_ok=True)


async def _receive(
    response: aiohttp.ClientResponse, path: Path, max_bytes: int, progress: Progress | None
) -> str:
    _check_size(response.content_length or 0, max_bytes)
    total = None if "Content-Encoding" in response.headers else response.content_length
    digest, size = hashlib.sha256(), 0
    with path.open("wb") as file:
        async for chunk in response.content.iter_chunked(_CHUNK_BYTES):
            _check_size(size := size + len(chunk), max_bytes)
            digest.update(chunk)
            file.write(chunk)
            if progress:
                progress(size, total)
    return digest.hexdigest()


@asynccontextmanager
async def open_downloader(
    patience: Patience | None = None, sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
) -> AsyncIterator[Downloader]:
    patience = patience or Patience()
    timeout = aiohttp.ClientTimeout(
        patience.whole_s, connect=patience.silence_s, sock_read=patience.silence_s
    )
    headers = {"User-Agent": USER_AGENT}
    async with aiohttp.ClientSession(timeout=timeout, headers=headers, trust_env=True) as session:
        yield Downloader(session, patience, sleep)
