"""Choose the written recommendations that answer a question, or none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from bot.knowledge.base import KnowledgeBase
from bot.retrieval.bm25 import TermMatrix
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.people import ADULT
from bot.retrieval.language.question import Question
from bot.retrieval.language.reader import BACKGROUND
from bot.retrieval.language.vocabulary import Vocabulary, concept_term
from bot.retrieval.preferences import (
    ANOTHER_AUTHORITY,
    NOT_THE_ONE_NAMED,
    ON_THEIR_CONDITION,
    OTHER_PERIOD,
    WITH_A_CAVEAT,
    WITHOUT_EDITIONS,
    YEAR_NAMED,
    Preferences,
)
from bot.retrieval.ranking import FOR_OTHERS, Ranker, Ranking, fit
from bot.retrieval.relevance import Relevance
from bot.retrieval.statements import Lineages, Statement

__all__ = [
    "ANOTHER_AUTHORITY",
    "CLEARLY_BETTER",
    "MAX_SHOWN",
    "NOT_THE_ONE_NAMED",
    "ON_THEIR_CONDITION",
    "OTHER_PERIOD",
    "RULE_IS_RELATED",
    "WITHOUT_EDITIONS",
    "WITH_A_CAVEAT",
    "WORTH_ADDING",
    "WORTH_OF_NEW_GROUND",
    "YEAR_NAMED",
    "Scored",
    "WrittenRecommendations",
]

MAX_SHOWN = 3
WORTH_ADDING = 0.72  # of the best score
WORTH_OF_NEW_GROUND = 0.1  # of what the statements already chosen cover
RULE_IS_RELATED = 0.4
CLEARLY_BETTER = 1.15
_POOL = 40

Scored = Mapping[Statement, float]


def _is_a_rule(statement: Statement) -> bool:
    return statement.written is not None and statement.written.is_a_rule


def _is_on_topic(statement: Statement, question: Question) -> bool:
    topics = statement.written.topics if statement.written else ()
    return not question.own_subjects or not question.asked_topics.isdisjoint(topics)


class WrittenRecommendations:
    def __init__(
        self,
        kb: KnowledgeBase,
        vocabulary: Vocabulary,
        lineages: Lineages,
        matrices: Mapping[str, TermMatrix],
    ) -> None:
        self._kb = kb
        self._lineages = lineages
        self._set_apart = {name for c in kb.cautions if c.withholds_general_advice for name in c.groups}
        self._statements = list(lineages)
        self._early_life = frozenset(kb.profile.early_life)
        words = vocabulary.terms("\n".join(kb.profile.early_life_words.both))
        self._early_life_terms = frozenset(term for term in words if not term.startswith("#"))
        self._for_early_life = np.array(list(map(self._is_for_early_life, lineages)), np.bool_)
        self._rows = {statement: row for row, statement in enumerate(self._statements)}
        self.ranker = Ranker(self._statements, matrices, vocabulary)
        self._relevance = Relevance(self._statements, self.ranker, vocabulary)
        self._preferences = Preferences(kb, lineages)
        self._current = np.array([s.is_current for s in self._statements], np.bool_)
        self._on_point: dict[tuple[str, str | None], list[Statement]] = defaultdict(list)
        self._remarks: dict[tuple[str, str | None], list[Statement]] = defaultdict(list)
        for statement in self._statements:
            if statement.is_current and statement.written and statement.written.kind in ("remark", "ceiling"):
                self._remarks[statement.source.id, statement.topic].append(statement)
            if statement.is_current:
                self._on_point[statement.point, statement.source.authority].append(statement)

    def _is_for_early_life(self, statement: Statement) -> bool:
        audience = statement.audience
        if not self._early_life or (statement.written and statement.written.kind == "policy"):
            return False
        if audience.groups:
            return self._early_life.issuperset(audience.groups)
        return audience.ages is not None and audience.ages.high <= ADULT.low

    def _is_an_adults_own(self, question: Question) -> bool:
        """Nothing points to a child or a mother, or to what some authority has published."""
        person = question.person
        if question.authorities or question.timing.intent is not Intent.CURRENT:
            return False
        if person.ages and person.ages.low < ADULT.low:
            return False
        if not self._early_life_terms.isdisjoint(question.weights):
            return False
        is_of_a_child = any(party.person.is_child for party in question.others)
        return not is_of_a_child and self._early_life.isdisjoint([*person.groups, *question.topics])

    def _with_exceptions(self, scored: dict[Statement, float], groups: frozenset[str]) -> Scored:
        """Where a rule leaves their group out, what the document says of that group takes its place."""
        kept = {s: score for s, score in scored.items() if groups.isdisjoint(s.audience.not_for)}
        for rule in (statement for statement in scored if statement not in kept):
            left_out = groups.intersection(rule.audience.not_for)
            for remark in self._remarks.get((rule.source.id, rule.topic), ()):
                if _is_a_rule(rule) and remark in kept and left_out.intersection(remark.audience.groups):
                    kept[remark] = max(kept[remark], scored[rule] / FOR_OTHERS)
        return kept

    def candidates(
        self,
        question: Question,
        region: str | None,
        *,
        only_for_group: bool = False,
        any_edition: bool = False,
        ranking: Ranking | None = None,
    ) -> Scored:
        """The statements worth considering, best first; empty if none of them answers."""
        ranking = ranking or self.ranker.rank(question)
        any_edition = any_edition or question.timing.intent is not Intent.CURRENT
        scores = ranking.score if any_edition else ranking.score * self._current
        if self._is_an_adults_own(question):
            scores = scores * ~self._for_early_life
        rows = np.argsort(-scores, kind="stable")[:_POOL]
        rows = rows[scores[rows] > 0]
        preferred = scores[rows] * self._preferences.of(rows, question, region)
        groups, told = question.person.groups, question.told
        scored = {
            statement: score
            for statement, score in zip(
                map(self._statements.__getitem__, rows.tolist()), preferred.tolist(), strict=True
            )
            if (told is None or statement.point != told)
            and (not only_for_group or self._speaks_to_group(statement, question))
        }
        kept = self._with_exceptions(scored, groups) if groups else scored
        ordered = dict(sorted(kept.items(), key=lambda pair: -pair[1]))
        leaders = list(ordered)[:MAX_SHOWN]
        if not (leaders and self._relevance.is_answered(question, leaders, ranking)):
            return {}
        lead = self._best_with_a_past(question, ordered)
        return {lead: ordered[lead]} | ordered

    def _speaks_to_group(self, statement: Statement, question: Question) -> bool:
        """On the topic, and written for the person's group or age, or a remark that names their group."""
        person, audience = question.person, statement.audience
        if not _is_on_topic(statement, question):
            return False
        if self._set_apart.isdisjoint(person.groups):  # then it is their age that sets them apart
            is_for_children = audience.ages is not None and audience.ages.high <= ADULT.low
            is_a_policy = statement.written is not None and statement.written.kind == "policy"
            return is_for_children and not is_a_policy and fit(audience, person) > 1
        if person.groups.intersection(audience.groups):
            return True
        named = self.ranker.entries.holding_any(map(concept_term, self._kb.topics_of(person.groups)))
        is_mainly = statement.topic in question.asked_topics or not question.own_subjects
        return is_mainly and not _is_a_rule(statement) and bool(named[self._rows[statement]])

    def in_force(self, question: Question, scored: Scored, region: str | None) -> list[Statement]:
        """The best point as each of the user's authorities puts it, then close seconds that add something."""
        best = next(iter(scored))
        authorities = dict.fromkeys(
            [*(question.authorities or [region]), self._kb.profile.reference_authority]
        )
        chosen = [s for authority in authorities if (s := self._ruling(best, authority, question, scored))]
        if best.source.authority not in authorities:
            chosen.append(best)
        for statement, score in scored.items():
            if len(chosen) >= MAX_SHOWN or score < WORTH_ADDING * scored[best]:
                break
            is_new = all(statement.point != other.point for other in chosen)
            if is_new and self._suits(statement, best, question) and self._adds(statement, chosen, question):
                chosen.append(statement)
        if not any(map(_is_a_rule, chosen)):  # a remark means little without the rule that it qualifies
            rules = (s for s in scored if _is_a_rule(s) and s.source is best.source and s.topic == best.topic)
            chosen += [
                s
                for s in rules
                if self._suits(s, best, question) and scored[s] > RULE_IS_RELATED * scored[best]
            ][:1]
        return chosen[:MAX_SHOWN]

    def _adds(self, statement: Statement, chosen: Sequence[Statement], question: Question) -> bool:
        """Whether it is the rule behind a lone remark, or speaks of something that the rest miss."""
        if question.is_bare or not _is_on_topic(statement, question):
            return False
        if not any(map(_is_a_rule, chosen)) and _is_a_rule(statement):
            return True
        if question.own_subjects and statement.topic not in question.topics:
            return False
        rows = [self._rows[other] for other in chosen]
        gain = whole = 0.0
        for term, weight in question.weights.items():
            strength = weight * self.ranker.entries.column(term)
            if weight > BACKGROUND and term not in question.person_terms:
                gain += max(0, strength[self._rows[statement]] - strength[rows].max())
            whole += strength[rows].max()
        return gain > WORTH_OF_NEW_GROUND * whole

    def _suits(self, statement: Statement, best: Statement, question: Question) -> bool:
        person = question.person
        return fit(statement.audience, person) >= min(1.0, fit(best.audience, person))

    def _ruling(
        self, best: Statement, authority: str | None, question: Question, scored: Scored
    ) -> Statement | None:
        """What one authority says on the same point for this person."""
        options = [
            s for s in self._on_point.get((best.point, authority), ()) if self._suits(s, best, question)
        ]
        return max(
            options,
            key=lambda s: (fit(s.audience, question.person), _is_a_rule(s), s.year, scored.get(s, 0)),
            default=None,
        )

    def editions(self, question: Question, scored: Scored, start: Statement | None = None) -> list[Statement]:
        """One line of descent through the best statement, newest first."""

        def closeness(other: Statement) -> tuple[bool, float, bool, float]:
            person, same_point = question.person, other.point == chain[0].point
            return (
                not person.is_outside(other.audience),
                scored.get(other, 0),
                same_point,
                fit(other.audience, person),
            )

        chain = [start or next(iter(scored))]
        while later := self._lineages.later(chain[0]):
            chain.insert(0, max(later, key=closeness))
        while earlier := self._lineages.earlier(chain[-1]):
            chain.append(max(earlier, key=closeness))
        return chain

    def _best_with_a_past(self, question: Question, scored: Scored) -> Statement:
        """Asked what changed on a point, an authority that has ruled on it twice has more to say."""
        best = next(iter(scored))
        if question.timing.intent is not Intent.HISTORY or question.authorities:
            return best
        return next((s for s in scored if s.point == best.point and self._lineages.has_editions(s)), best)

    def lapsed(
        self, question: Question, region: str | None, in_force: Scored, ranking: Ranking
    ) -> Statement | None:
        """A replaced rule with no successor, if it answers far better than anything in force."""
        at_best = YEAR_NAMED * ranking.score[~self._current].max(initial=0)
        if at_best < CLEARLY_BETTER * max(in_force.values(), default=0):
            return None
        ever = self.candidates(question, region, any_edition=True, ranking=ranking)
        best = next(iter(ever), None)
        if best is None or best.is_current or ever[best] < CLEARLY_BETTER * max(in_force.values(), default=0):
            return None
        return None if in_force and self.editions(question, ever)[0].is_current else best

    def main_advice(self, question: Question, region: str | None) -> Statement | None:
        """The leading recommendation on the question's main topic, whatever else was asked."""
        named = [name for name in question.subjects if name in self.ranker.topics]
        if not named:
            return None
        topic = max(named, key=question.subjects.__getitem__)
        plain = Question(
            {concept_term(topic): 1}, {topic: 1}, {topic: 1}, frozenset([topic]), person=question.person
        )
        return next(iter(self.candidates(plain, region)), None)

    def remarks(self, statement: Statement) -> list[Statement]:
        """What the same document adds about the same topic, for the same people."""
        return [
            other
            for other in self._remarks.get((statement.source.id, statement.topic), ())
            if other is not statement and set(other.audience.groups) <= set(statement.audience.groups)
        ]
