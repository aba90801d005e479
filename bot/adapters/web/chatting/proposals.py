"""A proposal to change the profile, in the fields that the web client reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from bot.adapters.markup import to_plain
from bot.adapters.web.api import Schema
from bot.adapters.web.site import Site
from bot.agent.skills.profile.form import FIELDS
from bot.agent.skills.profile.wording import Wording
from bot.i18n import say
from bot.messages import Incoming, Reply
from bot.nutrition.members.changes import LISTS, Change, Value, age_of
from bot.nutrition.members.model import Member, Proposal

APPROVAL_LIFE_S = 600  # of the id; the proposal itself waits longer, under /pending

NAMES = {"height_cm": "height", "weight_kg": "weight", "born": "age", "sex": "gender"} | {
    field: name for name, fields in FIELDS.items() for field in fields
}


class Item(Schema):
    field: str
    label: str
    action: Literal["set", "add", "remove"]
    value: Value


@dataclass(frozen=True, slots=True)
class Card:
    content: str
    summary: str
    proposal: dict[str, Value]
    items: list[Item]


def _value(change: Change, wording: Wording) -> Value:
    if change.value is None:
        return None
    if change.field == "born":
        return age_of(change.value, wording.today)
    if change.field == "sex":
        return str(change.value).title()
    if isinstance(change.value, str):
        return change.words or wording.plain(change.field, change.value)
    return (
        int(change.value) if isinstance(change.value, float) and change.value.is_integer() else change.value
    )


def _item(change: Change, wording: Wording) -> Item:
    name, label, value = (
        NAMES.get(change.field, change.field),
        wording.label(change.field),
        _value(change, wording),
    )
    if change.removes or value is None:  # the web client shows every action as "set"
        label = say(wording.language, "web.remove", label=label)
    if change.field not in LISTS:
        return Item(field=f"{name}_to_set", label=label, action="set", value=value)
    action: Literal["add", "remove"] = "remove" if change.removes else "add"
    return Item(field=f"{name}_to_{action}", label=label, action=action, value=value)


def _by_key(items: Iterable[Item], wording: Wording) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for item in items:
        earlier = values.get(item.field)
        values[item.field] = wording.joined([str(earlier), str(item.value)]) if earlier else item.value
    return values


def card(site: Site, member: Member, proposal: Proposal, language: str) -> Card:
    wording = site.desk.wording_for(member.profile, language, datetime.now(member.zone).date())
    items, lines = [_item(change, wording) for change in proposal.changes], wording.changes(proposal.changes)
    content = wording.listing("ask_for_dietitian" if proposal.dietitian_id else "ask", lines) or ""
    return Card(to_plain(content), to_plain("\n".join(lines)), _by_key(items, wording), items)


async def offered(site: Site, message: Incoming, reply: Reply) -> tuple[str, Card] | None:
    """The approval id and card of the latest proposal that the reply asks about."""
    buttons = [button.data.split(":") for button in reply.buttons]
    numbers = [data[-1] for data in buttons if data[0] == "approve"]
    if not (numbers and site.has_app and (user_id := await site.accounts.user_id(message.user_id))):
        return None
    member = await site.app.members.load(user_id)
    if not (waiting := [p for p in member.pending(datetime.now(UTC)) if str(p.id) in numbers]):
        return None
    claims = {
        "number": waiting[-1].id,
        "who": message.user_id,
        "room": message.chat_id,
        "lang": reply.language,
    }
    return site.signer.token("approval", APPROVAL_LIFE_S, **claims), card(
        site, member, waiting[-1], reply.language
    )
