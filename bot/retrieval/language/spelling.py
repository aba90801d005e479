"""Mend typos in the words that name a subject."""

import functools
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.retrieval.language.everyday import is_word
from bot.retrieval.language.tokens import is_han, singular, word_terms

_MIN_LETTERS = 4
_MIN_LETTERS_FOR_TWO_SLIPS = 8
_LONGEST_CHINESE_NAME = 6


@functools.lru_cache(maxsize=20_000)
def _sound(character: str) -> str:
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # its phrase table is large, and unused here
    from pypinyin import Style, lazy_pinyin

    return lazy_pinyin(character, Style.TONE3, neutral_tone_with_five=True)[0]


def _sound_alike(first: str, second: str, name_size: int) -> bool:
    """Taiwan's tones differ from the dictionary's, so they count only in a name too short to go on."""
    return _sound(first) == _sound(second) if name_size < 3 else _sound(first)[:-1] == _sound(second)[:-1]


class Speller:
    """Mends only a word that neither everyday language nor the knowledge base has, into a known name."""

    def __init__(self, phrases: Iterable[tuple[str, ...]], is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        self._words: dict[str, set[str]] = defaultdict(set)
        self._chinese: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._neighbours: set[tuple[str, str]] = set()  # of any character in a name; empty at its ends
        for phrase in phrases:
            if len(phrase) > 1 and all(map(is_han, phrase)):
                name = "".join(phrase)
                for i in range(len(name)):
                    self._chinese[name[:i], name[i + 1 :]].append(name)
                    self._neighbours.add((name[:i][-1:], name[i + 1 : i + 2]))
            for word in phrase:
                if word.isascii() and word.isalpha() and len(word) >= _MIN_LETTERS:
                    self._words[word[0]].add(word)

    def mend(self, tokens: Sequence[str], taken: set[int]) -> list[str]:
        """`taken` are the positions already recognised."""
        mended = list(tokens)
        for i, token in enumerate(tokens):
            if i not in taken:
                mended[i] = self._mend_character(mended, i) if is_han(token) else self._mend_word(token)
        return mended

    def _mend_word(self, token: str) -> str:
        word = singular(token)
        names = self._words.get(word[0], set())
        if (
            len(token) < _MIN_LETTERS
            or word in names
            or all(map(self._is_known, word_terms([token])))
            or is_word(token)
        ):
            return token
        slips = 2 if len(token) >= _MIN_LETTERS_FOR_TWO_SLIPS else 1
        near = process.extractOne(word, sorted(names), scorer=OSA.distance, score_cutoff=slips)
        return near[0] if near else token

    def _mend_character(self, tokens: Sequence[str], at: int) -> str:
        """Phonetic keyboards slip to another character with the same sound."""
        typed, left, right = (
            tokens[at],
            tokens[at - 1][-1:] if at else "",
            "".join(tokens[at + 1 : at + 2])[:1],
        )
        if self._neighbours.isdisjoint([(left, right), (left, ""), ("", right)]):
            return typed
        for size in range(_LONGEST_CHINESE_NAME, 1, -1):
            for start in range(max(0, at - size + 1), min(at, len(tokens) - size) + 1):
                before, after = "".join(tokens[start:at]), "".join(tokens[at + 1 : start + size])
                for name in self._chinese.get((before, after), ()):
                    meant = name[at - start]
                    if (
                        meant != typed
                        and not self._reads_well(tokens, at, size)
                        and _sound_alike(meant, typed, size)
                    ):
                        return meant
        return typed

    def _reads_well(self, tokens: Sequence[str], at: int, name_size: int) -> bool:
        """Whether the character already makes a word with a neighbour. A long name outweighs that."""
        pairs = ["".join(tokens[i : i + 2]) for i in (at - 1, at) if 0 <= i < len(tokens) - 1]
        return name_size < 4 and any(self._is_known(pair) or is_word(pair) for pair in pairs)
