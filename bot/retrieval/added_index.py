"""Index the added documents and find their editions, once: a later start reads the result from the cache."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from bot.knowledge.base import KnowledgeBase
from bot.knowledge.schema import Relation
from bot.retrieval.bm25 import TermMatrix
from bot.retrieval.cache import IndexCache
from bot.retrieval.documents.index import Analysed, Analyser, PassageIndex
from bot.retrieval.documents.passages import Passage
from bot.retrieval.editions.corrections import Corrections
from bot.retrieval.editions.discovery import Discoverer, Discovery
from bot.retrieval.editions.model import Succession
from bot.retrieval.editions.parts import join_parts
from bot.retrieval.editions.relations import FoundLink
from bot.retrieval.editions.shelf import Shelf
from bot.retrieval.editions.successions import find_successions
from bot.retrieval.language.vocabulary import Vocabulary
from bot.storage.documents import Correction, Document, DocumentStore, Page

Indexed = tuple[PassageIndex, Discovery]


class AddedIndexer:
    def __init__(self, kb: KnowledgeBase, vocabulary: Vocabulary, store: DocumentStore, folder: Path) -> None:
        self._kb = kb
        self._vocabulary = vocabulary
        self._store = store
        self._folder = folder

    async def index(self, shelf: Shelf) -> Indexed:
        corrections = await self._store.corrections() if shelf.documents else ()
        inputs = [
            *shelf.documents.values(),
            *corrections,
            sorted(shelf.pending),
            await self._store.last_change(),
        ]
        cache = IndexCache(self._folder / "added.npz", [self._kb.fingerprint, *map(repr, inputs)])
        if saved := await asyncio.to_thread(_load, cache):
            return saved
        pages = {name: await self._store.pages(document.id) for name, document in shelf.documents.items()}
        built = await asyncio.to_thread(self._build, shelf, pages, corrections)
        if all(pages.values()):  # else one was removed meanwhile, and this index is stale already
            await asyncio.to_thread(_save, cache, *built)
        return built

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self._kb, self._vocabulary)

    def _file(self, document: Document) -> Path:
        return self._folder / "documents" / f"{document.sha256}.npz"

    async def prepare(self, document: Document) -> None:
        """Do one document's share of the work ahead, while others are still being read."""
        await asyncio.to_thread(self._analysed, self._file(document), await self._store.pages(document.id))

    def _build(
        self, shelf: Shelf, pages: Mapping[str, Sequence[Page]], corrections: Sequence[Correction]
    ) -> Indexed:
        files = {name: self._file(d) for name, d in shelf.documents.items()}
        for file in set(self._folder.glob("documents/*.npz")) - set(files.values()):
            file.unlink(missing_ok=True)
        if not pages:
            return PassageIndex.build([], []), Discovery()
        analyser = self._analyser
        analysed = {name: self._analysed(files[name], pages[name]) for name in pages}
        titles = [analyser.terms(shelf.editions[name].identity.title or "") for name in pages]
        index = PassageIndex.build(list(analysed.values()), titles)
        editions = [replace(e, pages=tuple(pages.get(name, ()))) for name, e in shelf.editions.items()]
        found = find_successions(editions, self._vocabulary.terms)
        whole = {edition.id: edition for edition in join_parts(editions)}
        decided = Corrections(corrections, shelf.by_lasting_name())
        discoverer = Discoverer(self._kb, analyser, index, analysed, whole, shelf.pending, decided)
        return index, discoverer.discover([s for s in found if s.newer in pages or s.older in pages])

    def _analysed(self, file: Path, pages: Sequence[Page]) -> list[Analysed]:
        cache = IndexCache(file, [self._kb.fingerprint, *(page.text for page in pages)])
        if saved := cache.load():
            return [Analysed(Passage(*row[0]), *row[1:]) for row in saved[1]]
        entries = self._analyser.analyse(pages)
        cache.save({}, entries)
        return entries


def _save(cache: IndexCache, index: PassageIndex, discovery: Discovery) -> None:
    matrices = {name: held for name, held in vars(index).items() if isinstance(held, TermMatrix)}
    columns = [index.passages, index.counts, index.ages.tolist(), index.has_figure.tolist()]
    cache.save(matrices, [columns, astuple(discovery)])


def _load(cache: IndexCache) -> Indexed | None:
    if not (saved := cache.load()):
        return None
    matrices, ((passages, counts, ages, has_figure), (successions, links, takeovers, replaced, upheld)) = (
        saved
    )
    index = PassageIndex(
        [Passage(*row) for row in passages],
        counts,
        np.array(ages, np.float32).reshape(-1, 2),
        np.array(has_figure, np.bool_),
        **matrices,
    )
    return index, Discovery(
        tuple(Succession(*row) for row in successions),
        tuple(FoundLink(new, name, old, Relation(how), *rest) for new, name, old, how, *rest in links),
        tuple((newer, older, tuple(topics)) for newer, older, topics in takeovers),
        tuple((ref, newer) for ref, newer in replaced),
        tuple(upheld),
    )
