"""The caller's rooms, what was said in them, and their photos."""

import base64
import re
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.adapters.markup import to_html
from bot.adapters.web.api import Call, Camel, Download, Ok, Role, Routes, RowId, Schema
from bot.adapters.web.api.schemas import text
from bot.adapters.web.routes.chat import RoomId
from bot.messages import Citation, Reply
from bot.storage.history import Exchange, Place
from bot.storage.web import CHANNEL

ROUTES = Routes()

MAX_LISTED = 200  # rooms, and exchanges in one
MAX_INLINE_PHOTOS = 20  # the latest; every photo still has its link


class RoomPath(Schema):
    id: RoomId


class PhotoPath(Schema):
    user: RowId
    file: str = Field(pattern=r"^photo-[0-9]{1,9}\.jpg$")


class Renaming(Schema):
    title: Annotated[str, text(60)]


class Room(Camel):
    id: str
    room_id: str
    title: str
    updated_at: datetime


class Rooms(Schema):
    rooms: list[Room]


class Said(Schema):
    role: Literal["user", "ai"]
    content: str
    created_at: datetime
    image_base64: str | None = None
    html: str | None = None
    citations: list[dict[str, Any]] = Field(default_factory=list)
    evidence: list[dict[str, Any]] = Field(default_factory=list)
    buttons: list[dict[str, Any]] = Field(default_factory=list)
    photos: list[str] = Field(default_factory=list)


class History(Schema):
    history: list[Said]


async def _own_room(call: Call, chat_id: str) -> Place:
    user_id = await call.known_user()
    if user_id is None or not await call.app.history.room(place := Place(user_id, CHANNEL, chat_id)):
        raise call.refusal(404, "not_found")
    return place


@ROUTES.get("/api/chat_rooms", Role.GUEST, aliases=("/api/chat_room_titles",))
async def list_rooms(call: Call) -> Rooms:
    """The caller's rooms, newest first."""
    user_id = await call.known_user()
    found = await call.app.history.rooms(user_id, CHANNEL, MAX_LISTED) if user_id else []
    return Rooms(
        rooms=[Room(id=r.chat_id, room_id=r.chat_id, title=r.title, updated_at=r.updated_at) for r in found]
    )


def _answer(call: Call, user_id: int, exchange: Exchange) -> Said:
    shown = {name: exchange.details.get(name, []) for name in ("citations", "evidence", "buttons")}
    reply = Reply(exchange.answered, citations=tuple(Citation(**citation) for citation in shown["citations"]))
    photos = [
        call.sign(f"/images/{user_id}/photo-{number}.jpg") for number in exchange.details.get("photos", [])
    ]
    return Said(
        role="ai",
        content=reply.markdown,
        created_at=exchange.at,
        html=to_html(reply.text),
        photos=photos,
        **shown,
    )


async def _inline_photos(call: Call, user_id: int, exchanges: list[Exchange]) -> dict[int, str]:
    inline = {}
    for exchange in [e for e in exchanges if e.details.get("photos")][-MAX_INLINE_PHOTOS:]:
        if jpeg := await call.app.album.photo(user_id, exchange.details["photos"][0]):
            inline[exchange.id] = f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
    return inline


@ROUTES.get("/api/room_history/{id}", Role.GUEST)
async def room_history(call: Call, path: RoomPath) -> History:
    """The latest 200 exchanges, oldest first. A room that is new, or not the caller's, has none."""
    if (user_id := await call.known_user()) is None:
        return History(history=[])
    exchanges = await call.app.history.exchanges(Place(user_id, CHANNEL, path.id), MAX_LISTED)
    inline, said = await _inline_photos(call, user_id, exchanges), []
    for exchange in exchanges:
        if exchange.asked or exchange.id in inline:
            image = inline.get(exchange.id)
            said.append(Said(role="user", content=exchange.asked, created_at=exchange.at, image_base64=image))
        if exchange.answered:
            said.append(_answer(call, user_id, exchange))
    return History(history=said)


@ROUTES.patch("/api/chat_rooms/{id}", Role.GUEST)
async def rename_room(call: Call, path: RoomPath, body: Renaming) -> Ok:
    """Give a room another title."""
    await call.app.history.rename(await _own_room(call, path.id), body.title)
    return Ok()


@ROUTES.delete("/api/chat_rooms/{id}", Role.GUEST)
async def delete_room(call: Call, path: RoomPath) -> Ok:
    """Erase a room and what was said in it. The diary and the profile stay."""
    place = await _own_room(call, path.id)
    await call.site.store.drop_context(place)
    await call.app.history.erase(place)
    return Ok()


@ROUTES.get("/images/{user}/{file}", Role.GUEST, signed=True, produces="image/jpeg")
async def photo(call: Call, path: PhotoPath) -> Download:
    """A chat photo, for its owner or by a signed link."""
    is_allowed = call.is_signed or path.user == await call.known_user()
    if not (
        is_allowed and (jpeg := await call.app.album.photo(path.user, int(re.sub(r"\D", "", path.file))))
    ):
        raise call.refusal(404, "not_found")
    return Download(jpeg, "image/jpeg", path.file)
