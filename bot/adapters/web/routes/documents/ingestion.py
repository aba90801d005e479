"""Upload a document as JSON, and ingest it in a second step."""

from datetime import datetime
from pathlib import PurePosixPath
from typing import Annotated, Literal

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Camel, InvalidField, Ok, Role, Routes, Schema
from bot.adapters.web.api.inputs import from_base64
from bot.adapters.web.routes.documents.common import (
    PATH,
    DocumentPath,
    check_file,
    media_type,
    named,
    to_the_end,
)
from bot.errors import DocumentError
from bot.settings import Settings

ROUTES = Routes(errors=OK_FALSE)
Short = Annotated[str, Field(max_length=300)]


class NewFile(Schema):
    file_name: str = Field(min_length=1, max_length=300)
    file_base64: str = Field(min_length=1)
    uploaded_by: Short | None = Field(default=None, description="Ignored: the caller is recorded.")
    uploader_role: Short | None = Field(default=None, description="Ignored: the caller's is recorded.")
    mime_type: Short | None = None
    title: Short | None = None
    source_type: Short | None = None
    tags: list[Short] | None = Field(default=None, max_length=50)


class Stored(Schema):
    id: str
    title: str
    source_type: str
    file_name: str
    file_ext: str
    mime_type: str
    file_size_bytes: int
    file_hash: str
    uploaded_by: str | None
    uploader_role: str | None
    tags: list[str]
    status: str
    created_at: datetime


class Received(Ok):
    duplicate: bool
    document: Stored


class Ingested(Ok):
    status: Literal["success"] = "success"
    job_id: str
    document_id: str
    extracted_char_count: int
    parsed_md_path: str = Field(description="The route that gives the text, which is kept in the database.")
    excerpt: str


class JobPath(Schema):
    job_id: Short


class Job(Camel):
    id: str
    document_id: str
    status: Literal["success", "failed"]
    extractor: str = "dietbot"
    parse_method: str = "markdown"
    parsed_md_path: str | None
    extracted_char_count: int | None
    extracted_text_excerpt: str | None
    error_message: str | None
    started_at: datetime
    finished_at: datetime
    created_at: datetime
    updated_at: datetime


class OneJob(Ok):
    job: Job


def _text_route(upload_id: str) -> str:
    return f"{PATH}/{upload_id}/preview"


def _body_limit(settings: Settings) -> int:
    return settings.rag.max_base64_upload_bytes * 3 // 2 + 2**16  # base64, perhaps with line breaks


def _decoded(call: Call, text: str) -> bytes:
    try:
        data = from_base64(text)
    except ValueError:
        raise InvalidField("file_base64", call.say("documents.not_base64")) from None
    if len(data) > (limit := call.settings.rag.max_base64_upload_bytes):
        raise ApiError(413, call.say("documents.too_large", limit=limit), code="too_large", limit_bytes=limit)
    return data


@ROUTES.post("/api/admin/knowledge/upload", Role.NUTRITIONIST, statuses=(201, 200), max_body=_body_limit)
async def upload_file(call: Call, body: NewFile) -> Received:
    """Store a file to be ingested. 200 if the same file is there already."""
    data = _decoded(call, body.file_base64)
    check_file(call, "file_name" if data else "file_base64", body.file_name, data)
    details = body.model_dump(include={"title", "source_type", "tags"})
    details |= {"uploaded_by": call.caller.name, "uploader_role": call.caller.role.name.lower()}
    upload, is_new = await call.app.uploads.receive(body.file_name, data, details)
    call.status = 201 if is_new else 200
    name, said = PurePosixPath(upload.filename), upload.details
    document = Stored(
        id=upload.id,
        title=said.get("title", name.stem),
        source_type=said.get("source_type", "uploaded_knowledge"),
        file_name=upload.filename,
        file_ext=name.suffix.lower().lstrip("."),
        mime_type=media_type(upload),
        file_size_bytes=upload.size_bytes,
        file_hash=upload.sha256,
        uploaded_by=said.get("uploaded_by"),
        uploader_role=said.get("uploader_role"),
        tags=said.get("tags", []),
        status=upload.status,
        created_at=upload.created_at,
    )
    return Received(duplicate=not is_new, document=document)


@ROUTES.post("/api/admin/knowledge/ingest/{document_id}", Role.NUTRITIONIST)
async def ingest_file(call: Call, path: DocumentPath) -> Ingested:
    """Read a stored file into the library. One that cannot be read gets 422, with `status: "failed"`."""
    upload, limit = await named(call, path), call.settings.rag.max_base64_text_chars
    try:
        _, job = await to_the_end(call.app.uploads.ingest(upload, limit))
    except DocumentError:
        raise ApiError(404, "document_not_found") from None
    if job.error:
        problem = call.say("documents.unreadable", name=upload.filename, cause=job.error)
        raise ApiError(422, problem, status="failed", job_id=job.id, document_id=upload.id)
    return Ingested(
        job_id=job.id,
        document_id=upload.id,
        extracted_char_count=job.characters or 0,
        parsed_md_path=_text_route(upload.id),
        excerpt=job.excerpt or "",
    )


@ROUTES.get("/api/admin/knowledge/jobs/{job_id}", Role.NUTRITIONIST)
async def ingestion_job(call: Call, path: JobPath) -> OneJob:
    """How an ingestion went."""
    found = await call.app.uploads.store.ingestion(path.job_id)
    if found is None:
        raise ApiError(404, "job_not_found")
    job = Job(
        id=found.id,
        document_id=found.upload_id,
        status="failed" if found.error else "success",
        parsed_md_path=None if found.error else _text_route(found.upload_id),
        extracted_char_count=found.characters,
        extracted_text_excerpt=found.excerpt,
        error_message=found.error,
        started_at=found.started_at,
        finished_at=found.finished_at,
        created_at=found.started_at,
        updated_at=found.finished_at,
    )
    return OneJob(job=job)
