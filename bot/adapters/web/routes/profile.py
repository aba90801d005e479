"""The member's profile, as a form."""

from datetime import UTC, date, datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.adapters.markup import to_plain
from bot.adapters.web.access.sessions import CLIENT_ROLES, ClientRole
from bot.adapters.web.api import Call, Camel, Role, Routes
from bot.adapters.web.api.errors import InvalidInput
from bot.adapters.web.api.schemas import text
from bot.adapters.web.chatting.proposals import NAMES
from bot.agent.skills.profile.form import FIELDS, save_form, shown_lists
from bot.agent.skills.profile.showing import sees_weight
from bot.nutrition.members.changes import Change, age_of
from bot.nutrition.members.model import Occasion
from bot.nutrition.members.reading.body import aged
from bot.nutrition.members.rules import MAX_LISTED
from bot.nutrition.profile import Profile
from bot.storage.web import CHANNEL

ROUTES = Routes()

_BLANK_KEEPS = BeforeValidator(lambda value: None if isinstance(value, str) and not value.strip() else value)
_ANY_CASE = BeforeValidator(lambda value: value.title() if isinstance(value, str) else value)

Gender = Literal["Male", "Female"]
Number = Annotated[Annotated[float, Field(ge=0, le=999)] | None, _BLANK_KEEPS]
Words = Annotated[list[Annotated[str, text(100, least=0)]], Field(max_length=2 * MAX_LISTED)] | None
Picture = Annotated[str, Field(max_length=2000, pattern=r"^https://\S+$")]


class ProfileForm(Camel):
    """What is null or left out stays as it is. A list replaces the one shown."""

    nickname: Annotated[Annotated[str, text(100)] | None, _BLANK_KEEPS] = None
    height: Number = None
    weight: Number = None
    age: Number = None
    gender: Annotated[Gender | None, _BLANK_KEEPS, _ANY_CASE] = None
    taboo: Words = None
    disease: Words = None
    avatar_url: Annotated[Picture | None, _BLANK_KEEPS] = None


class ProfileView(Camel):
    email: str | None
    avatar_url: str | None
    role: ClientRole
    nickname: str | None
    height: float | None
    weight: float | None
    age: int | None
    gender: str | None
    taboo: list[str]
    disease: list[str]


@ROUTES.get("/api/user/profile", Role.MEMBER)
async def show_profile(call: Call) -> ProfileView:
    """Height in cm and weight in kg; `taboo` is allergies and avoided foods."""
    member, account = await call.app.members.load(call.user_id), call.caller.account
    profile, today = member.profile, datetime.now(UTC).date()
    lists = await shown_lists(call.site.desk, member.id, call.language, today)
    return ProfileView(
        email=account.email if account else None,
        avatar_url=account.avatar_url if account else None,
        role=CLIENT_ROLES[call.caller.role.name.lower()],
        nickname=profile.nickname,
        height=profile.height_cm,
        weight=profile.weight_kg if sees_weight(member) else None,
        age=age_of(profile.born.isoformat(), today) if profile.born else None,
        gender=profile.sex.title() if profile.sex else None,
        taboo=lists["taboo"],
        disease=lists["disease"],
    )


def _changes(form: ProfileForm, profile: Profile, today: date) -> list[Change]:
    sex = form.gender.lower() if form.gender else None
    given = {"nickname": form.nickname, "height_cm": form.height, "weight_kg": form.weight, "sex": sex}
    changes = [Change(field=field, value=value) for field, value in given.items() if value is not None]
    return changes if form.age is None else [*changes, aged(form.age, profile.born, today)]


@ROUTES.put("/api/user/profile", Role.MEMBER)
async def save_profile(call: Call, body: ProfileForm) -> ProfileView:
    """Save at once, by the rules that hold in chat. If any field is refused, none is saved."""
    desk, occasion = call.site.desk, Occasion(datetime.now(UTC), CHANNEL)
    profile, today = (await call.app.members.load(call.user_id)).profile, occasion.at.date()
    lists = {name: list(filter(None, words)) for name in FIELDS if (words := getattr(body, name)) is not None}
    if refusals := await save_form(desk, call.user_id, _changes(body, profile, today), lists, occasion):
        wording = desk.wording_for(profile, call.language, today)
        problems = {
            NAMES.get(r.change.field, r.change.field): [to_plain(wording.refusal(r))] for r in refusals
        }
        raise InvalidInput([], problems, call.say("web.not_saved", why=next(iter(problems.values()))[0]))
    if body.avatar_url and call.caller.account:
        await call.site.accounts.set_avatar(call.caller.account.id, body.avatar_url)
    view = await show_profile(call)
    return view.model_copy(update={"avatar_url": body.avatar_url or view.avatar_url})
