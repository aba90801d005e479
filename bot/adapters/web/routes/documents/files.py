"""A document's file, and the start of its text."""

from typing import Literal

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Camel, Download, Role, Routes
from bot.adapters.web.routes.documents.common import CLIENT_PATH, PATH, DocumentPath, link, media_type, named
from bot.storage.uploads import Upload

PREVIEW_CHARS = 4000
SOURCES = "/api/rag/sources"

ROUTES = Routes(errors=OK_FALSE)


class Preview(Camel):
    document_id: str
    filename: str
    mime_type: str
    preview_kind: Literal["text", "unsupported"]
    content: str | None
    truncated: bool
    file_url: str
    preview_url: str
    message: str | None


async def _readable(call: Call, path: DocumentPath) -> Upload:
    """As a source, only a document that answers may cite."""
    upload = await named(call, path)
    if call.request.path.startswith(SOURCES):
        shelf = (await call.app.library.retriever()).added.shelf
        name = shelf.name_for(upload.document_id or "")
        if name is None or name in shelf.pending:
            raise ApiError(404, "document_not_found")
    return upload


@ROUTES.get(f"{SOURCES}/{{document_id}}/file", Role.GUEST)
@ROUTES.get(
    f"{PATH}/{{document_id}}/file",
    Role.NUTRITIONIST,
    aliases=(f"{CLIENT_PATH}/{{document_id}}/file",),
    signed=True,
)
async def document_file(call: Call, path: DocumentPath) -> Download:
    """The file as it was given."""
    upload = await _readable(call, path)
    data = await call.app.uploads.store.data(upload)
    if data is None:
        raise ApiError(404, "document_not_found")
    return Download(data, media_type(upload), upload.filename)


@ROUTES.get(f"{SOURCES}/{{document_id}}/preview", Role.GUEST)
@ROUTES.get(
    f"{PATH}/{{document_id}}/preview",
    Role.NUTRITIONIST,
    aliases=(f"{CLIENT_PATH}/{{document_id}}/preview",),
    signed=True,
)
async def document_preview(call: Call, path: DocumentPath) -> Preview:
    """The first 4,000 characters of its text."""
    upload = await _readable(call, path)
    text = await call.app.uploads.text(upload)
    # A link must not renew itself, nor let a guest in after guests are turned off.
    may_sign = call.caller.role >= Role.MEMBER
    return Preview(
        document_id=upload.id,
        filename=upload.filename,
        mime_type=media_type(upload),
        preview_kind="text" if text else "unsupported",
        content=text[:PREVIEW_CHARS] or None,
        truncated=len(text) > PREVIEW_CHARS,
        file_url=link(call, upload, "file") if may_sign else f"{SOURCES}/{upload.id}/file",
        preview_url=link(call, upload, "preview") if may_sign else f"{SOURCES}/{upload.id}/preview",
        message=None if text else upload.error or call.say("documents.not_read"),
    )
