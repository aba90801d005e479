"""Statements, the unit of evidence, and their lineages through editions."""

import copy
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date

from bot.knowledge.base import KnowledgeBase
from bot.knowledge.schema import Audience, CatalogEntry, Link, Recommendation, Text


@dataclass(frozen=True, slots=True)
class Source:
    """A document as it is cited."""

    id: str
    title: Text
    year: int | None
    publisher: Text | None = None
    authority: str | None = None
    url: str | None = None

    @classmethod
    def of(cls, entry: CatalogEntry) -> "Source":
        return cls(entry.id, entry.short_title, entry.year, entry.publisher, entry.authority, entry.url)


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """A written recommendation, or a passage of an added document."""

    id: str
    source: Source
    page: int | None
    text: Text
    replaced_in: int | None = None
    written: Recommendation | None = None
    second_hand: bool = False
    row: int | None = None  # of a passage, in the index that it came from

    @property
    def ref(self) -> int | str:
        return self.id if self.row is None else self.row

    @property
    def is_current(self) -> bool:
        return self.replaced_in is None

    @property
    def key(self) -> str:
        """A name short enough for a button."""
        return hashlib.blake2b(self.id.encode(), digest_size=8).hexdigest()

    @property
    def point(self) -> str:
        return self.written.point if self.written else self.id

    @property
    def topic(self) -> str | None:
        return self.written.topics[0] if self.written else None

    @property
    def audience(self) -> Audience:
        return self.written.applies_to if self.written else Audience()

    @property
    def year(self) -> int:
        return self.source.year or 0

    def was_in_force(self, year: int) -> bool:
        return self.year <= year and (self.replaced_in is None or year < self.replaced_in)


class Lineages:
    """The written recommendations in force by `today`, or replaced by then, and the links between them."""

    def __init__(self, kb: KnowledgeBase, today: date) -> None:
        issued = {
            rec.id: rec
            for rec in kb.recommendations.values()
            if (kb.sources[rec.id].in_force_from or today) <= today
        }
        ended: dict[str, list[int]] = defaultdict(list)
        for rec in issued.values():
            entry = kb.sources[rec.id]
            if entry.replaced_in is not None and entry.replaced_in <= today.year:
                ended[rec.id].append(entry.replaced_in)
            for link in rec.earlier:
                if link.relation.displaces:
                    ended[link.id].append(entry.year)

        sources = {entry.id: Source.of(entry) for entry in kb.catalog.values()}
        self.statements = {
            rec.id: Statement(
                id=rec.id,
                source=sources[kb.sources[rec.id].id],
                page=rec.page,
                text=rec.text,
                replaced_in=min(ended[rec.id], default=None),
                written=rec,
                second_hand=rec.second_hand or kb.sources[rec.id].second_hand,
            )
            for rec in issued.values()
        }
        self._on_point: dict[str, list[str]] = defaultdict(list)
        self._earlier: dict[str, list[str]] = defaultdict(list)
        self._later: dict[str, list[str]] = defaultdict(list)
        for rec in issued.values():
            self._on_point[rec.point].append(rec.id)
            for link in rec.earlier:
                if link.id in issued:
                    self._earlier[rec.id].append(link.id)
                    self._later[link.id].append(rec.id)

    def amended(self, replaced_in: Mapping[str, int]) -> "Lineages":
        """The same lineages, with the recommendations that an added document displaces marked so."""
        amended = copy.copy(self)
        amended.statements = self.statements | {
            name: replace(self.statements[name], replaced_in=year) for name, year in replaced_in.items()
        }
        return amended

    def __iter__(self) -> Iterator[Statement]:
        return iter(self.statements.values())

    def on_point(self, point: str) -> list[Statement]:
        return [self.statements[name] for name in self._on_point.get(point, ())]

    def earlier(self, statement: Statement) -> list[Statement]:
        return [self.statements[name] for name in self._earlier.get(statement.id, ())]

    def later(self, statement: Statement) -> list[Statement]:
        return [self.statements[name] for name in self._later.get(statement.id, ())]

    def has_editions(self, statement: Statement) -> bool:
        return statement.id in self._earlier or statement.id in self._later


def link_between(newer: Statement, older: Statement) -> Link | None:
    links = newer.written.earlier if newer.written else ()
    return next((link for link in links if link.id == older.id), None)
