"""Web accounts and what admins set."""

from sqlalchemy import JSON, Boolean, Column, Date, DateTime, ForeignKey, Integer, String, Table, Text

from bot.storage.tables.core import metadata

web_accounts = Table(
    "web_accounts",
    metadata,
    Column("id", String, primary_key=True),  # random, so that a later account never inherits consent
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("email", String, unique=True),
    Column("password_hash", String),
    Column("discord_id", String, unique=True),
    Column("role", String, nullable=False, index=True),
    Column("avatar_url", String),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

web_sessions = Table(
    "web_sessions",
    metadata,
    Column("id", String, primary_key=True),
    Column("account_id", ForeignKey("web_accounts.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("generation", Integer, nullable=False),  # of the one refresh token that is good
    Column("expires_at", DateTime(timezone=True), nullable=False),
)

web_attempts = Table(
    "web_attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", String, nullable=False, index=True),  # a keyed hash
    Column("expires_at", DateTime(timezone=True), nullable=False, index=True),
)

web_secrets = Table(
    "web_secrets",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

# The profile keeps ids, but a form must show again what was typed in it.
typed_lists = Table(
    "typed_lists",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("lists", JSON, nullable=False),
)

visits = Table(
    "visits",
    metadata,
    Column("day", Date, primary_key=True),
    Column("times", Integer, nullable=False),
)

announcements = Table(
    "announcements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("title", String, nullable=False),
    Column("content", Text, nullable=False),
    Column("status", String, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("published_at", DateTime(timezone=True)),
)

route_controls = Table(
    "route_controls",
    metadata,
    Column("key", String, primary_key=True),
    Column("is_enabled", Boolean, nullable=False),
    Column("reason", String),
    Column("updated_at", DateTime(timezone=True), nullable=False),
    Column("updated_by", ForeignKey("web_accounts.id", ondelete="SET NULL")),
)
