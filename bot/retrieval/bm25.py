"""BM25 with rank-bm25's statistics, held as a sparse matrix so that a query is a few array sums."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from rank_bm25 import BM25Okapi

Scores = NDArray[np.float32]

K1 = 1.2
B = 0.75


def inverse_frequency(size: int, holders: int) -> float:
    """Never negative, unlike Okapi's, which fails on a corpus of a few statements."""
    return math.log(1 + (size - holders + 0.5) / (holders + 0.5))


class Okapi(BM25Okapi):  # type: ignore[misc]
    def __init__(self, corpus: Sequence[Sequence[str]]) -> None:
        super().__init__(corpus, k1=K1, b=B)

    def _calc_idf(self, nd: Mapping[str, int]) -> None:
        self.idf = {term: inverse_frequency(self.corpus_size, holders) for term, holders in nd.items()}


@dataclass(frozen=True)
class TermMatrix:
    """Weights of terms in texts, in compressed sparse columns: one column a term."""

    size: int
    terms: list[str]
    starts: NDArray[np.int64]
    rows: NDArray[np.int32]
    weights: Scores

    @classmethod
    def from_rows(cls, texts: Sequence[Mapping[str, float]]) -> Self:
        numbers: dict[str, int] = {}
        columns = np.array([numbers.setdefault(t, len(numbers)) for text in texts for t in text], np.int32)
        rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])
        weights = np.array([weight for text in texts for weight in text.values()], np.float32)
        order = np.argsort(columns, kind="stable")
        starts = np.searchsorted(columns[order], np.arange(len(numbers) + 1))
        return cls(len(texts), list(numbers), starts, rows[order], weights[order])

    @classmethod
    def bm25(cls, corpus: Sequence[Sequence[str]]) -> Self:
        if not any(corpus):
            return cls.from_rows([{} for _ in corpus])
        okapi = Okapi(corpus)
        matrix = cls.from_rows(okapi.doc_freqs)
        idf = np.repeat([okapi.idf[term] for term in matrix.terms], np.diff(matrix.starts))
        damping = K1 * (1 - B + B * np.array(okapi.doc_len)[matrix.rows] / okapi.avgdl)
        matrix.weights[:] = idf * matrix.weights * (K1 + 1) / (matrix.weights + damping)
        return matrix

    @cached_property
    def _columns(self) -> dict[str, slice]:
        starts = self.starts.tolist()
        return {term: slice(starts[i], starts[i + 1]) for i, term in enumerate(self.terms)}

    def __contains__(self, term: str) -> bool:
        return term in self._columns

    def holders(self, term: str) -> NDArray[np.int32]:
        return self.rows[self._columns.get(term, slice(0))]

    def postings(self, term: str) -> tuple[NDArray[np.int32], Scores]:
        column = self._columns.get(term, slice(0))
        return self.rows[column], self.weights[column]

    def holds(self, term: str, rows: NDArray[np.int32]) -> NDArray[np.bool_]:
        holders = self.holders(term)
        held: NDArray[np.bool_] = holders.searchsorted(rows, "right") > holders.searchsorted(rows)
        return held

    def idf(self, term: str) -> float:
        return inverse_frequency(self.size, len(self.holders(term)))

    def scores(self, query: Mapping[str, float]) -> Scores:
        total = np.zeros(self.size, np.float32)
        for term, weight in query.items():
            if column := self._columns.get(term):
                np.add.at(total, self.rows[column], weight * self.weights[column])
        return total

    def column(self, term: str) -> Scores:
        return self.scores({term: 1})

    def holding_any(self, terms: Iterable[str]) -> NDArray[np.bool_]:
        held = np.zeros(self.size, np.bool_)
        for term in terms:
            held[self.holders(term)] = True
        return held
