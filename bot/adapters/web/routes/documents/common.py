"""What the document routes share."""

import asyncio
from collections.abc import Coroutine
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any, Literal, TypeVar

from pydantic import Field

from bot.adapters.web.api import ApiError, Call, Camel, InvalidField, Schema
from bot.retrieval.documents.formats import SUFFIXES
from bot.retrieval.retriever import Retriever
from bot.storage.uploads import Upload

T = TypeVar("T")

PATH = "/api/rag/documents"
CLIENT_PATH = "/api/admin/rag/documents"

_MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".txt": "text/plain",
    **dict.fromkeys((".md", ".markdown"), "text/markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "text/html"),
}
_unfinished: set[asyncio.Task[Any]] = set()


class DocumentPath(Schema):
    document_id: str = Field(max_length=300)


class Doc(Camel):
    id: str
    filename: str
    mime_type: str
    size_bytes: int
    status: Literal["uploaded", "ingested", "ready", "failed"] = Field(
        description="`ready` stands for `ingested` under /admin."
    )
    chunk_count: int
    embedding_model: str | None
    error_message: str | None
    created_at: datetime
    updated_at: datetime
    file_url: str
    preview_url: str
    document: str | None = Field(description="Its id in evidence, lineages and the graph.")
    title: str | None
    year: int | None
    is_pending: bool = Field(description="A draft, or not yet in force, which answers do not cite.")


def media_type(upload: Upload) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(upload.filename).suffix.lower(), "application/octet-stream")


def link(call: Call, upload: Upload, view: Literal["file", "preview"]) -> str:
    return call.sign(f"{PATH}/{upload.id}/{view}")


def as_doc(call: Call, upload: Upload, retriever: Retriever) -> Doc:
    shelf = retriever.added.shelf
    name = shelf.name_for(upload.document_id or "")
    identity = shelf.editions[name].identity if name else None
    is_ready = upload.status == "ingested" and not call.request.path.startswith(PATH)
    return Doc(
        id=upload.id,
        filename=upload.filename,
        mime_type=media_type(upload),
        size_bytes=upload.size_bytes,
        status="ready" if is_ready else upload.status,
        chunk_count=len(retriever.added.spans.get(name or "", ())),
        embedding_model=upload.details.get("embedding_model"),
        error_message=upload.error,
        created_at=upload.created_at,
        updated_at=upload.updated_at,
        file_url=link(call, upload, "file"),
        preview_url=link(call, upload, "preview"),
        document=name,
        title=identity.title if identity else upload.details.get("title"),
        year=identity.year if identity else None,
        is_pending=name in shelf.pending,
    )


async def named(call: Call, path: DocumentPath) -> Upload:
    if upload := await call.app.uploads.find(path.document_id):
        return upload
    shelf = (await call.app.library.retriever()).added.shelf
    if (added := shelf.documents.get(path.document_id)) and (upload := await call.app.uploads.find(added.id)):
        return upload
    raise ApiError(404, "document_not_found")


def check_file(call: Call, field: str, filename: str, data: bytes) -> None:
    if PurePosixPath(filename).suffix.lower() not in SUFFIXES:
        raise InvalidField(field, call.say("documents.wrong_kind"))
    if not data:
        raise InvalidField(field, call.say("documents.empty"))


async def to_the_end(work: Coroutine[Any, Any, T]) -> T:
    """A change to the library is finished even if its caller leaves."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)
    return await asyncio.shield(task)
