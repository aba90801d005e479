"""What a language must supply for its sentences to be read. Every pattern matches marked text."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.retrieval.graph.model import Stance

Pattern = re.Pattern[str]


class Cue(NamedTuple):
    """Words that give advice. With no stance, words that only look as if they did: "no need to avoid"."""

    pattern: str
    stance: Stance | None
    follows_its_subject: bool = False


@dataclass(frozen=True)
class Grammar:
    cues: tuple[Cue, ...]  # of two that start at one place, the first wins
    may_front_objects: bool  # "果汁要少喝"
    negates_urging: Pattern  # before a cue to have something
    gives_no_advice: Pattern  # in a clause
    ends_object: Pattern
    starts_subject: Pattern
    ends_subject: Pattern
    caps: Pattern  # turns advice to have or to avoid into a limit
    swaps: Pattern  # with the groups `old` and `new`, or `later` where `new` may take no part

    # Around one name. Those that end in $ match the text before it.
    aside_before: Pattern  # it is not what the advice is about
    aside_after: Pattern
    opposed: Pattern  # "without added N"
    ingredient: Pattern  # "foods high in N"
    origin: Pattern  # "N from F"
    one_kind: Pattern  # "skimmed F": a ban on it is no ban on F
    adjectives: frozenset[str]  # "salty"
    joins_nutrients: Pattern  # all that may lie between a nutrient and "supplements"

    # Who advice is for.
    has_condition: Pattern  # these three: with a group that spans the names
    purpose: Pattern
    excludes: Pattern
    not_the_reader: Pattern  # before a name
    conditional: Pattern
    ages: Pattern  # with the groups `low`, `high` and `unit`

    denies: Pattern
    affects: Pattern
    contains: tuple[Pattern, ...]  # with the groups `foods` and `nutrients`

    @cached_property
    def any_cue(self) -> Pattern:
        cues = "|".join(f"(?P<c{number}>{cue.pattern})" for number, cue in enumerate(self.cues))
        return re.compile(f"(?!(?<=[a-z])[a-z]|[ A-Z0-9])(?:{cues})")  # tried only where a word starts

    def cue_of(self, match: re.Match[str]) -> Cue:
        assert match.lastgroup
        return self.cues[int(match.lastgroup[1:])]
