"""Write what is imported from the earlier service, each thing once."""

import hashlib
from dataclasses import asdict
from datetime import UTC, datetime

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.history import Exchange, Place
from bot.storage.tables.core import identities, users
from bot.storage.tables.history import exchanges, rooms
from bot.storage.tables.uploads import imported


def _digest(*names: object) -> str:
    return hashlib.sha256(ascii(names).encode()).hexdigest()


class Imports:
    """In the caller's transaction."""

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def has(self, *names: object) -> bool:
        return bool(await self._connection.scalar(select(imported).filter_by(digest=_digest(*names))))

    async def claim(self, *names: object) -> bool:
        """True the first time."""
        if await self.has(*names):
            return False
        await self._connection.execute(imported.insert(), {"digest": _digest(*names)})
        return True

    async def _user_id(self, channel: str, external_id: str) -> int | None:
        known = select(identities.c.user_id).filter_by(channel=channel, external_id=external_id)
        user_id: int | None = await self._connection.scalar(known)
        return user_id

    async def enrol(self, names: dict[str, str]) -> int:
        """The user with the first of these identities, by channel. They get the others that are free."""
        found = {channel: await self._user_id(channel, name) for channel, name in names.items()}
        user_id = next(iter(found.values()))
        if user_id is None:
            created = users.insert().values(created_at=datetime.now(UTC)).returning(users.c.id)
            user_id = (await self._connection.execute(created)).scalar_one()
        for channel in (channel for channel, owner in found.items() if owner is None):
            row = {"channel": channel, "external_id": names[channel], "user_id": user_id}
            await self._connection.execute(identities.insert(), row)
        return user_id

    async def add_room(self, place: Place, title: str, summary: str, at: datetime) -> None:
        if not (await self._connection.execute(select(rooms.c.title).filter_by(**asdict(place)))).first():
            room = {"title": title, "summary": summary, "summarised_to": 0, "updated_at": at}
            await self._connection.execute(rooms.insert(), asdict(place) | room)

    async def add_exchange(self, place: Place, exchange: Exchange) -> None:
        row = {name: value for name, value in asdict(exchange).items() if name != "id"}
        await self._connection.execute(exchanges.insert(), asdict(place) | row)
