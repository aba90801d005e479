"""The ways of asking for notices: by topic, by claim, and by recalled product."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bot.knowledge.base import KnowledgeBase
from bot.nutrition.names import shared_names
from bot.storage.notices import NoticeStore
from bot.sync.model import Kind, Notice
from bot.sync.search.index import Index, best
from bot.sync.search.matching import Manner, closeness, names_all
from bot.sync.search.words import Word, WordReader

MAX_QUERY_CHARS = 1500
ENOUGH = 0.55  # of a query, for a notice to be about it

_CANDIDATES = 4
_LEAST_OF_THE_BEST = 0.4  # relevance, for a candidate to be worth reading
_ENOUGH_OF_A_TITLE = 0.55
_STALE_S = 1  # plain questions are most of all turns, and share one look at the database
_RARE = 0.75  # the weight of a word that may be a brand


@dataclass(frozen=True, slots=True)
class Recalls:
    notices: Sequence[Notice]  # the closest, and of those the newest
    total: int
    words: Sequence[Word]  # what was looked for
    unnamed: Sequence[Word] = ()  # rare words, such as a brand, that none of the notices has


class Finder:
    def __init__(
        self,
        store: NoticeStore,
        load: Callable[[Sequence[int]], Awaitable[list[Notice]]],
        kb: KnowledgeBase,
        folder: Path | None,
    ) -> None:
        self.index = Index(store)
        self._load = load
        self._kb = kb
        self._folder = folder
        self._reader: WordReader | None = None
        self._loading = asyncio.Lock()

    async def reader(self) -> WordReader:
        def build() -> WordReader:
            names = shared_names(self._folder)
            return WordReader(self._kb.concepts, (food.words for food in (*names.plain, *names.recipes)))

        async with self._loading:
            self._reader = self._reader or await asyncio.to_thread(build)
        return self._reader

    async def search(self, text: str, limit: int, kind: Kind | None = None) -> list[Notice]:
        if not await self.index.update():
            return []
        found = self.index.find((await self.reader()).read(text[:MAX_QUERY_CHARS]))
        share = found.share(found.anywhere)
        ids = best(found.relevance * share**2, self.index.current(kind) & (share >= ENOUGH), limit)
        return await self._load(ids)

    async def answering(self, text: str, manner: Manner) -> Notice | None:
        """The notice that deals with this very claim or question. Of two that do, the later."""
        texts = manner != "question"
        if not await self.index.update(texts=texts, stale_s=0 if texts else _STALE_S):
            return None
        reader, text = await self.reader(), text[:MAX_QUERY_CHARS]
        words = reader.read(text)
        found = self.index.find(words, texts=texts)
        share = found.share(found.anywhere)
        allowed = self.index.is_current & (share > (0 if texts else _ENOUGH_OF_A_TITLE))
        allowed &= found.relevance >= _LEAST_OF_THE_BEST * found.relevance[allowed].max(initial=0)
        candidates = await self._load(best(found.relevance, allowed, _CANDIDATES))
        fits = [(closeness(text, words, notice, manner, reader), notice) for notice in candidates]
        closest = max((fit for fit, _ in fits), default=0)
        close = [notice for fit, notice in fits if fit and fit >= closest - 0.1]
        return max(close, key=lambda notice: self.index.days[notice.id], default=None)

    async def is_on_claim(self, text: str, claim: str) -> bool:
        return names_all(text, (await self.reader()).read(claim[:MAX_QUERY_CHARS]))

    async def recalls(self, text: str, limit: int, *, any_food: bool = False) -> Recalls:
        """A recall must name every food that `text` does, or with `any_food` one of them."""
        index = self.index
        await index.update()
        words = [word for word in (await self.reader()).read(text[:MAX_QUERY_CHARS]) if word.role != "aspect"]
        found = index.find(words, loosely=False)
        held, words = found.anywhere > 0, list(found.words)
        foods = [number for number, word in enumerate(words) if word.role == "food"]
        share, allowed = found.share(found.anywhere), index.current("recall")
        rare = np.array([word.weight >= _RARE for word in words], np.bool_)
        if foods:
            is_brand = (found.in_title[rare & [word.role == "word" for word in words]] > 0).any(axis=0)
            named = held[foods].any(axis=0) if any_food else held[foods].all(axis=0)
            allowed &= named | (is_brand & (share >= ENOUGH))
        elif rare.any():
            allowed &= held[rare].mean(axis=0) > 0.5
        elif words:
            allowed &= share >= ENOUGH
        telling = held[rare].sum(axis=0) * (not any_food) + (found.in_title[rare] > 0).any(axis=0) / 2
        ids = best((telling * 10**6 + index.days).astype(np.float32), allowed, limit)
        unnamed = [w for n, w in enumerate(words) if rare[n] and ids and not held[n, ids].any()]
        return Recalls(await self._load(ids), int(allowed.sum()), words, unnamed)
