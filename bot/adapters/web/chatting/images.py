"""The images in a chat request. Only what the request itself holds is read: no path, no address."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.adapters.web.api import InvalidField
from bot.adapters.web.api.inputs import from_base64
from bot.messages import Attachment

MAX_IMAGES = 10

_DATA_KEYS = ("dataUrl", "data_url", "url", "src", "base64", "image_base64")
_TYPE_KEYS = ("mimeType", "mime_type", "type")
_HEIC_BRANDS = (b"heic", b"heix", b"mif1")

Given = str | Mapping[str, Any]


def _media_type(data: bytes) -> str:
    """By the content, as the stated type is often that of a file's name."""
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"\x89PNG"):
        return "image/png"
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        return "image/heic"
    raise ValueError("must be a JPEG, PNG, WebP or HEIC image")


def _text_of(given: Given) -> str:
    if isinstance(given, str):
        return given
    texts = [text for key in _DATA_KEYS if isinstance(text := given.get(key), str) and text]
    inline = [text for text in texts if not text.startswith(("http:", "https:", "blob:"))]
    if not inline:
        raise ValueError(
            "must hold the image itself, as a data URL or base64; paths and addresses are not read"
        )
    return inline[0]


def _attachment(given: Given, field: str, limit: int) -> Attachment:
    try:
        data = from_base64(_text_of(given))
        if len(data) > limit:
            raise ValueError(f"is {len(data):,} bytes, over the limit of {limit:,}")
        media_type = _media_type(data)
    except ValueError as error:
        raise InvalidField(field, str(error), "Invalid image payload") from None

    async def read() -> bytes:
        return data

    return Attachment(read, media_type, len(data))


def _is_image(item: Mapping[str, Any]) -> bool:
    return item.get("kind") == "image" or any(str(item.get(key)).startswith("image") for key in _TYPE_KEYS)


def read_images(
    image: Given | None, attachments: Sequence[Mapping[str, Any]], limit: int
) -> tuple[Attachment, ...]:
    """`image`, or failing that the attachments that are images."""
    attached = list(filter(_is_image, attachments))
    if image:
        try:
            return (_attachment(image, "image", limit),)
        except InvalidField:
            if not attached:
                raise
    if len(attached) > MAX_IMAGES:
        raise InvalidField("attachments", f"may hold {MAX_IMAGES} images", "Invalid image payload")
    return tuple(_attachment(item, "attachments", limit) for item in attached)
