"""The agencies' notices, and how far the reading of each source has come."""

from sqlalchemy import JSON, Boolean, Column, Date, DateTime, Index, Integer, String, Table, Text

from bot.storage.tables.core import metadata

# A row for each version. None is ever deleted, and ids are committed in order.
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", String, nullable=False, index=True),  # the same in every version, whoever lists it
    Column("source", String, nullable=False),
    Column("publisher", String, nullable=False),  # what an added feed calls itself
    Column("kind", String, nullable=False),
    Column("title", String, nullable=False),
    Column("date", Date),
    Column("url", String, nullable=False),
    Column("replaces", Integer),
    Column("is_current", Boolean, nullable=False),
    Column("is_news", Boolean, nullable=False),
    Column("stored_at", DateTime(timezone=True), nullable=False),
    Column("text", Text, nullable=False),
    Index("ix_notices_is_current", "is_current", "date"),
    sqlite_autoincrement=True,
)

notice_sources = Table(
    "notice_sources",
    metadata,
    Column("name", String, primary_key=True),
    Column("publisher", String, nullable=False),
    Column("last_success", DateTime(timezone=True)),
    Column("problem", Text),
    Column("is_broken", Boolean, nullable=False),
    Column("validators", JSON, nullable=False),  # for conditional requests
    Column("resume_page", Integer, nullable=False),  # where the backlog goes on; 0 once it is all read
)

# Every row that a feed or list has shown, wanted or not.
notice_entries = Table(
    "notice_entries",
    metadata,
    Column("listing", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("digest", String, nullable=False),
    Column("due_at", DateTime(timezone=True), index=True),  # when its article is to be read
    Column("failures", Integer, nullable=False),
    Column("entry", JSON),
)
