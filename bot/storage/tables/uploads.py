"""Uploaded documents and their ingestion."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, LargeBinary, String, Table, Text

from bot.storage.tables.core import metadata

# An upload is ingested when `documents` has its checksum.
uploads = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("sha256", String, nullable=False, unique=True),
    Column("filename", String, nullable=False),
    Column("size_bytes", Integer, nullable=False),
    Column("details", JSON, nullable=False),  # what the uploader said of it
    Column("error", Text),
    Column("data", LargeBinary),  # until it is ingested, when `originals` takes it over
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

ingestions = Table(
    "ingestions",
    metadata,
    Column("id", String, primary_key=True),
    Column("upload_id", ForeignKey("uploads.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("characters", Integer),
    Column("excerpt", Text),
    Column("error", Text),
    Column("started_at", DateTime(timezone=True), nullable=False),
    Column("finished_at", DateTime(timezone=True), nullable=False),
)

# What `dietbot import-legacy` has brought over, so that a repeat neither doubles nor revives any of it.
imported = Table("imported", metadata, Column("digest", String, primary_key=True))
