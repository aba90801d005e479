"""A figure, with what its sentence says of it."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.agent.checks.figures.units import Unit

Side = Literal["above", "below"]
Origin = Literal["source", "result", "user", "hearsay", "answer"]

_OPPOSED = [
    ({"male"}, {"female", "pregnant", "breastfeeding"}),
    ({"pregnant"}, {"breastfeeding"}),
    ({"child", "teen", "baby"}, {"adult", "pregnant", "breastfeeding", "male", "female"}),
    ({"baby"}, {"teen"}),
    ({"trimester1"}, {"trimester2", "trimester3"}),
    ({"trimester2"}, {"trimester3"}),
]
_SEXES = {"male", "female"}
_YOUNG = {"child", "teen", "baby"}
_APART = dict.fromkeys(_YOUNG, "young") | {"breastfeeding": "breastfeeding"}
_APART |= dict.fromkeys(("pregnant", "trimester1", "trimester2", "trimester3"), "pregnant")


class Bound(NamedTuple):
    said: Side
    advised: Side  # "over 5 g is too much" says above, and advises below
    is_firm: bool = False  # as "at least" is

    def opposes(self, other: "Bound") -> bool:
        return self.advised != other.advised and (self.is_firm or self.said != other.said)


class Who(NamedTuple):
    groups: frozenset[str] = frozenset()
    ages: tuple[float, float] | None = None  # in years, both ends included
    body: str | None = None  # whose figure it is
    is_inclusive: bool = False  # "including in pregnancy" leaves nobody out

    def opposes(self, other: "Who") -> bool:
        if self.body and other.body and self.body != other.body:
            return True
        if self.ages and other.ages and (self.ages[1] < other.ages[0] or other.ages[1] < self.ages[0]):
            return True
        if self._is_too_young_for(other) or other._is_too_young_for(self):
            return True
        one, two = self._groups(), other._groups()
        if one & two & _YOUNG:
            one, two = one & _SEXES, two & _SEXES
        if one & two - {"adult"}:
            return False
        if not (one | two) & _YOUNG or one & two:
            one, two = one - {"adult"}, two - {"adult"}
        return bool(one and two) and all(_are_opposed(a, b) for a in one for b in two)

    def _is_too_young_for(self, other: "Who") -> bool:
        """As "toddlers" are for "from age 14"."""
        if self.ages or not (self.groups and other.ages) or not self.groups <= {"child", "baby"}:
            return False
        low, high = other.ages
        return low >= (13 if "child" in self.groups else 1 if high == math.inf else 2)

    @property
    def set_apart(self) -> frozenset[str]:
        """What makes these people other than adults in general: being young, pregnant or breastfeeding."""
        groups = self._groups()
        if self.is_inclusive or "adult" in self.groups:
            return frozenset()
        return frozenset(_APART[group] for group in groups if group in _APART)

    def _groups(self) -> frozenset[str]:
        low, high = self.ages or (0, math.inf)
        by_age = {"child"} if high < 19 else {"adult"} if low >= 18 else set()
        if self.ages and low < 18 <= high - 1 and self.groups <= _YOUNG:
            return frozenset()  # "from age 10" goes on through life
        stages = {group for group in self.groups if group.startswith("trimester")}
        return frozenset(stages or self.groups | by_age)


def _are_opposed(one: str, other: str) -> bool:
    return any((one in a and other in b) or (other in a and one in b) for a, b in _OPPOSED)


@dataclass(frozen=True, slots=True)
class Figure:
    said: str
    low: float  # in the first unit of its kind; equal to `high` unless it is a range
    high: float
    unit: Unit
    step: float  # the place of its last digit that is not zero, which is how far it may have been rounded
    start: int = 0
    end: int = 0
    per: str | None = None  # kg, l, 100g or each
    period: str | None = None  # day, week or meal
    bound: Bound | None = None
    is_hedged: bool = False
    is_extra: bool = False  # to be added to another
    is_age: bool = False
    subjects: frozenset[str] = frozenset()
    who: Who = Who()  # noqa: RUF009
    clause: str = ""

    @property
    def kind(self) -> tuple[str, str | None]:
        return self.unit.name, self.per if self.per in ("kg", "l") else None

    @property
    def is_range(self) -> bool:
        return self.low != self.high


@dataclass(frozen=True, slots=True)
class Fact:
    """A figure that the model was given."""

    figure: Figure
    origin: Origin
    number: int | None = None  # of its source
    is_replaced: bool = False
    row: frozenset[str] = frozenset()  # the words that head its line, such as a food's name
    foods: frozenset[str] = frozenset()  # the glossary's foods among them
    portion: tuple[Figure, ...] = ()  # the amounts of the food that its line is about
