"""The terms of a food's name, weighted by how much each says about what the food is."""

import re

from bot.retrieval.language.script import HAN, fold, is_chinese
from bot.retrieval.language.tokens import singular

Weights = dict[str, float]

_TOKEN = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}]+|\d+(?:\.\d+)?")
_ASIDE = re.compile(r"\((?!\d+%\))[^)]*\)|\bns as to [^,]*|\b(?:without|no|not|excluding) [^,]*")
_STOPWORDS = frozenset({"a", "an", "the", "of", "and", "or", "in", "on", "with", "to", "as", "for", "from"})
_SAME = {"leaves": "leaf", "loaves": "loaf", "halves": "half", "yoghurt": "yogurt", "omelette": "omelet"}
_SAME |= {"chilli": "chili", "flavoured": "flavored", "donut": "doughnut", "donuts": "doughnut"}
# A table's shelves, which open a name without being the food: "Fish, salmon", "Nuts, almonds".
_SHELF = re.compile(
    r"(fish|nuts|seeds|spices|crustaceans|mollusks|snacks|candies|(alcoholic )?beverages?|fast foods?|"
    r"restaurant|game meat|melons|cheese|cereals|leavening agents)(?=, (?!nfs))"
)
# Words that a table needs and that nobody says: "apple" means "Apples, raw, with skin".
_UNSAID = frozenset(
    singular(word)
    for word in (
        *("raw", "fresh", "nfs", "plain", "regular", "whole", "cooked", "prepared", "commercially", "all"),
        *("commercial", "varieties", "types", "classes", "enriched", "fluid", "drained", "mature", "seeds"),
        *("added", "vitamin", "year", "round", "average", "broilers", "fryers", "separable", "trimmed"),
    )
)
_AVERAGE = "平均值"
_UNSAID_WEIGHT, _ASIDE_WEIGHT, _FADING, _FAINTEST = 0.2, 0.25, 0.7, 0.35


def tokens(text: str) -> list[str]:
    """English words in the singular, numbers, and runs of Chinese characters."""
    found = _TOKEN.findall(fold(text).lower().replace("'", ""))
    return [singular(_SAME.get(token, token)) for token in found if token not in _STOPWORDS]


def terms_of(token: str) -> list[str]:
    """Single characters as well as pairs, so that a name with one wrong character is still near."""
    if not is_chinese(token):
        return [token]
    return [*token, *(token[i : i + 2] for i in range(len(token) - 1))]


def add(weights: Weights, text: str, weight: float) -> Weights:
    for token in tokens(text):
        for term in terms_of(token):
            weights[term] = max(weights.get(term, 0), weight * (_UNSAID_WEIGHT if term in _UNSAID else 1))
    return weights


def name_weights(name: str) -> Weights:
    """Tables put the food first and its details after, comma by comma."""
    text = fold(name).lower()
    weights = add({}, " ".join(_ASIDE.findall(text)), _ASIDE_WEIGHT)
    if shelf := _SHELF.match(text):
        add(weights, shelf[0], _FAINTEST)
        text = text[shelf.end() + 1 :]
    if _AVERAGE in text:
        add(weights, _AVERAGE, _UNSAID_WEIGHT / 4)
    for position, part in enumerate(_ASIDE.sub(" ", text).replace(_AVERAGE, " ").split(",")):
        add(weights, part, max(_FAINTEST, _FADING**position))
    return weights
