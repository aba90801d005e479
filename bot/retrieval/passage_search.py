"""Choose the passages that answer a question: those in force, or one from each edition."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from bot.knowledge.schema import Relation
from bot.retrieval.added import AddedDocuments
from bot.retrieval.bm25 import Scores
from bot.retrieval.documents.wording import figures
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.question import Question
from bot.retrieval.passage_coverage import Coverage
from bot.retrieval.passage_ranking import PassageRanker
from bot.retrieval.statements import Statement
from bot.retrieval.timeline import Timeline

_POOL = 50
_NEGLIGIBLE = 0.15  # of the best score
ALSO_ANSWERS = 0.6  # of an older passage's score, for a later edition's to displace it
COUNTERPART = 0.25  # of the best score, for another edition's passage to stand beside it
LINKED = 1.25
YEAR_NAMED = 1.3
OTHER_PERIOD = 0.5
OTHER_AUTHORITY = 0.6
WITH_EDITIONS = 0.5  # how much a counterpart's score adds, in choosing between lines of descent
CLOSE_SECOND = 0.65
_NEIGHBOURS = 2
_AS_GOOD = 0.85
_LINES_TRIED = 6
_A_REPEAT = 85  # of 100


class Hit(NamedTuple):
    statement: Statement
    score: float
    is_rule: bool
    coverage: float  # the share of the question that the passage speaks of


def _repeats(one: Statement, other: Statement) -> bool:
    texts = (one.text.en, other.text.en)
    is_alike = one.source is other.source and fuzz.ratio(*texts, score_cutoff=_A_REPEAT)
    return bool(is_alike) and figures(texts[0]) == figures(texts[1])


def worth_showing(hits: Sequence[Hit], most: int) -> list[Statement]:
    """The best and its close seconds, without the chapter that repeats its summary word for word."""
    shown: list[Statement] = []
    for hit in hits:
        if len(shown) == most or hit.score < CLOSE_SECOND * hits[0].score:
            break
        if hits[0].is_rule and not hit.is_rule and hit.score < _AS_GOOD * hits[0].score:
            continue
        if not any(_repeats(hit.statement, other) for other in shown):
            shown.append(hit.statement)
    together = [s for s in shown if (s.source, s.page) == (shown[0].source, shown[0].page) and s.page]
    return sorted(together, key=lambda s: s.row or 0) + [s for s in shown if s not in together]


class PassageSearch:
    def __init__(
        self, added: AddedDocuments, timeline: Timeline, ranker: PassageRanker, coverage: Coverage
    ) -> None:
        self._added = added
        self._timeline = timeline
        self._ranker = ranker
        self._coverage = coverage
        self._upheld = frozenset(added.discovery.upheld)
        issued = np.array([name not in added.shelf.pending for name in added.names], np.bool_)
        self._current = issued[added.index.document_of] & (added.replaced_in == 0)
        self._ever = self._current | (added.replaced_in > 0)
        self._later: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        self._earlier: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        for newer, older, topics in added.discovery.takeovers:
            if added.spans.get(newer) and added.spans.get(older):
                self._later[older].append((newer, topics))
                self._earlier[newer].append((older, topics))

    def scores(self, question: Question) -> Scores:
        if not self._added.index.passages:
            return np.zeros(0, np.float32)
        scores = self._ranker.scores(question)
        intent, years = question.timing.intent, question.timing.years
        scores *= self._current if intent is Intent.CURRENT else self._ever
        for name, span in self._added.spans.items() if years or question.authorities else ():
            edition = self._added.shelf.editions[name]
            year = edition.identity.year or 0
            weight = YEAR_NAMED if year in years else 1
            if intent is Intent.AS_OF and years and year > years[0]:
                weight *= OTHER_PERIOD
            if question.authorities and edition.authority not in question.authorities:
                weight *= OTHER_AUTHORITY
            scores[span.start : span.stop] *= weight
        return scores

    def _hits(self, question: Question, scores: Scores, rows: list[int]) -> list[Hit]:
        shares, passages = self._coverage.of(question, rows), self._added.index.passages
        return [
            Hit(self._added.statement(row), score, passages[row].form == "rule", share)
            for row, score, share in zip(rows, scores[rows].tolist(), shares, strict=True)
        ]

    def _leaders(self, scores: Scores) -> list[int]:
        """The best passage of each of the best pages, and the recommendations listed with the very best."""
        rows = np.flatnonzero(scores > _NEGLIGIBLE * scores.max())
        if len(rows) > _POOL:
            rows = np.sort(rows[np.argpartition(-scores[rows], _POOL)[:_POOL]])
        rows = rows[np.argsort(-scores[rows], kind="stable")]
        ranked, index = rows.tolist(), self._added.index
        places: dict[tuple[int, int], int] = {}
        for row, document in zip(ranked, index.document_of[rows].tolist(), strict=True):
            passage = index.passages[row]
            is_next_rule = passage.form == "rule" and 0 < abs(row - ranked[0]) <= _NEIGHBOURS
            page = None if is_next_rule and scores[row] > _AS_GOOD * scores[ranked[0]] else passage.page
            places.setdefault((document, page or -row), row)
        return list(places.values())

    def _best_in(self, name: str, scores: Scores) -> int:
        span = self._added.spans[name]
        return span.start + int(scores[span.start : span.stop].argmax())

    def _related(self, editions: list[tuple[str, tuple[str, ...]]], question: Question) -> Iterator[str]:
        """Those that share their whole subject, or the part of it that is asked about."""
        for name, topics in editions:
            if not topics or any(topic in question.weights for topic in topics):
                yield name

    def search(self, question: Question, scores: Scores | None = None) -> list[Hit]:
        """Best first. For an ordinary question, only what is in force and no later edition answers."""
        if not self._added.index.passages:
            return []
        scores = self.scores(question) if scores is None else scores
        leaders = self._leaders(scores)
        if question.timing.intent is not Intent.CURRENT:
            return self._hits(question, scores, leaders)
        later = {
            name: [self._best_in(newer, scores) for newer in self._related(self._later[name], question)]
            for name in {self._added.statement(row).source.id for row in leaders} & self._later.keys()
        }
        rows = list(dict.fromkeys(chain(leaders, *later.values())))
        hit_at = dict(zip(rows, self._hits(question, scores, rows), strict=True))
        rivals = {name: [hit_at[row] for row in best] for name, best in later.items()}
        hits = (hit_at[row] for row in leaders)
        return [hit for hit in hits if not self._is_displaced(hit, rivals.get(hit.statement.source.id, []))]

    def _is_displaced(self, hit: Hit, rivals: list[Hit]) -> bool:
        """Links miss a statement that was wholly reworded; the question finds both wordings."""
        return (
            bool(rivals)
            and hit.statement.ref not in self._upheld
            and any(
                rival.score >= ALSO_ANSWERS * hit.score
                and rival.coverage >= hit.coverage - 0.15
                and not self._stands_beside(rival.statement, hit.statement)
                for rival in rivals
            )
        )

    def _stands_beside(self, newer: Statement, older: Statement) -> bool:
        if older.row is not None and self._added.index.passages[older.row].label:
            return False  # a table is revised as a whole, however its rows divide people
        link = self._timeline.link(newer, older)
        return link is not None and link.relation is Relation.CONDITIONAL_DIFFERENCE

    def editions(self, question: Question, scores: Scores | None = None) -> list[Hit]:
        """The passage that answers best in each edition of one line of descent, newest first."""
        if not self._added.index.passages:
            return []
        scores = self.scores(question) if scores is None else scores
        starts: dict[str, int] = {}
        for row in self._leaders(scores):
            starts.setdefault(self._added.name_of(row), row)
        lines = [self._line(row, question, scores) for row in list(starts.values())[:_LINES_TRIED]]

        def merit(line: list[int]) -> float:
            best, *rest = sorted((float(scores[row]) for row in line), reverse=True)
            return best + WITH_EDITIONS * sum(rest[:1])

        hits = self._hits(question, scores, max(lines, key=merit, default=[]))
        for position, hit in enumerate(hits[1:], 1):
            newer = hits[position - 1]
            if hit.statement.is_current and self._is_displaced(hit, [newer]):
                shown = replace(hit.statement, replaced_in=newer.statement.year or hit.statement.year or 1)
                hits[position] = hit._replace(statement=shown)
        return hits

    def _line(self, start: int, question: Question, scores: Scores) -> list[int]:
        line = [start]
        while (row := self._step(line, line[0], question, scores, later=True)) is not None:
            line.insert(0, row)
        while (row := self._step(line, line[-1], question, scores, later=False)) is not None:
            line.append(row)
        return line

    def _step(
        self, line: list[int], end: int, question: Question, scores: Scores, *, later: bool
    ) -> int | None:
        """The counterpart of the passage at one end of the line, in the nearest edition that has one."""
        added, statement = self._added, self._added.statement(end)
        editions = (self._later if later else self._earlier).get(statement.source.id, [])
        options = {self._best_in(name, scores): 1.0 for name in self._related(editions, question)}
        links = self._timeline.links_from(statement) if later else self._timeline.links_to(statement)
        for link in links:
            if isinstance(row := link.newer if later else link.older, int):
                options[row] = np.inf if link.is_confirmed and scores[row] else LINKED
        seen = {added.name_of(row) for row in line}
        least = COUNTERPART * max(scores[row] for row in line)
        rows = [row for row in options if scores[row] >= least and added.name_of(row) not in seen]
        if not rows:
            return None
        best = max(rows, key=lambda row: scores[row] * options[row])
        # Of a chain of three, the middle edition comes first even where the last one scores higher.
        between = {name for name, _ in (self._earlier if later else self._later).get(added.name_of(best), [])}
        nearer = [row for row in rows if added.name_of(row) in between]
        return max(nearer, key=lambda row: scores[row] * options[row], default=best)
