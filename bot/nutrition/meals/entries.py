"""The English names of all foods, indexed so that a phrase can be scored against every one at once."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.nutrition.meals import english, weights
from bot.nutrition.meals.entry_names import (
    BRACKETS,
    Name,
    context_of,
    is_name,
    prior,
    read_name,
    terms_of,
)
from bot.nutrition.meals.terms import term, terms
from bot.nutrition.model import Food
from bot.nutrition.names import key
from bot.retrieval.language.everyday import is_word
from bot.retrieval.language.script import is_chinese

_MOST_FOODS_TO_A_NAME = 8  # an alias that more foods share describes them, as "all flavors" does
_UNSEEN_FOODS = 5  # so that nothing is typical of a kind with one member
# A number before one of these is part of a name, as in "three bean salad", unless it plainly counts.
_NUMBERS = frozenset(
    ("two", "three", "four", "five", "six", "seven", "nine", "twelve", "thousand", *"345679")
)
_MIXED = ("bean", "cheese", "layer", "grain", "spice", "berry", "seed")
_COUNTED = frozenset(("and", *english.SIZES, *map(term, "egg slice piece cup oz inch patty pancake".split())))  # noqa: SIM905


class Candidate(NamedTuple):
    food: Food
    name: Name  # the one of its names that was matched
    context: frozenset[str]  # the phrase's words that it has anywhere
    score: float


def _are_in(wanted: NDArray[np.intp], ordered: NDArray[np.int32]) -> list[bool]:
    return list((ordered.take(ordered.searchsorted(wanted), mode="clip") == wanted).tolist())


def _kind(name: Name) -> str:
    return min(name.nouns, default="")


def _costs_by_word(names: Sequence[Name]) -> dict[str, tuple[NDArray[np.int32], NDArray[np.float32]]]:
    """For each word, the rows that have it and what it costs each of them to have it unsaid."""
    sizes = Counter(map(_kind, names))
    uses = Counter((_kind(name), word) for name in names for word in name.costs)
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for row, name in enumerate(names):
        kind = _kind(name)
        for word, cost in name.costs.items():
            # Cheese goes without saying on a pizza, and dessert does not.
            surprise = math.log10((sizes[kind] + _UNSEEN_FOODS) / uses[kind, word]) - 1
            found[word][row] = cost * (1 + weights.UNTYPICAL * surprise)
    return {
        word: (np.array([*rows], np.int32), np.array([*rows.values()], np.float32))
        for word, rows in found.items()
    }


def _foods_by_word(foods: Sequence[Food]) -> dict[str, NDArray[np.int32]]:
    found: dict[str, list[int]] = defaultdict(list)
    for at, food in enumerate(foods):
        for word in context_of(food):
            found[word].append(at)
    return {word: np.array(places, np.int32) for word, places in found.items()}


class Entries:
    def __init__(self, foods: Iterable[Food], chosen: Mapping[str, str]) -> None:
        """`chosen` gives the food that the knowledge base means by each everyday name."""
        self.foods = list(foods)
        self.rows = list(self._rows(chosen))
        self._food_of = np.array([at for at, _, _ in self.rows], np.intp)
        self._around = _foods_by_word(self.foods)
        names = [read_name(key(text)) for _, text, _ in self.rows]
        self._named = _costs_by_word(names)
        self._base = np.array(
            [prior(self.foods[at], text, is_chosen) for at, text, is_chosen in self.rows], np.float32
        )
        for rows, costs in self._named.values():
            self._base[rows] -= costs
        pairs = {pair for name in names for pair in name.pairs}
        self._spaced = {pair for pair in pairs if "".join(pair) in self._named}
        self.numbered = frozenset(
            {pair for pair in pairs if pair[0] in _NUMBERS and pair[1] not in _COUNTED}
            | set(product(_NUMBERS, _MIXED))
        )
        self.kinds = Counter(map(_kind, names))
        self.nouns = frozenset(noun for noun, n in self.kinds.items() if n > 1)
        self.everyday = {
            " ".join(terms(key(text))): self.foods[at] for at, text, is_chosen in self.rows if is_chosen
        }
        self.words = sorted(word for word in self._named if word.isalpha())
        self._name_of = functools.lru_cache(maxsize=4096)(self._name)

    def _rows(self, chosen: Mapping[str, str]) -> Iterator[tuple[int, str, bool]]:
        shared = Counter(alias for food in self.foods for alias in food.aliases)
        common = Counter(word for food in self.foods for word in terms_of(food.name))
        for at, food in enumerate(self.foods):
            brands = [note for note in BRACKETS.findall(food.name) if note[:1].isupper()]
            for text in dict.fromkeys((food.name, *food.aliases, *brands * (food.source == "fndds"))):
                if is_chinese(text):
                    continue
                if food.is_everyday and key(text) in chosen:
                    if chosen[key(text)] == food.id:
                        yield at, text, True
                elif text == food.name or (
                    shared[text] <= _MOST_FOODS_TO_A_NAME and is_name(text, food, common)
                ):
                    yield at, text, False

    def _name(self, row: int) -> Name:
        return read_name(key(self.rows[row][1]))

    def __contains__(self, word: str) -> bool:
        return word in self._around

    def is_one_word(self, first: str, second: str) -> bool:
        """Whether the tables write these only as one, as they do "cornbread"."""
        return first + second in self._named and (first, second) not in self._spaced

    def gain(self, word: str) -> float:
        """Rare words say more."""
        found = len(self._around.get(word, ())) or 1
        return 1 + weights.RARITY * float(np.log10(100 / found))

    def best(self, gains: Mapping[str, float], anchors: Sequence[str], limit: int) -> list[Candidate]:
        """The best rows whose name has one of the anchors, by what they explain less what they add."""
        anchored = [self._named[word][0] for word in anchors if word in self._named]
        if not anchored:  # a rare word, such as "toffee", that only an alias has
            rare = [word for word in anchors if 0 < len(self._around.get(word, ())) <= _MOST_FOODS_TO_A_NAME]
            foods = [self._around[word] for word in rare if not is_word(word)]
            anchored = [np.flatnonzero(np.isin(self._food_of, found)).astype(np.int32) for found in foods]
        if not anchored:
            return []
        scores = self._base.copy()
        around = np.zeros(len(self.foods), np.float32)
        for word, gain in gains.items():
            if word in self._around:
                around[self._around[word]] += gain * weights.CONTEXT
            if word in self._named:
                rows, costs = self._named[word]
                scores[rows] += costs * min(1, gain * weights.REFUND) + gain * (1 - weights.CONTEXT)
        found: NDArray[np.int32] = np.unique(np.concatenate(anchored)) if len(anchored) > 1 else anchored[0]
        totals = scores[found] + around[self._food_of[found]]
        top = np.argsort(-totals, kind="stable")[:limit]
        return self._candidates(found[top], totals[top], gains)

    def _candidates(
        self, rows: NDArray[np.int32], scores: NDArray[np.float32], words: Iterable[str]
    ) -> list[Candidate]:
        foods = self._food_of[rows]
        has = {word: _are_in(foods, self._around[word]) for word in words if word in self._around}
        return [
            Candidate(self.foods[at], self._name_of(row), frozenset(w for w in has if has[w][i]), score)
            for i, (row, at, score) in enumerate(
                zip(rows.tolist(), foods.tolist(), scores.tolist(), strict=True)
            )
        ]
