"""The nutrients, foods, conditions and bodies that a sentence names."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.knowledge.base import KnowledgeBase, load_knowledge
from bot.retrieval.graph.names import Names
from bot.retrieval.language.script import fold, rx
from bot.retrieval.language.tokens import tokenize, with_offsets, word_terms
from bot.retrieval.language.vocabulary import Vocabulary

SALT = "salt"  # one concept with sodium in the glossary, but it weighs 2.5 times as much
SALT_AND_SODIUM = frozenset({SALT, "sodium"})
_NO_SUBJECT = frozenset({"energy", "supplements", "micronutrients", "breastfeeding", "complementary-feeding"})

# Whom a model may credit. Capitals count, since "who" and "us" are words too.
_BODIES = {
    "who": r"WHO|(?i:world health organi[sz]ation)|世界衛生組織|世衛",
    "tw": r"(?i:taiwan(?:ese)?)|HPA|MOHW|TFDA|台灣|國健署|國民健康署|衛福部|衛生福利部|食藥署",
    "us": r"US|U\.S\.|USA|USDA|HHS|DGA|United States|Americans?(?! [A-Z])|美國(?!.{1,5}[協學]會)",
    "fao": r"FAO|糧農組織",
    "fda": r"FDA|Food and Drug Administration",
    "cdc": r"CDC|Centers for Disease|疾管署",
    "nih": r"NIH|National Institutes? of \w+|NASEM|IOM",
    "uk": r"NHS|NICE|SACN|UK|英國",
    "eu": r"EFSA|European Food Safety|歐盟",
    "aha": r"AHA|American Heart|美國心臟",
    "ada": r"ADA|American Diabetes|美國糖尿病",
    "aap": r"AAP|American Academy|美國兒科",
    "harvard": r"Harvard|哈佛",
    "mayo": r"Mayo Clinic|梅約",
    "journal": r"Lancet|JAMA|BMJ|NEJM|Cochrane|PubMed|Wikipedia|WebMD|Healthline|刺胳針|維基百科",
}
_EDGE = "(?:(?<![A-Za-z])|(?![A-Za-z]))"  # not inside an English word
_BODY = f"{_EDGE}(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _BODIES.items())})s?{_EDGE}"


class Named(NamedTuple):
    id: str
    kind: str  # nutrient, food or condition
    start: int
    end: int


def bodies(folded: str) -> list[Named]:
    found = rx(_BODY).finditer(folded)
    return [Named(str(match.lastgroup), "body", *match.span()) for match in found]


class Glossary:
    def __init__(self, kb: KnowledgeBase, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._kb = kb

    @functools.cached_property
    def names(self) -> Names:
        return Names(self._kb, self._vocabulary)

    def find(self, folded: str) -> list[Named]:
        """`folded` must be as `joined` leaves it, or the places are off."""
        tokens, starts = tokenize(folded), with_offsets(folded)[1]
        found = []
        for mention in self._vocabulary.lexicon.find(tokens):
            concept = self._vocabulary.concepts[mention.id]
            start, end = starts[mention.start], starts[mention.end - 1] + len(tokens[mention.end - 1])
            if concept.category and concept.id not in _NO_SUBJECT:
                is_salt = concept.id == "sodium" and re.search("(?i)salt|盐|chloride|氯", folded[start:end])
                found.append(Named(SALT if is_salt else concept.id, concept.category, start, end))
        return found

    def wider(self, ids: Iterable[str]) -> set[str]:
        own = set(ids)
        return own | self._vocabulary.broader(own & self._vocabulary.concepts.keys()).keys()

    def are_related(self, first: Iterable[str], second: Iterable[str]) -> bool:
        """Whether one names the other or a kind of it. Two kinds of one thing are not related."""
        one, other = set(first), set(second)
        return bool(self.wider(one) & other or self.wider(other) & one)

    def is_nutrient(self, name: str) -> bool:
        concept = self._vocabulary.concepts.get(name)
        return concept is None or concept.category == "nutrient"

    def words(self, text: str) -> frozenset[str]:
        """With the foods that it names, which are the same in both languages."""
        foods = (name.id for name in self.find(joined(fold(text))) if name.kind == "food")
        return frozenset({*words_of(text), *(f"#{food}" for food in foods)})

    def concepts_in(self, text: str) -> set[str]:
        """All but aspects, such as "how much"."""
        found = (mention.id for mention in self._vocabulary.lexicon.find(tokenize(fold(text))))
        return {name for name in found if self._vocabulary.concepts[name].kind != "aspect"}

    def terms(self, text: str) -> set[str]:
        return set(self._vocabulary.terms(text))


def joined(folded: str) -> str:
    return with_offsets(folded)[0]


def words_of(text: str) -> set[str]:
    return {term for term in word_terms(tokenize(fold(text))) if not term[0].isdigit()}


@functools.cache
def _built_in() -> KnowledgeBase:
    return load_knowledge()


_GLOSSARIES: dict[str, Glossary] = {}


def glossary_of(kb: KnowledgeBase | None, vocabulary: Vocabulary | None = None) -> Glossary:
    kb = kb or _built_in()
    if kb.fingerprint not in _GLOSSARIES:
        _GLOSSARIES[kb.fingerprint] = Glossary(kb, vocabulary or Vocabulary(kb.concepts))
    return _GLOSSARIES[kb.fingerprint]
