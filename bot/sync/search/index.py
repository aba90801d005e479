"""The notices' index. It follows the database, and reads only what is new there."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from bot.retrieval.bm25 import Scores, inverse_frequency
from bot.storage.notices import NoticeStore
from bot.sync.model import Kind
from bot.sync.search.postings import Postings
from bot.sync.search.terms import Phrase, Terms, phrase_of, terms_of
from bot.sync.search.words import Word

MAX_INDEXED_CHARS = 6000
MAX_WORDS = 32  # of a query: the weightiest
SAME = 0.95  # how much another name for a word counts
NEAR = 0.8

_KINDS = get_args(Kind)
_TITLE_WEIGHT = 2
_READ_AT_ONCE = 100
_SORTED_AT_ONCE = 2000
_LONGEST_STEP_S = 0.002
_TITLE_COLUMNS = ("id", "title", "kind", "date", "replaces")


def forms(word: Word, *, loosely: bool = True) -> Iterator[tuple[Phrase, float]]:
    yield word.phrase, 1
    for names, worth in ((word.same, SAME), (word.near if loosely else (), NEAR)):
        yield from ((phrase, worth) for phrase in map(phrase_of, names) if phrase and phrase != word.phrase)


@dataclass(frozen=True, slots=True)
class Found:
    """For each word of a query, and each notice by id: how fully the notice has the word, from 0 to 1."""

    words: Sequence[Word]
    in_title: Scores
    anywhere: Scores
    relevance: Scores  # BM25, for each notice

    def share(self, held: Scores) -> Scores:
        weights = np.array([word.weight for word in self.words], np.float32)
        shares: Scores = (weights[:, None] * held).sum(axis=0) / max(float(weights.sum()), 1e-6)
        return shares


def best(scores: Scores, allowed: NDArray[np.bool_], limit: int) -> list[int]:
    ids = np.flatnonzero(allowed)[::-1]
    return [int(id) for id in ids[np.argsort(-scores[ids], kind="stable")[:limit]]]


class Index:
    def __init__(self, store: NoticeStore) -> None:
        self._store = store
        self._titles, self._texts = Postings(), Postings()
        self._updating = {"title": asyncio.Lock(), "text": asyncio.Lock()}
        self._checked = (-1, 0.0, 0)  # the store's writes, the time, and the last id that was found
        self.is_current = np.zeros(1, np.bool_)
        self._kinds = np.zeros(1, np.uint8)
        self.days = np.zeros(1, np.int32)

    async def update(self, *, texts: bool = True, stale_s: float = 0) -> bool:
        """Says whether there is any notice. Another process's may be missed for `stale_s`."""
        writes, at, last_id = self._checked
        if writes != self._store.writes or time.monotonic() - at >= stale_s:
            writes, at = self._store.writes, time.monotonic()
            last_id = await self._store.last_id()
            self._checked = writes, at, last_id
        await self._catch_up(self._titles, "title", last_id)
        if texts:
            await self._catch_up(self._texts, "text", last_id)
        return last_id > 0

    async def _catch_up(self, postings: Postings, field: str, last_id: int) -> None:
        if postings.last_id >= last_id:
            return
        columns = _TITLE_COLUMNS if field == "title" else ("id", field)
        async with self._updating[field]:
            while postings.last_id < last_id:
                texts: list[tuple[int, Terms]] = []
                facts: list[Sequence[object]] = []
                done = postings.last_id
                while len(texts) < _SORTED_AT_ONCE and done < last_id:
                    rows = await self._store.after(done, _READ_AT_ONCE, columns)
                    texts += await _analysed([(row.id, getattr(row, field)) for row in rows])
                    facts += rows if field == "title" else []
                    done = rows[-1].id
                await postings.add(texts)
                if facts:
                    self._note(facts)

    def _note(self, rows: Sequence[Sequence[object]]) -> None:
        ids, _, kinds, dates, replaced = map(list, zip(*rows, strict=True))
        more = (0, ids[-1] + 1 - len(self.days))
        self.is_current, self._kinds = np.pad(self.is_current, more), np.pad(self._kinds, more)
        self.days = np.pad(self.days, more)
        self.is_current[ids] = True
        self.is_current[[id for id in replaced if id]] = False
        self._kinds[ids] = [_KINDS.index(kind) for kind in kinds]
        self.days[ids] = [date.toordinal() if date else 0 for date in dates]

    def current(self, kind: Kind | None) -> NDArray[np.bool_]:
        return self.is_current & (self._kinds == _KINDS.index(kind)) if kind else self.is_current

    def find(self, words: Sequence[Word], *, texts: bool = True, loosely: bool = True) -> Found:
        words = sorted(words, key=lambda word: -word.weight)[:MAX_WORDS]
        size, count = len(self.days), int(self.is_current.sum())
        held = np.zeros((2, len(words), size), np.float32)
        relevance = np.zeros(size, np.float32)
        for number, word in enumerate(words):
            often = np.zeros((2, size), np.float32)
            for phrase, worth in forms(word, loosely=loosely):
                for field, postings in enumerate((self._titles, self._texts)[: 1 + texts]):
                    ids, weights = postings.holders(phrase)
                    if len(ids):
                        known = int(ids.searchsorted(np.uint32(size)))
                        ids, weights = ids[:known], weights[:known]
                        held[field, number, ids] = np.maximum(held[field, number, ids], worth)
                        often[field, ids] = np.maximum(often[field, ids], worth * weights)
            weights = _TITLE_WEIGHT * often[0] + often[1]
            holders = np.count_nonzero(self.is_current & (weights > 0))
            relevance += word.weight * inverse_frequency(count, int(holders)) * weights
        return Found(words, held[0], held.max(axis=0), relevance)


async def _analysed(rows: Sequence[tuple[int, str]]) -> list[tuple[int, Terms]]:
    """In short steps on the event loop. A thread would hold the interpreter for longer at a time."""
    texts, began = [], time.perf_counter()
    for id, text in rows:
        texts.append((id, terms_of(text[:MAX_INDEXED_CHARS])))
        if time.perf_counter() - began > _LONGEST_STEP_S:
            await asyncio.sleep(_LONGEST_STEP_S / 4)
            began = time.perf_counter()
    return texts
