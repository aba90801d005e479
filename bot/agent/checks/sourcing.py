"""Whether a sentence is true to the sources that it cites, names or draws on."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from bot.agent.checks.figures.reading import Reading
from bot.agent.checks.form import LINK, MARK
from bot.agent.checks.model import Fault, Grounds, Source
from bot.agent.checks.sentences import sentences
from bot.agent.checks.terms import SALT_AND_SODIUM, Glossary, Named, bodies, joined, words_of
from bot.retrieval.graph.model import Stance
from bot.retrieval.graph.reading import grammar_of
from bot.retrieval.graph.stances import read_advice
from bot.retrieval.language.script import detect_language, fold, rx

COVERED = 0.5  # the share of a sentence's terms that must be in a text for it to say no more than that text
_BARELY = 0.2

_PAST = (
    r"\b(?:used to|previous\w*|earlier|former\w*"
    r"|(?<!-)(?<!or )(?<!and )(?<!years )(?<!months )old(?:er)?(?! (?:people|adults|children|age|than))"
    r"|replac(?:ed|es|ing)|superseded|outdated|withdrawn|no longer|was|were|had|once|back then|at the time"
    r"|until|before|originally|dropped"
    r"|(?:changed|went|moved|down|up|shifted) from|rose|fell|lowered|raised|in place of|became|said|advised"
    r"|gave|set"
    r"|allowed|in the past)\b"
    r"|以前|過去|先前|之前|舊|原本|原先|原來|曾|當時|早期|取代|不再|過時|改為|改成|取消"
)
_WITHDRAWN = (
    r"replaced|no longer|outdated|superseded|dropped|not (?:repeated|kept|carried)|取代|不再|過時|改[為成]"
    r"|取消"
    r"|沒有(?:沿用|再列)|調[降升整]|[下上]修"
)
_PRESENT = (
    r"\b(?:now(?:adays)?|current\w*|today|still|in force|latest|these days)\b|現在|現行|目前|如今|最新|新版"
    r"|(?<!料)仍(?![需不])|依然"
)
_EFFECT = (
    r"\b(?:caus|prevent|risk|protect|lower|rais|increas|reduc|help|treat|ward|fight|lead)|預防|導致|造成"
    r"|風險|降低"
    r"|改善|有助|避免|以免"
)
_IS_SILENT = (
    r"\b(?:no|(?:not|doesnt|dont) \w+(?: an?y?)?) (?:\w+ )?(?:figure|number|amount|limit)|沒有.{0,4}(?:數字"
    r"|數量|上限|標準)"
)
_NEGATION = r"\b(?:no|not|nor|never|little|unclear|uncertain|doesnt|dont)\b|沒有|無|不[會能影確]|未"
_NO_EFFECT = (
    r"\b(?:(?:does|do|will) not|doesnt|dont|wont) (?:really )?(?:affect|raise|lower|cause|harm|matter)"
    r"|\bno (?:effect|link|impact)|不會?(?:影響|造成|導致|升高)|沒有(?:影響|關係)|無關"
)
_PRAISES = (
    r"(?:\w+ ){0,2}?(?:helps?|(?:is|are) (?:\w+ )?(?:good|great|healthy|recommended|beneficial))\b"
    r"|.{0,2}(?:有助|有益|很健康|可以幫)"
)
_STUDY = (
    r"\b(?:a|1|the|new|recent|\d{4}) (?:[a-z\d]+ ){0,2}(?:study|trial|meta-analysis|paper(?= (?:by|in|from"
    r"|found|show))|survey)\b"
    r"|\bet al\b|\bjournal of|\bpublished in"
    r"|\b(?:studies|research|researchers|scientists) (?:have |has )?(?:shows?|shown|found|proves?|confirms?"
    r"|says?)"
    r"|研究(?:顯示|指出|發現|證實|表明)|期刊|[一1]項[^,。]{0,8}研究"
)
_PROPER_NAME = (
    r"\b(?:Dr\.?|Prof\.?|Professor) [A-Z]\w+|\b(?:[A-Z][a-z]+ )+(?:University|Association|Institute|Society"
    r"|Clinic|Foundation|College|Academy|Council)"
    r"|University of [A-Z]\w+|[Aa]ccording to (?:the )?(?P<name>[A-Z][A-Za-z]+)|[^\x00-\x7f]{2}(?:大學|學會"
    r"|協會|基金會|教授|博士)"
)


def is_past(before: str, after: str, years: Collection[str], *, was_past: bool) -> bool:
    """Whether what stands between two stretches of a sentence is told as history. The nearest cue decides."""
    cues = rx(f"(?P<now>{_PRESENT})|{'|'.join([_PAST, *years])}")
    if led := list(cues.finditer(before)):
        return not led[-1]["now"]
    following = cues.search(after)
    is_withdrawn = rx(_WITHDRAWN).search(after)
    return bool(is_withdrawn) or (not following["now"] if following else was_past)


# What is read in a source's text is remembered. A member's words never are.
@lru_cache(maxsize=1024)
def _terms_of(text: str, glossary: Glossary) -> set[str]:
    return glossary.terms(text)


@lru_cache(maxsize=1024)
def _named_in(text: str, glossary: Glossary) -> frozenset[str]:
    return frozenset(name.id for name in glossary.find(joined(fold(text))))


@lru_cache(maxsize=1024)
def _advice_in(text: str, glossary: Glossary) -> tuple[tuple[str, bool], ...]:
    return tuple(pair for sentence in sentences(text) for pair in stances(sentence, glossary).items())


class Sources:
    def __init__(self, grounds: Grounds, glossary: Glossary) -> None:
        self._grounds = grounds
        self._glossary = glossary
        self.by_number = {source.number: source for source in grounds.sources}
        self.replaced = {source.number for source in grounds.sources if source.status == "replaced"}
        self._supplied = "\n".join([*(f"{s.label}\n{s.text}" for s in grounds.sources), *grounds.results])
        self._heard = "\n".join([self._supplied, *grounds.hearsay])

    def _years(self, status: str) -> set[str]:
        labels = (source.label for source in self._grounds.sources if source.status == status)
        return {year for label in labels for year in re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", label)}

    @cached_property
    def old_years(self) -> set[str]:
        return self._years("replaced") - self._years("current")

    def has_number(self, said: str) -> bool:
        """For a year or a page."""
        text = "\n".join([*(source.label for source in self._grounds.sources)])
        numbers = re.findall(r"\d+", said)
        is_a_year = all(re.fullmatch(r"(?:19|20)\d\d", number) for number in numbers)
        text = "\n".join([self._heard, *self._grounds.user_words]) if is_a_year else text
        return all(re.search(rf"(?<![\d.]){number}(?!\d| ?(?:m?g|kcal))", text) for number in numbers)

    @cached_property
    def _terms(self) -> dict[int, set[str]]:
        return {number: _terms_of(self._text_of(s), self._glossary) for number, s in self.by_number.items()}

    def _text_of(self, source: Source) -> str:
        paragraphs = (part for text in self._grounds.results for part in text.split("\n\n"))
        return "\n".join([source.text, *(part for part in paragraphs if f"[{source.number}]" in part)])

    @cached_property
    def _all_terms(self) -> set[str]:
        rest = (
            part for text in self._grounds.results for part in text.split("\n\n") if not MARK.search(part)
        )
        labels = (_terms_of(source.label, self._glossary) for source in self._grounds.sources)
        return self._glossary.terms("\n".join([*rest, *self._grounds.hearsay])).union(
            *labels, *self._terms.values()
        )

    def coverage(self, text: str, numbers: Collection[int] | None = None) -> float:
        own = {term for term in self._glossary.terms(text) if not term[0].isdigit()}
        theirs = self._all_terms if numbers is None else set().union(*(self._terms[n] for n in numbers))
        return len(own & theirs) / len(own) if own else 1

    @cached_property
    def _links(self) -> set[str]:
        return {link[0].rstrip(".,;:!?*") for link in LINK.finditer(self._supplied)}

    def invented(self, sentence: str, reading: Reading) -> Iterator[tuple[Fault, str]]:
        links = (link[0].rstrip(".,;:!?*") for link in LINK.finditer(sentence))
        if any(link not in self._links for link in links):
            yield Fault.SOURCE, "gives a link that was not supplied"
        declines = rx(r"\b(?:dont|cant|not|no|only)\b|沒有|無法|不在").search(reading.text)
        unknown = {body.id for body in reading.bodies}
        labels = (source.label for source in self._grounds.sources)
        for text in (*labels, self._heard, *(self._grounds.user_words if declines else ())):
            unknown -= {body.id for body in bodies(fold(text))} if unknown else set()
        is_a_credit = rx(
            r"say|recommend|advis|according|guid|suggest|limit|warn|\d|建議|指出|根據|指引|表示"
        ).search(reading.text)
        names = (match["name"] or match[0] for match in rx(_PROPER_NAME).finditer(fold(sentence)))
        if (unknown and is_a_credit and not (declines and unknown <= {"who", "tw", "us"})) or any(
            name not in fold(self._heard) and not bodies(name) for name in names
        ):
            yield Fault.SOURCE, "names a source that was not supplied"
        if rx(_STUDY).search(reading.text) and not rx(
            r"(?i)stud(?:y|ies)|trial|research|evidence|研究|證據"
        ).search(fold(self._heard)):
            yield Fault.SOURCE, "cites research that was not supplied"

    def guesses_at_an_illness(self, reading: Reading) -> bool:
        """With no evidence at all, what a food does to a condition is too risky even as general knowledge."""
        names_one = any(name.kind == "condition" for name in reading.named)
        is_unsourced = not (self.by_number or self._grounds.hearsay or self._grounds.is_a_plan)
        return is_unsourced and names_one and bool(rx(_EFFECT).search(reading.text))

    @cached_property
    def asked_about(self) -> set[str]:
        return {name.id for name in self._glossary.find(joined(fold("\n".join(self._grounds.user_words))))}

    def _rewords(self, name: Named, reading: Reading, cited: Collection[int]) -> bool:
        """As "pregnancy loss" does "losing the pregnancy"."""
        first, _, rest = reading.text[name.start : name.end].partition(" ")
        is_phrase = bool(rest) and name.kind == "condition" and first not in ("high", "low")
        return is_phrase and any(words_of(first) <= self._terms[number] for number in cited)

    def denies(self, text: str, cited: Collection[int]) -> bool:
        """Whether it says that there is no effect, and its sources deny nothing."""
        sources = (fold(self.by_number[number].text).lower() for number in cited)
        return bool(rx(_NO_EFFECT).search(text)) and not any(map(rx(_NEGATION).search, sources))

    def miscited(self, sentence: str, reading: Reading, cited: Collection[int], *, has_figures: bool) -> bool:
        """Whether the cited sources are about something else."""
        texts = [self._text_of(self.by_number[number]) for number in cited]
        theirs = {name for text in texts for name in _named_in(text, self._glossary)}
        theirs |= SALT_AND_SODIUM if theirs & SALT_AND_SODIUM else set()
        for name in reading.named if not has_figures or rx(_EFFECT).search(reading.text) else ():
            is_a_claim = name.kind == "condition" or (name.kind == "nutrient" and not has_figures)
            is_alone = name.kind == "condition" or not reading.nutrients & theirs
            is_absent = is_a_claim and is_alone and not self._glossary.are_related([name.id], theirs)
            if is_absent and name.id not in self.asked_about and not self._rewords(name, reading, cited):
                return True
        if (
            has_figures
            or reading.text.rstrip(" *\n").endswith(":")
            or self._glossary.are_related((name.id for name in reading.named), theirs)
        ):
            return False
        if reading.figures or rx(_IS_SILENT).search(reading.text):
            return False
        is_comparable = detect_language("\n".join(texts)) == detect_language(sentence)
        return is_comparable and self.coverage(sentence, cited) < _BARELY

    def only_in_replaced(self, sentence: str) -> bool:
        current = self.by_number.keys() - self.replaced
        old = self.coverage(sentence, self.replaced) if self.replaced else 0
        return (
            old >= 0.7 and len(self._glossary.terms(sentence)) >= 4 and self.coverage(sentence, current) < 0.4
        )

    @cached_property
    def _stances(self) -> dict[str, set[bool]]:
        found: dict[str, set[bool]] = {}
        for source in (s for s in self._grounds.sources if s.status == "current"):
            for name, is_for in _advice_in(source.text, self._glossary):
                found.setdefault(name, set()).add(is_for)
        return found

    def contradicted(self, sentence: str, reading: Reading) -> bool:
        own = stances(sentence, self._glossary)
        if (first := next(iter(reading.named), None)) and first.kind != "condition":
            is_its_subject = rx(r"\W*(?:(?:yes|sure|是的|對)\W*)?(?:non-\w+ |artificial )?").fullmatch(
                reading.text[: first.start]
            )
            if is_its_subject and rx(_PRAISES).match(reading.text[first.end :].lstrip()):
                own.setdefault(f"{first.kind}:{first.id}", True)
        return any(self._stances.get(name) == {not is_for} for name, is_for in own.items())


def stances(sentence: str, glossary: Glossary) -> dict[str, bool]:
    """For each food or nutrient that a sentence advises on, whether it is for it."""
    marked = glossary.names.mark(sentence)
    return {each.subject.id: each.stance is Stance.HAVE for each in read_advice(marked, grammar_of(marked))}
