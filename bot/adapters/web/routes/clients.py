"""Sharing with the dietitian, and the dietitian's view of those who do."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from bot.adapters.markup import to_plain
from bot.adapters.web.api import ApiError, Call, InvalidField, Paging, Role, Routes, RowId, Schema
from bot.adapters.web.diary.schemas import DiaryPeriod
from bot.adapters.web.diary.view import desk_of, weekly_summary
from bot.agent.skills.profile.wording import Wording
from bot.nutrition.members.changes import Change
from bot.nutrition.members.model import Member, Occasion
from bot.nutrition.profile import TargetName
from bot.storage.web import CHANNEL

ROUTES = Routes()

MAX_CLIENTS = 100  # in one request


class SharingChoice(Schema):
    sharing: bool


class SharingState(SharingChoice):
    available: bool = Field(description="Whether the service has a dietitian.")
    number: int = Field(description="By which the dietitian knows the member.")
    waiting: int = Field(description="Proposals that wait for the member's approval.")


class ClientPath(Schema):
    id: RowId


class ClientPaging(Paging):
    limit: int = Field(default=20, ge=1, le=MAX_CLIENTS)


class Client(Schema):
    id: int
    nickname: str | None
    facts: list[str]
    logged_days: int = Field(description="Of the last seven.")


class Clients(Schema):
    total: int
    items: list[Client]


class ClientDetail(Client):
    proposed: list[str] = Field(description="The caller's proposals that wait for the client's approval.")
    week: DiaryPeriod


class ClientTargets(Schema):
    targets: dict[TargetName, Annotated[float, Field(gt=0, le=100_000)]] = Field(min_length=1)


class ProposedTargets(Schema):
    proposed: list[str] = Field(description="Empty if the client already has these targets.")


def _now() -> Occasion:
    return Occasion(datetime.now(UTC), CHANNEL)


def _wording(call: Call) -> Wording:
    desk = call.site.desk
    return Wording(desk.kb.groups, desk.words, desk.safety, call.language, _now().at.date())


def _not_shared(call: Call) -> ApiError:
    return ApiError(404, call.say("page.clients.unknown"), code="client_not_found")


@ROUTES.get("/api/sharing", Role.MEMBER)
async def sharing_state(call: Call) -> SharingState:
    """Whether the caller shares with the dietitian."""
    sharing, member = call.site.desk.sharing, await call.app.members.load(call.user_id)
    return SharingState(
        sharing=await sharing.is_sharing(member.id),
        available=bool(await sharing.everyone()),
        number=member.id,
        waiting=len(member.pending(_now().at)),
    )


@ROUTES.put("/api/sharing", Role.MEMBER)
async def choose_sharing(call: Call, body: SharingChoice) -> SharingState:
    """Start or stop sharing the profile and a weekly summary of the diary."""
    sharing = call.site.desk.sharing
    if not body.sharing:
        await sharing.revoke(call.user_id, _now())
    elif await sharing.everyone():
        await sharing.share(call.user_id, _now())
    else:
        raise ApiError(409, call.say("profile.share.nobody"), code="no_dietitian")
    return await sharing_state(call)


async def _client(call: Call, member: Member, wording: Wording) -> Client:
    week = await call.app.diary.summary(member)
    return Client(
        id=member.id,
        nickname=member.profile.nickname,
        facts=list(map(to_plain, wording.facts_of_client(member))),
        logged_days=len(week.logged),
    )


@ROUTES.get("/api/clients", Role.NUTRITIONIST)
async def list_clients(call: Call, query: ClientPaging) -> Clients:
    """The members who share with the caller."""
    desk = call.site.desk
    numbers, wording = await desk.sharing.clients(call.user_id) or [], _wording(call)
    shown = numbers[query.offset : query.offset + query.limit]
    items = [await _client(call, await desk.members.load(number), wording) for number in shown]
    return Clients(total=len(numbers), items=items)


@ROUTES.get("/api/clients/{id}", Role.NUTRITIONIST)
async def show_client(call: Call, path: ClientPath) -> ClientDetail:
    """One client's profile and week. 404 unless they share with the caller."""
    desk = call.site.desk
    if path.id not in (await desk.sharing.clients(call.user_id) or []):
        raise _not_shared(call)
    diary, wording = await desk_of(call, path.id), _wording(call)
    member = diary.turn.member
    own = [proposal for proposal in member.pending(_now().at) if proposal.dietitian_id == call.user_id]
    return ClientDetail(
        **dict(await _client(call, member, wording)),
        proposed=[to_plain(line) for proposal in own for line in wording.changes(proposal.changes)],
        week=await weekly_summary(diary),
    )


@ROUTES.post("/api/clients/{id}/targets", Role.NUTRITIONIST)
async def propose_targets(call: Call, path: ClientPath, body: ClientTargets) -> ProposedTargets:
    """Propose daily targets, which apply once the client approves them."""
    desk = call.site.desk
    if path.id not in (await desk.sharing.clients(call.user_id) or []):
        raise _not_shared(call)
    changes = [Change(field=name, value=amount) for name, amount in body.targets.items()]
    outcome, wording = (
        await desk.sharing.propose(call.user_id, path.id, changes, _now()),
        _wording(call),
    )
    if outcome is None:
        raise _not_shared(call)
    if outcome.refusals:
        raise InvalidField("targets", to_plain(" ".join(map(wording.refusal, outcome.refusals))))
    lines = wording.changes(outcome.proposal.changes) if outcome.proposal else []
    return ProposedTargets(proposed=list(map(to_plain, lines)))
