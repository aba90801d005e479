"""Which notices hold each term, in sorted arrays that grow without being rebuilt."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.retrieval.bm25 import K1, B, Scores
from bot.sync.search.terms import Phrase, Terms

Ids = NDArray[np.uint32]

_GROWTH = 4  # each segment is at least this many times the size of the next


@dataclass(frozen=True, slots=True)
class _Segment:
    terms: Terms  # each once, in order
    starts: NDArray[np.uint32]
    ids: Ids
    counts: NDArray[np.uint8]

    @classmethod
    def of(cls, terms: Terms, ids: Ids, counts: NDArray[np.uint8]) -> Self:
        """From postings in the order of their terms."""
        starts = np.flatnonzero(np.concatenate([[True], terms[1:] != terms[:-1], [True]])).astype(np.uint32)
        return cls(terms[starts[:-1]], starts, ids, counts)

    @classmethod
    def build(cls, texts: Sequence[tuple[int, Terms]]) -> Self:
        pairs = np.concatenate(
            [terms.astype(np.uint64) << np.uint64(32) | np.uint64(id) for id, terms in texts]
        )
        pairs, counts = np.unique(pairs, return_counts=True)
        terms = (pairs >> np.uint64(32)).astype(np.uint32)
        return cls.of(terms, pairs.astype(np.uint32), counts.clip(max=255).astype(np.uint8))

    def merged(self, later: "_Segment") -> "_Segment":
        terms = np.concatenate([np.repeat(each.terms, np.diff(each.starts)) for each in (self, later)])
        order = np.argsort(terms, kind="stable")
        ids, counts = np.concatenate([self.ids, later.ids]), np.concatenate([self.counts, later.counts])
        return _Segment.of(terms[order], ids[order], counts[order])

    def span(self, term: int) -> slice:
        at = int(self.terms.searchsorted(np.uint32(term)))
        is_held = at < len(self.terms) and self.terms[at] == term
        return slice(self.starts[at], self.starts[at + 1]) if is_held else slice(0, 0)


def _grown(segments: list[_Segment], texts: Sequence[tuple[int, Terms]]) -> list[_Segment]:
    grown = [*segments, _Segment.build(texts)] if any(len(terms) for _, terms in texts) else list(segments)
    while len(grown) > 1 and len(grown[-2].ids) < _GROWTH * len(grown[-1].ids):
        grown[-2:] = [grown[-2].merged(grown[-1])]
    return grown


class Postings:
    """One field of the notices. Arrays are indexed by a notice's id."""

    def __init__(self) -> None:
        self.last_id = 0
        self._segments: list[_Segment] = []
        self._lengths = np.zeros(1, np.float32)
        self._damping = self._lengths

    async def add(self, texts: Sequence[tuple[int, Terms]]) -> None:
        """In the order of their ids. Sorting releases the interpreter, so its thread holds up no chat."""
        self._segments = await asyncio.to_thread(_grown, self._segments, texts)
        self.last_id = texts[-1][0]
        self._lengths = np.pad(self._lengths, (0, self.last_id + 1 - len(self._lengths)))
        self._lengths[[id for id, _ in texts]] = [len(terms) for _, terms in texts]
        mean = max(1, float(self._lengths.sum())) / max(1, int(np.count_nonzero(self._lengths)))
        self._damping = (K1 * (1 - B + B * self._lengths / mean)).astype(np.float32)

    def holders(self, phrase: Phrase) -> tuple[Ids, Scores]:
        """The notices that hold the phrase, and for each, BM25's weight for how often it does."""
        all_ids, all_counts = [np.zeros(0, np.uint32)], [np.zeros(0, np.uint8)]
        for segment in self._segments if phrase else ():
            span = segment.span(phrase[0])
            ids, counts = segment.ids[span], segment.counts[span]
            for term in phrase[1:]:
                if not len(ids):
                    break
                span = segment.span(term)
                held = np.zeros(self.last_id + 1, np.uint8)
                held[segment.ids[span]] = segment.counts[span]
                counts = np.minimum(counts, held[ids])
                ids, counts = ids[counts > 0], counts[counts > 0]
            all_ids.append(ids)
            all_counts.append(counts)
        ids, times = np.concatenate(all_ids), np.concatenate(all_counts).astype(np.float32)
        return ids, times * np.float32(K1 + 1) / (times + self._damping[ids])
