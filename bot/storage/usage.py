"""How many tokens each model and each member has used."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Date, bindparam, func, select, text

from bot.storage.database import Database
from bot.storage.tables.usage import member_usage, model_usage

# Both databases take these as they stand. SQLAlchemy would compile its own upserts anew for every call.
_ADD_TO_MODEL = text(
    "INSERT INTO model_usage (day, model, calls, prompt_tokens, completion_tokens)"
    " VALUES (:day, :model, 1, :prompt, :completion) ON CONFLICT (day, model) DO UPDATE SET"
    " calls = model_usage.calls + 1, prompt_tokens = model_usage.prompt_tokens + excluded.prompt_tokens,"
    " completion_tokens = model_usage.completion_tokens + excluded.completion_tokens"
).bindparams(bindparam("day", type_=Date))
_ADD_TO_MEMBER = text(
    "INSERT INTO member_usage (user_id, day, tokens)"
    " SELECT id, :day, CAST(:tokens AS BIGINT) FROM users WHERE id = :user_id"
    " ON CONFLICT (user_id, day) DO UPDATE SET tokens = member_usage.tokens + excluded.tokens"
).bindparams(bindparam("day", type_=Date))
_SPENT = select(
    select(member_usage.c.tokens)
    .where(member_usage.c.user_id == bindparam("user_id"), member_usage.c.day == bindparam("day"))
    .label("own"),
    select(func.sum(model_usage.c.prompt_tokens + model_usage.c.completion_tokens))
    .where(model_usage.c.day == bindparam("day"))
    .label("overall"),
)


@dataclass(frozen=True, slots=True)
class Usage:
    """One model's day."""

    day: date
    model: str
    calls: int
    prompt_tokens: int
    completion_tokens: int

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


class UsageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, day: date, model: str, user_id: int | None, prompt: int, completion: int) -> None:
        async with self._database.note() as connection:
            used = {"day": day, "model": model, "prompt": prompt, "completion": completion}
            await connection.execute(_ADD_TO_MODEL, used)
            if user_id is not None:
                own = {"day": day, "user_id": user_id, "tokens": prompt + completion}
                await connection.execute(_ADD_TO_MEMBER, own)

    async def spent(self, day: date, user_id: int | None) -> tuple[int, int]:
        """By that member, and by everyone."""
        (row,) = await self._database.look_up(_SPENT, {"day": day, "user_id": user_id})
        return int(row.own or 0), int(row.overall or 0)

    async def since(self, day: date) -> list[Usage]:
        """Newest first."""
        query = select(model_usage).where(model_usage.c.day >= day)
        rows = await self._database.look_up(query.order_by(model_usage.c.day.desc(), model_usage.c.model))
        return [Usage(**row._asdict()) for row in rows]

    async def heaviest(self, day: date, limit: int) -> list[tuple[int, int]]:
        """Members' ids, each with their tokens."""
        query = select(member_usage.c.user_id, member_usage.c.tokens).filter_by(day=day)
        rows = await self._database.look_up(query.order_by(member_usage.c.tokens.desc()).limit(limit))
        return [(row.user_id, row.tokens) for row in rows]

    async def expire(self, before: date) -> None:
        """Only what names a member."""
        async with self._database.write() as connection:
            await connection.execute(member_usage.delete().where(member_usage.c.day < before))
