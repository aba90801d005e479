"""Whose recommendation, and from which period, a question is best answered by."""

import numpy as np
from numpy.typing import NDArray

from bot.knowledge.base import KnowledgeBase
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.question import Question
from bot.retrieval.statements import Lineages, Statement

ANOTHER_AUTHORITY = 0.7  # neither the user's own nor the reference
WITH_A_CAVEAT = 0.8
ON_THEIR_CONDITION = 1.2
NOT_THE_ONE_NAMED = 0.6
WITHOUT_EDITIONS = 0.55  # in a question about history
OTHER_PERIOD = 0.5
YEAR_NAMED = 1.3


def _is_on_condition(statement: Statement, question: Question, conditions: set[str]) -> bool:
    topics = statement.written.topics if statement.written else ()
    return statement.topic in question.asked_topics and not conditions.isdisjoint(topics)


class Preferences:
    def __init__(self, kb: KnowledgeBase, lineages: Lineages) -> None:
        self._kb = kb
        self._statements = statements = list(lineages)
        self._authorities = list(dict.fromkeys(s.source.authority for s in statements))
        self._authority = np.array([self._authorities.index(s.source.authority) for s in statements], np.intp)
        self._now = np.array([WITH_A_CAVEAT if kb.catalog[s.source.id].caveat else 1.0 for s in statements])
        self._over_time = np.array(
            [1.0 if lineages.has_editions(s) else WITHOUT_EDITIONS for s in statements]
        )

    def of(self, rows: NDArray[np.intp], question: Question, region: str | None) -> NDArray[np.float64]:
        """A factor for each of these statements, which are counted in the order of the lineages."""
        wanted = question.authorities or (region, self._kb.profile.reference_authority)
        otherwise = NOT_THE_ONE_NAMED if question.authorities else ANOTHER_AUTHORITY
        by_authority = np.array([1.0 if name in wanted else otherwise for name in self._authorities])
        weights = by_authority[self._authority[rows]]
        statements = [self._statements[row] for row in rows.tolist()]
        if conditions := set(self._kb.topics_of(question.person.groups)):
            weights *= [
                ON_THEIR_CONDITION if _is_on_condition(s, question, conditions) else 1 for s in statements
            ]
        intent, years = question.timing.intent, question.timing.years
        if intent is Intent.CURRENT:
            weights *= self._now[rows]
        elif intent is Intent.HISTORY:
            weights *= self._over_time[rows]
        else:
            of_then = (s.was_in_force(years[0]) if years else not s.is_current for s in statements)
            weights *= [1 if is_of_then else OTHER_PERIOD for is_of_then in of_then]
        if years:
            weights *= [YEAR_NAMED if s.year in years else 1 for s in statements]
        return weights
