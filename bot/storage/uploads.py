"""The files behind the library: those uploaded, and those added on the command line."""

from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import func, select

from bot.storage.database import Database
from bot.storage.members import in_utc
from bot.storage.tables.core import documents, originals
from bot.storage.tables.uploads import ingestions, uploads


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    sha256: str
    filename: str
    size_bytes: int
    created_at: datetime
    updated_at: datetime
    details: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    document_id: str | None = None  # once it is ingested

    @property
    def status(self) -> Literal["uploaded", "ingested", "failed"]:
        return "ingested" if self.document_id else "failed" if self.error else "uploaded"


@dataclass(frozen=True, slots=True)
class Ingestion:
    id: str
    upload_id: str
    started_at: datetime
    finished_at: datetime
    characters: int | None = None
    excerpt: str | None = None
    error: str | None = None


_ADDED = select(documents, originals.c.suffix, func.length(originals.c.data).label("size")).join(originals)
_UPLOADED = select(
    *(c for c in uploads.c if c.name != "data"), uploads.c.data.is_not(None).label("is_waiting")
)


def _row(upload: Upload) -> dict[str, Any]:
    return {name: value for name, value in asdict(upload).items() if name != "document_id"}


class UploadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[Upload]:
        """Newest first."""
        async with self._database.read() as connection:
            uploaded = (await connection.execute(_UPLOADED)).all()
            added = (await connection.execute(_ADDED)).all()
        found = {}
        for r in added:
            at = in_utc(r.added_at)
            found[r.sha256] = Upload(r.id, r.sha256, r.id + r.suffix, r.size, at, at, document_id=r.id)
        for r in uploaded:
            times = in_utc(r.created_at), in_utc(r.updated_at)
            upload = Upload(r.id, r.sha256, r.filename, r.size_bytes, *times, r.details, r.error)
            if r.sha256 in found:
                found[r.sha256] = replace(upload, document_id=found[r.sha256].document_id)
            elif r.is_waiting:  # else its document was removed on the command line
                found[r.sha256] = upload
        return sorted(found.values(), key=lambda upload: upload.created_at, reverse=True)

    async def add(self, upload: Upload, data: bytes) -> None:
        async with self._database.write() as connection:
            await connection.execute(uploads.delete().filter_by(sha256=upload.sha256))
            await connection.execute(uploads.insert(), _row(upload) | {"data": data})

    async def data(self, upload: Upload) -> bytes | None:
        query = (
            select(originals.c.data).filter_by(document_id=upload.document_id)
            if upload.document_id
            else select(uploads.c.data).filter_by(id=upload.id)
        )
        async with self._database.read() as connection:
            data: bytes | None = await connection.scalar(query)
            return data

    async def remove(self, upload: Upload) -> None:
        async with self._database.write() as connection:
            await connection.execute(uploads.delete().filter_by(sha256=upload.sha256))

    async def finish(self, upload: Upload, ingestion: Ingestion) -> None:
        outcome = {"error": ingestion.error, "updated_at": datetime.now(UTC)}
        async with self._database.write() as connection:
            mine = uploads.update().filter_by(id=upload.id)
            if not (await connection.execute(mine, outcome)).rowcount:
                await connection.execute(uploads.delete().filter_by(sha256=upload.sha256))
                await connection.execute(uploads.insert(), _row(upload) | outcome)
            if not ingestion.error:
                await connection.execute(mine, {"data": None})
            await connection.execute(ingestions.insert(), asdict(ingestion))

    async def ingestion(self, ingestion_id: str) -> Ingestion | None:
        for row in await self._database.look_up(select(ingestions).filter_by(id=ingestion_id)):
            times = in_utc(row.started_at), in_utc(row.finished_at)
            return Ingestion(row.id, row.upload_id, *times, row.characters, row.excerpt, row.error)
        return None
