"""Rooms and what was said in them."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Index, Integer, String, Table, Text

from bot.storage.tables.core import metadata

rooms = Table(
    "rooms",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("channel", String, primary_key=True),
    Column("chat_id", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("summary", Text, nullable=False),
    Column("summarised_to", Integer, nullable=False),  # the last exchange that the summary covers
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("channel", String, nullable=False),
    Column("chat_id", String, nullable=False),
    Column("asked", Text, nullable=False),
    Column("answered", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False, index=True),
    Index("ix_exchanges_user_id", "user_id", "channel", "chat_id"),
    sqlite_autoincrement=True,
)
