"""What a food holds: by its tags and ingredients where it has them, and by its name, category and figures."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum

from bot.nutrition.model import Food
from bot.nutrition.safety.phrases import Key, Phrases, Span, holds, key_of
from bot.nutrition.safety.schema import Mark
from bot.retrieval.language.tokens import BREAK

_REMEMBERED_FOODS = 4096
_DENIALS = tuple(map(key_of, ("no", "non", "without", "無", "不含", "不加")))
_FLESH = frozenset({"meat", "fish", "crustacean", "mollusc", "egg"})


class Certainty(IntEnum):
    USUALLY = 1
    CONTAINS = 2


Contents = Mapping[str, Certainty]


def serving_grams(food: Food) -> float:
    return food.serving.grams if food.serving else 100


def _is_denied(name: Key, span: Span) -> bool:
    return name[span.end : span.end + 1] == ("free",) or any(
        name[: span.start][-len(denial) :] == denial for denial in _DENIALS
    )


def _strongest(signs: Iterable[tuple[str, Certainty]]) -> dict[str, Certainty]:
    return dict(sorted(signs, key=lambda sign: sign[1]))


def _turned(phrase: str) -> str:
    """As tables write it: "Mushrooms, oyster"."""
    first, _, last = phrase.rpartition(" ")
    return f"{last}, {first}" if first else phrase


class Inspector:
    def __init__(self, marks: Mapping[str, Mark]) -> None:
        self._marks = marks
        self._signs = Phrases(
            (wording, (mark.id, certainty))
            for mark in marks.values()
            for words, certainty in ((mark.words, Certainty.CONTAINS), (mark.usually, Certainty.USUALLY))
            for word in words
            for wording in {word, _turned(word)}
        )
        self._exceptions = Phrases(
            (wording, mark.id)
            for mark in marks.values()
            for word in mark.excepted
            for wording in {word, _turned(word)}
        )
        self._claims = Phrases((word, mark.id) for mark in marks.values() for word in mark.free)
        self._together = [(m.id, list(map(key_of, words))) for m in marks.values() for words in m.together]
        self._categories = [
            (key_of(category), (mark.id, certainty))
            for mark in marks.values()
            for listed, certainty in (
                (mark.categories, Certainty.CONTAINS),
                (mark.usually_in, Certainty.USUALLY),
            )
            for category in listed
        ]
        self.contents = functools.lru_cache(_REMEMBERED_FOODS)(self._contents)
        # A food read back from the diary is a new object each time, under the same names.
        self._in_names = functools.lru_cache(_REMEMBERED_FOODS)(self._read_names)
        self._by_amount = [mark for mark in marks.values() if mark.from_amount]

    def _contents(self, food: Food) -> Contents:
        return self._with_implied(_strongest(self._all_signs(food)))

    def _all_signs(self, food: Food) -> Iterator[tuple[str, Certainty]]:
        # A dish is made differently in every kitchen.
        by_tag = Certainty.USUALLY if food.ingredients else Certainty.CONTAINS
        yield from ((tag, by_tag) for tag in food.tags if tag in self._marks)
        for part in food.ingredients:
            for name in self.contents(part.food):
                if not (name == "raw" or name.startswith("group:") or self._marks[name].from_amount):
                    yield name, Certainty.USUALLY
        names = (food.name, food.name_zh)
        yield from self._in_names(names, food.category, bool(food.ingredients), food.is_everyday)
        for mark in self._by_amount:
            for nutrient, least in mark.from_amount.items():
                if food.per_100g.get(nutrient, 0) * serving_grams(food) / 100 >= least:
                    yield mark.id, Certainty.CONTAINS

    def _read_names(
        self, written: tuple[str, str | None], category: str, is_dish: bool, is_everyday: bool
    ) -> tuple[tuple[str, Certainty], ...]:
        names = [key_of(name) for name in written if name]
        claimed = {mark for name in names for _, mark in self._claims.find(name)}
        each = [_strongest(self._in_name(name, is_tagged=is_everyday)) for name in names]
        signs = [sign for found in each for sign in found.items()]
        if is_dish:  # whose ingredients say more than a loose translation, such as "omelette" for 蚵仔煎
            signs = [
                (m, sure) for m, sure in signs if sure is Certainty.CONTAINS or all(m in f for f in each)
            ]
        if not is_everyday:
            heading = key_of(re.split("[,（]", category)[0])  # as in "Milk, whole" and 肉類（生）
            signs += [sign for listed, sign in self._categories if listed == heading]
        return tuple(sign for sign in signs if sign[0] not in claimed)

    def _in_name(self, name: Key, *, is_tagged: bool) -> Iterator[tuple[str, Certainty]]:
        name = _without_heading(name)
        exceptions = list(self._exceptions.find(name))
        signs = [
            (span, mark, certainty)
            for span, (mark, certainty) in self._signs.find(name)
            if not any(mark == other and span.is_within(around) for around, other in exceptions)
        ]
        denied = {mark for span, mark, _ in signs if _is_denied(name, span)}
        found = {
            (mark, certainty)
            for span, mark, certainty in signs
            if not _is_denied(name, span) and (certainty is Certainty.CONTAINS or mark not in denied)
        }
        found |= {
            (m, Certainty.CONTAINS) for m, words in self._together if all(holds(name, w) for w in words)
        }
        yield from found
        if not is_tagged and "raw" in name and _FLESH.intersection(self._with_implied(dict(found))):
            yield "raw", Certainty.CONTAINS

    def _with_implied(self, found: Contents) -> Contents:
        signs = list(found.items())
        for name, certainty in signs:
            implied = self._marks[name].implies if name in self._marks else ()
            signs.extend(sign for other in implied if (sign := (other, certainty)) not in signs)
        return _strongest(signs)


def _without_heading(name: Key) -> Key:
    """USDA files coconut under "Nuts", and it is no tree nut."""
    return name[2:] if name[:3] == ("nut", BREAK, "coconut") else name
