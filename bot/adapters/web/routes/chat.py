"""One turn, answered as server-sent events."""

import base64
import logging
from dataclasses import replace
from typing import Annotated, Any, Self

from aiohttp import web
from pydantic import Field, model_validator

from bot.adapters.markup import to_html, to_plain
from bot.adapters.web.access.addresses import browser_locale, rate_key
from bot.adapters.web.access.callers import MAX_NAME_CHARS, script_identity
from bot.adapters.web.api import Call, InvalidField, Role, Routes, Schema
from bot.adapters.web.api.schemas import text
from bot.adapters.web.chatting.images import read_images
from bot.adapters.web.chatting.proposals import Card, offered
from bot.adapters.web.chatting.stream import Stream, event
from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.messages import MAX_BUTTON_DATA_BYTES, File, Incoming, ModelSource, Progress, Reply
from bot.storage.web import CHANNEL, gateway_identity

log = logging.getLogger(__name__)

ROUTES = Routes()

MAX_TITLE_BODY_BYTES = 256 * 1024

RoomId = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")]
GatewayUser = Annotated[str, Field(max_length=MAX_NAME_CHARS)] | int | None


class ChatRequest(Schema):
    """`user_id` counts only from a gateway. `user_context` is not used: the profile is kept here."""

    thread_id: RoomId
    room_id: RoomId | None = None
    message: str | None = None
    button: str | None = Field(default=None, max_length=MAX_BUTTON_DATA_BYTES)
    image: str | dict[str, Any] | None = None
    attachments: list[dict[str, Any]] | None = None
    model_source: ModelSource | None = "auto"
    user_id: GatewayUser = None
    user_context: list[Any] | dict[str, Any] | None = None
    is_new_conversation: bool | None = False

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.message or self.button or self.image or self.attachments):
            raise ValueError("message or image is required")
        return self


class TitleRequest(Schema):
    message: Annotated[str, text(50_000)]


class Title(Schema):
    title: str


def lasting_identity(call: Call, named: str | int | None) -> str | None:
    """None for a script that has no token and no cookie."""
    return (
        gateway_identity(str(named))
        if call.caller.is_gateway and named not in (None, "")
        else call.caller.identity
    )


def counted_as(call: Call) -> str | None:
    """A guest's id costs nothing to make, so guests are limited by their address."""
    return None if call.caller.account or call.caller.is_gateway else rate_key(call.address)


def _incoming(call: Call, body: ChatRequest) -> Incoming:
    images = read_images(body.image, body.attachments or (), call.settings.web.max_image_bytes)
    if not (body.message or body.button or images):
        raise InvalidField("attachments", "holds no image, and there is no message")
    return Incoming(
        channel=CHANNEL,
        user_id=lasting_identity(call, body.user_id) or script_identity(call.address, body.thread_id),
        chat_id=body.room_id or body.thread_id,
        text=body.message or "",
        button=body.button,
        attachments=images,
        locale=browser_locale(call.request),
        rate_key=counted_as(call),
        model_source=None if body.model_source == "auto" else body.model_source,
    )


def _file(file: File) -> dict[str, str]:
    """Inline, so that there is no address at which someone else could fetch it."""
    url = f"data:{file.media_type};base64,{base64.b64encode(file.data).decode()}"
    return {"name": file.name, "media_type": file.media_type, "description": file.description, "url": url}


def _done(message: Incoming, reply: Reply, approval_id: str | None, card: Card | None) -> bytes:
    return event(
        "done",
        user_message=message.text,
        tools=reply.tools,
        approval_pending=card is not None,
        approval_id=approval_id,
        approval_content=card and card.content,
        approval_proposal=card and card.proposal,
        approval_proposal_items=card.items if card else [],
        language=reply.language,
        html=to_html(reply.text),
        citations=reply.citations,
        evidence=reply.evidence,
        buttons=reply.buttons,
        files=[_file(file) for file in reply.files],
    )


async def _turn(call: Call, message: Incoming, stream: Stream, *, can_approve: bool) -> list[bytes]:
    """The frames that end the stream."""
    reply = await call.site.core.handle(replace(message, listener=stream.hear))
    if reply is None:
        return [_done(message, Reply("", call.language), None, None)]
    if reply.failed:
        return [
            *stream.tool_events(reply.tools),
            *stream.text_events(""),
            event("error", content=to_plain(reply.text)),
        ]
    approval_id, card = (await offered(call.site, message, reply) if can_approve else None) or (None, None)
    frames = [*stream.tool_events(reply.tools), *stream.text_events(reply.markdown)]
    if card:
        asks = {"content": card.content, "proposal": card.proposal, "proposal_items": card.items}
        frames.append(event("interrupt", approval_id=approval_id, **asks))
    return [*frames, _done(message, reply, approval_id, card)]


@ROUTES.post(
    "/api/chat",
    Role.GUEST,
    max_body=lambda settings: settings.web.max_body_bytes,
    switch="proxy_chat",
    produces="text/event-stream",
    needs_app=False,
)
async def chat(call: Call, body: ChatRequest) -> web.StreamResponse:
    """One turn. The events are status, text, clear, interrupt, and last done or error."""
    message, stream = _incoming(call, body), Stream()
    async with stream.opened(call.request):
        await stream.hear(Progress("status", call.say("web.working")))
        try:
            frames = await _turn(
                call, message, stream, can_approve=bool(lasting_identity(call, body.user_id))
            )
        except Exception:  # the status has been sent, so only an event can tell
            log.exception("A web turn failed.")
            frames = [event("error", content=call.say("web.failed"))]
    await stream.close(frames)
    return stream.response


@ROUTES.post("/api/generate_title", Role.GUEST, max_body=MAX_TITLE_BODY_BYTES, switch="proxy_chat")
async def generate_title(call: Call, body: TitleRequest) -> Title:
    """A title of up to 60 characters for a room that begins with this message."""
    asking = Incoming(CHANNEL, call.caller.identity or "", "", rate_key=counted_as(call))
    # It may call a model.
    if not call.caller.is_gateway and (refusal := call.site.title_gate.refusal(asking)):
        raise call.too_often(refusal.wait_s)
    title = await call.app.assistant.title(body.message[:MAX_MESSAGE_CHARS], await call.known_user())
    return Title(title=title)
