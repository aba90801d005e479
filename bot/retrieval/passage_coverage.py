"""Does a passage speak of what was asked, or is it merely the nearest thing?"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from bot.retrieval.bm25 import Scores
from bot.retrieval.documents.index import PassageIndex
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.question import Question
from bot.retrieval.language.tokens import word_terms
from bot.retrieval.language.vocabulary import Vocabulary, concept_term
from bot.retrieval.relevance import IN_BACKGROUND

Wanted = Mapping[tuple[str, ...], float]  # each thing asked of, as the terms of which any one will do

AN_EXAMPLE = 0.25  # a food, in a question about a nutrient
ITS_KIND = 0.7  # for naming sweeteners where the question names stevia
LOST_TO_A_WORD = 0.27  # for each rare word of the question that a passage lacks
UNTRANSLATED = 0.5  # of that, for a word that a passage in the other language could never hold
ABOUT_EDITIONS = 0.5  # and in a question about change, which tells of where the asker heard the old advice
_ORDINARY_WORD = 0.1
_LEAST_TO_GO_ON = 0.5  # one ordinary word in common is no answer


class Coverage:
    def __init__(self, index: PassageIndex, vocabulary: Vocabulary, about: Callable[[str], Scores]) -> None:
        self._index = index
        self._vocabulary = vocabulary
        self._about = about
        self._has_chinese = any("\u3400" <= term[0] <= "\u9fff" for term in index.subjects.terms)

    def _subjects(self, question: Question) -> Wanted:
        concepts = self._vocabulary.concepts
        names_a_topic = any(concepts[name].kind != "item" for name in question.own_subjects)
        wanted = {}
        for name, emphasis in question.subjects.items():
            concept = concepts[name]
            is_item = concept.kind == "item"
            above = [n for n in self._vocabulary.broader([name]) if is_item or n in question.subjects]
            plain = word_terms([word for word in concept.en[:2] if word.isalpha()])
            weight = (1 if emphasis == 1 else IN_BACKGROUND) * (
                AN_EXAMPLE if is_item and names_a_topic else 1
            )
            wanted[(*map(concept_term, above), *plain)] = weight
        return wanted

    def _words(self, question: Question) -> Wanted:
        return {
            word.terms: (_ORDINARY_WORD + word.rarity)
            * (1 if word.is_asked else IN_BACKGROUND)
            * (1 if self._has_chinese or word.terms[0].isascii() or not question.subjects else UNTRANSLATED)
            for word in question.words
        }

    def _held(self, wanted: Wanted, rows: Sequence[int]) -> Scores:
        chosen = np.array(rows, np.int32)
        documents = self._index.document_of[chosen]
        total = np.zeros(len(chosen), np.float32)
        for terms, weight in wanted.items():
            held = None
            for term in (term for term in terms if term in self._index.text or term in self._index.titles):
                there = np.maximum(self._about(term)[documents], self._index.text.holds(term, chosen))
                if term[0] == "#" and term != terms[0]:
                    there *= ITS_KIND
                held = there if held is None else np.maximum(held, there)
            if held is not None:
                total += weight * held
        return total

    def of(self, question: Question, rows: Sequence[int]) -> list[float]:
        """For each passage, from 0 to 1."""
        subjects, words = self._subjects(question), self._words(question)
        held, asked = self._held(words, rows), sum(words.values())
        if subjects:
            cost = LOST_TO_A_WORD * (1 if question.timing.intent is Intent.CURRENT else ABOUT_EDITIONS)
            shares = self._held(subjects, rows) / sum(subjects.values()) * (1 - cost * (asked - held))
            shares *= [self._index.passages[row].form != "apparatus" for row in rows]
        else:
            shares = held / max(asked, _LEAST_TO_GO_ON)
        return [max(0.0, share) for share in shares.tolist()]
