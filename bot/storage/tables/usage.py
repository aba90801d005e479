"""The use of language models, by UTC day."""

from sqlalchemy import BigInteger, Column, Date, ForeignKey, Integer, String, Table

from bot.storage.tables.core import metadata

# Apart from the members' rows, so that erasing a member does not refill the overall budget.
model_usage = Table(
    "model_usage",
    metadata,
    Column("day", Date, primary_key=True),
    Column("model", String, primary_key=True),
    Column("calls", Integer, nullable=False),
    Column("prompt_tokens", BigInteger, nullable=False),
    Column("completion_tokens", BigInteger, nullable=False),
)

member_usage = Table(
    "member_usage",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)
