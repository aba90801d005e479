"""Scheduled jobs and leases."""

from sqlalchemy import BigInteger, Column, Double, Integer, String, Table

from bot.storage.tables.core import metadata

# A queue for each name. The lowest ticket that has not expired holds the lease.
leases = Table(
    "leases",
    metadata,
    Column("ticket", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("name", String, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),  # in Unix seconds
    sqlite_autoincrement=True,
)

job_runs = Table(
    "job_runs",
    metadata,
    Column("name", String, primary_key=True),
    Column("started_at", Double, nullable=False),  # of the last run that came to an end
)
