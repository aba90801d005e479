"""The sessions of web accounts."""

import secrets
from datetime import UTC, datetime

from sqlalchemy import bindparam

from bot.storage.database import Database
from bot.storage.tables.web import web_accounts, web_sessions
from bot.storage.web import ACCOUNTS, Account, as_account

_SIGNED_IN = ACCOUNTS.join_from(web_accounts, web_sessions).where(web_sessions.c.id == bindparam("session"))


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open(self, account_id: str, until: datetime) -> str:
        row = {
            "id": secrets.token_urlsafe(16),
            "account_id": account_id,
            "generation": 0,
            "expires_at": until,
        }
        async with self._database.write() as connection:
            await connection.execute(
                web_sessions.delete().where(web_sessions.c.expires_at < datetime.now(UTC))
            )
            await connection.execute(web_sessions.insert(), row)
        return str(row["id"])

    async def account(self, session_id: str) -> Account | None:
        return next(map(as_account, await self._database.look_up(_SIGNED_IN, {"session": session_id})), None)

    async def rotate(self, session_id: str, generation: int, until: datetime) -> bool:
        """A refresh token that comes a second time has been copied, so that ends the session."""
        current = web_sessions.update().filter_by(id=session_id, generation=generation)
        async with self._database.write() as connection:
            if (
                await connection.execute(current.values(generation=generation + 1, expires_at=until))
            ).rowcount:
                return True
            await connection.execute(web_sessions.delete().filter_by(id=session_id))
        return False

    async def close(self, session_id: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(web_sessions.delete().filter_by(id=session_id))
