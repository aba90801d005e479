"""What a household measure of a given food weighs."""

import math
import re
from collections.abc import Iterable, Iterator

from bot.nutrition.model import Food
from bot.nutrition.names.schema import Measure, key

_LIQUID = re.compile(r"beverage|drink|juice|soup|milk|coffee|\btea\b|water|飲料|乳品", re.IGNORECASE)
_PRODUCE = {"group:fruit", "group:vegetable"}
_LOOSE_G_PER_ML = 0.7  # cooked grains, chopped fruit and vegetables, with the air between the pieces
_DENSEST_G_PER_ML = 1.5
_LARGEST_PIECE_G = 300
_SOUPY_WATER_G = 80


class Measures:
    def __init__(self, measures: Iterable[Measure]) -> None:
        self.all = tuple(measures)
        self.by_word = {key(word): measure for measure in self.all for word in measure.words}

    def find(self, word: str) -> Measure | None:
        word = key(word).rstrip(".")
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        return next((self.by_word[form] for form in forms if form in self.by_word), None)

    def grams(self, food: Food, unit: str | Measure) -> float | None:
        word = unit if isinstance(unit, str) else ""
        measure = unit if isinstance(unit, Measure) else self.find(word)
        if measure is None:
            return _labelled(food, (key(word), key(word).removesuffix("s")))
        if measure.kind == "weight":
            return measure.grams
        most = _LARGEST_PIECE_G if key(word) in measure.partly and not food.ingredients else math.inf
        return next(
            (grams for grams in self._estimates(food, measure, word) if grams and grams <= most), None
        )

    def _estimates(self, food: Food, measure: Measure, word: str) -> Iterator[float | None]:
        """From the best to the last resort."""
        yield next((portion.grams for portion in food.portions if portion.label == word), None)
        serving = food.serving.grams if food.serving else None
        if measure.kind == "serving":
            yield _own(food, measure) or serving
        similar = list(filter(None, map(self.find, measure.like)))
        if measure.kind == "piece" and not measure.cut_g:
            yield from (_own(food, other) for other in (measure, *similar))
        yield self._stated(food, measure)
        if food.tags & _PRODUCE:
            yield measure.cut_g
        if measure.of:
            yield (self.grams(food, measure.of) or 0) * measure.times
            return
        if measure.kind != "volume" or food.ingredients:
            yield from (self._stated(food, other) for other in similar)
        if measure.kind == "piece":
            yield measure.grams or serving
        elif measure.kind == "vessel" and food.ingredients and not measure.grams and not _is_liquid(food):
            yield serving
        if measure.ml:
            yield measure.ml * self._density(food)
        yield measure.grams or serving

    def _stated(self, food: Food, measure: Measure) -> float | None:
        return _own(food, measure) or _labelled(food, (*measure.labels, *measure.en))

    def _density(self, food: Food) -> float:
        for measure in self.all:
            if measure.kind == "volume" and measure.ml and (grams := self._stated(food, measure)):
                return min(grams / measure.ml, _DENSEST_G_PER_ML)
        is_soup = food.ingredients and food.per_100g.get("water_g", 0) >= _SOUPY_WATER_G
        return 1 if is_soup or _is_liquid(food) or "condiment" in food.tags else _LOOSE_G_PER_ML


def _own(food: Food, measure: Measure) -> float | None:
    """The weight that the knowledge base gives, which labels its portions with a measure's Chinese name."""
    return next((portion.grams for portion in food.portions if portion.label in measure.zh), None)


def _is_liquid(food: Food) -> bool:
    return "meal:drink" in food.tags or bool(_LIQUID.search(food.category))


def _labelled(food: Food, words: Iterable[str]) -> float | None:
    """The portion whose label starts with one of the words: a medium one, or else the most plainly named."""
    labels = [(re.sub(r"[\s,()]+", " ", f" {p.label.lower()} "), p.grams) for p in food.portions]
    labels = [(label, grams) for label, grams in labels if " yield from 1 lb " not in label]
    for word in words:
        if found := [(label, grams) for label, grams in labels if label.startswith(f" {word} ")]:
            plain = (f" {word} ", f" {word} medium ", f" {word} regular ")
            return next(
                (grams for label, grams in found if label == plain[0] or label.startswith(plain[1:])),
                found[0][1],
            )
    return None
