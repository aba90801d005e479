"""Uploaded documents and their ingestion."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "uploads",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("sha256", sa.String, nullable=False, unique=True),
        sa.Column("filename", sa.String, nullable=False),
        sa.Column("size_bytes", sa.Integer, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("data", sa.LargeBinary),
        sa.Column("created_at", moment, nullable=False),
        sa.Column("updated_at", moment, nullable=False),
    )
    op.create_table(
        "ingestions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "upload_id",
            sa.String,
            sa.ForeignKey("uploads.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("characters", sa.Integer),
        sa.Column("excerpt", sa.Text),
        sa.Column("error", sa.Text),
        sa.Column("started_at", moment, nullable=False),
        sa.Column("finished_at", moment, nullable=False),
    )
    op.create_table("imported", sa.Column("digest", sa.String, primary_key=True))
