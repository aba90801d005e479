"""Score the passages of added documents against a question."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.knowledge.base import KnowledgeBase
from bot.knowledge.schema import AgeRange
from bot.retrieval.added import AddedDocuments
from bot.retrieval.bm25 import Scores
from bot.retrieval.documents.index import NO_AGES, group_term
from bot.retrieval.documents.wording import ages as ages_in
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.language.vocabulary import Vocabulary, concept_term
from bot.retrieval.ranking import SUPPOSED_AGE
from bot.retrieval.statements import Statement

# How much a term of the question counts, by its kind.
ASPECT = 0.6
WORD = 0.7
ORDINARY = 0.4  # "need" and "eat" are rare in guidelines, but say little in a question
BESIDE_A_SUBJECT = 0.6  # a food, where a nutrient is named too
PEOPLE = 0.6

# Where it is found.
IMPLIED = 0.8  # in every passage of a document that is about it
REPEATED = 0.5  # the share that such a term loses in the passage's own text
IN_LABEL = 1.0
IN_LEAD = 0.3

# Factors on the sum.
DEVOTED = 0.3  # gained where the document's title names the question's topic
WORTH = 2  # an exponent
WITH_A_FIGURE = 1.15
FOR_THEIR_AGE = 1.15
FOR_ANOTHER_AGE = 0.7
FOR_AN_UNSTATED_AGE = 0.8
FOR_ANOTHER_GROUP = 0.7

_NARROW_MONTHS = 20 * 12
_TERMS_REMEMBERED = 4096
_AGES_REMEMBERED = 32


def _works(added: AddedDocuments) -> NDArray[np.intp]:
    """A number for each document, equal for editions on one subject."""
    positions = {name: position for position, name in enumerate(added.names)}
    works = np.arange(len(positions))
    for newer, older, topics in added.discovery.takeovers:
        if not topics and newer in positions and older in positions:
            works[works == works[positions[newer]]] = works[positions[older]]
    return works


def _ages(added: AddedDocuments) -> NDArray[np.float32]:
    """Each passage's ages; its document's, if it names none itself."""
    ages = added.index.ages.copy()
    for name, span in added.spans.items():
        if of_document := ages_in(added.shelf.editions[name].identity.title or ""):
            own = ages[span.start : span.stop]
            own[(own == NO_AGES).all(axis=1)] = of_document
    return ages


class PassageRanker:
    def __init__(self, added: AddedDocuments, kb: KnowledgeBase, vocabulary: Vocabulary) -> None:
        self._index = index = added.index
        self._vocabulary = vocabulary
        self._work = _works(added)
        self._descriptions = [group for group in kb.groups.values() if group.is_description]
        self._groups = [
            g.id for g in kb.groups.values() if not g.is_description and group_term(g.id) in index.titles
        ]
        self._groups_of_rows = {
            g.id for g in kb.groups.values() if not g.is_description and group_term(g.id) in index.labels
        }
        worth = np.array([passage.worth for passage in index.passages], np.float32) ** WORTH
        self._worth = worth * np.where(index.has_figure, WITH_A_FIGURE, 1).astype(np.float32)
        self._spans, self._span_of = np.unique(_ages(added), axis=0, return_inverse=True)
        self._span_of = self._span_of.ravel()
        self._document_of = index.document_of.astype(np.intp)
        self._worth_at = lru_cache(_AGES_REMEMBERED)(self._find_worth_at)
        self.about = lru_cache(_TERMS_REMEMBERED)(self._find_about)
        self._column = lru_cache(_TERMS_REMEMBERED)(self._find_column)

    def _find_about(self, term: str) -> Scores:
        """For each document. Editions share their subject, whichever words each has for it."""
        documents, strength = self._index.subjects.postings(term)
        most = np.zeros(len(self._work), np.float32)
        np.maximum.at(most, self._work[documents], strength)
        return most[self._work]

    def _find_column(self, term: str) -> tuple[NDArray[np.intp], Scores, Scores]:
        """The passages that hold a term, what it counts for in each, and in every passage of each document.

        A row of a table says "Cheese", and leaves it to its document to say what the table is for.
        """
        index, about = self._index, self.about(term)
        idf = index.text.idf(term)
        rows, strength = index.text.postings(term)
        own = strength * (1 - REPEATED * about)[index.document_of[rows]]
        for matrix, weight in ((index.labels, IN_LABEL), (index.leads, IN_LEAD)):
            holders, share = matrix.postings(term)
            held = index.text.holds(term, holders)
            own[rows.searchsorted(holders[held])] += weight * idf * share[held]
        return rows.astype(np.intp), own, IMPLIED * idf * about

    def _people_terms(self, person: Person) -> dict[str, float]:
        described = [
            group.id
            for group in self._descriptions
            if (group.ages and person.is_child and person.ages and group.ages.overlaps(person.ages))
            or (group.sex and not group.ages and group.sex == person.sex and not person.is_child)
        ]
        return {group_term(name): PEOPLE / len(described) for name in described} | {
            group_term(name): PEOPLE for name in person.groups
        }

    def query(self, question: Question) -> dict[str, float]:
        kinds = {name: self._vocabulary.concepts[name].kind for name in question.own_subjects}
        items = (
            [name for name, kind in kinds.items() if kind == "item"] if "subject" in kinds.values() else []
        )
        factors = {
            **{t: WORD * min(1, ORDINARY + word.rarity) for word in question.words for t in word.terms},
            **dict.fromkeys(map(concept_term, question.aspects), ASPECT),
            **dict.fromkeys(map(concept_term, items), BESIDE_A_SUBJECT),
        }
        return self._people_terms(question.person) | {
            term: weight * factors.get(term, 1 if term[0] == "#" else WORD)
            for term, weight in question.weights.items()
        }

    def scores(self, question: Question) -> Scores:
        index = self._index
        scores = np.zeros(index.text.size, np.float32)
        implied = np.zeros(index.subjects.size, np.float32)
        for term, weight in self.query(question).items():
            if term in index.text or term in index.titles:
                rows, own, in_document = self._column(term)
                np.add.at(scores, rows, weight * own)
                implied += weight * in_document
        rows = np.flatnonzero(scores > 0)
        documents, person = self._document_of[rows], question.person
        fitted = (scores[rows] + implied[documents]) * self._fit_of_documents(question)[documents]
        scores[rows] = fitted * self._worth_at(person.ages, person.is_child)[rows]
        for name in self._groups_of_rows - question.person.groups - question.topics.keys():
            scores[index.labels.holders(group_term(name))] *= FOR_ANOTHER_GROUP
        return scores

    def _fit_of_documents(self, question: Question) -> Scores:
        titles = self._index.titles
        devoted = np.zeros(titles.size, np.float32)
        for name, weight in question.topics.items():
            rows = titles.holders(concept_term(name))
            devoted[rows] = np.maximum(devoted[rows], weight)
        factor: Scores = 1 + DEVOTED * devoted
        others = (
            name for name in self._groups if name not in question.person.groups | question.topics.keys()
        )
        factor[titles.holding_any(map(group_term, others))] *= FOR_ANOTHER_GROUP
        return factor

    def _find_worth_at(self, ages: AgeRange | None, is_child: bool) -> Scores:
        return self._worth * self._fit_of_ages(ages, is_child).take(self._span_of)

    def _fit_of_ages(self, stated: AgeRange | None, is_child: bool) -> Scores:
        low, high = self._spans.T
        ages = stated or SUPPOSED_AGE
        overlaps = (low < ages.high) & (ages.low < high)
        if not stated:
            return np.where(overlaps, 1, FOR_AN_UNSTATED_AGE).astype(np.float32)
        narrow = high - low < _NARROW_MONTHS if is_child else low > 0
        return np.where(overlaps, np.where(narrow, FOR_THEIR_AGE, 1), FOR_ANOTHER_AGE).astype(np.float32)

    def named_by_label(self, question: Question, statement: Statement) -> set[str]:
        """The concepts in the question that head this table row."""
        rows = np.array([] if statement.row is None else [statement.row], np.int32)
        terms = map(concept_term, question.own_subjects)
        return {term for term in terms if self._index.labels.holds(term, rows).any()}
