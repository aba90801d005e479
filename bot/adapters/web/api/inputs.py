"""Read the parts of a request into their models, within the route's limit."""

import asyncio
import base64
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ValidationError

from bot.adapters.web.api.errors import ApiError, InvalidInput
from bot.adapters.web.api.schemas import Upload

MAX_FORM_PARTS = 32
_FORM_OVERHEAD_BYTES = 16 * 1024
_PARSED_IN_PLACE_BYTES = 256 * 1024
_MALFORMED = (
    ValueError,
    AssertionError,
    RuntimeError,
    ConnectionError,
    HttpProcessingError,
    web.RequestPayloadError,
)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_URL_SAFE = bytes.maketrans(b"-_", b"+/")
_NOT_TEXT = "must be Unicode text with no NUL character"


def _too_large(limit: int) -> ApiError:
    size = f"{limit / 2**20:.3g} MB" if limit >= 2**20 else f"{limit:,} bytes"
    return ApiError(413, f"The body is over {size}", code="too_large", limit_bytes=limit)


def _is_unstorable(value: object) -> bool:
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str) and _UNSTORABLE.search(item):
            return True
        if isinstance(item, dict | list):
            waiting += [*item, *item.values()] if isinstance(item, dict) else item
    return False


def _unstorable_fields(values: object) -> dict[str, list[str]]:
    pairs = values.items() if isinstance(values, dict) else ()
    return {_UNSTORABLE.sub("?", name): [_NOT_TEXT] for name, value in pairs if _is_unstorable([name, value])}


@cache
def _list_fields(model: type[BaseModel]) -> frozenset[str]:
    fields = model.model_json_schema().get("properties", {})
    return frozenset(
        name
        for name, field in fields.items()
        if any(option.get("type") == "array" for option in field.get("anyOf", [field]))
    )


def from_pairs(model: type[BaseModel], pairs: Iterable[tuple[str, Any]]) -> BaseModel:
    """An empty value counts as absent. A list is given by repeating its name, or with commas."""
    values: dict[str, Any] = {}
    for given, value in pairs:
        if value == "":
            continue
        if (name := given.removesuffix("[]")) in _list_fields(model):
            values.setdefault(name, []).extend(value.split(",") if isinstance(value, str) else [value])
        else:
            values[name] = value
    if fields := _unstorable_fields(values):
        raise InvalidInput([], fields)
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise InvalidInput.of(error) from None


def _loosely(raw: bytes) -> object:
    try:
        return json.loads(raw)
    except (ValueError, RecursionError):
        return None


def from_json(model: type[BaseModel], raw: bytes) -> BaseModel:
    raw = raw.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    if b"\\u0000" in raw and (fields := _unstorable_fields(_loosely(raw))):
        raise InvalidInput([], fields)
    try:
        return model.model_validate_json(raw)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        if first["type"] == "json_invalid":  # as half of a surrogate pair is
            raise InvalidInput([first["msg"]], _unstorable_fields(_loosely(raw))) from None
        raise InvalidInput.of(error) from None


def from_base64(text: str) -> bytes:
    """A data URL, or bare base64 in either alphabet. Raises ValueError."""
    encoded = text.partition(",")[2] if text.lstrip()[:5].lower() == "data:" else text
    try:
        digits = encoded.encode("ascii").translate(_URL_SAFE, b" \t\r\n").rstrip(b"=")
        return base64.b64decode(digits + b"=" * (-len(digits) % 4), validate=True)
    except ValueError:
        raise ValueError("must be a data URL or base64") from None


async def _read_body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise _too_large(limit)
    body = bytearray()
    while chunk := await request.content.readany():
        body += chunk
        if len(body) > limit:
            raise _too_large(limit)
    return bytes(body)


def _form_value(part: BodyPartReader, data: bytes) -> str | Upload:
    if part.filename is None:
        return data.decode(errors="surrogateescape")
    name = _UNSTORABLE.sub("_", re.split(r"[/\\]", part.filename)[-1])
    media_type = part.headers.get("Content-Type", "application/octet-stream").partition(";")[0]
    return Upload(name, _UNSTORABLE.sub("", media_type).strip().lower(), data)


async def _read_form(request: web.Request, limit: int) -> list[tuple[str, str | Upload]]:
    if (request.content_length or 0) > limit + _FORM_OVERHEAD_BYTES:
        raise _too_large(limit)
    pairs: list[tuple[str, str | Upload]] = []
    if request.content_type != "multipart/form-data":
        return pairs  # validation then names what is missing
    room = limit
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or len(pairs) == MAX_FORM_PARTS:
            raise InvalidInput([f"A form may have {MAX_FORM_PARTS} parts, none of them nested"], {})
        data = bytearray()
        while chunk := await part.read_chunk(2**18):
            data += chunk
            if len(data) > room:
                raise _too_large(limit)
        room -= len(data)
        pairs.append((part.name or "", _form_value(part, bytes(data))))
    return pairs


async def read_inputs(
    request: web.Request, models: Mapping[str, type[BaseModel]], limit: int
) -> dict[str, BaseModel]:
    inputs = {}
    for part, model in models.items():
        try:
            if part == "body":
                raw = await _read_body(request, limit)
                is_large = len(raw) > _PARSED_IN_PLACE_BYTES
                inputs[part] = (
                    await asyncio.to_thread(from_json, model, raw) if is_large else from_json(model, raw)
                )
            elif part == "form":
                inputs[part] = from_pairs(model, await _read_form(request, limit))
            else:
                inputs[part] = from_pairs(
                    model, (request.query if part == "query" else request.match_info).items()
                )
        except web.HTTPRequestEntityTooLarge:
            raise _too_large(limit) from None
        except _MALFORMED:  # aiohttp raises each of these for some broken body
            raise InvalidInput([f"The {part} is cut short or badly encoded"], {}) from None
    return inputs
