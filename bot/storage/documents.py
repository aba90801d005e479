"""The documents that the operator added, and their decisions on links between editions."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.tables.core import corrections, documents, library_changes, originals, pages


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    sha256: str
    title: str | None
    year: int | None
    publisher: str | None = None
    is_draft: bool = False
    in_force_from: str | None = None


@dataclass(frozen=True, slots=True)
class Page:
    number: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Correction:
    """The operator's word on a link. It names documents by checksum (or catalog id) and statements by
    their text, so that it outlives renaming, removing and adding again, and a change in how pages are cut.
    """

    newer_document: str
    newer_text: str  # empty for a link between whole documents
    older_document: str
    older_text: str
    relation: str  # "none" for no link


_LIST = select(*(documents.c[field.name] for field in fields(Document))).order_by(documents.c.id)
_CORRECTIONS = select(*(corrections.c[field.name] for field in fields(Correction))).order_by(corrections.c.id)
_REVISION = select(func.count()).select_from(library_changes)


def _rows(document_id: str, content: Sequence[Page]) -> list[dict[str, object]]:
    return [asdict(page) | {"document_id": document_id, "position": i} for i, page in enumerate(content)]


class DocumentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def revision(self) -> int:
        """Rises with every change, in any process."""
        return int((await self._database.look_up(_REVISION))[0][0])

    async def last_change(self) -> str:
        """Unlike the revision, it is not met again in another database or after a restore."""
        latest = select(library_changes).order_by(library_changes.c.id.desc()).limit(1)
        return str(await self._database.look_up(latest))

    async def all(self) -> tuple[Document, ...]:
        async with self._database.read() as connection:
            return tuple(Document(*row) for row in await connection.execute(_LIST))

    async def pages(self, document_id: str) -> list[Page]:
        query = select(pages.c.number, pages.c.text).filter_by(document_id=document_id).order_by("position")
        async with self._database.read() as connection:
            return [Page(*row) for row in await connection.execute(query)]

    async def corrections(self) -> tuple[Correction, ...]:
        async with self._database.read() as connection:
            return tuple(Correction(*row) for row in await connection.execute(_CORRECTIONS))

    @asynccontextmanager
    async def _change(self) -> AsyncIterator[AsyncConnection]:
        async with self._database.write() as connection:
            yield connection
            await connection.execute(library_changes.insert(), {"changed_at": datetime.now(UTC)})

    async def add(self, document: Document, content: Sequence[Page], suffix: str, data: bytes) -> None:
        async with self._change() as connection:
            await connection.execute(documents.insert(), asdict(document) | {"added_at": datetime.now(UTC)})
            await connection.execute(pages.insert(), _rows(document.id, content))
            await connection.execute(
                originals.insert(), {"document_id": document.id, "suffix": suffix, "data": data}
            )

    async def rewrite(self, document_id: str, content: Sequence[Page]) -> None:
        """Put in the pages of a file that was read again."""
        async with self._change() as connection:
            await connection.execute(pages.delete().filter_by(document_id=document_id))
            await connection.execute(pages.insert(), _rows(document_id, content))

    async def describe(self, document: Document) -> None:
        async with self._change() as connection:
            await connection.execute(documents.update().filter_by(id=document.id), asdict(document))

    async def remove(self, document_id: str) -> bool:
        async with self._change() as connection:
            return bool((await connection.execute(documents.delete().filter_by(id=document_id))).rowcount)

    async def correct(self, correction: Correction, *, forget: bool = False) -> None:
        """Replace any earlier decision on the same link."""
        ends = {name: value for name, value in asdict(correction).items() if name != "relation"}
        async with self._change() as connection:
            await connection.execute(corrections.delete().filter_by(**ends))
            if not forget:
                await connection.execute(
                    corrections.insert(), asdict(correction) | {"decided_at": datetime.now(UTC)}
                )
