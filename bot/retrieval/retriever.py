"""The evidence for a question, from written recommendations and added documents together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from bot.knowledge.base import KnowledgeBase
from bot.knowledge.schema import Caution, Concept, Relation
from bot.retrieval.added import AddedDocuments
from bot.retrieval.bm25 import TermMatrix
from bot.retrieval.documents.wording import figures
from bot.retrieval.language.intent import Intent, Timing
from bot.retrieval.language.question import Question
from bot.retrieval.language.reader import QuestionReader
from bot.retrieval.language.vocabulary import Vocabulary, concept_term
from bot.retrieval.overview import Overview, Revision
from bot.retrieval.passage_coverage import Coverage
from bot.retrieval.passage_ranking import PassageRanker
from bot.retrieval.passage_search import Hit, PassageSearch, worth_showing
from bot.retrieval.quoting import quote
from bot.retrieval.statements import Lineages, Statement
from bot.retrieval.timeline import Timeline
from bot.retrieval.written import MAX_SHOWN, Scored, WrittenRecommendations

if TYPE_CHECKING:
    from bot.retrieval.graph import KnowledgeGraph

ENOUGH_COVERAGE = 0.5  # for a passage to be cited
ENOUGH_COVERAGE_AGAIN = 0.85  # where it has to do better than the written recommendations did
_ANY_TOPIC = 0.01  # a caution without topics yields to any with one


@dataclass(frozen=True, slots=True)
class Findings:
    statements: tuple[Statement, ...] = ()  # in the order in which to tell them
    intent: Intent = Intent.CURRENT  # unless CURRENT, the statements are the editions of one rule
    cautions: tuple[Caution, ...] = ()
    runners_up: tuple[Statement, ...] = ()
    lapsed: Statement | None = None  # what a replaced edition said, where nothing in force answers
    general: Statement | None = None  # with no answer: the main advice on the nearest topic
    unmentioned: tuple[Concept, ...] = ()  # parts of the question that nothing speaks of
    asked: Question | None = None
    revisions: tuple[Revision, ...] = ()  # the main changes in a document, whose newer ends are `statements`

    def __bool__(self) -> bool:
        return bool(self.statements or self.cautions)


class Retriever:
    def __init__(
        self,
        kb: KnowledgeBase,
        vocabulary: Vocabulary,
        lineages: Lineages,
        matrices: Mapping[str, TermMatrix],
        added: AddedDocuments,
        today: date,
    ) -> None:
        self.kb = kb
        self.vocabulary = vocabulary
        self.added = added
        self.today = today
        # A recommendation that an added edition displaces is still searched: its wording, in both
        # languages, is the best way to the passage that took its place.
        self.written = WrittenRecommendations(kb, vocabulary, lineages, matrices)
        self.timeline = Timeline(lineages, added)
        self.lineages = self.timeline.lineages
        self.passage_ranker = PassageRanker(added, kb, vocabulary)
        coverage = Coverage(added.index, vocabulary, self.passage_ranker.about)
        self.passages = PassageSearch(added, self.timeline, self.passage_ranker, coverage)
        self._overview = Overview(self.timeline, vocabulary, kb.profile.whole_field)
        self._reader = QuestionReader(kb, vocabulary, self._is_known)
        self._by_key = {statement.key: statement for statement in self.lineages}
        self._written_up = frozenset(entry.id for entry in kb.sources.values())

    @cached_property
    def graph(self) -> "KnowledgeGraph":
        from bot.retrieval.graph import build_graph

        statements = [*self.lineages, *self.added.statements()]
        return build_graph(self.kb, self.vocabulary, statements, self.links(), self.added.successions)

    def read(self, text: str) -> Question:
        return self._reader.read(text, self.today.year)

    def statement(self, key: str) -> Statement | None:
        return self._by_key.get(key) or self.added.by_key(key)

    def links(self) -> Iterator[tuple[Statement, Statement, Relation]]:
        return self.timeline.links()

    def find(self, question: Question, region: str | None = None, *, pairing: bool = True) -> Findings:
        """`pairing` sets one edition beside another, which only a question about history calls for."""
        if pairing and (revisions := self._main_changes(question)):
            newer = tuple(statement for statement, _ in revisions)
            return Findings(newer, Intent.HISTORY, revisions=tuple(revisions))
        cautions = self._cautions(question)
        withheld = any(caution.withholds_general_advice for caution in cautions)
        ranking = self.written.ranker.rank(question)
        scored = self.written.candidates(question, region, only_for_group=withheld, ranking=ranking)
        scores = self.passages.scores(question)
        hits = [] if withheld else self.passages.search(question, scores)
        if question.timing.intent is not Intent.CURRENT:
            line = self.passages.editions(question, scores) if hits and pairing else []
            chain = self._editions(question, scored, line) if pairing else self._unpaired(scored, hits)
            if chain:
                intent = question.timing.intent
                others = self._runners_up(chain, scored, hits, any_edition=True)
                return Findings(tuple(chain), intent, cautions, others, asked=question)
            scored = {statement: score for statement, score in scored.items() if statement.is_current}
            hits = [hit for hit in hits if hit.statement.is_current]

        lapsed = None if withheld else self.written.lapsed(question, region, scored, ranking)
        ruling = self.written.in_force(question, scored, region) if scored and not lapsed else []
        chosen = self._with_passages(question, self._as_amended(ruling), hits)
        if not chosen:
            general = None if withheld else self.written.main_advice(question, region)
            return Findings(
                cautions=tuple(caution for caution in cautions if caution.topics),
                lapsed=lapsed or next((self.timeline.statement(s.ref) for s in ruling), None),
                general=general if general and general.id not in self.added.amended else None,
            )
        others = self._runners_up(chosen, scored, hits, any_edition=False)
        unmentioned = self._unmentioned(question)
        return Findings(tuple(chosen), Intent.CURRENT, cautions, others, None, None, unmentioned, question)

    def history_of(self, topic: str, region: str | None = None) -> list[Statement]:
        """The editions of the advice on a topic, newest first."""
        question = self.read(topic)
        question = replace(question, timing=Timing(Intent.HISTORY, question.timing.years))
        return list(self.find(question, region).statements)

    def _main_changes(self, question: Question) -> list[Revision]:
        if question.timing.intent is not Intent.HISTORY:
            return []
        return self._overview.main_changes(question)

    def _as_amended(self, statements: Sequence[Statement]) -> list[Statement]:
        return list(dict.fromkeys(filter(None, map(self.timeline.in_force, statements))))

    def _runners_up(
        self, chosen: Sequence[Statement], scored: Scored, hits: Sequence[Hit], *, any_edition: bool
    ) -> tuple[Statement, ...]:
        taken = {statement.id for statement in chosen}
        rest = [
            *(hit.statement for hit in hits if hit.coverage >= ENOUGH_COVERAGE),
            *(self.lineages.statements[statement.id] for statement in scored),
        ]
        return tuple(s for s in rest if s.id not in taken and (any_edition or s.is_current))

    def _answers(self, hit: Hit) -> bool:
        if hit.statement.source.id not in self._written_up:
            return hit.coverage >= ENOUGH_COVERAGE
        return hit.coverage >= ENOUGH_COVERAGE_AGAIN and self.added.states(hit.statement)

    def _adds_to(self, chosen: Sequence[Statement], hit: Hit, question: Question) -> bool:
        """Whether a passage is the operator's own, or the table row for a thing that `chosen` omits."""
        if hit.statement.source.id not in self._written_up:
            return all(statement.source.id != hit.statement.source.id for statement in chosen)
        named = self.passage_ranker.named_by_label(question, hit.statement)
        return bool(named) and not any(named <= set(self.vocabulary.terms(s.text.en)) for s in chosen)

    def _with_passages(
        self, question: Question, chosen: list[Statement], hits: Sequence[Hit]
    ) -> list[Statement]:
        answering = [hit for hit in hits if self._answers(hit)]
        if not chosen:
            return worth_showing(answering, MAX_SHOWN)
        own = [hit for hit in answering if hit.statement.source.id not in self._written_up]
        for hit in own[:1] + answering[:1]:
            if self._adds_to(chosen, hit, question):
                newer = hit.statement
                gives_the_figure = (
                    question.wants_amount
                    and figures(newer.text.en)
                    and not any(figures(s.text.en) for s in chosen)
                )
                if gives_the_figure or any(self.added.follows(newer.source.id, s.source.id) for s in chosen):
                    return [newer, *chosen][:MAX_SHOWN]
                return [*chosen[: MAX_SHOWN - 1], newer]
        return chosen

    def _unpaired(self, scored: Scored, hits: Sequence[Hit]) -> list[Statement]:
        best = [*map(self.timeline.statement, (s.ref for s in scored)), *(hit.statement for hit in hits)]
        return best[:1] if scored or any(map(self._answers, hits)) else []

    def editions_of(self, statement: Statement, question: Question, scored: Scored) -> list[Statement]:
        """One line of descent through a statement, newest first."""
        chain = self.written.editions(question, scored, statement) if statement.written else [statement]
        return self.timeline.extended([self.timeline.statement(s.ref) for s in chain])

    def _editions(self, question: Question, scored: Scored, line: Sequence[Hit]) -> list[Statement]:
        """Empty where nothing answers, or the edition asked about is the one in force."""
        best = next(iter(scored), None)
        chain = self.editions_of(best, question, scored) if best else []
        answering = [hit for hit in line if self._answers(hit)]
        is_better = len(line) >= min(2, len(chain)) and any(
            self._adds_to(chain, h, question) for h in answering
        )
        if answering and (not chain or is_better):
            chain, best = [hit.statement for hit in line], None
        if not chain or question.timing.intent is Intent.HISTORY:
            return chain
        years = question.timing.years
        then = (s for s in chain if (s.was_in_force(years[0]) if years else not s.is_current))
        asked = next(then, chain[-1])
        if asked.is_current or (best and self.timeline.statement(best.ref).is_current):
            return []
        return [asked, chain[0]] if chain[0].is_current else [asked]

    def remarks(self, statement: Statement) -> list[Statement]:
        remarks = self.written.remarks(statement) if statement.written else ()
        return [remark for remark in remarks if remark.id not in self.added.amended]

    def _unmentioned(self, question: Question) -> tuple[Concept, ...]:
        concepts = (self.kb.concepts[name] for name in sorted(question.own_subjects))
        return tuple(
            c
            for c in concepts
            if c.kind != "item" and not c.broader and not self._is_known(concept_term(c.id))
        )

    def _is_known(self, term: str) -> bool:
        return term in self.written.ranker.entries or term in self.added.index.text

    def _cautions(self, question: Question) -> tuple[Caution, ...]:
        """For each group that the person is in, the caution on the topic that the question is most about."""
        person = question.person
        best: dict[object, tuple[float, Caution]] = {}
        for caution in self.kb.cautions:
            is_of_age = person.ages and caution.ages and person.ages.overlaps(caution.ages)
            if not is_of_age and person.groups.isdisjoint(caution.groups):
                continue
            weight = max((question.topics.get(topic, 0) for topic in caution.topics), default=_ANY_TOPIC)
            people = (caution.groups, caution.ages)
            if weight > (best[people][0] if people in best else 0):
                best[people] = (weight, caution)
        return tuple(caution for _, caution in best.values())

    def quote(self, statement: Statement, question: Question, *, brief: bool) -> str:
        query = self.passage_ranker.query(question)
        return quote(statement, query, self.added.index, self.vocabulary, brief=brief)

    def source_passage(self, statement: Statement) -> Statement | None:
        return self.added.source_of(statement, self.vocabulary.terms(statement.text.en))
