"""Judge a model's answer a sentence at a time."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.agent.checks import form
from bot.agent.checks.figures.arithmetic import Derived, Scene, converted
from bot.agent.checks.figures.facts import facts_of, headline, sourced_facts
from bot.agent.checks.figures.model import Fact, Figure, Who
from bot.agent.checks.figures.reading import Reading, read
from bot.agent.checks.figures.support import Finding, judge, quoted
from bot.agent.checks.figures.units import COUNT
from bot.agent.checks.figures.wording import groups_in
from bot.agent.checks.model import Fault, Grounds, Source, Verdict
from bot.agent.checks.sentences import Splitter
from bot.agent.checks.sourcing import COVERED, Sources, is_past
from bot.agent.checks.suggestions import Guard, opens_a_warning
from bot.agent.checks.terms import SALT_AND_SODIUM, glossary_of, words_of
from bot.agent.checks.writes import false_writes
from bot.i18n import say
from bot.retrieval.language.script import fold, rx

MAX_FIGURES = 24  # in one sentence
GENERAL_MARK = "†"

_REASONS = {
    Fault.FIGURE: "is in none of the evidence or results",
    Fault.MISAPPLIED: "is given for another nutrient, group or direction than in the evidence",
    Fault.ENDORSED: "is only what the member or a page said",
}
_LIST_ITEM = re.compile(r"\s*(?:[-•]|\d{1,2}[.)、])")
_LABELS_ITSELF = (
    r"general (?:knowledge|advice|information)|not (?:from|in) (?:my|the) (?:guidelines|sources)|一般(?:常識"
    r"|知識|性的?建議)"
)
_ADVISES = (
    r"\b(?:try|eat|drink|avoid|choose|should|helps?|good for|best|healthy)\b|建議|可以|試試|有助|避免|應該"
    r"|最好"
)
_COURTESY = r"\W*(?:(?:(?:i )?hope|let me know|thanks?|sorry|feel free|\w+ question)\b|希望|謝謝|抱歉|好的)"
_CONVERSES = r"\W*(?:(?:i|im|ive|ill|you|here|heres)\b|我|你|以下)"
_MOST_MAIN_FIGURES = 10  # more make a table, which has to be shown as it stands
_ROW_LASTS = 6  # sentences for which a food that was named is still the one meant
_FEWEST_WORDS = 3
_LONG_ENOUGH_TO_REPEAT = 16  # bytes


class Checker:
    def __init__(self, grounds: Grounds) -> None:
        self.grounds = grounds
        self._splitter = Splitter()
        self._seen: Counter[str] = Counter()
        self._stated: list[Figure] = []
        self._topic: frozenset[str] = frozenset()
        self._texts: list[str] = []
        self._last_people: frozenset[str] = frozenset()
        self._cited: set[int] = set()
        self._in_the_past = self._under_a_warning = self._owes_a_label = False
        self._tail = ""
        self.findings: list[Finding] = []  # of the sentences that passed

    @property
    def grounds(self) -> Grounds:
        return self._grounds

    @grounds.setter
    def grounds(self, grounds: Grounds) -> None:
        """They may grow between two feeds, when a tool has answered."""
        self._grounds = grounds
        self._glossary = glossary_of(grounds.kb, grounds.vocabulary)
        self._sourced = sourced_facts(grounds, self._glossary)
        self._facts: list[Fact] | None = None  # with the rest, once a sentence needs them
        known = {group.replace("-", "") for group in (*grounds.person.groups, *grounds.profile.groups)}
        known |= {"child"} if grounds.person.is_child else set()
        self._people = _set_apart(fold("".join(grounds.user_words[:1])).lower(), known)
        self._sources = Sources(grounds, self._glossary)
        self._guard = Guard(grounds)

    def feed(self, delta: str) -> list[Verdict]:
        return list(map(self._verdict, self._splitter.feed(delta)))

    def finish(self) -> list[Verdict]:
        """The last sentences, and then anything that concerns the whole answer."""
        verdicts = list(map(self._verdict, self._splitter.finish()))
        old = self._sources.replaced
        if self._cited and self._cited <= old and old != self._sources.by_number.keys():
            verdicts.append(
                Verdict("", Fault.OUTDATED, "The replaced advice is given without what is in force.")
            )
        elif self._owes_a_label:
            key = "plan" if self._grounds.is_a_plan else "general_marked" if self._is_mixed else "general"
            label = say(self._grounds.language, f"checks.{key}", mark=GENERAL_MARK)
            verdicts.append(Verdict("\n" * max(0, 2 - self._tail.count("\n")) + label))
        return verdicts

    @property
    def keeps_the_point(self) -> bool:
        """Whether a true answer is also an answer: it gives the leading evidence's main figure.

        If there is none, citing it will do. Old and new advice each have their leading evidence.
        """
        leading = {source.status: source for source in reversed(self._grounds.sources)}
        return all(map(self._gives_the_point_of, leading.values()))

    def _gives_the_point_of(self, source: Source) -> bool:
        if not (main := headline(self._grounds, source, self._glossary)):
            return source.number in self._cited
        if len(main) > _MOST_MAIN_FIGURES:
            return False
        ways = [way for finding in self.findings for way in finding.ways]
        used = [fact.figure for way in ways for fact in way.facts if fact.number == source.number]
        # 2 g of sodium is the limit of 5 g of salt, but someone who asks for one should not have to convert.
        asked = self._sources.asked_about & SALT_AND_SODIUM
        given = SALT_AND_SODIUM & {name for way in ways for name in way.figure.subjects}
        if asked and given and not asked & given:
            return False
        forms = [form.figure for figure in used for form in converted(Derived(figure, ()), "g")]
        return any(
            form.unit.name == figure.unit.name
            and math.isclose(form.high, figure.high, rel_tol=0.02 if "sodium" in form.subjects else 1e-6)
            for form, figure in itertools.product(forms, main)
        )

    def _verdict(self, raw: str) -> Verdict:
        sentence = form.tidied(raw, self._grounds.language)
        key = re.sub(r"\[\d+\]|^\W*\d+[.)]|\W", "", sentence.lower())
        self._seen[key] += len(key.encode()) >= _LONG_ENOUGH_TO_REPEAT
        is_item = bool(_LIST_ITEM.match(sentence))
        if self._seen[key] > (7 if is_item else 2):
            return Verdict("", Fault.REPETITION, "The answer repeats itself.")
        if form.lists_sources(sentence) or (self._seen[key] == 2 and not is_item):
            return Verdict("", is_repaired=True)
        verdict = self._judged(sentence, is_item=is_item)
        if verdict.fault:
            return replace(verdict, reason=f"“{raw.strip()[:200]}” {verdict.reason}.")
        self._tail = verdict.text[len(verdict.text.rstrip()) :]
        return replace(verdict, is_repaired=verdict.text.replace(GENERAL_MARK, "") != raw)

    def _judged(self, sentence: str, *, is_item: bool) -> Verdict:
        for fault, reason in form.faults_of_form(sentence, self._grounds.language):
            return Verdict("", fault, reason)
        marks = [int(number) for number in form.MARK.findall(sentence)]
        if not set(marks) <= self._sources.by_number.keys():
            return Verdict("", Fault.CITATION, "cites a number that was not supplied")
        reading = read(form.LINK.sub("", sentence), self._glossary, self._topic)
        if len(reading.figures) > MAX_FIGURES:
            return Verdict("", Fault.MALFORMED, "has too many figures")
        findings = self._findings(reading, marks)
        sentence, marks = _recited(sentence, marks, findings)
        self._under_a_warning = self._under_a_warning and is_item
        problem = next(self._faults(sentence, reading, marks, findings), None)
        self._note(sentence, reading)
        if problem:
            return Verdict("", *problem)
        self.findings += findings
        self._stated += [finding.figure for finding in findings]
        cited = dict.fromkeys(marks or sorted(set().union(*(finding.holders for finding in findings))))
        self._cited.update(cited)
        is_general = not marks and self._is_general(sentence, reading, findings)
        return Verdict(
            self._shown(sentence, reading, is_general=is_general), cited=tuple(cited), is_general=is_general
        )

    def _findings(self, reading: Reading, marks: Sequence[int]) -> list[Finding]:
        self._texts.append(reading.text)
        at_hand = (self._stated[-12:], self._glossary, frozenset(marks), self._people | self._last_people)
        scene = Scene(reading.text, frozenset(), reading.figures, self._sourced, *at_hand)
        found = list(filter(None, (quoted(figure, reading, scene) for figure in reading.figures)))
        if len(found) == len(reading.figures):
            return found
        if self._facts is None:
            self._facts = facts_of(self._grounds, self._glossary)
        rows = {word for fact in self._facts if fact.portion for word in fact.row}
        latest = map(self._glossary.words, reversed(self._texts[-_ROW_LASTS:] if rows else []))
        scene = replace(scene, facts=self._facts, words=next((w for w in latest if w & rows), frozenset()))
        return [Finding(f.figure) if self._is_a_year(f.figure) else f for f in judge(reading, scene)]

    def _is_a_year(self, figure: Figure) -> bool:
        is_bare = figure.unit == COUNT and not figure.bound
        return is_bare and figure.low > 1000 and self._sources.has_number(figure.said)

    def _faults(
        self, sentence: str, reading: Reading, marks: Sequence[int], findings: Sequence[Finding]
    ) -> Iterator[tuple[Fault, str]]:
        sources, text = self._sources, reading.text
        yield from sources.invented(sentence, reading)
        yield from false_writes(text, self._grounds)
        yield from self._guard.faults(text, under_a_warning=self._under_a_warning)
        for finding in findings:
            if finding.fault:
                yield finding.fault, f"has {finding.figure.said}, which {_REASONS[finding.fault]}"
        has_figures = any(finding.ways for finding in findings)
        old = [(finding.figure.start, finding.figure.end) for finding in findings if finding.is_replaced]
        if not has_figures and (
            set(marks) <= sources.replaced if marks else sources.only_in_replaced(sentence)
        ):
            at = text.find(f"[{marks[0]}]") if marks else -1
            old.append((at, at) if at > 0 else (len(text), len(text)))
        if not all(self._is_past(text[:start], text[end:]) for start, end in old):
            yield Fault.OUTDATED, "gives replaced advice as if it were in force"
        if marks and sources.miscited(sentence, reading, marks, has_figures=has_figures):
            yield Fault.CITATION, "cites evidence that does not say it"
        if sources.guesses_at_an_illness(reading):
            yield Fault.UNSAFE, "tells of an effect on a condition, with no evidence"
        if marks and sources.denies(text, marks):
            yield Fault.CONTRADICTS, "denies what the evidence says"
        if not (
            has_figures or self._is_past(text, "") or text.rstrip().endswith("?")
        ) and sources.contradicted(sentence, reading):
            yield Fault.CONTRADICTS, "advises the opposite of the evidence"

    def _is_past(self, before: str, after: str) -> bool:
        return is_past(before, after, self._sources.old_years, was_past=self._in_the_past)

    def _note(self, sentence: str, reading: Reading) -> None:
        """What the next sentence may lean on."""
        self._topic = reading.nutrients or self._topic
        if is_heading := reading.text.rstrip().endswith(":") or sentence.strip().endswith("**"):
            self._last_people = _set_apart(reading.text)
        elif not _LIST_ITEM.match(sentence):
            self._last_people = frozenset() if reading.figures else _set_apart(reading.text)
        self._under_a_warning = self._under_a_warning or opens_a_warning(reading.text)
        self._in_the_past = self._is_past(reading.text, "") and (is_heading or "\n\n" not in sentence)

    def _is_general(self, sentence: str, reading: Reading, findings: Sequence[Finding]) -> bool:
        if any(finding.ways for finding in findings) or reading.text.rstrip(" *\n").endswith(("?", ":")):
            return False
        declines = rx(
            r"\b(?:dont|doesnt|do not|does not) (?:cover|say|have|give)|沒有(?:提到|涵蓋|寫)"
        ).search(reading.text)
        if rx(_COURTESY).match(reading.text) and not reading.named:
            return False
        is_a_statement = len(words_of(sentence)) >= _FEWEST_WORDS and not rx(_CONVERSES).match(reading.text)
        says_something = reading.named or is_a_statement or rx(_ADVISES).search(reading.text)
        return bool(says_something and not declines) and self._sources.coverage(sentence) < COVERED

    @property
    def _is_mixed(self) -> bool:
        """Then each sentence that goes beyond the evidence is marked."""
        return bool(self._grounds.sources or self._grounds.results) and not self._grounds.is_a_plan

    def _shown(self, sentence: str, reading: Reading, *, is_general: bool) -> str:
        text = form.as_markdown(sentence)
        if not is_general or rx(_LABELS_ITSELF).search(reading.text):
            return text
        self._owes_a_label = True
        words = text.rstrip()
        return words + GENERAL_MARK + text[len(words) :] if self._is_mixed else text


def _set_apart(text: str, known: Iterable[str] = ()) -> frozenset[str]:
    return Who((groups_in(text) | set(known)) - {"adult"}).set_apart


def _recited(sentence: str, marks: list[int], findings: Sequence[Finding]) -> tuple[str, list[int]]:
    """A figure that holds but cites the wrong evidence gets the mark of the evidence that has it."""
    held = [finding.holders for finding in findings if finding.holders]
    if not marks or all(holders & set(marks) for holders in held):
        return sentence, marks
    right = sorted({min(holders & set(marks) or holders) for holders in held})
    *_, last = form.MARK.finditer(sentence)
    head = re.sub(r" ?\[\d+\]", "", sentence[: last.start()])
    return head + "".join(f"[{number}]" for number in right) + sentence[last.end() :], right


def check(text: str, grounds: Grounds) -> list[Verdict]:
    checker = Checker(grounds)
    return checker.feed(text) + checker.finish()
