"""Decide a proposal that a chat offered."""

import asyncio
from datetime import UTC, datetime
from typing import Any, Literal
from weakref import WeakValueDictionary

from pydantic import Field

from bot.adapters.web.api import STATUS, Call, Role, Routes, Schema
from bot.adapters.web.chatting.proposals import Item, card
from bot.adapters.web.routes.chat import GatewayUser, counted_as, lasting_identity
from bot.i18n import say
from bot.messages import Incoming
from bot.nutrition.members.changes import Value
from bot.storage.web import CHANNEL, gateway_identity

ROUTES = Routes(errors=STATUS)

_deciding: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class Choice(Schema):
    approval_id: str = Field(min_length=1)
    action: Literal["approve", "reject"]
    user_id: GatewayUser = None


class Tool(Schema):
    name: str = "propose_profile_update"
    status: Literal["success", "rejected"]


class NotFound(Schema):
    status: Literal["not_found"] = "not_found"
    message: str


class Decided(Schema):
    status: Literal["approved", "rejected"]
    approval_id: str
    message: str
    result: str | None
    summary: str | None
    user_message: str
    assistant_reply: str
    proposal: dict[str, Value]
    proposal_items: list[Item]
    tool: Tool


async def _owner(call: Call, body: Choice, claims: dict[str, Any]) -> int | None:
    """None unless it is the caller. A gateway that names nobody speaks for any of its own users."""
    identity = lasting_identity(call, body.user_id)
    if identity is None and call.caller.is_gateway and claims["who"].startswith(gateway_identity("")):
        identity = claims["who"]
    owner = await call.site.accounts.user_id(claims["who"])
    return owner if identity and owner == await call.site.accounts.user_id(identity) else None


async def _decide(call: Call, body: Choice, claims: dict[str, Any], user_id: int) -> Decided | None:
    """It presses the proposal's button, so that the room and its history follow as on any channel."""
    number, language, members = claims["number"], claims["lang"], call.app.members
    member = await members.load(user_id)
    if not (proposal := next((p for p in member.pending(datetime.now(UTC)) if p.id == number), None)):
        return None
    button = f"{body.action}:{language}:{number}"
    reply = await call.site.core.handle(
        Incoming(CHANNEL, claims["who"], claims["room"], button=button, rate_key=counted_as(call))
    )
    async with members.store.reading(user_id) as rows:
        row = await rows.proposal(number)
    is_approved = body.action == "approve"
    status: Literal["approved", "rejected"] = "approved" if is_approved else "rejected"
    if reply is None or (reply.failed and row and row.status != status):
        raise call.failure(reply)
    if row is None or row.status != status:
        return None
    shown, message = card(call.site, member, proposal, language), say(language, f"web.{status}")
    return Decided(
        status=status,
        approval_id=body.approval_id,
        message=message,
        result=message if is_approved else None,
        summary=shown.summary if is_approved else None,
        user_message=say(language, f"web.{body.action}"),
        assistant_reply=message if reply.failed else reply.text,
        proposal=shown.proposal,
        proposal_items=shown.items,
        tool=Tool(status="success" if is_approved else "rejected"),
    )


@ROUTES.post("/api/approve", Role.GUEST)
async def approve(call: Call, body: Choice) -> Decided | NotFound:
    """Approve or reject. An id that is unknown, spent, replaced or another's gives 200 and `not_found`."""
    claims = call.site.signer.claims("approval", body.approval_id)
    if claims and (user_id := await _owner(call, body, claims)):
        async with _deciding.setdefault(user_id, asyncio.Lock()):
            if decided := await _decide(call, body, claims, user_id):
                return decided
    return NotFound(message=call.say("web.no_proposal"))
