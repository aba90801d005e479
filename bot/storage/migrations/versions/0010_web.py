"""Web accounts and what admins set."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _owner() -> sa.ForeignKey:
    return sa.ForeignKey("users.id", ondelete="CASCADE")


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "web_accounts",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("user_id", sa.Integer, _owner(), nullable=False, index=True),
        sa.Column("email", sa.String, unique=True),
        sa.Column("password_hash", sa.String),
        sa.Column("discord_id", sa.String, unique=True),
        sa.Column("role", sa.String, nullable=False, index=True),
        sa.Column("avatar_url", sa.String),
        sa.Column("created_at", moment, nullable=False),
    )
    op.create_table(
        "web_sessions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "account_id",
            sa.String,
            sa.ForeignKey("web_accounts.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.Column("expires_at", moment, nullable=False),
    )
    op.create_table(
        "web_attempts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, index=True),
        sa.Column("expires_at", moment, nullable=False, index=True),
    )
    op.create_table(
        "web_secrets",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
    op.create_table(
        "typed_lists",
        sa.Column("user_id", sa.Integer, _owner(), primary_key=True),
        sa.Column("lists", sa.JSON, nullable=False),
    )
    op.create_table(
        "visits",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
    )
    op.create_table(
        "announcements",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("created_at", moment, nullable=False),
        sa.Column("published_at", moment),
    )
    op.create_table(
        "route_controls",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("is_enabled", sa.Boolean, nullable=False),
        sa.Column("reason", sa.String),
        sa.Column("updated_at", moment, nullable=False),
        sa.Column("updated_by", sa.String, sa.ForeignKey("web_accounts.id", ondelete="SET NULL")),
    )
