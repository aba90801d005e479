"""Score the written recommendations against a question."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.knowledge.schema import AgeRange, Audience, Recommendation, Table
from bot.retrieval.bm25 import K1, Scores, TermMatrix
from bot.retrieval.language.people import ADULT, Person
from bot.retrieval.language.question import Question
from bot.retrieval.language.vocabulary import Vocabulary, concept_term
from bot.retrieval.statements import Statement

PHRASING_SHARE = 0.4  # of the match; the rest is BM25 over the whole entry
STANDING = 0.05  # for each doubling of the documents that rule on a point
STANDING_FOR_A_BARE_TOPIC = 0.4
SECOND_TOPIC = 0.85
OFF_TOPIC = 0.6
IN_PASSING = 0.85  # mainly about something else, where other statements are mainly about what is asked
KIND_PRIOR = {"recommendation": 1.0, "remark": 0.9, "ceiling": 0.8, "finding": 0.85, "policy": 0.55}
GIVES_THE_AMOUNT = 1.25  # where one is asked for
GIVES_THE_LIMIT = 1.25
HAS_THEIR_ROW = 1.25

SUPPOSED_AGE = AgeRange(30 * 12, 31 * 12)
FOR_THEIR_GROUP = 1.35
FOR_THEIR_AGE = 1.4
FOR_ANOTHER_GROUP = 0.45
FOR_AN_UNSTATED_AGE = 0.5
FOR_OTHERS = 0.3


def _phrasings(rec: Recommendation) -> list[str]:
    return [rec.title.en, rec.title.zh, *rec.asked_as.both]


def build_matrices(recs: Sequence[Recommendation], vocabulary: Vocabulary) -> dict[str, TermMatrix]:
    """`entries` has a BM25 row for each recommendation, `phrasings` a unit vector for each way to ask."""
    phrasings = [[vocabulary.terms(text) for text in _phrasings(rec)] for rec in recs]
    entries = TermMatrix.bm25(
        [
            vocabulary.terms(f"{rec.text.en}\n{rec.text.zh}")
            + [term for terms in asked + asked[:2] for term in terms]
            + [concept_term(topic) for topic in rec.topics * 3]
            for rec, asked in zip(recs, phrasings, strict=True)
        ]
    )
    idf = {term: entries.idf(term) for term in entries.terms}
    vectors = []
    for terms in (terms for asked in phrasings for terms in asked):
        vector = {term: idf[term] * (1 if term[0] == "#" else 0.6) for term in terms}
        length = math.hypot(*vector.values())
        vectors.append({term: weight / length for term, weight in vector.items()})
    titles = TermMatrix.from_rows([dict.fromkeys(asked[0] + asked[1], 1) for asked in phrasings])
    return {"entries": entries, "titles": titles, "phrasings": TermMatrix.from_rows(vectors)}


def fit(audience: Audience, person: Person) -> float:
    """How well a rule suits the person. Told nothing, we suppose an adult."""
    if person.is_outside(audience):
        return FOR_OTHERS
    if audience.groups:
        return FOR_THEIR_GROUP if person.groups.intersection(audience.groups) else FOR_ANOTHER_GROUP
    if audience.ages is None:
        return 1.0
    if person.ages is None:
        return 1.0 if audience.ages.overlaps(SUPPOSED_AGE) else FOR_AN_UNSTATED_AGE
    return FOR_THEIR_AGE if audience.ages.high < math.inf or audience.ages.low >= ADULT.high else 1.0


def has_row_for(table: Table, person: Person) -> bool:
    return any(
        not person.is_outside(row)
        and (not person.groups.isdisjoint(row.groups) if row.groups else person.ages)
        for row in table.rows
    )


def _telling_aspects(titles: TermMatrix, vocabulary: Vocabulary) -> NDArray[np.str_]:
    """The rarest aspect in each title: "daily upper limit" is about the limit, not the daily amount."""
    aspects = [name for name, concept in vocabulary.concepts.items() if concept.kind == "aspect"]
    telling = np.full(titles.size, "", np.array(["", *aspects]).dtype)
    for name in sorted(aspects, key=lambda name: (titles.idf(concept_term(name)), name)):
        telling[titles.holders(concept_term(name))] = name
    return telling


@dataclass(frozen=True)
class Ranking:
    """A value for each statement, in the ranker's order."""

    match: Scores  # wording alone, from 0 to about 1
    score: Scores  # everything, the person included


class Ranker:
    def __init__(
        self, statements: Sequence[Statement], matrices: Mapping[str, TermMatrix], vocabulary: Vocabulary
    ) -> None:
        recs = [statement.written for statement in statements if statement.written]
        self.entries = matrices["entries"]
        self._phrasings = matrices["phrasings"]
        self.titles = matrices["titles"]
        self._named_by = TermMatrix.from_rows(
            [{name: 1} for name in _telling_aspects(self.titles, vocabulary).tolist()]
        )
        self._gives_amount = np.array([bool(rec.amount or rec.table) for rec in recs], np.bool_)
        self._tables = {row: rec.table for row, rec in enumerate(recs) if rec.table}
        self._main_topics = TermMatrix.from_rows([{rec.topics[0]: 1} for rec in recs])
        self._is_ceiling = np.array([rec.kind == "ceiling" for rec in recs], np.bool_)
        self._is_policy = np.array([rec.kind == "policy" for rec in recs], np.bool_)
        self._first_phrasing = np.cumsum([0, *(len(_phrasings(rec)) for rec in recs)])[:-1]
        self.topics = TermMatrix.from_rows(
            [dict.fromkeys(rec.topics, SECOND_TOPIC) | {rec.topics[0]: 1} for rec in recs]
        )
        self._prior = np.array([KIND_PRIOR[rec.kind] for rec in recs], np.float32)
        # The points that many documents rule on are the ones that people mean.
        documents = Counter(point for point, _ in {(s.point, s.source.id) for s in statements})
        self._standing = np.array(
            [math.log2(documents[rec.point]) * rec.is_a_rule for rec in recs], np.float32
        )
        numbers: dict[Audience, int] = {}
        self._audience = np.array(
            [numbers.setdefault(rec.applies_to, len(numbers)) for rec in recs], np.int32
        )
        self._audiences = list(numbers)
        self._suits_anyone = np.array([fit(audience, Person()) for audience in numbers], np.float32)

    def _suits(self, person: Person) -> Scores:
        if not person:
            return self._suits_anyone
        return np.array([fit(audience, person) for audience in self._audiences], np.float32)

    def rank(self, question: Question) -> Ranking:
        known = {term: weight for term, weight in question.weights.items() if term in self.entries}
        if not known:
            nothing = np.zeros(self.entries.size, np.float32)
            return Ranking(nothing, nothing)
        vector = {term: weight * self.entries.idf(term) for term, weight in known.items()}
        bm25 = self.entries.scores(known)
        cosine = np.maximum.reduceat(self._phrasings.scores(vector), self._first_phrasing)
        match = (1 - PHRASING_SHARE) * bm25 / (sum(vector.values()) * (K1 + 1))
        match += PHRASING_SHARE * cosine / math.hypot(*vector.values())

        topic = np.zeros_like(match)
        for name, weight in question.topics.items():
            rows, strength = self.topics.postings(name)
            topic[rows] = np.maximum(topic[rows], weight * strength)
        on_topic = OFF_TOPIC + (1 - OFF_TOPIC) * topic / topic.max() if topic.any() else 1
        suits = self._suits(question.person)
        is_mainly = self._main_topics.holding_any(question.asked_topics)
        score = match * on_topic * self._priors(question, is_mainly) * suits[self._audience]
        if question.wants_amount or (question.is_bare and not question.words):
            # An upper limit is not the amount to get, unless it is what was asked for.
            is_unasked = self._is_ceiling & ~self._named_by.holding_any(question.aspects)
            gives_it = self._gives_amount & is_mainly & (question.wants_limit | ~is_unasked)
            score *= np.where(gives_it, GIVES_THE_AMOUNT, 1)
            for row, table in self._tables.items():
                if is_mainly[row] and has_row_for(table, question.person):
                    score[row] *= max(1, HAS_THEIR_ROW / suits[self._audience[row]])
        return Ranking(match, score)

    def _priors(self, question: Question, is_mainly: NDArray[np.bool_]) -> Scores:
        """`is_mainly` marks the statements whose main topic is one of the question's."""
        # A side note stops being one when its title is the very thing asked, such as an upper limit.
        # A policy is for governments and makers, so it takes its own topic to ask for it.
        is_asked_for = np.where(self._is_policy, is_mainly, self._named_by.holding_any(question.aspects))
        is_about_it = self._main_topics.holding_any(question.subjects)
        is_nearest = is_about_it if is_about_it.any() else is_mainly
        standing = np.where(is_nearest & question.is_bare, STANDING_FOR_A_BARE_TOPIC, STANDING)
        priors: Scores = np.where(is_asked_for, 1, self._prior) * (1 + self._standing * standing)
        if question.wants_limit:
            priors[self._is_ceiling & is_mainly] = GIVES_THE_LIMIT
        if is_mainly.any():
            priors[~is_mainly] *= IN_PASSING
        return priors
