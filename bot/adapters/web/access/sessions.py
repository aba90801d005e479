"""Sign in, and stay signed in."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from bot.adapters.web.api.schemas import Camel
from bot.adapters.web.site import Site
from bot.storage.web import ADMIN, MEMBER, NUTRITIONIST, Account

REFRESH_LIFE = timedelta(days=30)

ClientRole = Literal["user", "operator", "super_admin"]
CLIENT_ROLES: dict[str, ClientRole] = {MEMBER: "user", NUTRITIONIST: "operator", ADMIN: "super_admin"}


class User(Camel):
    """`role` is the web client's name for `access`, which is member, nutritionist or admin."""

    id: str
    email: str | None
    nickname: str | None
    avatar_url: str | None
    role: ClientRole
    access: str
    has_discord: bool
    created_at: datetime


class Session(Camel):
    token: str
    refresh_token: str
    expires_in: int
    user: User


def as_user(account: Account, nickname: str | None) -> User:
    return User(
        id=account.id,
        email=account.email,
        nickname=nickname,
        avatar_url=account.avatar_url,
        role=CLIENT_ROLES[account.role],
        access=account.role,
        has_discord=account.discord_id is not None,
        created_at=account.created_at,
    )


async def describe(site: Site, account: Account) -> User:
    return as_user(account, (await site.app.members.load(account.user_id)).profile.nickname)


async def _tokens(site: Site, account: Account, session_id: str, generation: int) -> Session:
    life_s, claims = 60 * site.settings.web.token_minutes, {"sid": session_id, "gen": generation}
    return Session(
        token=site.signer.token("access", life_s, sub=account.id, **claims),
        refresh_token=site.signer.token("refresh", REFRESH_LIFE.total_seconds(), **claims),
        expires_in=life_s,
        user=await describe(site, account),
    )


async def sign_in(site: Site, account: Account) -> Session:
    return await _tokens(
        site, account, await site.sessions.open(account.id, datetime.now(UTC) + REFRESH_LIFE), 0
    )


async def renew(site: Site, refresh_token: str) -> Session | None:
    claims = site.signer.claims("refresh", refresh_token)
    if not claims or not await site.sessions.rotate(
        claims["sid"], claims["gen"], datetime.now(UTC) + REFRESH_LIFE
    ):
        return None
    account = await site.sessions.account(claims["sid"])
    return await _tokens(site, account, claims["sid"], claims["gen"] + 1) if account else None
