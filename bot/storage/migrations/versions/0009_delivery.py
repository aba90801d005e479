"""Subscriptions, the outbox, and the inbox of webhooks."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE")),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("recipient", sa.String, nullable=False),
        sa.Column("community_id", sa.String),
        sa.Column("topic", sa.String, nullable=False),
        sa.Column("minute", sa.Integer),
        sa.Column("weekday", sa.Integer),
        sa.Column("zone", sa.String),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("last_notice", sa.Integer, nullable=False),
        sa.Column("last_day", sa.Date),
        sa.Column("planned_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.UniqueConstraint("user_id", "topic"),
        sa.UniqueConstraint("channel", "recipient", "topic"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "subscription_id",
            sa.Integer,
            sa.ForeignKey("subscriptions.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("buttons", sa.JSON, nullable=False),
        sa.Column("ready_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "inbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("event_id", sa.String, nullable=False),
        sa.Column("batch", sa.String, nullable=False, index=True),
        sa.Column("line", sa.String, index=True),
        sa.Column("payload", sa.Text),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("held_until", sa.DateTime(timezone=True), index=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.UniqueConstraint("channel", "event_id"),
        sqlite_autoincrement=True,
    )
