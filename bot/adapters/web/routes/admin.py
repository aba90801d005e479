"""Accounts, roles, route controls and model usage. None of it shows a member's health data."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import Row

from bot.adapters.web.access.sessions import CLIENT_ROLES, ClientRole, User, as_user, describe
from bot.adapters.web.api import Call, Camel, Paging, Role, Routes, Schema
from bot.adapters.web.api.schemas import text
from bot.storage.members import in_utc
from bot.storage.usage import Usage
from bot.storage.web import Account

ROUTES = Routes()

SWITCHABLE = ("diet", "diet_image", "proxy_chat")
PROTECTED = ("auth", "admin")  # or an admin could lock everyone out


class Named(Schema):
    id: str


class Keyed(Schema):
    key: str


class Staff(Schema):
    email: str
    role: ClientRole


class RoleChange(Schema):
    role: Literal["member", "nutritionist", "admin"] | ClientRole


class Switch(Schema):
    is_enabled: bool
    reason: Annotated[str, text(500, least=0)] | None = None


class Control(Camel):
    route_key: str
    is_enabled: bool = True
    is_protected: bool = False
    reason: str | None = None
    updated_at: datetime | None = None
    updated_by: str | None = None


class Period(Schema):
    days: int = Field(default=7, ge=1, le=3660)


class ModelUsage(Schema):
    items: list[Usage]


@ROUTES.get("/api/admin/me", Role.NUTRITIONIST)
async def staff_me(call: Call) -> Staff:
    """Who is signed in: `operator` is a nutritionist, and `super_admin` an admin."""
    return Staff(email=call.caller.name, role=CLIENT_ROLES[call.caller.role.name.lower()])


async def _account(call: Call, account_id: str) -> Account:
    if account := await call.site.accounts.find(id=account_id):
        return account
    raise call.refusal(404, "not_found")


@ROUTES.get("/api/admin/users", Role.ADMIN)
async def list_users(call: Call, query: Paging) -> list[User]:
    """Web accounts, oldest first."""
    return [as_user(*found) for found in await call.site.accounts.page(query.limit, query.offset)]


@ROUTES.get("/api/admin/users/{id}", Role.ADMIN)
async def show_user(call: Call, path: Named) -> User:
    """One web account."""
    return await describe(call.site, await _account(call, path.id))


@ROUTES.patch("/api/admin/users/{id}", Role.ADMIN)
async def set_role(call: Call, path: Named, body: RoleChange) -> User:
    """Change an account's role, with effect at once. 409 if that would leave no admin."""
    role = next((ours for ours, theirs in CLIENT_ROLES.items() if theirs == body.role), body.role)
    if not await call.site.accounts.set_role((await _account(call, path.id)).id, role):
        raise call.refusal(409, "last_admin")
    return await show_user(call, path)


def _control(key: str, row: Row[Any] | None) -> Control:
    if row is None:
        return Control(route_key=key, is_protected=key in PROTECTED)
    at = in_utc(row.updated_at)
    return Control(
        route_key=key, is_enabled=row.is_enabled, reason=row.reason, updated_at=at, updated_by=row.email
    )


@ROUTES.get("/api/admin/route-controls", Role.ADMIN)
async def list_controls(call: Call) -> list[Control]:
    """What can be switched off for maintenance, and what cannot."""
    rows = await call.site.store.controls()
    return [_control(key, rows.get(key)) for key in (*SWITCHABLE, *PROTECTED)]


@ROUTES.patch("/api/admin/route-controls/{key}", Role.ADMIN)
async def set_control(call: Call, path: Keyed, body: Switch) -> Control:
    """While it is off, its routes answer 503 with the reason."""
    if path.key not in SWITCHABLE:
        raise (
            call.refusal(403, "protected_route") if path.key in PROTECTED else call.refusal(404, "not_found")
        )
    by = call.caller.account.id if call.caller.account else None
    await call.site.store.set_control(
        path.key, **body.model_dump(), updated_at=datetime.now(UTC), updated_by=by
    )
    return _control(path.key, (await call.site.store.controls())[path.key])


@ROUTES.get("/api/admin/usage", Role.ADMIN)
async def model_usage(call: Call, query: Period) -> ModelUsage:
    """Each language model's calls and tokens on each UTC day, newest first."""
    return ModelUsage(items=await call.app.model.usage(query.days) if call.app.model else [])
