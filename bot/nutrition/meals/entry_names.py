"""What a table's name for a food says, and how likely that food is to be the one meant."""

import functools
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from bot.nutrition.meals import weights
from bot.nutrition.meals.terms import GRAMMAR, NOT, term, terms
from bot.nutrition.model import Food
from bot.nutrition.names import key
from bot.nutrition.tables.sources import BRAND, PUBLISHED
from bot.retrieval.language.everyday import rarity
from bot.retrieval.language.script import is_chinese

# Tables add these to what people mean when they say nothing.
_USUAL = frozenset(
    term(word)
    for word in """
        raw cooked plain fresh regular whole brewed prepared readytoeat eaten type form style all any other
        commercial commercially enriched unenriched average variety year round include no:addedfat 100% fluid
        added vitamin d milkfat
        """.split()  # noqa: SIM905
)
# In "Candy, taffy" the first part is a heading, and the second names the thing. Not so in "Sauce, oyster".
_HEADINGS = frozenset(
    terms(
        "candy beverage alcoholic carbonated snack cereal readytoeat fish mollusk crustacean nut seed spice "
        "cheese fastfood softdrink restaurant melon squash game dessert lettuce"
    )
)
# People say so when they mean these.
_SPECIAL = frozenset(
    terms(
        "babyfood infant diet imitation meatless non-alcoholic gluten-free reduced-sodium reduced-sugar "
        "reduced-fat decaf skinless substitute dessert school"
    )
)
_UNSPECIFIED = re.compile(r"\bnfs\b|\bns\b.*|\bnot further specified|\bwith or without.*")
BRACKETS = re.compile(r"\((.*?)\)")
_CHOICE = re.compile(r"\bor\b|/")
_AFTER_NOUN = frozenset(("with", "in", "on", "from", "for", "made", "as"))
_UNREADY = re.compile(
    r"\b(?:unprepared|uncooked|dry(?! roasted| heat)|dehydrated"
    r"|powder|not reconstituted|concentrate|condensed$|as ingredient"
    r"|for use|industrial|imitation|native)\b"
)
_REMARK = re.compile(r"^(?:with|without|made|any|all|other|from|in|on|no|not|NS|OS)\b|\bor\b|flavors")
_LEAST_USES_OF_A_COMMON_WORD = 3
_MOST_USES_OF_A_BRAND = 9
_SIMPLEST_BRAND = 0.3  # the rarity below which a word, such as Life or Total, is taken in its ordinary sense


@dataclass(frozen=True, slots=True)
class Name:
    costs: Mapping[str, float]  # of each of its terms, if a message leaves it unsaid
    nouns: frozenset[str]  # the terms that say what kind of thing it is
    pairs: frozenset[tuple[str, str]]


@functools.lru_cache(maxsize=4096)
def _part(part: str) -> tuple[tuple[str, ...], float]:
    words = terms(_UNSPECIFIED.sub("", part).replace("skin / coating", "skin").replace("/", " or "))
    return words, weights.CHOICE if _CHOICE.search(part) else 1


def _nouns(words: tuple[str, ...]) -> set[str]:
    end = next((i for i, word in enumerate(words) if i and word in _AFTER_NOUN), len(words))
    kept = [word for word in words[:end] if not word.startswith(NOT)]
    return {word for word, after in zip(kept, [*kept[1:], "or"], strict=False) if after in ("or", "of")}


def read_name(text: str) -> Name:
    costs: dict[str, float] = {}
    nouns: set[str] = set()
    pairs: set[tuple[str, str]] = set()
    is_head = True
    for part in BRACKETS.sub("", text).split(","):
        words, share = _part(part)
        said = [word for word in words if word not in GRAMMAR]
        is_heading = "," in text and not costs and _HEADINGS.issuperset(said)
        for word in said:
            is_implied = is_heading or (is_head and word == "candie" and len(said) > 1)
            cost = weights.HEADING if is_implied else weights.HEAD if is_head else weights.DETAIL
            cost = weights.USUAL if word in _USUAL else weights.SPECIAL if word in _SPECIAL else cost * share
            costs.setdefault(word, cost)
        if is_head:
            nouns |= (_nouns(words) | _nouns(tuple(word for word in words if word != "candie"))) - _USUAL
        is_head = is_heading
        joined = [word for word in words if word == "and" or word not in GRAMMAR]
        pairs.update(pairwise(joined))
    for note in BRACKETS.findall(text):
        for word in terms(note):
            if word not in GRAMMAR:
                costs.setdefault(word, weights.NOTE)
    return Name(costs, frozenset(nouns), frozenset(pairs))


@functools.lru_cache(maxsize=8192)
def terms_of(text: str) -> frozenset[str]:
    return frozenset(word for part in re.split("[,;(]", key(text)) for word in terms(part)) - GRAMMAR


def context_of(food: Food) -> frozenset[str]:
    texts = (food.name, food.category, *food.aliases, *(portion.label for portion in food.portions))
    return frozenset().union(*(terms_of(text) for text in texts if not is_chinese(text)))


def prior(food: Food, name: str, is_chosen: bool) -> float:
    if is_chosen:
        if name.startswith("raw "):
            return weights.EVERYDAY - weights.FOREIGN - weights.USUAL  # behind even a recipe for it cooked
        # The knowledge base lets "lollipop" mean hard candy, for want of a table that has it.
        return weights.NEAR_ENOUGH if terms_of(name).isdisjoint(terms_of(food.name)) else weights.EVERYDAY
    full = name if food.is_everyday else food.name
    return (
        {"fndds": weights.SURVEY, "sr28": 0, "fdc": 0, "tfda": 0}.get(food.source, weights.OPERATORS)
        + weights.UNSPECIFIED * bool(re.search(r"\bNFS\b|\bNS as", full))
        + weights.ASSUMED * any(alias.startswith("NS ") or "NFS" in alias for alias in food.aliases)
        - (name != full) * (weights.ALIAS if name[0].isupper() else weights.REMARK)
        - weights.BRAND * bool(BRAND.search(full))
        - weights.UNREADY * bool(_UNREADY.search(full.lower()))
        - weights.UNREADY * ("energy_kcal" not in food.per_100g)
    )


def is_name(alias: str, food: Food, common: Counter[str]) -> bool:
    """Published tables mix other names with remarks, such as "with nuts" and "raisins"."""
    if food.is_everyday or food.source not in PUBLISHED:
        return True
    words = terms_of(alias)
    if alias[0].isupper() and not _REMARK.search(alias):
        return not alias.isalpha() or (
            rarity(alias) >= _SIMPLEST_BRAND and common[term(key(alias))] < _MOST_USES_OF_A_BRAND
        )
    is_new = any(common[word] < _LEAST_USES_OF_A_COMMON_WORD for word in words)
    return not _REMARK.search(alias) and (is_new or not words.isdisjoint(terms_of(food.name)))
