"""Keep a retriever that is up to date with the added documents and the calendar."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from pathlib import Path

from bot.knowledge.base import KnowledgeBase
from bot.retrieval.added import AddedDocuments
from bot.retrieval.added_index import AddedIndexer
from bot.retrieval.editions.shelf import Shelf
from bot.retrieval.language.vocabulary import Vocabulary
from bot.retrieval.retriever import Retriever
from bot.retrieval.statements import Lineages
from bot.retrieval.written_index import written_index
from bot.storage.documents import DocumentStore


class Library:
    def __init__(self, kb: KnowledgeBase, store: DocumentStore, cache_folder: Path) -> None:
        self.kb = kb
        self._store = store
        self._cache_folder = cache_folder
        self._vocabulary = Vocabulary(kb.concepts)
        self.indexer = AddedIndexer(kb, self._vocabulary, store, cache_folder)
        self._held: tuple[int, Retriever] | None = None
        self._building = asyncio.Lock()
        self._changes = 0

    async def retriever(self) -> Retriever:
        """Checked on every call, because another process may have added or removed a document."""
        if self._changes and self._held:
            return self._held[1]
        return await self._latest()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Turns go on with the index that they had, until that of the changed library is ready."""
        self._changes += 1
        try:
            yield
            await self._latest()
        finally:
            self._changes -= 1

    async def _latest(self) -> Retriever:
        revision = await self._store.revision()
        today = datetime.now(UTC).date()
        async with self._building:
            if self._held is None or self._held[0] < revision or self._held[1].today != today:
                self._held = (revision, await self._build(today))
            return self._held[1]

    async def _build(self, today: date) -> Retriever:
        lineages = Lineages(self.kb, today)
        matrices = await asyncio.to_thread(written_index, self.kb, lineages, self._cache_folder)
        shelf = Shelf(await self._store.all(), self.kb, today)
        added = AddedDocuments(shelf, *await self.indexer.index(shelf), self.kb, lineages, today)
        return Retriever(self.kb, self._vocabulary, lineages, matrices, added, today)
