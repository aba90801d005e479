"""Find foods by name: cosine similarity, scaled by how likely each food is to be the one meant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.nutrition.model import Food
from bot.nutrition.names import Names, key
from bot.nutrition.search.index import NameIndex
from bot.nutrition.tables.sources import (
    BRAND,
    COOKED,
    RESERVED,
    TAIWAN,
    TFDA,
    is_cooked,
    is_raw,
    needs_cooking,
)
from bot.retrieval.language.everyday import is_word

MAX_QUERY_CHARS = 200
LEAST_SCORE = 0.22
LEAST_SHARE_OF_BEST = 0.3

_NAMED = 1.021  # above any other published food, and below the operator's own of the same name
_ONE_SAMPLE = re.compile(r"\(\d|冷凍")  # Taiwan's table lists these beside their average
_WRONG_STATE, _UNSTATED = 0.6, 0.85
_ASKS_RAW = re.compile(r"\b(raw|uncooked)\b|^生", re.I)
_NEARLY_NAMED, _CLOSE, _POOR = 0.8, 0.8, 0.6
_MIN_LETTERS = 5
_SPECIAL = re.compile(r"\b(bab(y|ies)|infant|toddler|formulas?|alaska native|industrial|school)|嬰", re.I)


@dataclass(frozen=True, slots=True)
class Match:
    food: Food
    score: float  # up to 1, for an exact name of an everyday food


def _likelihood(food: Food) -> float:
    if food.is_everyday:
        return 1
    if food.source not in RESERVED:  # the operator added it to be used
        return 1.05 if food.per_100g else 0.75
    if _SPECIAL.search(f"{food.name} {food.category}") or BRAND.search(food.name):
        return 0.65
    doubts = [
        needs_cooking(food),
        "energy_kcal" not in food.per_100g,
        bool(_ONE_SAMPLE.search(food.name_zh or "")),
    ]
    return 0.85 * 0.9 ** sum(doubts)


def _local_favour(food: Food) -> float:
    """An everyday food in Taiwan's table only has to pass its American namesake."""
    return 1 if food.source != TFDA else 1.02 if food.is_everyday else 1.12


class FoodSearch:
    def __init__(self, foods: Sequence[Food], names: Names, cache: Path | None = None) -> None:
        self._foods = foods
        self._names = names
        self._everyday = {food.id: food for food in foods if food.is_everyday}
        self._english_names = [name for name in names.phrases if name.isascii()]
        self._index = NameIndex(foods, cache)
        likelihood = np.array([_likelihood(food) for food in foods], np.float32)
        self._in_taiwan = likelihood * np.array([_local_favour(food) for food in foods], np.float32)
        self._elsewhere = likelihood * np.array([0.98 if f.source == TFDA else 1 for f in foods], np.float32)
        raw, cooked = np.array([is_raw(f) for f in foods]), np.array([is_cooked(f) for f in foods])
        self._if_raw = np.select([raw, cooked], [1, _WRONG_STATE], _UNSTATED)
        self._if_cooked = np.where(raw, _WRONG_STATE, 1)

    def find(self, text: str, region: str | None = None, limit: int = 10) -> list[Match]:
        text = text[:MAX_QUERY_CHARS]
        ranked = self._ranked(text, region, 2 * limit + 2)
        name, score = key(text), _NAMED
        if name not in self._names.phrases and (near := self._near_name(name, ranked[0][1] if ranked else 0)):
            name, score = near, _NEARLY_NAMED
            ranked = self._ranked(name, region, 2 * limit + 2, 0.95 * score) + ranked
        if named := self._everyday.get(self._names.phrases.get(name, "")):
            ranked.append((self._names.in_region(named, region, self._everyday.get), score))
        # Tables repeat each other, and one food is listed once.
        distinct: dict[tuple[str, float], Match] = {}
        for food, score in sorted(ranked, key=lambda pair: -pair[1]):
            identity = (food.name.casefold(), round(food.per_100g.get("energy_kcal", -1)))
            distinct.setdefault(identity, Match(food, min(1.0, round(score, 4))))
        return list(distinct.values())[:limit]

    def _ranked(
        self, text: str, region: str | None, count: int, scale: float = 1
    ) -> list[tuple[Food, float]]:
        found, similarity = self._index.similar(text)
        likelihood = (self._in_taiwan if region == TAIWAN else self._elsewhere)[found]
        # Whoever spells out a branded food's name means it.
        scores = similarity * np.where(similarity > _CLOSE, np.maximum(likelihood, 0.75), likelihood)
        if _ASKS_RAW.search(text):
            scores *= self._if_raw[found]
        elif COOKED.search(text):
            scores *= self._if_cooked[found]
        good = np.flatnonzero(scores >= max(LEAST_SCORE, LEAST_SHARE_OF_BEST * scores.max(initial=0)))
        best = good[np.argsort(-scores[good], kind="stable")[:count]]
        return [(self._foods[found[i]], scale * float(scores[i])) for i in best]

    def _near_name(self, name: str, best_score: float) -> str | None:
        """An everyday name one slip away. Beside another word, even a real word can be one: "soy mill"."""
        if best_score > _POOR or len(name) < _MIN_LETTERS or not name.isascii() or is_word(name):
            return None
        near = process.extractOne(name, self._english_names, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else None
