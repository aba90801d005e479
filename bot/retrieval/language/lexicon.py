"""Find named things in text, taking the longest phrase at each place."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.retrieval.language.script import fold
from bot.retrieval.language.stopwords import ENGLISH_STOPWORDS
from bot.retrieval.language.tokens import BREAK, singular, tokenize


class Mention(NamedTuple):
    id: str
    start: int
    end: int


class Lexicon:
    def __init__(self, entries: Iterable[tuple[str, Iterable[str]]]) -> None:
        self.phrases: dict[tuple[str, ...], str] = {}
        self._capitals: set[tuple[str, ...]] = set()
        self._longest: dict[str, int] = {}
        for name, phrases in entries:
            for phrase in phrases:
                key = tuple(singular(token) for token in tokenize(fold(phrase)) if token != BREAK)
                if not key or (len(key) == 1 and key[0].isdigit()):
                    continue
                self.phrases.setdefault(key, name)
                self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))
                if phrase.isupper() and phrase.lower() in ENGLISH_STOPWORDS:
                    self._capitals.add(key)  # WHO and US, but not who and us

    def _longest_at_each_place(self, tokens: Sequence[str]) -> Iterator[Mention]:
        keys = tuple(map(singular, tokens))
        for start, first in enumerate(keys):
            if first not in self._longest:
                continue
            for stop in range(min(len(keys), start + self._longest[first]), start, -1):
                key = keys[start:stop]
                if key in self.phrases and (key not in self._capitals or tokens[start].isupper()):
                    yield Mention(self.phrases[key], start, stop)
                    break

    def find(self, tokens: Sequence[str]) -> list[Mention]:
        found: list[Mention] = []
        for mention in self._longest_at_each_place(tokens):
            if not found or mention.start >= found[-1].end:
                found.append(mention)
            elif mention.end > found[-1].end and found[-1].end - mention.start > 1:
                found[-1] = mention  # 孕婦維生素 D is about vitamin D, not prenatal vitamins
        return found
