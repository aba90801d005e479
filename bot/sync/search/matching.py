"""Whether a notice is about the very claim that was asked about, and not only about the same food."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.sync.conclusions import read
from bot.sync.model import Notice
from bot.sync.search.index import MAX_INDEXED_CHARS, NEAR, forms
from bot.sync.search.terms import terms_of
from bot.sync.search.words import Word, WordReader

Manner = Literal["question", "rumour", "forwarded", "related"]

_MAX_CLAIMS = 4
_MAX_CLAIM_CHARS = 200
_IN_COMBINATION = re.compile(r"一起|同時|同食|搭?配|混[合著]|\b(?:together|mix(?:ing|ed)?|combin\w+)\b", re.I)
_RARE = 0.85
_IN_PART = 0.6  # the most that a Chinese word counts for when only some of its characters are there


class _Text:
    def __init__(self, text: str) -> None:
        self._terms = set(terms_of(text).tolist())
        self._held: dict[str, float] = {}

    def has(self, word: Word) -> float:
        if word.text not in self._held:
            self._held[word.text] = 1 if self._terms.issuperset(word.phrase) else self._has_otherwise(word)
        return self._held[word.text]

    def _has_otherwise(self, word: Word) -> float:
        whole = max((worth for phrase, worth in forms(word) if self._terms.issuperset(phrase)), default=0)
        if whole or word.text.isascii() or word.role == "food":
            return whole
        return _IN_PART * sum(ord(char) in self._terms for char in word.text) / len(word.text)

    def share(self, words: Sequence[Word]) -> float:
        return sum(word.weight * self.has(word) for word in words) / (sum(w.weight for w in words) or 1)


@dataclass(frozen=True, slots=True)
class _Fit:
    asked: float  # the share of the question that the claim has
    covered: float  # the share of it that the whole notice has
    claimed: float  # the share of the claim that the question has
    shared: int  # how many words they have in common
    is_whole: bool  # the claim has no other words
    adds_a_name: bool  # the question names a food or a condition that the notice never does
    omits_a_name: bool  # the claim names one that the question does not
    swaps_a_name: bool  # each names one that the other does not

    def answers(self, manner: Manner) -> bool:
        if self.shared < 2 and not (manner == "rumour" and self.shared and self.asked > 0.9):
            return self.is_whole and self.asked > 0.9
        if manner == "question":
            is_close = self.asked >= 0.7 and self.claimed >= 0.4 and self.asked + self.claimed >= 1.3
            return is_close and not (self.adds_a_name or self.omits_a_name)
        if manner == "related":
            return self.asked >= 0.45 and self.claimed >= 0.3 and not self.swaps_a_name
        if manner == "forwarded":
            return self.claimed >= 0.7 or (
                self.claimed >= 0.55 and self.shared >= 3 and not self.omits_a_name
            )
        if self.swaps_a_name:
            return False
        if self.adds_a_name:
            return self.claimed >= 0.85 and self.asked >= 0.4
        is_in_text = self.asked >= 0.4 and self.covered >= 0.75 and self.claimed >= 0.45
        return self.asked >= 0.68 or self.claimed >= 0.75 or is_in_text


def _claims(notice: Notice) -> list[str]:
    """A title may only say that there is a rumour, or put its denial after it."""
    quoted = [q for claim in read(notice.title, notice.text).claims for q in _quoted(claim) or [claim]]
    claims = [notice.title, *_quoted(notice.title), *re.findall(r"^[^?？]+[?？](?=.)", notice.title), *quoted]
    return list(dict.fromkeys(claim[:_MAX_CLAIM_CHARS] for claim in claims))[:_MAX_CLAIMS]


def _quoted(text: str) -> list[str]:
    return re.findall(r"[「“\"]([^」”\"]{5,})[」”\"]", text)


def names_all(text: str, words: Sequence[Word]) -> bool:
    """Whether `text` has every food and subject among `words`."""
    said = _Text(text)
    return all(said.has(word) >= NEAR for word in words if word.is_named)


def closeness(text: str, words: Sequence[Word], notice: Notice, manner: Manner, reader: WordReader) -> float:
    """0 unless the notice answers `text`, which has these `words`."""
    question, whole = _Text(text), _Text(f"{notice.title}\n{notice.text[:MAX_INDEXED_CHARS]}")
    covered = whole.share(words)
    adds_a_name = any(word.is_named and whole.has(word) < _IN_PART for word in words)
    closest = 0.0
    for claim in _claims(notice):
        own, wording = reader.read(claim), _Text(claim)
        omitted = {word.role for word in own if word.is_named and not question.has(word)}
        added = {word.role for word in words if word.is_named and not wording.has(word)}
        foods = [word for word in own if word.role == "food"]
        is_of_a_pair = manner != "related" and _IN_COMBINATION.search(claim)
        if is_of_a_pair and sum(question.has(food) > 0 for food in foods) < min(2, len(foods)):
            continue
        asked = wording.share(words)
        # 鋁箔包可以加熱嗎 need not name the drink, since a rare word says which claim it is.
        is_pinned = asked > 0.95 and any(word.role == "word" and word.weight >= _RARE for word in words)
        if foods and not (is_pinned or any(map(question.has, foods))):
            continue
        if manner == "related" and any(word.role == "food" for word in words) and not foods:
            continue
        shared = sum(question.has(word) >= _IN_PART for word in own)
        fit = _Fit(
            asked=asked,
            covered=covered,
            claimed=question.share(own),
            shared=shared,
            is_whole=shared == len(own) and claim == notice.title and manner != "forwarded",
            adds_a_name=adds_a_name,
            omits_a_name=bool(omitted) and not is_pinned,
            swaps_a_name=bool(omitted & added),
        )
        if fit.answers(manner):
            closest = max(closest, fit.asked + fit.claimed)
    return closest
