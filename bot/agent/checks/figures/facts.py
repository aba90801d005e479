"""Every figure that a model was given, with where it came from."""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.agent.checks.figures.model import Fact, Figure, Origin
from bot.agent.checks.figures.numbers import has_a_number
from bot.agent.checks.figures.reading import Reading, read
from bot.agent.checks.figures.units import COUNT, HOUSEHOLD, Unit
from bot.agent.checks.model import Grounds, Source
from bot.agent.checks.sentences import sentences
from bot.agent.checks.terms import Glossary, bodies
from bot.retrieval.language.script import fold

MAX_GROUND_CHARS = 20_000  # of one text; far more than fits in a prompt

_FIELD = re.compile(r"[\"']?([a-z_\d]+?)_(kcal|mg|mcg|ug|g|ml|kg|cm)[\"']? ?[:=] ?([\d.]+)")
_MARK = re.compile(r"\[(\d+)\]")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_SHARE_OF = re.compile(r"([\d,.]+) / [\d,.–]+ ?([a-zμ]+|[^\x00-\x7f]{1,2})")


def _spelt_out(text: str) -> str:
    """`protein_g: 17` as "protein 17 g", and "229 / 2,000 mg" with a unit for each."""
    text = _FIELD.sub(lambda m: f"{m[1].replace('_', ' ')} {m[3]} {m[2]}", text)
    return _SHARE_OF.sub(lambda m: f"{m[1]} {m[2]}{m[0][len(m[1]) :]}", text)


def readings(text: str, glossary: Glossary) -> Iterator[Reading]:
    topic: frozenset[str] = frozenset()
    for sentence in sentences(text) if has_a_number(text) else ():
        reading = read(sentence, glossary, topic)
        topic = reading.nutrients or topic
        yield reading


def _listed(figures: Sequence[Figure]) -> Iterator[Figure]:
    """In "at least 250 g at ages 2–5 and 350 g at 6–9", both are floors."""
    last: Figure | None = None
    for figure in figures:
        if (
            last and figure.unit == COUNT != last.unit and (figure.is_range or figure.bound)
        ):  # "mild at 110 g/L, severe at 80"
            low, high, step = (value * last.unit.size for value in (figure.low, figure.high, figure.step))
            period = figure.period or last.period
            yield replace(figure, low=low, high=high, step=step, unit=last.unit, per=last.per, period=period)
            yield figure
            continue
        is_alike = last and (last.kind, last.subjects) == (figure.kind, figure.subjects)
        if last and is_alike and last.who != figure.who and not (figure.bound or figure.is_extra):
            figure = replace(figure, bound=last.bound)
        last = last if figure.is_age else figure
        yield figure


def _in_grams_too(figures: Sequence[Figure]) -> Iterator[Figure]:
    """After "under 10% of calories", the "50 g" that this comes to is a ceiling too."""
    yield from figures[:1]
    for last, figure in itertools.pairwise(figures):
        is_restated = last.unit.name == "%" and figure.unit.name == "g" and last.subjects == figure.subjects
        yield replace(figure, bound=last.bound) if is_restated and not figure.bound else figure


@functools.lru_cache(maxsize=2048)
def _published(text: str, label: str, glossary: Glossary) -> tuple[Figure, ...]:
    """Only a source's text is remembered, never a member's."""
    body = next((body.id for body in bodies(fold(label)) if body.id in ("who", "tw", "us")), None)
    figures = [figure for reading in readings(text, glossary) for figure in _listed(reading.figures)]
    if "calories" in text:  # "no extra calories at first, then 300 more a day"
        extras = (f for f in list(figures) if f.unit == COUNT and f.is_extra and f.low >= 50)
        figures += [replace(figure, unit=Unit("kcal")) for figure in extras]
    figures = list(_in_grams_too(figures))
    return tuple(replace(figure, who=figure.who._replace(body=body)) for figure in figures)


def _of_source(source: Source, text: str, glossary: Glossary) -> Iterator[Fact]:
    for figure in _published(text, source.label, glossary):
        yield Fact(figure, "source", source.number, source.status == "replaced")


def _is_portion(figure: Figure, glossary: Glossary) -> bool:
    is_weight = figure.unit in (Unit("g"), Unit("ml")) and not any(map(glossary.is_nutrient, figure.subjects))
    return (figure.unit.name in HOUSEHOLD or is_weight) and not (figure.bound or figure.period)


def _of_line(line: str, origin: Origin, glossary: Glossary) -> Iterator[Fact]:
    for reading in readings(line, glossary):
        if not reading.figures:
            continue
        first = reading.figures[0].start
        foods = frozenset(name.id for name in reading.named if name.kind == "food" and name.start < first)
        row = glossary.words(reading.text[:first])
        portion = tuple(figure for figure in reading.figures if _is_portion(figure, glossary))
        for figure in reading.figures:
            if not figure.subjects and figure.unit.name == "g" and reading.nutrients:
                figure = replace(figure, subjects=frozenset({""}))  # the food's own weight
            yield Fact(figure, origin, row=row, foods=foods, portion=portion)


def _of_results(grounds: Grounds, glossary: Glossary) -> Iterator[Fact]:
    """A paragraph that cites one source is that source's, as the rows of its table are."""
    sources = {source.number: source for source in grounds.sources}
    for paragraph in (part for text in grounds.results for part in text[:MAX_GROUND_CHARS].split("\n\n")):
        cited = {int(number[:6]) for number in _MARK.findall(paragraph)} & sources.keys()
        if len(cited) == 1:
            yield from _of_source(sources[cited.pop()], paragraph, glossary)
            continue
        for line in _spelt_out(paragraph).splitlines():
            yield from _of_line(line, "result", glossary)


def _value(fact: Fact) -> tuple[object, ...]:
    return fact.figure.kind, fact.figure.low, fact.figure.high


def _dated(results: Sequence[Fact], sourced: Sequence[Fact]) -> Iterator[Fact]:
    """Our own account of a change repeats the old figure, which does not make it current."""
    for fact in results:
        twins = (
            [other for other in sourced if _value(other) == _value(fact)] if fact.origin == "result" else []
        )
        if fact.origin == "result" and twins and all(twin.is_replaced for twin in twins):
            yield replace(fact, is_replaced=True)
        elif fact.origin != "result" or not twins or fact.portion:
            yield fact


def sourced_facts(grounds: Grounds, glossary: Glossary) -> list[Fact]:
    return [f for s in grounds.sources for f in _of_source(s, s.text[:MAX_GROUND_CHARS], glossary)]


def headline(grounds: Grounds, source: Source, glossary: Glossary) -> list[Figure]:
    """The figures that our own answer sets in bold for this source, or else all of the source's."""
    paragraphs = (part for text in grounds.results for part in text.split("\n\n"))
    own = (part for part in paragraphs if _MARK.findall(part) == [str(source.number)])
    bold = "\n".join(words for part in own for words in _BOLD.findall(part))
    stressed, every = (
        [figure for figure in _published(text, source.label, glossary) if figure.unit != COUNT]
        for text in (bold, source.text[:MAX_GROUND_CHARS])
    )
    return stressed or every


def facts_of(grounds: Grounds, glossary: Glossary) -> list[Fact]:
    sourced = sourced_facts(grounds, glossary)
    facts = sourced + list(_dated(list(_of_results(grounds, glossary)), sourced))
    said: tuple[tuple[Origin, Sequence[str]], ...] = (
        ("user", grounds.user_words),
        ("hearsay", grounds.hearsay),
    )
    for origin, texts in said:
        for text in texts:
            facts += [Fact(f, origin) for r in readings(text[:MAX_GROUND_CHARS], glossary) for f in r.figures]
    if weight := grounds.profile.weight_kg:
        facts.append(Fact(Figure("", 1000 * weight, 1000 * weight, Unit("g", 1e3), 1000), "user"))
    return facts
