"""Meal photos and what was seen in them. Buttons and links carry these ids, so none is used twice."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, LargeBinary, Table

from bot.storage.tables.core import metadata

photo_meals = Table(
    "photo_meals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False, index=True),
    Column("touched_at", DateTime(timezone=True), nullable=False),
    Column("entry_id", Integer),  # the diary entry that it became, which may since have been deleted
    Column("content", JSON(none_as_null=True)),  # the dishes, until the sweep
    Column("summary", JSON, nullable=False),
    sqlite_autoincrement=True,
)

photos = Table(
    "photos",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("meal_id", ForeignKey("photo_meals.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("made_at", DateTime(timezone=True), nullable=False, index=True),
    Column("plain", LargeBinary, nullable=False),
    Column("outlined", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

# Members who let their photos be exported as training data.
photo_consents = Table(
    "photo_consents",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("given_at", DateTime(timezone=True), nullable=False),
)
