"""Add files to the knowledge base. Each is stored whole or not at all."""

import asyncio
import faulthandler
import hashlib
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Self

from bot.errors import DocumentError
from bot.knowledge.schema import CatalogEntry
from bot.retrieval.documents.content import Content
from bot.retrieval.documents.formats import SUFFIXES, read_document
from bot.retrieval.editions.identity import identify
from bot.retrieval.editions.model import Identity
from bot.storage.documents import Document, DocumentStore

MAX_FILE_BYTES = 50 * 1024 * 1024
MAX_READ_S = 300
MAX_READERS = 4
_READ_AHEAD = 3  # files for each reader, so that one long file does not leave the others idle


@dataclass(frozen=True, slots=True)
class Result:
    path: Path
    document: Document | None = None
    is_new: bool = False
    error: str | None = None
    warnings: tuple[str, ...] = ()


def _is_clutter(path: Path) -> bool:
    """Hidden and lock files, and the folder of pictures that a browser saves beside a page."""
    page = path.name.removesuffix("_files")
    is_beside_page = page != path.name and any(
        (path.parent / f"{page}.{end}").exists() for end in ("html", "htm")
    )
    return is_beside_page or path.name.startswith((".", "~$")) or path.name in ("Thumbs.db", "desktop.ini")


def expand(paths: Iterable[Path]) -> Iterator[Path]:
    """The files named, and those inside the folders named."""
    for path in paths:
        if path.is_dir():
            for file in sorted(file for file in path.rglob("*") if file.is_file()):
                inside = file.relative_to(path)
                if not any(_is_clutter(path / part) for part in (inside, *inside.parents[:-1])):
                    yield file
        else:
            yield path


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DocumentError(f"it cannot be opened ({error.strerror})") from None
    if len(data) > MAX_FILE_BYTES:
        raise DocumentError(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    return data


def _read(name: str, data: bytes) -> tuple[Content, Identity]:
    try:
        content = read_document(name, data)
        return content, identify(content.pages)
    except DocumentError:
        raise
    except Exception as error:  # whatever one file provokes, the rest of the batch goes on
        raise DocumentError(f"the reader failed on it ({type(error).__name__})") from None


def _read_in_time(name: str, data: bytes, limit_s: float) -> tuple[Content, Identity]:
    if not multiprocessing.parent_process():
        return _read(name, data)
    with Path(os.devnull).open("w") as nowhere:
        # The one timer that can end a process stuck inside a C library, on every system.
        faulthandler.dump_traceback_later(limit_s, file=nowhere, exit=True)
        try:
            return _read(name, data)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _end_with_parent() -> None:
    """Or a reader would print a traceback on Ctrl-C, and outlive a command that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


class _Readers:
    """Files are read in other processes: for speed, and because a hostile PDF can crash its parser."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._start(count)
        self._alone = asyncio.Lock()

    @staticmethod
    def _start(count: int) -> Executor:
        return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _end_with_parent)

    async def read(self, name: str, data: bytes) -> tuple[Content, Identity]:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, _read_in_time, name, data, MAX_READ_S)
        except BrokenExecutor:  # which fails every file in flight, so each is tried again by itself
            if pool is self._pool:
                self._pool = self._start(self._count)
        async with self._alone:
            with self._start(1) as pool:
                try:
                    return await loop.run_in_executor(pool, _read_in_time, name, data, MAX_READ_S)
                except BrokenExecutor:
                    cause = f"it crashes the reader, or takes it over {MAX_READ_S:g} seconds"
                    raise DocumentError(cause) from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Intake:
    def __init__(self, store: DocumentStore, catalog: Mapping[str, CatalogEntry], readers: int = 1) -> None:
        self._store = store
        self._catalog = catalog
        self._readers = _Readers(readers)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._readers.close()

    async def _stored(self, sha256: str) -> Document | None:
        return next((document for document in await self._store.all() if document.sha256 == sha256), None)

    async def parse(self, filename: str, data: bytes) -> tuple[Document, Content]:
        path, sha256 = PurePath(filename), hashlib.sha256(data).hexdigest()
        content, found = await self._readers.read(filename, data)
        name = (path.stem if path.suffix.lower() in SUFFIXES else path.name).encode(errors="replace").decode()
        document = Document(
            name, sha256, found.title, found.year, found.publisher, found.is_draft, found.in_force_from
        )
        if entry := next((entry for entry in self._catalog.values() if entry.sha256 == sha256), None):
            document = replace(
                document, id=entry.id, title=entry.title, year=entry.year, publisher=entry.publisher.en
            )
        return document, content

    async def store(self, document: Document, content: Content, suffix: str, data: bytes) -> Document:
        entry = self._catalog.get(document.id)
        taken = {other.id for other in await self._store.all()}
        if document.id in taken or (entry and entry.sha256 not in (None, document.sha256)):
            # Next year's edition often has this year's file name.
            document = replace(document, id=f"{document.id}-{document.sha256[:6]}")
        await self._store.add(document, content.pages, suffix.lower(), data)
        return document

    async def read(self, path: Path) -> tuple[bytes, Document, Content | None]:
        data = _read_bytes(path)
        if same := await self._stored(hashlib.sha256(data).hexdigest()):
            return data, same, None
        return data, *await self.parse(path.name, data)

    async def keep(self, path: Path, data: bytes, document: Document, content: Content | None) -> Result:
        if same := await self._stored(document.sha256):
            return Result(path, same)
        if content is None:
            raise DocumentError("it was removed while this command ran; add it again")
        document = await self.store(document, content, path.suffix, data)
        return Result(path, document, is_new=True, warnings=content.warnings)


async def add_files(
    paths: Sequence[Path], store: DocumentStore, catalog: Mapping[str, CatalogEntry]
) -> AsyncIterator[Result]:
    """A result for each file, in order. A catalog document is recognised under any name."""
    count = max(1, min(len(paths), os.cpu_count() or 1, MAX_READERS))
    waiting = deque(paths)
    reading: deque[tuple[Path, asyncio.Task[tuple[bytes, Document, Content | None]]]] = deque()
    with Intake(store, catalog, count) as intake:
        try:
            while waiting or reading:
                while waiting and len(reading) < count * _READ_AHEAD:
                    path = waiting.popleft()
                    reading.append((path, asyncio.create_task(intake.read(path))))
                path, task = reading.popleft()
                try:
                    yield await intake.keep(path, *await task)
                except DocumentError as error:
                    yield Result(path, error=str(error))
        finally:
            for _, task in reading:
                if not task.cancel():
                    task.exception()  # or asyncio would log it as never retrieved
