"""List, add, re-index and delete documents."""

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Camel, Ok, Role, Routes, RowId, Schema
from bot.adapters.web.api import Upload as File
from bot.adapters.web.routes.documents.common import (
    CLIENT_PATH,
    PATH,
    Doc,
    DocumentPath,
    as_doc,
    check_file,
    named,
    to_the_end,
)
from bot.errors import DocumentError
from bot.storage.uploads import Upload

ROUTES = Routes(errors=OK_FALSE)
_ONE, _CLIENT_ONE = f"{PATH}/{{document_id}}", f"{CLIENT_PATH}/{{document_id}}"


class Window(Schema):
    limit: int | None = Field(default=None, ge=1, le=1000)
    offset: RowId = 0


class Docs(Ok):
    total: int
    items: list[Doc]


class NewDocument(Camel):
    file: File
    embedding_model: str | None = Field(default=None, max_length=200)
    uploaded_by: str | None = Field(default=None, max_length=200)


class Deleted(Ok, Camel):
    deleted: bool = True
    document_id: str


async def _doc(call: Call, upload: Upload) -> Doc:
    return as_doc(call, upload, await call.app.library.retriever())


@ROUTES.get(PATH, Role.NUTRITIONIST, aliases=(CLIENT_PATH,))
async def list_documents(call: Call, query: Window) -> Docs:
    """Every document that was uploaded or added, newest first."""
    every, retriever = await call.app.uploads.store.all(), await call.app.library.retriever()
    shown = every[query.offset :][: query.limit]
    return Docs(total=len(every), items=[as_doc(call, upload, retriever) for upload in shown])


async def _ingested(call: Call, upload: Upload) -> Upload:
    try:
        return (await call.app.uploads.ingest(upload, call.settings.rag.max_text_chars))[0]
    except DocumentError:
        raise ApiError(404, "document_not_found") from None


async def _add(call: Call, form: NewDocument) -> Upload:
    uploads = call.app.uploads
    details = {"embedding_model": form.embedding_model, "uploaded_by": call.caller.name}
    upload, is_new = await uploads.receive(form.file.filename, form.file.data, details)
    call.status = 201 if is_new else 200
    if upload.status == "ingested":
        return upload
    upload = await _ingested(call, upload)
    if upload.error:
        if is_new:
            await uploads.remove(upload)
        problem = call.say("documents.unreadable", name=upload.filename, cause=upload.error)
        raise ApiError(400, problem, details={"formErrors": [], "fieldErrors": {"file": [problem]}})
    return upload


@ROUTES.post(
    PATH,
    Role.NUTRITIONIST,
    aliases=(CLIENT_PATH,),
    statuses=(201, 200),
    max_body=lambda settings: settings.rag.max_upload_bytes,
)
async def add_document(call: Call, form: NewDocument) -> Doc:
    """Add a document, which is searchable once this answers. 200 if the same file is there already."""
    check_file(call, "file", form.file.filename, form.file.data)
    return await _doc(call, await to_the_end(_add(call, form)))


@ROUTES.get(_ONE, Role.NUTRITIONIST, aliases=(_CLIENT_ONE,))
async def get_document(call: Call, path: DocumentPath) -> Doc:
    """One document."""
    return await _doc(call, await named(call, path))


@ROUTES.delete(_ONE, Role.NUTRITIONIST, aliases=(_CLIENT_ONE,))
async def delete_document(call: Call, path: DocumentPath) -> Deleted:
    """Take a document out of answers, search and the graph."""
    upload = await named(call, path)
    await to_the_end(call.app.uploads.remove(upload))
    return Deleted(document_id=upload.id)


@ROUTES.post(f"{_ONE}/reindex", Role.NUTRITIONIST, aliases=(f"{_CLIENT_ONE}/reindex",))
async def reindex_document(call: Call, path: DocumentPath) -> Doc:
    """Read its file again. If that fails, `errorMessage` says why and the earlier text is kept."""
    return await _doc(call, await to_the_end(_ingested(call, await named(call, path))))
