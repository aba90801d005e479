"""Scheduled jobs and leases, and indexes on dietitians."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "leases",
        sa.Column("ticket", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("name", sa.String, nullable=False, index=True),
        sa.Column("expires_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "job_runs",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("started_at", sa.Double, nullable=False),
    )
    op.create_index("ix_proposals_dietitian_id", "proposals", ["dietitian_id"])
    op.create_index("ix_shares_dietitian", "shares", ["dietitian"])
