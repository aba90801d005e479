"""Mend the words of a query that no food's name has."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.nutrition.search.terms import terms_of, tokens
from bot.retrieval.bm25 import TermMatrix
from bot.retrieval.language.everyday import is_word
from bot.retrieval.language.script import is_chinese
from bot.retrieval.language.spelling import Speller

_MIN_LETTERS, _MIN_LETTERS_FOR_TWO_SLIPS = 4, 7


class Spelling:
    def __init__(self, matrix: TermMatrix, everyday_names: Iterable[str]) -> None:
        self._matrix = matrix
        chinese = [tuple(run) for name in everyday_names if not name.isascii() for run in tokens(name)]
        self._speller = Speller(chinese, matrix.__contains__)
        self._words: dict[int, list[str]] = defaultdict(list)  # by length
        for term in matrix.terms:
            if term.isascii() and term.isalpha():
                self._words[len(term)].append(term)

    def mend(self, words: list[str]) -> list[str]:
        return [
            mended
            for word in self._joined(words)
            for mended in (self._mend_chinese(word) if is_chinese(word) else self._mend_english(word))
        ]

    def _joined(self, words: list[str]) -> list[str]:
        """Read "blue berry" as one word, if no name has it as two."""
        for at, (first, second) in enumerate(pairwise(words)):
            joined = first + second
            if joined.isascii() and joined.isalpha() and joined in self._matrix:
                together = self._matrix.holds(second, self._matrix.holders(first))
                if together.sum() < len(self._matrix.holders(joined)) / 2:
                    return [*words[:at], joined, *self._joined(words[at + 2 :])]
        return words

    def _mend_chinese(self, run: str) -> list[str]:
        """Phonetic keyboards slip to another character with the same sound."""
        if all(map(self._count, terms_of(run))):
            return [run]
        return ["".join(self._speller.mend(list(run), set()))]

    def _mend_english(self, word: str) -> list[str]:
        """A slip, a missing space or an unfinished word. A real word is no slip: "chair" is not "chai"."""
        if word in self._matrix or not (word.isascii() and word.isalpha()) or len(word) < _MIN_LETTERS:
            return [word]
        slips = 2 if len(word) >= _MIN_LETTERS_FOR_TWO_SLIPS else 1
        if is_word(word) or is_word(word.removesuffix("ie") + "y"):
            return [word]
        sizes = range(len(word) - slips, len(word) + slips + 1)
        known = [other for size in sizes for other in self._words.get(size, ())]
        near = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
        best = min(near, key=lambda n: (n[1], n[0][0] != word[0], -self._count(n[0])), default=None)
        if best and best[1] == 1:
            return [best[0]]
        halves = (tokens(f"{word[:at]} {word[at:]}") for at in range(3, len(word) - 2))
        if pairs := [pair for pair in halves if len(pair) == 2 and all(map(self._count, pair))]:
            return max(pairs, key=lambda pair: min(map(self._count, pair)))
        if best and best[0][0] == word[0]:
            return [best[0]]
        longer = (other for extra in range(1, 5) for other in self._words.get(len(word) + extra, ()))
        return [max((other for other in longer if other.startswith(word)), key=self._count, default=word)]

    def _count(self, term: str) -> int:
        return len(self._matrix.holders(term))
