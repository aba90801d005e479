"""Profiles, proposals and sharing."""

from sqlalchemy import JSON, Boolean, Column, DateTime, Float, ForeignKey, Integer, String, Table

from bot.storage.tables.core import metadata


def _user(name: str = "user_id", **options: bool) -> Column[int]:
    return Column(name, ForeignKey("users.id", ondelete="CASCADE"), **options)  # type: ignore[arg-type]


profiles = Table(
    "profiles",
    metadata,
    _user(primary_key=True),
    Column("approved", JSON, nullable=False),
    Column("disclosed", JSON, nullable=False),  # heeded for safety's sake, and no part of the profile
    Column("guessed_zone", String),  # kept so that days do not shift with the language of each message
)

proposals = Table(
    "proposals",
    metadata,
    Column("id", Integer, primary_key=True),
    _user(nullable=False, index=True),
    _user("dietitian_id", index=True),
    Column("changes", JSON, nullable=False),
    Column("status", String, nullable=False),
    Column("is_told", Boolean, nullable=False),
    Column("is_own_word", Boolean, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("expires_at", DateTime(timezone=True), nullable=False),
    sqlite_autoincrement=True,  # an old button must never name a new proposal
)

profile_events = Table(
    "profile_events",
    metadata,
    Column("id", Integer, primary_key=True),
    _user(nullable=False, index=True),
    Column("action", String, nullable=False),
    Column("changes", JSON, nullable=False),
    Column("channel", String, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
)

weights = Table(
    "weights",
    metadata,
    Column("id", Integer, primary_key=True),
    _user(nullable=False, index=True),
    Column("kg", Float, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
)

# A row for each dietitian, so that consent does not pass to one whom the operator names later.
shares = Table(
    "shares",
    metadata,
    _user(primary_key=True),
    Column("dietitian", String, primary_key=True, index=True),  # channel:id, as in the settings
    Column("since", DateTime(timezone=True), nullable=False),
)

codes = Table(
    "codes",
    metadata,
    _user(primary_key=True),
    Column("purpose", String, primary_key=True),
    Column("digest", String, nullable=False, index=True),
    Column("expires_at", DateTime(timezone=True), nullable=False),
)

# Not tied to a user, or erasing the account would start the count again.
wrong_codes = Table(
    "wrong_codes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sender", String, nullable=False),  # a hash
    Column("at", DateTime(timezone=True), nullable=False),
)
