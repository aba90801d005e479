"""Read a question: its subject, the person it is about, and the time it asks about."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate

from bot.knowledge.base import KnowledgeBase
from bot.retrieval.language import everyday
from bot.retrieval.language.intent import read_timing
from bot.retrieval.language.lexicon import Lexicon, Mention
from bot.retrieval.language.parties import PeopleReader
from bot.retrieval.language.question import Question, Word
from bot.retrieval.language.script import fold
from bot.retrieval.language.spelling import Speller
from bot.retrieval.language.tokens import BREAK, is_han, tokenize, word_terms
from bot.retrieval.language.vocabulary import Vocabulary, concept_term

# How much each kind of term counts in a query.
BACKGROUND = 0.6  # in a clause that sets the scene, not one that asks
BROADER = 0.7  # for each step up the glossary
WORDING = 0.5  # the words that named a concept or a person
NUMBER = 0.7
ASPECT = 0.8

_ASKS = re.compile(
    r"^(?:(?:so|and|but|also|ok|then) )*"
    r"(?:is|are|was|were|do|does|did|can|could|should|would|will|has|have|am|any)\b"
    r"|\b(?:how|whats?|which|when|why|where)\b|[吗呢哪啥]|(?<![十好] )几|多 少|多 久|什 么|怎|如 何"
    r"|是 否|(\S) [不没] \1"
)
_REQUESTS = re.compile(
    r"\?|\b(?:advice|tips?|help|tell me|diet|foods?|eat|avoid|ideas|suggestions?|recipes?)\b"
    r"|建议|注意|请问|想问|饮食|禁忌|推荐|点子|食谱"
)
_WANTS_AMOUNT = re.compile(
    r"\bhow (?:much|many)\b|\b(?:requirements?|rda|daily (?:intake|amount))\b|多少|几(?![岁个点])|[取议要]量"
)
_WANTS_LIMIT = re.compile(
    r"\b(?:safe(?:ly)?|too (?:much|many|high)|toxic\w*|overdos\w+|\d[\d,]* ?(?:iu|mg|mcg)\b.*\bok(?:ay)?)\b"
    r"|安全|过量|中毒|太[多高]|\d ?(?:iu|mg|毫克|微克|单位).{0,4}可以"
)
_WANTS_FIGURE = re.compile(
    r"\b(?:how many|in|per) (?:mg|milligram|gram|g\b|mcg|iu|ml|kg)|(?:几|多少) ?(?:毫|微|公?克|mg)"
)
_WANTS_CONTENTS = re.compile(
    r"\bhow (?:much|many) [\w ]{1,25}? (?:is |are )?(?:there )?in "
    r"(?!a day|1 day|one day|a week|pregnan|my diet|the diet|total|grams|mg)"
    r"|\bhow (?:much|many) [\w ]{1,25} (?:does|do) (?!i\b|we\b|you\b)[\w ]+ (?:have|contain)"
    r"|\bcontent of\b|^\w+ in an? "
    r"|含量|含有?多少|(?<![要该能以])有(?:多少|几)|热量(?:是|有)?(?:多少|高|几)|(?<![要吃取])几大?卡"
)
_AGE_WORD = re.compile(
    r"\d.*|year|yr|yo|y|o|month|mo|m|f|week|wk|age|turn|[岁周个月大半一二两三四五六七八九十]+"
)
_SPACE_IN_CHINESE = re.compile(r"(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f])")  # it does a comma's work


def _raise_to(weights: dict[str, float], terms: Iterable[str], weight: float) -> None:
    for term in terms:
        weights[term] = max(weights.get(term, 0), weight * (NUMBER if term[0].isdigit() else 1))


def _asking(tokens: Sequence[str]) -> list[bool]:
    """For each token, whether it stands in a clause that asks something."""
    asks = [bool(_ASKS.search(clause.strip())) for clause in " ".join(tokens).lower().split(BREAK)]
    return [asks[clause] for clause in accumulate(token == BREAK for token in tokens)]


def _positions(mentions: Iterable[Mention]) -> set[int]:
    return {i for mention in mentions for i in range(mention.start, mention.end)}


def _only(tokens: Sequence[str], positions: Collection[int]) -> list[str]:
    return [token if i in positions else BREAK for i, token in enumerate(tokens)]


class QuestionReader:
    def __init__(self, kb: KnowledgeBase, vocabulary: Vocabulary, is_known: Callable[[str], bool]) -> None:
        self._vocabulary = vocabulary
        self._is_known = is_known
        self._people = PeopleReader(kb.groups)
        self._authorities = Lexicon((a.id, a.terms.both) for a in kb.authorities.values())
        self._speller = Speller([*vocabulary.lexicon.phrases, *self._people.lexicon.phrases], is_known)

    def read(self, text: str, this_year: int) -> Question:
        folded = fold(text)
        punctuated = _SPACE_IN_CHINESE.sub(",", folded)
        tokens = self._mended(tokenize(punctuated))
        asking = _asking(tokens)
        asks = any(asking)
        emphasis = [1.0 if here or not asks else BACKGROUND for here in asking]
        mentions = self._concepts(tokens)
        about, others, describing = self._people.read(punctuated, tokens, asking)
        person = about.person
        timing = read_timing(folded, this_year)
        # In a message that is all capitals, "WHO" and "US" are a shout and not a name.
        named = [] if folded.isupper() and folded.isascii() else list(self._authorities.find(tokens))

        weights: dict[str, float] = {}
        subjects: dict[str, float] = {}
        topics: dict[str, float] = {}
        aspects: set[str] = set()
        own: set[str] = set()
        for mention in mentions:
            weight = emphasis[mention.start]
            if self._vocabulary.concepts[mention.id].kind == "aspect":
                aspects.add(mention.id)
                _raise_to(weights, [concept_term(mention.id)], weight * ASPECT)
                continue
            if describing.isdisjoint(_positions([mention])):
                own.add(mention.id)
            else:
                weight = BACKGROUND
            _raise_to(subjects, [mention.id], weight)
            for name, steps in self._vocabulary.broader([mention.id]).items():
                _raise_to(topics, [name], weight * BROADER**steps)
                _raise_to(weights, [concept_term(name)], weight * BROADER**steps)

        words: list[Word] = []
        for level in sorted(set(emphasis)):
            here = {i for i, weight in enumerate(emphasis) if weight == level} - _positions(named)
            rest = _only(tokens, here - describing - _positions(mentions))
            _raise_to(weights, word_terms(_only(tokens, here)), level * WORDING)
            _raise_to(
                weights, (t for t in word_terms(rest) if not (person and _AGE_WORD.fullmatch(t))), level
            )
            for word in everyday.words(rest):
                terms = tuple(word_terms(tokenize(word)))
                if terms and not (person and _AGE_WORD.fullmatch(terms[0])):
                    words.append(Word(terms, everyday.rarity(word), level == 1))
        for year in timing.years:
            weights.pop(str(year), None)

        age_terms = filter(_AGE_WORD.fullmatch, weights if person else ())
        return Question(
            weights=weights,
            subjects=subjects,
            topics=topics,
            own_subjects=frozenset(own),
            aspects=frozenset(aspects),
            words=tuple(words),
            person=person,
            person_terms=frozenset([*word_terms(_only(tokens, describing)), *age_terms]),
            about=about,
            others=others,
            asks=asks or bool(_REQUESTS.search(folded.lower())),
            timing=timing,
            authorities=tuple(dict.fromkeys(mention.id for mention in named)),
            wants_amount=bool(_WANTS_AMOUNT.search(folded.lower())),
            wants_limit=bool(_WANTS_LIMIT.search(folded.lower())),
            wants_figure=bool(_WANTS_FIGURE.search(folded.lower())),
            wants_contents=bool(_WANTS_CONTENTS.search(folded.lower())),
        )

    def _names(self, tokens: Sequence[str]) -> set[int]:
        return _positions([*self._vocabulary.lexicon.find(tokens), *self._people.lexicon.find(tokens)])

    def _mended(self, tokens: list[str]) -> list[str]:
        """A repair stands only if it completes a name."""
        mended = self._speller.mend(tokens, self._names(tokens))
        named = self._names(mended) if mended != tokens else ()
        return [mended[i] if i in named else token for i, token in enumerate(tokens)]

    def _concepts(self, tokens: Sequence[str]) -> list[Mention]:
        mentions = list(self._vocabulary.lexicon.find(tokens))
        taken = _positions(mentions)

        def is_part_of_another_word(at: int) -> bool:
            """鐵 in 高鐵, high-speed rail, is not iron."""
            free = [
                i for i in (at - 1, at + 1) if 0 <= i < len(tokens) and i not in taken and is_han(tokens[i])
            ]
            pairs = [tokens[min(i, at)] + tokens[max(i, at)] for i in free]
            return any(
                everyday.is_word(pair) and word_terms(pair) == [pair] and not self._is_known(pair)
                for pair in pairs
            )

        return [
            m
            for m in mentions
            if not (m.end == m.start + 1 and is_han(tokens[m.start]) and is_part_of_another_word(m.start))
        ]
