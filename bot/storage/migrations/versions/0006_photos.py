"""Meal photos and what was seen in them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _owner(*, is_key: bool = False) -> sa.Column[int]:
    member = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Integer, member, nullable=False, primary_key=is_key, index=not is_key)


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "photo_meals",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner(),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("made_at", moment, nullable=False, index=True),
        sa.Column("touched_at", moment, nullable=False),
        sa.Column("entry_id", sa.Integer),
        sa.Column("content", sa.JSON),
        sa.Column("summary", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    meal = sa.ForeignKey("photo_meals.id", ondelete="CASCADE")
    op.create_table(
        "photos",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner(),
        sa.Column("meal_id", sa.Integer, meal, nullable=False, index=True),
        sa.Column("made_at", moment, nullable=False, index=True),
        sa.Column("plain", sa.LargeBinary, nullable=False),
        sa.Column("outlined", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table("photo_consents", _owner(is_key=True), sa.Column("given_at", moment, nullable=False))
