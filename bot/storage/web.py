"""Web accounts."""

import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row, bindparam, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.members import MemberRows, in_utc
from bot.storage.tables.core import identities, users
from bot.storage.tables.members import profiles, shares
from bot.storage.tables.web import web_accounts, web_sessions

CHANNEL = "web"
MEMBER, NUTRITIONIST, ADMIN = "member", "nutritionist", "admin"

ACCOUNTS = select(web_accounts, users.c.language).join_from(web_accounts, users)
_USER = select(identities.c.user_id).where(
    identities.c.channel == bindparam("channel"), identities.c.external_id == bindparam("identity")
)


def account_identity(account_id: str) -> str:
    return f"account:{account_id}"


def gateway_identity(name: str) -> str:
    """The external id, on the web channel, of the person whom a gateway calls `name`."""
    return f"gateway:{name}"


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    user_id: int
    email: str | None
    password_hash: str | None = field(repr=False)
    discord_id: str | None
    role: str
    avatar_url: str | None
    created_at: datetime
    language: str | None = None

    @property
    def identity(self) -> str:
        return account_identity(self.id)


def as_account(row: Row[Any]) -> Account:
    values = {name: getattr(row, name) for name in Account.__slots__}
    values["created_at"] = in_utc(row.created_at)
    return Account(**values)


async def user_of(connection: AsyncConnection, channel: str, identity: str) -> int:
    """A new user if there is none."""
    user_id = await connection.scalar(_USER, {"channel": channel, "identity": identity})
    if user_id is None:
        user_id = await connection.scalar(
            users.insert().returning(users.c.id), {"created_at": datetime.now(UTC)}
        )
        await connection.execute(
            identities.insert(), {"channel": channel, "external_id": identity, "user_id": user_id}
        )
    return int(user_id)


async def nutritionists(connection: AsyncConnection) -> set[str]:
    """As the settings name dietitians: channel:id."""
    found = await connection.scalars(select(web_accounts.c.id).filter_by(role=NUTRITIONIST))
    return {f"{CHANNEL}:{account_identity(account_id)}" for account_id in found}


async def give_discord_id(connection: AsyncConnection, account_id: str, discord_id: str) -> bool:
    """False if either is joined to another. An account that had nothing but that Discord id gives way."""
    own = await connection.scalar(select(web_accounts.c.discord_id).filter_by(id=account_id))
    if own is not None:
        return bool(own == discord_id)
    if other := (await connection.execute(select(web_accounts).filter_by(discord_id=discord_id))).first():
        if other.email or other.role != MEMBER:
            return False
        await connection.execute(web_accounts.delete().filter_by(id=other.id))
        await connection.execute(
            identities.delete().filter_by(channel=CHANNEL, external_id=account_identity(other.id))
        )
    await connection.execute(web_accounts.update().filter_by(id=account_id), {"discord_id": discord_id})
    return True


async def _set_nickname(rows: MemberRows, nickname: str) -> None:
    profile = await rows.profile()
    await rows.set_profile(approved=(profile.approved if profile else {}) | {"nickname": nickname})


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def user_id(self, identity: str, channel: str = CHANNEL) -> int | None:
        rows = await self._database.look_up(_USER, {"channel": channel, "identity": identity})
        return int(rows[0].user_id) if rows else None

    async def enrol(self, identity: str, channel: str = CHANNEL) -> int:
        try:
            async with self._database.write() as connection:
                return await user_of(connection, channel, identity)
        except IntegrityError:  # another request got there first
            async with self._database.write() as connection:
                return await user_of(connection, channel, identity)

    async def create(
        self,
        *,
        email: str | None = None,
        password_hash: str | None = None,
        discord_id: str | None = None,
        role: str = MEMBER,
        nickname: str | None = None,
        guest: str | None = None,
    ) -> Account | None:
        """None if the email or the Discord id is taken. With a Discord id, it shares that person's data.

        It takes over the data of the `guest` identity, which then knows it no more.
        """
        account_id, now = uuid.uuid4().hex, datetime.now(UTC)
        identity = account_identity(account_id)
        try:
            async with self._database.write() as connection:
                if discord_id:
                    known = {"user_id": await user_of(connection, "discord", discord_id)}
                    await connection.execute(
                        identities.insert(), {"channel": CHANNEL, "external_id": identity} | known
                    )
                elif guest:
                    theirs = identities.update().filter_by(channel=CHANNEL, external_id=guest)
                    await connection.execute(theirs.values(external_id=identity))
                user_id = await user_of(connection, CHANNEL, identity)
                if nickname:
                    await _set_nickname(MemberRows(connection, user_id), nickname)
                account = Account(account_id, user_id, email, password_hash, discord_id, role, None, now)
                await connection.execute(
                    web_accounts.insert(),
                    {name: getattr(account, name) for name in web_accounts.c.keys()},  # noqa: SIM118
                )
        except IntegrityError:
            return None
        return account

    async def find(self, **key: str | int) -> Account | None:
        """By `id`, `email`, `discord_id` or `user_id`."""
        query = ACCOUNTS.where(*(web_accounts.c[name] == value for name, value in key.items()))
        return next(map(as_account, await self._database.look_up(query)), None)

    async def page(self, limit: int, offset: int = 0) -> list[tuple[Account, str | None]]:
        """Oldest first, each with its nickname."""
        query = (
            ACCOUNTS.add_columns(profiles.c.approved["nickname"].as_string().label("nickname"))
            .outerjoin_from(users, profiles)
            .order_by(web_accounts.c.created_at, web_accounts.c.id)
        )
        rows = await self._database.look_up(query.limit(limit).offset(offset))
        return [(as_account(row), row.nickname) for row in rows]

    async def set_avatar(self, account_id: str, url: str | None) -> None:
        async with self._database.write() as connection:
            await connection.execute(web_accounts.update().filter_by(id=account_id), {"avatar_url": url})

    async def set_password(self, account_id: str, password_hash: str) -> None:
        """It ends every session."""
        async with self._database.write() as connection:
            changed = web_accounts.update().filter_by(id=account_id)
            await connection.execute(changed, {"password_hash": password_hash})
            await connection.execute(web_sessions.delete().filter_by(account_id=account_id))

    async def set_role(self, account_id: str, role: str) -> bool:
        """False if that would leave no admin. Members' consent lapses when a nutritionist stops being one."""
        admins = select(web_accounts.c.id).filter_by(role=ADMIN).order_by(web_accounts.c.id).with_for_update()
        async with self._database.write() as connection:
            if role != ADMIN and list(await connection.scalars(admins)) == [account_id]:
                return False
            await connection.execute(web_accounts.update().filter_by(id=account_id), {"role": role})
            if role != NUTRITIONIST:
                licence = f"{CHANNEL}:{account_identity(account_id)}"
                await connection.execute(shares.delete().filter_by(dietitian=licence))
        return True
