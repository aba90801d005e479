"""Choose the table entry that an English phrase, or several taken together, describes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.nutrition.meals import weights
from bot.nutrition.meals.english import SIZES
from bot.nutrition.meals.entries import Entries
from bot.nutrition.meals.entry_names import Name
from bot.nutrition.meals.phrases import Phrase
from bot.nutrition.meals.pieces import Kind
from bot.nutrition.meals.portions import has_measure
from bot.nutrition.meals.terms import NOT
from bot.nutrition.meals.wording import Wording, is_ordinary, is_telling
from bot.nutrition.model import Food
from bot.nutrition.tables.sources import TAIWAN, TFDA

_CANDIDATES = 30
_SLIGHT = 0.7  # a word worth less is only a hint
_FARTHEST = 2.2  # what an entry may add to the words, if they do not even name its kind
_DESCRIBING = (Kind.ASIDE, Kind.INSIDE)


@dataclass(frozen=True, slots=True)
class Choice:
    food: Food
    score: float
    context: frozenset[str]  # the words that it explains
    is_whole: bool  # the words name its kind, and it explains them all


def choose(
    phrases: Sequence[Phrase], said: Sequence[Wording], entries: Entries, region: str | None
) -> Choice | None:
    description = _Description(phrases, said)
    best: Choice | None = None
    for food, name, context, score in entries.best(description.gains, said[0].needed, _CANDIDATES):
        if (fit := description.fit(name, context)) is None or description.is_only_the_side(food, name):
            continue
        score += fit + description.favour(food, context, region)
        if best is None or score > best.score:
            is_whole = context.issuperset(said[0].needed) and not name.nouns.isdisjoint(description.gains)
            best = Choice(food, score, context, is_whole)
    return best


class _Description:
    def __init__(self, phrases: Sequence[Phrase], said: Sequence[Wording]) -> None:
        self._phrases, self._said = phrases, said
        self.gains: dict[str, float] = {}
        self._needed = set(said[0].needed)
        self._repeated: list[str] = []
        for i, (phrase, part) in enumerate(zip(phrases, said, strict=True)):
            share = weights.HINT if i and phrase.link is Kind.ASIDE else 1
            self._repeated += [word for word in part.needed if word in self.gains]
            self.gains |= {
                word: max(gain * share, self.gains.get(word, 0)) for word, gain in part.gains.items()
            }
            if phrase.link not in _DESCRIBING:
                self._needed.update(part.needed)
        opposites = {word.removeprefix(NOT) if word.startswith(NOT) else NOT + word for word in self.gains}
        self._opposites = opposites - self.gains.keys()
        self._is_ordered = any(hint.kind is Kind.MODIFIER for phrase in phrases for hint in phrase.hints)

    def favour(self, food: Food, context: frozenset[str], region: str | None) -> float:
        score = weights.HAS_MEASURE * has_measure(food, self._phrases[0].amount)
        lead = self._phrases[0]
        is_plural = not lead.is_counted and any(piece.is_plural for piece in lead.pieces[-1:])
        score -= weights.PLURAL_SEASONING * (is_plural and "condiment" in food.tags)
        if food.ingredients and self._is_ordered:
            return score + weights.ADJUSTABLE
        score -= weights.FOREIGN * (food.source in ("recipe", TFDA) and region != TAIWAN)
        missed = (word for word in self.gains if word not in context)
        is_other = (self.gains[word] > _SLIGHT or SIZES.get(word, "medium") != "medium" for word in missed)
        return score - weights.EVERYDAY_BUT_OTHER * (food.is_everyday and any(is_other))

    def fit(self, name: Name, context: frozenset[str]) -> float | None:
        """None if the entry is too far from the words to be offered at all."""
        joinings = [self._joining(i, name, context) for i in range(1, len(self._said))]
        lead = self._lead(name)
        is_kind_said = not name.nouns.isdisjoint((*self._needed, *lead.trailing))
        if None in joinings or self._is_far(lead.noun, name, context, is_kind_said=is_kind_said):
            return None
        return (
            sum(filter(None, joinings))
            + weights.SAME_NOUN * (lead.noun in name.nouns or not name.nouns.isdisjoint(lead.trailing))
            + weights.PAIR * sum(len(part.pairs & name.pairs) for part in self._said)
            # A word said again is explained again, as it would be if it were taken for another food.
            + sum(self.gains[word] for word in self._repeated if word in name.costs)
            - weights.NOUN_UNSAID * (not is_kind_said)
            - weights.NOUN_MISSED * (lead.noun not in context)
            - weights.MISSED * sum(self.gains[word] for word in self._needed - context)
            - weights.CONTRADICTED * len(self._opposites & name.costs.keys())
        )

    def is_only_the_side(self, food: Food, name: Name) -> bool:
        """Oats with milk are no oat milk. A recipe may hold both, as curry rice does."""
        is_in_a_list = self._phrases[0].link is Kind.WITH  # where "and" has the link of "with"
        if food.ingredients or is_in_a_list or self._said[0].noun in name.nouns:
            return False
        parts = zip(self._phrases[1:], self._said[1:], strict=True)
        return any(phrase.link is Kind.WITH and part.noun in name.nouns for phrase, part in parts)

    def _lead(self, name: Name) -> Wording:
        """The part with the noun, which in "ham and cheese sandwich" is the last."""
        lead = self._said[0]
        for phrase, part in zip(self._phrases[1:], self._said[1:], strict=True):
            if phrase.link not in (Kind.AND, Kind.COMMA):
                break
            lead = part if part.noun in name.nouns else lead
        return lead

    def _is_far(self, noun: str, name: Name, context: frozenset[str], *, is_kind_said: bool) -> bool:
        if noun not in context:
            return not is_kind_said or is_telling(noun) or not is_ordinary(noun)
        added = (cost for word, cost in name.costs.items() if word not in self.gains)
        return not is_kind_said and sum(added) > _FARTHEST

    def _joining(self, at: int, name: Name, context: frozenset[str]) -> float | None:
        link, before, part = self._phrases[at].link, self._said[at - 1], self._said[at]
        if link in _DESCRIBING or not part.needed:
            return 0
        if part.noun not in context:
            return None
        if link is not Kind.AND:
            return -(weights.JOINED_BY_COMMA if link is Kind.COMMA else weights.JOINED_BY_WITH)
        if {(before.noun, "and"), ("and", part.needed[0])} <= name.pairs:
            return weights.NAMED_TOGETHER
        if before.noun == part.noun:  # "whole milk and soy milk" names two things of one kind
            return None
        is_shared = len(part.needed) > 1 and part.noun in name.nouns and before.noun in name.costs
        return weights.SHARING_A_NOUN if is_shared else -weights.JOINED_BY_AND
