"""Register, sign in and out."""

from typing import Annotated

from bot.adapters.web.access.attempts import count_registration, try_password
from bot.adapters.web.access.passwords import Email, Login, NewPassword, Password, hash_password
from bot.adapters.web.access.sessions import Session, User, describe, renew, sign_in
from bot.adapters.web.api import Call, Camel, Ok, Role, Routes, Schema
from bot.adapters.web.api.schemas import text
from bot.nutrition.members.rules import MAX_TEXT_CHARS
from bot.storage.web import MEMBER, Account

ROUTES = Routes()


class Credentials(Schema):
    email: Login
    password: Password


class Registration(Camel):
    """`keepGuestData` moves what was kept under this browser's guest cookie into the account."""

    email: Email
    password: NewPassword
    nickname: Annotated[str, text(MAX_TEXT_CHARS, least=0)] | None = None
    keep_guest_data: bool = False


class Renewal(Camel):
    refresh_token: str


class PasswordChange(Camel):
    password: Password
    new_password: NewPassword


class WaysIn(Schema):
    discord: bool
    guests: bool
    registration: bool
    announcement: bool


def own_account(call: Call) -> Account:
    if call.caller.account is None:
        raise call.refusal(403, "needs_account")
    return call.caller.account


async def _verified(call: Call, body: Credentials) -> Account:
    account = await call.site.accounts.find(email=body.email)
    stored = account.password_hash if account else None
    if not await try_password(call, body.email, body.password, stored) or account is None:
        raise call.refusal(401, "wrong_login")
    return account


@ROUTES.get("/api/auth/options", Role.ANYONE)
async def ways_in(call: Call) -> WaysIn:
    """How one can get in here, and whether there is an announcement to fetch."""
    web = call.settings.web
    has_discord = bool(web.discord_client_id and web.discord_client_secret)
    return WaysIn(
        discord=has_discord,
        guests=web.guests,
        registration=call.site.is_registration_open,
        announcement=await call.site.announcements.current() is not None,
    )


@ROUTES.post("/api/auth/register", Role.ANYONE)
async def register(call: Call, body: Registration) -> Session:
    """Make a member's account and sign in. 409 if the email is taken, 403 if registration is closed."""
    if not call.site.is_registration_open:
        raise call.refusal(403, "registration_closed")
    await count_registration(call)
    guest = call.caller.identity if body.keep_guest_data and call.caller.role == Role.GUEST else None
    password_hash = await hash_password(body.password)
    account = await call.site.accounts.create(
        email=body.email, password_hash=password_hash, nickname=body.nickname, guest=guest
    )
    if account is None:
        raise call.refusal(409, "email_taken")
    return await sign_in(call.site, account)


@ROUTES.post("/api/auth/login", Role.ANYONE)
async def login(call: Call, body: Credentials) -> Session:
    """Sign in."""
    return await sign_in(call.site, await _verified(call, body))


@ROUTES.post("/api/auth/admin/login", Role.ANYONE)
async def staff_login(call: Call, body: Credentials) -> Session:
    """Sign in as an admin or a nutritionist; 403 for a member."""
    account = await _verified(call, body)
    if account.role == MEMBER:
        raise call.refusal(403, "not_staff")
    return await sign_in(call.site, account)


@ROUTES.post("/api/auth/refresh", Role.ANYONE)
async def refresh(call: Call, body: Renewal) -> Session:
    """Trade a refresh token for new tokens. Using one twice ends its session."""
    if session := await renew(call.site, body.refresh_token):
        return session
    raise call.refusal(401, "token_expired")


@ROUTES.post("/api/auth/logout", Role.MEMBER)
async def logout(call: Call) -> Ok:
    """End this session, for both of its tokens."""
    if call.caller.session_id:
        await call.site.sessions.close(call.caller.session_id)
    return Ok()


@ROUTES.get("/api/auth/me", Role.MEMBER)
async def me(call: Call) -> User:
    """The account that is signed in."""
    return await describe(call.site, own_account(call))


@ROUTES.post("/api/auth/password", Role.MEMBER)
async def change_password(call: Call, body: PasswordChange) -> Session:
    """Change the password. Every session ends, and a new one begins."""
    account = own_account(call)
    if not await try_password(call, account.email or account.id, body.password, account.password_hash):
        raise call.refusal(403, "wrong_password")
    await call.site.accounts.set_password(account.id, await hash_password(body.new_password))
    return await sign_in(call.site, account)
