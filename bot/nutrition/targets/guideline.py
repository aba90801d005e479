"""Read a person's figure from the written recommendations in force."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.knowledge.schema import Audience, Row
from bot.retrieval.language.people import ADULT, Person
from bot.retrieval.retriever import Retriever
from bot.retrieval.statements import Statement

_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")


def figures(row: Row) -> tuple[float, ...]:
    return tuple(float(figure.replace(",", "")) for figure in _FIGURE.findall(row.value))


class Guidelines:
    """Those of the member's own authority, and then the reference authority's."""

    def __init__(self, retriever: Retriever, region: str | None, person: Person) -> None:
        self._retriever = retriever
        self._authorities = list(
            dict.fromkeys(filter(None, [region, retriever.kb.profile.reference_authority]))
        )
        self.person = replace(person, ages=person.ages or ADULT)

    def _is_for(self, audience: Audience) -> bool:
        is_in_group = not audience.groups or bool(self.person.groups.intersection(audience.groups))
        return is_in_group and not self.person.is_outside(audience)

    def on(self, *points: str) -> Iterator[Statement]:
        found = [
            statement
            for point in points
            for statement in self._retriever.lineages.on_point(point)
            if statement.is_current
            and statement.source.authority in self._authorities
            and statement.written
            and statement.written.kind == "recommendation"
            and self._is_for(statement.audience)
        ]

        def precedence(statement: Statement) -> tuple[int, int, int]:
            authority = self._authorities.index(statement.source.authority or "")
            return authority, points.index(statement.point), -statement.year

        return iter(sorted(found, key=precedence))

    def _possible(self, statement: Statement) -> Sequence[Row]:
        table = statement.written.table if statement.written else None
        return [row for row in table.rows if not self.person.is_outside(row)] if table else ()

    def rows_by_age(self, statement: Statement) -> list[Row]:
        return [row for row in self._possible(statement) if not row.groups]

    def rows_by_group(self, statement: Statement) -> list[Row]:
        """Every trimester's, for someone who has not said which."""
        groups, own = self._retriever.kb.groups, self.person.groups
        rows = self._possible(statement)
        return [row for row in rows if own.intersection(row.groups)] or [
            row for row in rows if any(own.intersection(groups[name].implies) for name in row.groups)
        ]
