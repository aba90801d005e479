"""How a claim stands to the guidelines in force, and to those that they replaced."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.agent.checks.figures.arithmetic import Scene
from bot.agent.checks.figures.facts import sourced_facts
from bot.agent.checks.figures.model import Fact, Figure
from bot.agent.checks.figures.support import judge
from bot.agent.checks.model import Grounds, Source
from bot.agent.checks.sentences import sentences
from bot.agent.checks.sourcing import stances
from bot.agent.checks.terms import SALT_AND_SODIUM, glossary_of
from bot.agent.citations import edition
from bot.agent.figures import rows_for
from bot.agent.skills.articles.claims import Claim, claims_in
from bot.i18n import ENGLISH
from bot.knowledge.schema import Caution
from bot.retrieval.language.intent import Intent, Timing
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.ranking import fit
from bot.retrieval.retriever import Retriever
from bot.retrieval.statements import Statement

MAX_CLAIMS = 40  # of one page; those with figures come first

_MOST_STATEMENTS = 30  # for one claim
_NEAREST = 8  # of those, for a claim without a figure
_WEIGHTS = frozenset({"g", "%", "tsp", "cube", "iu"})  # one can be worked out from another
_SPECIAL = frozenset({"pregnant", "breastfeeding", "trimester1", "trimester2", "trimester3"})


class Standing(StrEnum):
    """In the order in which they are shown."""

    OUTDATED = "outdated"
    DIFFERS = "differs"
    AGREES = "agrees"
    RELATED = "related"  # a guideline speaks of it, and the reader has to compare them
    UNCOVERED = "uncovered"


@dataclass(frozen=True, slots=True)
class Comparison:
    claim: str
    standing: Standing
    person: Person
    in_force: Statement | None = None
    replaced: Statement | None = None
    cautions: tuple[Caution, ...] = ()  # house rules for the people whom the claim is about


def _gravity(comparison: Comparison) -> int:
    return list(Standing).index(comparison.standing)


def _is_of_kind(statement: Statement, *kinds: str) -> bool:
    return statement.written is not None and statement.written.kind in kinds


class Comparer:
    def __init__(self, retriever: Retriever, region: str | None) -> None:
        self._retriever = retriever
        self._region = region
        self._glossary = glossary_of(retriever.kb, retriever.vocabulary)
        self._written = list(retriever.lineages)

    def compare(self, text: str) -> list[Comparison]:
        claims = sorted(
            claims_in(text, self._glossary), key=lambda claim: (not claim.figures, not claim.is_plain)
        )
        return sorted(filter(None, map(self._compared, claims[:MAX_CLAIMS])), key=_gravity)

    def _compared(self, claim: Claim) -> Comparison | None:
        question = replace(self._retriever.read(claim.text), timing=Timing(Intent.CURRENT))
        findings = self._retriever.find(question, self._region)
        found = findings.statements
        statements = list(dict.fromkeys([*self._on_its_topic(question), *self._passages(question, found)]))
        start = Comparison(claim.text, Standing.UNCOVERED, question.person)
        results = [self._by_figure(start, claim, figure, statements) for figure in claim.figures]
        if not claim.is_qualified:
            results = [self._by_stance(start, *stance, statements) for stance in claim.stances.items()]
        worst = min(results, key=_gravity, default=start)
        if worst.standing is Standing.UNCOVERED and findings:
            worst = replace(start, standing=Standing.RELATED, in_force=found[0] if found else None)
        if worst.standing is Standing.UNCOVERED and not claim.is_plain:
            return None
        return replace(worst, cautions=tuple(caution for caution in findings.cautions if caution.topics))

    def _on_its_topic(self, question: Question) -> list[Statement]:
        """Of any edition, and for the people whom the claim is about. The nearest come first."""
        scores = self._retriever.written.ranker.rank(question).score.tolist()
        own = (self._region, self._retriever.kb.profile.reference_authority)
        scored = {
            statement: score * (1 if statement.source.authority in own else 0.7)
            for statement, score in zip(self._written, scores, strict=True)
            if score > 0
            and statement.written
            and not question.asked_topics.isdisjoint(statement.written.topics)
            and not _is_of_kind(statement, "policy")
            and fit(statement.audience, question.person) >= 1
        }
        return sorted(scored, key=lambda statement: -scored[statement])[:_MOST_STATEMENTS]

    def _passages(self, question: Question, found: Sequence[Statement]) -> Iterator[Statement]:
        for passage in (statement for statement in found if not statement.written):
            yield from self._retriever.editions_of(passage, question, {})

    def _facts(self, statement: Statement, person: Person) -> list[Fact]:
        table = statement.written and statement.written.table
        rows = rows_for(table, person, self._retriever.kb.groups, ENGLISH) if table else []
        source = Source(1, "\n".join(rows) or statement.text.en, label=edition(statement, ENGLISH))
        facts = sourced_facts(Grounds(ENGLISH, (source,)), self._glossary)
        return [fact for fact in facts if person.groups or not fact.figure.who.groups & _SPECIAL]

    def _holds(self, claim: Claim, figure: Figure, facts: Sequence[Fact], person: Person) -> bool:
        reading = claim.reading
        if not (person.is_child or figure.who.groups or figure.who.ages):  # then a child's figure is no match
            meant = replace(figure, who=figure.who._replace(groups=frozenset({"adult"})))
            reading = replace(reading, figures=tuple(meant if f is figure else f for f in reading.figures))
        scene = Scene(reading.text, frozenset(), reading.figures, facts, (), self._glossary)
        return any(finding.ways for finding in judge(reading, scene) if finding.figure.start == figure.start)

    def _is_comparable(self, figure: Figure, facts: Sequence[Fact]) -> bool:
        own = figure.subjects | (SALT_AND_SODIUM if figure.subjects & SALT_AND_SODIUM else set())
        units = _WEIGHTS if figure.unit.name in _WEIGHTS else {figure.unit.name}
        return any(own & fact.figure.subjects and fact.figure.unit.name in units for fact in facts)

    def _by_figure(
        self, start: Comparison, claim: Claim, figure: Figure, statements: Sequence[Statement]
    ) -> Comparison:
        is_a_ceiling = figure.bound is not None and figure.bound.advised == "below"
        facts = {statement: self._facts(statement, start.person) for statement in statements}
        alike = [statement for statement in statements if self._is_comparable(figure, facts[statement])]
        holding = [
            statement
            for statement in alike
            if (is_a_ceiling or not _is_of_kind(statement, "ceiling"))  # the most is not the amount to take
            and self._holds(claim, figure, facts[statement], start.person)
        ]
        alike.sort(
            key=lambda s: (_is_of_kind(s, "remark", "finding"), _is_of_kind(s, "ceiling") > is_a_ceiling)
        )
        return self._verdict(start, holding, alike)

    def _by_stance(
        self, start: Comparison, subject: str, is_for: bool, statements: Sequence[Statement]
    ) -> Comparison:
        said = (
            (statement, stance)
            for statement in statements
            for sentence in sentences(statement.text.en)
            if (stance := stances(sentence, self._glossary).get(subject)) is not None
        )
        nearest = list(itertools.islice(said, _NEAREST))
        opposed = [statement for statement, stance in nearest if stance != is_for and statement.is_current]
        holding = [statement for statement, stance in nearest if stance == is_for]
        # That nothing in force repeats a piece of advice does not withdraw it.
        return self._verdict(start, [s for s in holding if s.is_current or opposed], opposed)

    def _verdict(
        self, start: Comparison, holding: Sequence[Statement], others: Sequence[Statement]
    ) -> Comparison:
        if current := next((statement for statement in holding if statement.is_current), None):
            return replace(start, standing=Standing.AGREES, in_force=current)
        instead = next((statement for statement in others if statement.is_current), None)
        if holding:
            old = max(holding, key=lambda statement: statement.year)
            own = (s for s in others if s.is_current and s.source.authority == old.source.authority)
            successor = self._retriever.timeline.in_force(old) or next(own, instead)
            return replace(start, standing=Standing.OUTDATED, in_force=successor, replaced=old)
        return replace(start, standing=Standing.DIFFERS, in_force=instead) if instead else start
