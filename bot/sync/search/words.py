"""Cut a question, or a notice's title, into the things that it is about."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.knowledge.schema import Concept
from bot.retrieval.language import everyday
from bot.retrieval.language.lexicon import Lexicon
from bot.retrieval.language.script import fold, rx
from bot.retrieval.language.tokens import BREAK, is_han, tokenize, word_terms
from bot.sync.search.terms import Phrase, phrase_of

Role = Literal["food", "subject", "aspect", "word"]

# How a rumour is introduced, asked about or denied says nothing of which one it is.
_FRAMING = (
    r"網路上?|網傳|[謠流瘋盛轉]傳|傳[言聞說]|謠言|[聽據]說|有人說|闢謠|澄清|真的假的|真的|假的|是真是假|不實|假?[訊消]息|一事|有關|針對"
    r"|食藥署|衛福部|衛生福利部|國健署|國民健康署|民眾|導致|造成|引[起發]|食用(?!油)|飲用(?!水)|[不沒]?可以|不[能可會行]|[能可]否"
    r"|\b(?:rumou?rs?|myths?|heard|true|truth|false|claims?|fact.?check|debunk\w*|caus(?:e|es|ing)"
    r"|eat(?:s|ing)?|drinking|need(?:s|ed)?|makes?)\b"
)
_LIGHT = frozenset("吃喝能可不没用得于对上中里时后人做来去多等之而以为所者再并将从到放")
_LEAST_WEIGHT = 0.3
_RARE_CHARACTER = 0.6  # what it adds, as part of a word that the word list lacks
_WEIGHTS: Mapping[Role, float] = {"food": 1.2, "subject": 1.1, "aspect": 0.6}


@dataclass(frozen=True)
class Word:
    text: str  # folded
    weight: float
    role: Role = "word"
    same: tuple[str, ...] = ()  # other names for it
    near: tuple[str, ...] = ()  # names of things that the glossary files with it

    @cached_property
    def phrase(self) -> Phrase:
        return phrase_of(self.text)

    @property
    def listed_name(self) -> str | None:
        """An English name from our own tables: the one that was said, if it is there."""
        names = [name for name in (*self.same, *self.near) if name.isascii()]
        return next((name for name in names if phrase_of(name) == self.phrase), next(iter(names), None))

    @property
    def is_named(self) -> bool:
        return self.role in ("food", "subject")


class WordReader:
    def __init__(self, concepts: Mapping[str, Concept], foods: Iterable[tuple[str, ...]]) -> None:
        """`foods` has the names of each. They come first: the glossary has peanut butter as peanuts."""
        self._concepts = concepts
        self._foods = {f"food {number}": names for number, names in enumerate(foods)}
        self._lexicon = Lexicon([*self._foods.items(), *((c.id, c.en + c.zh) for c in concepts.values())])

    def _named(self, name: str, text: str) -> Word:
        if name in self._foods:
            return Word(text, _WEIGHTS["food"], "food", self._foods[name])
        concept = self._concepts[name]
        role: Role = (
            "aspect" if concept.kind == "aspect" else "food" if concept.category == "food" else "subject"
        )
        own, other = (concept.en, concept.zh) if text.isascii() else (concept.zh, concept.en)
        return Word(text, _WEIGHTS[role], role, other, () if concept.kind == "item" else own)

    def read(self, text: str) -> list[Word]:
        tokens = tokenize(rx(_FRAMING).sub(BREAK, fold(text).lower()))
        words: list[Word] = []
        done = 0
        for name, start, end in self._lexicon.find(tokens):
            if end == start + 1 and _is_inside_a_word(tokens, start, done):
                continue
            said = re.sub(r" (?=[^\0-\x7f])|(?<=[^\0-\x7f]) ", "", " ".join(tokens[start:end]))
            words += [*_plain_words(tokens[done:start]), self._named(name, said)]
            done = end
        words += _plain_words(tokens[done:])
        return list({word.phrase: word for word in words if word.phrase}.values())


def _is_inside_a_word(tokens: list[str], at: int, first_free: int) -> bool:
    """鐵 in 高鐵, high-speed rail, is not iron."""
    pairs = ("".join(tokens[i : i + 2]) for i in (at - 1, at) if first_free <= i < len(tokens) - 1)
    return is_han(tokens[at]) and any(
        all(map(is_han, pair))
        and _LIGHT.isdisjoint(pair)
        and word_terms(pair) == [pair]
        and everyday.is_word(pair)
        for pair in pairs
    )


def _plain_words(tokens: list[str]) -> Iterator[Word]:
    for word in everyday.words(tokens):
        if len(word) == 1:
            if is_han(word) and word not in _LIGHT:
                yield Word(word, _LEAST_WEIGHT + _RARE_CHARACTER * everyday.rarity(word) ** 2)
        elif word_terms(tokenize(word)):
            yield Word(word, _LEAST_WEIGHT + (1 - _LEAST_WEIGHT) * everyday.rarity(word))
    for token in tokens:
        if token.isascii() and token != BREAK and not token.isalpha():  # a lot number, or O157
            yield Word(token, 1 if len(token) > 3 else _LEAST_WEIGHT)
