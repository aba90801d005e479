"""A user's choices, for code that has their id and no conversation."""

from sqlalchemy import select

from bot.storage.conversations import Preferences
from bot.storage.database import Database
from bot.storage.tables.core import users


async def preferences_of(database: Database, user_id: int) -> Preferences:
    rows = await database.look_up(select(users.c.language, users.c.region).where(users.c.id == user_id))
    return next((Preferences(row.language, row.region) for row in rows), Preferences())
