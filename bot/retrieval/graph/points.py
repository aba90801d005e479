"""Weigh pieces of advice, and keep the statements that make the main points."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.knowledge.schema import AgeRange
from bot.retrieval.graph.model import Stance
from bot.retrieval.graph.relevance import Piece, Relevant
from bot.retrieval.statements import Statement

# Each is a factor of a point's weight.
KIND = {"recommendation": 1.0, "ceiling": 0.7, "remark": 0.7, "finding": 0.6}
PASSAGE = 0.9
A_BAN = 1.2
EACH_FURTHER_DOCUMENT = 0.15  # that gives such advice on the same subject
SEVERAL_SUBJECTS = 1.25
A_WHOLE_DIET = 1.6
ON_THE_CONDITION = 2.0
A_SUPPLEMENT = 0.5
CONDITIONAL = 0.4
ANOTHER_AUTHORITY = 0.85
WITH_A_CAVEAT = 0.8
OTHER_AGES = 0.2  # the power of the share of its ages that the person may be of
WORTH_TELLING = 0.33  # of the best point's weight


@dataclass
class Point:
    statement: Statement
    pieces: list[Piece] = field(default_factory=list)  # none if it is told whole, as background
    whole_field: str | None = None  # the topic of advice on a whole diet

    @property
    def positions(self) -> set[int]:
        """Of the sentences that give the advice. Advice on a whole diet opens with what matters most."""
        opening = {0} if self.is_a_whole_diet else set()
        return {piece.evidence.position for piece in self.pieces} | opening

    @property
    def subjects(self) -> set[str]:
        return {piece.subject.concept or piece.subject.id for piece in self.pieces}

    @property
    def is_to_eat(self) -> bool:
        return all(piece.stance is Stance.HAVE for piece in self.pieces)

    @property
    def is_a_whole_diet(self) -> bool:
        return bool(self.pieces) and self.is_to_eat and self.whole_field in self.pieces[0].topics


def _share(ages: AgeRange | None, person: AgeRange | None) -> float:
    if not (ages and person) or ages.high == math.inf:
        return 1.0
    return (min(ages.high, person.high) - max(ages.low, person.low)) / (ages.high - ages.low)


def _weight(point: Point, relevant: Relevant, documents: Mapping[str, set[str]]) -> float:
    statement, pieces = point.statement, point.pieces
    rec, entry = statement.written, relevant.kb.catalog.get(statement.source.id)
    main = [name for name in point.subjects if name == statement.topic] or point.subjects
    support = max(len(documents[name]) for name in main)
    factors = (
        (any(piece.stance is Stance.AVOID for piece in pieces), A_BAN),
        (len(point.subjects) > 1, SEVERAL_SUBJECTS),
        (point.is_a_whole_diet, A_WHOLE_DIET),
        (any(map(relevant.is_on_condition, pieces)), ON_THE_CONDITION),
        (all(piece.subject.is_supplement for piece in pieces), A_SUPPLEMENT),
        (all(piece.evidence.is_conditional for piece in pieces), CONDITIONAL),
        (bool(rec) and statement.source.authority not in relevant.authorities, ANOTHER_AUTHORITY),
        (bool(entry and entry.caveat), WITH_A_CAVEAT),
        (True, KIND[rec.kind] if rec else PASSAGE),
        (True, 1 + EACH_FURTHER_DOCUMENT * (support - 1)),
        (True, _share(pieces[0].audience.ages, relevant.person.ages) ** OTHER_AGES),
    )
    return math.prod(factor for holds, factor in factors if holds)


def _ranked(relevant: Relevant, pieces: Iterable[Piece]) -> list[Point]:
    points: dict[Statement, Point] = {}
    documents: dict[str, set[str]] = defaultdict(set)
    for piece in pieces:
        empty = Point(piece.statement, whole_field=relevant.kb.profile.whole_field)
        points.setdefault(piece.statement, empty).pieces.append(piece)
        documents[piece.subject.concept or piece.subject.id].add(piece.statement.source.id)
    weighed = [(_weight(point, relevant, documents), point) for point in points.values()]
    weighed.sort(key=lambda pair: (-pair[0], -pair[1].statement.year, pair[1].statement.id))
    return [point for weight, point in weighed if weight >= WORTH_TELLING * weighed[0][0]]


def main_points(
    relevant: Relevant, pieces: Iterable[Piece], most: int, besides: Sequence[Point] = ()
) -> list[Point]:
    """The weightiest, each mostly about something that no earlier point was."""
    chosen: list[Point] = []
    for point in _ranked(relevant, pieces):
        told = [*besides, *chosen]
        covered = {subject for p in told if p.is_to_eat == point.is_to_eat for subject in p.subjects}
        is_new = 2 * len(point.subjects - covered) > len(point.subjects)
        if is_new and all(other.statement.point != point.statement.point for other in told):
            chosen.append(point)
    return chosen[:most]
