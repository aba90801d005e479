"""The agencies' notices."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, index=True),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("publisher", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("date", sa.Date),
        sa.Column("url", sa.String, nullable=False),
        sa.Column("replaces", sa.Integer),
        sa.Column("is_current", sa.Boolean, nullable=False),
        sa.Column("is_news", sa.Boolean, nullable=False),
        sa.Column("stored_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_notices_is_current", "notices", ["is_current", "date"])
    op.create_table(
        "notice_sources",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("publisher", sa.String, nullable=False),
        sa.Column("last_success", sa.DateTime(timezone=True)),
        sa.Column("problem", sa.Text),
        sa.Column("is_broken", sa.Boolean, nullable=False),
        sa.Column("validators", sa.JSON, nullable=False),
        sa.Column("resume_page", sa.Integer, nullable=False),
    )
    op.create_table(
        "notice_entries",
        sa.Column("listing", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("entry", sa.JSON),
    )
