"""Take in uploaded documents. Each is searchable by the time that its ingestion returns."""

import hashlib
import re
import uuid
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Any

from bot.errors import DocumentError
from bot.retrieval.documents.intake import Intake
from bot.retrieval.library import Library
from bot.storage.documents import DocumentStore
from bot.storage.leases import Leases
from bot.storage.uploads import Ingestion, Upload, UploadStore

EXCERPT_CHARS = 500
_MAX_STEM_CHARS = 100
_LEASE = "library"


def plain_filename(given: str) -> str:
    name = PurePosixPath(re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", "", given).replace("\\", "/"))
    return (name.stem[:_MAX_STEM_CHARS].strip(". ") or "document") + name.suffix[:10]


class Uploads:
    def __init__(
        self, store: UploadStore, documents: DocumentStore, library: Library, leases: Leases
    ) -> None:
        self.store = store
        self._documents = documents
        self._library = library
        self._leases = leases

    async def find(self, name: str) -> Upload | None:
        """By its own id, or that of its document."""
        every = await self.store.all()
        own = next((upload for upload in every if upload.id == name), None)
        return own or next((upload for upload in every if upload.document_id == name), None)

    async def receive(
        self, filename: str, data: bytes, details: Mapping[str, Any], upload_id: str | None = None
    ) -> tuple[Upload, bool]:
        """The upload, and whether it is new."""
        sha256, now = hashlib.sha256(data).hexdigest(), datetime.now(UTC)
        async with self._leases.hold(f"upload:{sha256}", wait=True):
            every = await self.store.all()
            if same := next((upload for upload in every if upload.sha256 == sha256), None):
                return same, False
            if not upload_id or any(upload.id == upload_id for upload in every):
                upload_id = str(uuid.uuid4())
            given = {name: value for name, value in details.items() if value}
            upload = Upload(upload_id, sha256, plain_filename(filename), len(data), now, now, given)
            await self.store.add(upload, data)
            return upload, True

    async def text(self, upload: Upload) -> str:
        pages = await self._documents.pages(upload.document_id) if upload.document_id else []
        return "\n\n".join(page.text for page in pages)

    async def ingest(self, upload: Upload, max_characters: int | None = None) -> tuple[Upload, Ingestion]:
        """Read its file, for the first time or again. A failure leaves the library as it was."""
        started = datetime.now(UTC)
        ingestion = Ingestion(str(uuid.uuid4()), upload.id, started, started)
        async with self._leases.hold(_LEASE, wait=True), self._library.changing():
            current = await self.find(upload.id)
            if current is None:
                raise DocumentError("it was removed meanwhile")
            try:
                upload = await self._read(current, max_characters)
                text = await self.text(upload)
                ingestion = replace(ingestion, characters=len(text), excerpt=text[:EXCERPT_CHARS])
            except DocumentError as error:
                ingestion = replace(ingestion, error=str(error))
            ingestion = replace(ingestion, finished_at=datetime.now(UTC))
            await self.store.finish(upload, ingestion)
        return replace(upload, error=ingestion.error, updated_at=ingestion.finished_at), ingestion

    async def _read(self, upload: Upload, max_characters: int | None) -> Upload:
        data = await self.store.data(upload) or b""
        with Intake(self._documents, self._library.kb.catalog) as intake:
            document, content = await intake.parse(upload.filename, data)
        length = sum(len(page.text) for page in content.pages)
        if max_characters and length > max_characters:
            raise DocumentError(f"its text has {length:,} characters, over the limit of {max_characters:,}")
        if upload.document_id:
            await self._documents.rewrite(upload.document_id, content.pages)
            return upload
        if document.id not in self._library.kb.catalog:
            document = replace(document, title=upload.details.get("title", document.title))
        stored = await intake.store(document, content, PurePosixPath(upload.filename).suffix, data)
        return replace(upload, document_id=stored.id)

    async def remove(self, upload: Upload) -> None:
        async with self._leases.hold(_LEASE, wait=True), self._library.changing():
            if current := await self.find(upload.id):
                if current.document_id:  # first, because an upload whose document has gone is not shown
                    await self._documents.remove(current.document_id)
                await self.store.remove(current)
