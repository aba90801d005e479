"""What a conversation remembers."""

import math
from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict

from bot.knowledge.schema import AgeRange, Group, Sex
from bot.retrieval.language.people import Person

FRESH_FOR_S = 6 * 3600  # after a longer silence, a question that names nobody is about the user again
_MONTH_S = 365.25 / 12 * 86400
_OLDEST_MONTHS = 150 * 12

Months = tuple[float, float]


def _stored(ages: AgeRange | None) -> Months | None:
    return ages and (ages.low, _OLDEST_MONTHS if ages.high == math.inf else ages.high)


class Known(BaseModel):
    """What we were told about one person."""

    model_config = ConfigDict(frozen=True)

    name: str | None = None  # how they are related to the user
    ages: Months | None = None
    aged_at: float = 0  # when they were that age, in Unix seconds
    sex: Sex | None = None
    groups: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()  # the user's own are in their record instead

    def person(self, now: float) -> Person:
        grown = max(0, now - self.aged_at) // _MONTH_S
        if self.ages and self.ages[1] - self.ages[0] > 1:
            grown -= grown % 12  # an age in years stays in whole years
        ages = self.ages and AgeRange(self.ages[0] + grown, self.ages[1] + grown)
        return Person(ages, self.sex, frozenset(self.groups))

    def knowing(self, person: Person, now: float) -> Self:
        is_new = person.ages != self.person(now).ages
        age = {"ages": _stored(person.ages), "aged_at": now} if is_new else {}
        return self.model_copy(update={"sex": person.sex, "groups": tuple(sorted(person.groups)), **age})


class Context(BaseModel):
    """Stored as JSON with each conversation, so a field may be added but never change its meaning."""

    model_config = ConfigDict(frozen=True)

    language: str | None = None
    subject: str = ""  # the last question that named its own subject
    asked_at: float = 0  # the time of the last question, in Unix seconds
    statement: str | None = None  # the key of the statement that led the last answer
    ages: Months | None = None  # these three: who the last question was about
    sex: Sex | None = None
    groups: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()  # theirs, unless that was the user
    about_me: bool = False  # whether that was the user
    was_private: bool = False  # whether its answer was
    proposal: int | None = None  # the one that the last reply asked about, which "yes" would approve
    photo: int | None = None  # the analysis that the last reply showed, which "yes" would log
    asked_to_forget: bool = False  # the last reply asked whether to erase everything
    # The user. What their record says is there only during a turn; only what questions implied is stored.
    own_groups: tuple[str, ...] = ()
    own: Known = Known()  # their age and sex
    others: tuple[Known, ...] = ()  # the people asked about, the latest first
    focused: bool = False  # whether a question that names nobody is about the first of them

    @property
    def person(self) -> Person:
        return Person(AgeRange(*self.ages) if self.ages else None, self.sex, frozenset(self.groups))

    @property
    def me(self) -> Known:
        return self.own.model_copy(update={"groups": self.own_groups})

    def is_fresh(self, now: float) -> bool:
        return now - self.asked_at < FRESH_FOR_S

    def with_me(self, me: Known) -> Self:
        return self.model_copy(update={"own": me.model_copy(update={"groups": ()}), "own_groups": me.groups})

    def knowing(self, me: Person, now: float) -> Self:
        """With what the user's record says of them."""
        if not me:
            return self
        known = self.with_me(self.me.knowing(self.me.person(now).refined_by(me), now))
        return known.about(me.refined_by(self.person)) if self.about_me else known

    def without(self, me: Person) -> Self:
        """Fit to store: the record alone holds these, so a change to it reaches every conversation."""
        unset = {name: None for name in ("ages", "sex") if getattr(me, name)}
        own = self.me.model_copy(update={"groups": tuple(sorted(set(self.own_groups) - me.groups)), **unset})
        stored = self.with_me(own if own.ages else own.model_copy(update={"aged_at": 0}))
        if not self.about_me:
            return stored
        last = self.person
        ages, sex = None if last.ages == me.ages else last.ages, None if last.sex == me.sex else last.sex
        return stored.about(Person(ages, sex, last.groups - me.groups))

    def with_nobody_unnamed(self) -> Self:
        """Someone described without a name may have been the user, who has now taken it back."""
        if all(other.name for other in self.others):
            return self
        named = tuple(other for other in self.others if other.name)
        return self.model_copy(update={"others": named, "focused": False, "about_me": True}).about(Person())

    def about(self, person: Person) -> Self:
        groups = tuple(sorted(person.groups))
        return self.model_copy(update={"ages": _stored(person.ages), "sex": person.sex, "groups": groups})


def health_groups(person: Person, groups: Mapping[str, Group]) -> frozenset[str]:
    return frozenset(name for name in person.groups if name in groups and groups[name].sensitive)
