"""Describes a file that came with a message, without downloading it."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import PurePosixPath

from bot.errors import DownloadError
from bot.messages import Attachment

_UNKNOWN = ("", "application/octet-stream")
# Python's own table has these only in some versions.
_BY_SUFFIX = {".heic": "image/heic", ".heif": "image/heif", ".webp": "image/webp", ".jfif": "image/jpeg"}


def attachment(
    download: Callable[[], Awaitable[bytes]],
    declared_type: str | None,
    name: str | None,
    size_bytes: int | None,
    limit_bytes: int,
) -> Attachment:
    async def read() -> bytes:
        if size_bytes and size_bytes > limit_bytes:
            raise DownloadError(
                f"The file is {size_bytes / 1e6:.1f} MB; the limit is {limit_bytes / 1e6:.0f} MB"
            )
        return await download()

    return Attachment(read, _media_type(declared_type, name), size_bytes)


def _media_type(declared: str | None, name: str | None) -> str | None:
    """Phones often give a HEIC photo no type. None leaves it to the file's content."""
    declared = (declared or "").partition(";")[0].strip().lower()
    if declared not in _UNKNOWN:
        return declared
    suffix = PurePosixPath(name or "").suffix.lower()
    guessed = _BY_SUFFIX.get(suffix) or mimetypes.types_map.get(suffix, "")
    return None if guessed in _UNKNOWN else guessed
