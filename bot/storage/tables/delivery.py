"""Subscriptions, the outbox, and the inbox of updates."""

from sqlalchemy import (
    JSON,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from bot.storage.tables.core import metadata

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE")),  # null for a group's
    Column("channel", String, nullable=False),
    Column("recipient", String, nullable=False),  # the platform's id of the person, or of the group's chat
    Column("community_id", String),
    Column("topic", String, nullable=False),
    Column("minute", Integer),  # of the local day; null for what is sent at once
    Column("weekday", Integer),
    Column("zone", String),  # a group's; a member's is in their profile
    Column("language", String, nullable=False),
    Column("last_notice", Integer, nullable=False),
    Column("last_day", Date),  # the local day of the last timed message
    Column("planned_at", DateTime(timezone=True), nullable=False),
    Column("due_at", DateTime(timezone=True), index=True),
    Column("version", Integer, nullable=False),
    UniqueConstraint("user_id", "topic"),
    UniqueConstraint("channel", "recipient", "topic"),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("subscription_id", ForeignKey("subscriptions.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("channel", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("language", String, nullable=False),
    Column("buttons", JSON, nullable=False),
    Column("ready_at", DateTime(timezone=True), nullable=False, index=True),  # a claim or a retry moves it on
    Column("expires_at", DateTime(timezone=True), nullable=False),
    Column("attempts", Integer, nullable=False),
    sqlite_autoincrement=True,
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("channel", String, nullable=False),
    Column("event_id", String, nullable=False),
    Column("batch", String, nullable=False, index=True),  # shared by the events that make one turn
    Column("line", String, index=True),  # shared by one conversation's, and erased with the payload
    Column("payload", Text),  # erased once answered; the row stays a while, to know a repeat
    Column("received_at", DateTime(timezone=True), nullable=False, index=True),
    Column("held_until", DateTime(timezone=True), index=True),
    Column("attempts", Integer, nullable=False),
    UniqueConstraint("channel", "event_id"),
    sqlite_autoincrement=True,
)
