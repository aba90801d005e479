"""Read the figures of one sentence."""

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.agent.checks.figures import wording
from bot.agent.checks.figures.model import Bound, Figure, Who
from bot.agent.checks.figures.numbers import in_digits
from bot.agent.checks.figures.units import COUNT, UNIT, YEARS, Unit, unit_of
from bot.agent.checks.terms import SALT_AND_SODIUM, Glossary, Named, bodies, joined
from bot.retrieval.language.script import rx

_N = r"\d+(?:\.\d+)?"
_FIGURE = re.compile(
    rf"(?<![a-z\d.])(?P<low>{_N})(?: ?(?P<first>{UNIT})?(?P<to> ?[-–—~〜到至] ?| to | or )(?P<high>{_N}))?"
    rf"(?:多|\+)?[ -]?(?:(?:level|more|extra|small|large|medium) |平)?(?P<unit>{UNIT})?"
)
_NO_AMOUNT = (
    r"\[\d+\]|^[\s>•*-]*\d{1,2}[.)、](?!\d)|\d+(?:st|nd|rd|th)\b|\d\d?:\d\d|\d+ ?[ap]m\b|第 ?[\d、]+"
    rf"|\b(?:omega|n|type|stage|day|step|option|covid|phase|pp?\.|pages?)[- ]?\d+(?![\d.]| ?{UNIT})"
    rf"|(?<![\d.])7-(?:11|eleven)(?!\d| ?{UNIT})"
    r"|ω-?\d|\d ?型|\b(?:no|any|every|the|this|that|which|each) 1\b(?![.\d]| ?(?:m?g|%"
    r"|t[esba]))|\b1 of\b"
)
_AGE_BEFORE = r"(?:\bage[ds]?|age of|aged (?:over|under)) $"
_AGE_AFTER = r"[ -]?olds?\b| of age"
_OPEN_ENDED = r"(?:\bfrom|\bover|\babove|\bafter|滿)(?: age| the age of)? ?$"
_UP_TO = r"(?:\bup to|\bunder|\bbelow|\buntil|\bbefore|未滿)(?: age| the age of)? ?$"
_BEFORE_ITS_SUBJECT = (
    r"(?:#|[ ,]|\bor\b|\([^()]*\))*\)? ?(?:(?:a|per) day )?of (?:[a-z]+ ){0,2}|(?: ?\([^()]*\))? ?的?"
)
_RESTATES = (
    r"[^,;(]*(?:\([^,;()]{0,10}|,? or (?:about |roughly )?|, ?(?:about |which is |thats |即|大?約是?|也就是"
    r"|相當於|等於) ?)"
)
_INCLUSIVE = r"\b(?:including|even (?:in|if|when|while|during))\b|也一樣|包[括含]|也是"
_SEPARATORS = (r";|,? (?:while|but|whereas|versus|vs\.?) |, and ", r"[,、:]", r" and |[和與及]", r"\(")


@dataclass(frozen=True, slots=True)
class Reading:
    text: str  # folded, in lower case, with its numbers in digits
    figures: tuple[Figure, ...]
    named: tuple[Named, ...]
    bodies: tuple[Named, ...]

    @property
    def nutrients(self) -> frozenset[str]:
        return frozenset(name.id for name in self.named if name.kind == "nutrient")

    @property
    def foods(self) -> frozenset[str]:
        return frozenset(name.id for name in self.named if name.kind == "food")


def _step(number: str) -> float:
    whole, _, decimals = number.partition(".")
    return float(10 ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0") or "0")))


def _figure(said: str, low: str, high: str, unit: Unit, start: int, end: int) -> Figure:
    step = min(_step(low), _step(high)) * unit.size
    return Figure(said.strip(" -"), float(low) * unit.size, float(high) * unit.size, unit, step, start, end)


def _bare(text: str) -> Iterator[Figure]:
    blanked = rx(_NO_AMOUNT).sub(lambda match: " " * len(match[0]), text)
    for match in _FIGURE.finditer(blanked):
        low, high = match["low"][:15], (match["high"] or "")[:15]
        first, last = (unit_of(match[name]) if match[name] else None for name in ("first", "unit"))
        unit, end = last or first or COUNT, match.start() + len(match[0].rstrip(" -"))
        if re.fullmatch(r"(?:19|20)\d\d", low) and unit == YEARS:
            unit = COUNT  # 2023 年
        is_change = match["to"] == " to " and text[: match.start()].endswith("from ") and first
        if high and (float(high) < float(low) or first not in (None, unit) or is_change):
            yield _figure(match[0], low, low, first or unit, match.start(), match.start("to"))
            yield _figure(match[0], high, high, unit, match.start("high"), end)
        else:
            yield _figure(match[0], low, high or low, unit, match.start(), end)


def _with_units(text: str, figures: Iterable[Figure]) -> Iterator[Figure]:
    """In "150 minutes of walking or 75 of running", the second figure has the unit of the first."""
    last = None
    for figure in figures:
        is_parallel = last and text.startswith(" of ", last.end) and text.startswith(" of ", figure.end)
        if (
            last
            and is_parallel
            and figure.unit == COUNT
            and text.endswith((" or ", " and ", ", "), 0, figure.start)
        ):
            low, high, step = (value * last.unit.size for value in (figure.low, figure.high, figure.step))
            figure = replace(figure, low=low, high=high, step=step, unit=last.unit)
        yield (last := figure)


def _with_ages(text: str, figures: Sequence[Figure]) -> Iterator[Figure]:
    """In "15 g at ages 2–5 and 21 g at 6–9", a bare number is an age too."""
    has_ages = bool(re.search(r"\bage[ds]?\b|year-old", text))
    for figure in figures:
        before, after = text[: figure.start], text[figure.end :]
        is_led = rx(_AGE_BEFORE).search(before) or (
            (has_ages or (figure.low >= 10 and "bmi" not in text))
            and re.search(r"\b(?:at|from|over|under|for|after|turn) $", before)
        )
        is_led = is_led or re.match(r" (?:and|or) (?:older|younger)", after)
        if (
            figure.unit == COUNT
            and figure.high < 100
            and is_led
            and not re.match(r" ?(?:[a-z]+ )?(?:a|per) day", after)
        ):
            low, high, step = (value * YEARS.size for value in (figure.low, figure.high, min(figure.step, 1)))
            yield replace(figure, low=low, high=high, step=step, unit=YEARS, is_age=True)
        else:
            is_age = figure.unit.name == "days" and (
                figure.said.endswith("岁")
                or rx(_AGE_BEFORE).search(before)
                or rx(_AGE_AFTER + "|大").match(after)
            )
            yield replace(figure, is_age=bool(is_age))


def _ages(text: str, figure: Figure) -> tuple[float, float]:
    before, after = text[: figure.start], text[figure.end :]
    low, high = figure.low / YEARS.size, figure.high / YEARS.size
    if not figure.is_range and (
        rx(_UP_TO).search(before) or rx("以[下前]|前| (?:and|or) (?:under|younger)").match(after)
    ):
        return 0, high
    is_open = rx(_OPEN_ENDED).search(before) or rx(r"以[上後]|起| (?:and|or) (?:over|older|up|above)").match(
        after
    )
    return low, math.inf if (is_open and not figure.is_range) or figure.said.endswith("+") else high


def _cut(text: str, start: int, end: int) -> int:
    """Where the words of one figure end and those of the next begin."""
    found = (rx(separator).search(text, start, end) for separator in _SEPARATORS)
    return next((match.start() for match in found if match), end)


def _is_aside(text: str, start: int, end: int) -> bool:
    """Whether what ends at `start` is in brackets that have closed by `end`."""
    return bool(re.match(r"[^(]*\)", text[start:end]))


def _last_list(text: str, named: Sequence[Named]) -> Iterator[Named]:
    """All three of "cashews, pistachios or sesame", from the last."""
    yield named[-1]
    for later, name in itertools.pairwise(reversed(named)):
        if name.kind != "food" or not rx(r"[^\d,;:]{0,4}?(?:[、或和]| or | and )").fullmatch(
            text, name.end, later.start
        ):
            return
        yield name


def _subjects(text: str, figure: Figure, figures: Sequence[Figure], named: Sequence[Named]) -> frozenset[str]:
    def gap(start: int, end: int) -> str:
        pieces = list(text[start:end])
        for other in (other for other in figures if start <= other.start < end):
            is_another = other.unit.name == figure.unit.name and not math.isclose(other.low, figure.low)
            if not is_another:  # "2 g, or 2,000 mg, of sodium" says one thing twice
                pieces[other.start - start : other.end - start] = "#" * (other.end - other.start)
        return "".join(pieces)

    before = [n for n in named if n.end <= figure.start and not _is_aside(text, n.end, figure.start)]
    after = [n for n in named if n.start >= figure.end]
    just_before = (
        before[-1] if before and rx(r"[ :]*").fullmatch(text, before[-1].end, figure.start) else None
    )
    between = gap(figure.end, after[0].start) if after else ";"
    is_in_a_run = after and just_before and "of" not in between and re.match(r":? ?\d", text[after[0].end :])
    if rx(_BEFORE_ITS_SUBJECT).fullmatch(between) and not is_in_a_run:  # as in "fat 3 g protein 17 g"
        listed = [n for n in after[1:2] if rx(" and |[和與及]?").fullmatch(text, after[0].end, n.start)]
        return frozenset(n.id for n in (after[0], *listed))
    if just_before:
        return frozenset(name.id for name in _last_list(text, before))
    nutrients = [n for n in before if n.kind == "nutrient"]
    if nutrients and not re.search(r"[,;]", text[nutrients[-1].end : figure.start]):
        return frozenset({nutrients[-1].id})
    if nutrients:
        untaken = [n for n in nutrients if not re.search(r"\d", text[max(n.start - 12, 0) : n.end + 12])]
        pair = [n for n in nutrients if {n.id, nutrients[-1].id} == SALT_AND_SODIUM]
        return frozenset(n.id for n in (nutrients[-1], *untaken, *pair))
    own = [
        n
        for n in after
        if not re.search(r"\d", text[figure.end : n.start])
        and not re.search("[:,;]", gap(figure.end, n.start))
    ]
    return frozenset(n.id for n in [n for n in own if n.kind == "nutrient"][:1] or before[-1:] + own[:1])


def _who(text: str, span: tuple[int, int], ages: Sequence[Figure], named: Sequence[Named], last: Who) -> Who:
    start, end = span
    own = [_ages(text, age) for age in ages if start <= age.start < end]
    groups = wording.groups_in(text[start:end])
    body = next(
        (body.id for body in named if start <= body.start < end and body.id in ("who", "tw", "us")), last.body
    )
    if not (own or groups):
        return last._replace(body=body)
    span_of_ages = (min(low for low, _ in own), max(high for _, high in own)) if own else None
    return Who(groups, span_of_ages, body, bool(rx(_INCLUSIVE).search(text, start, end)))


def _described(text: str, figure: Figure, span: tuple[int, int]) -> Figure:
    before, after = text[max(figure.start - 80, 0) : figure.start], text[figure.end : figure.end + 80]
    may_be_a_rate = figure.unit.name in ("g", "kcal", "ml", "mmol") and figure.unit.size < 100
    per = wording.per_of(before, after) if may_be_a_rate else None
    scale = 10 if per == "l" and re.match(r" ?(?:/ ?|per )d", after) else 1
    bound: Bound | None = None if figure.is_age else wording.bound_of(before, after, text)
    return replace(
        figure,
        low=figure.low * scale,
        high=figure.high * scale,
        step=figure.step * scale,
        per=per,
        period=wording.period_of(before, after),
        bound=bound,
        is_hedged=wording.is_hedged(before, after),
        is_extra=wording.is_extra(before, after) or bool(re.search(" (?:more|extra) ", figure.said)),
        clause=text[slice(*span)],
    )


def _is_a_unit(text: str, figure: Figure) -> bool:
    is_defined = figure.unit.name in ("serving", "drink", "cup") and rx(r"大?約|[是以]| is ").match(
        text, figure.end
    )
    is_a_base = rx(r"(?:每|per |every |each )$").search(text[: figure.start])
    return figure.low == figure.unit.size and bool(is_defined or is_a_base)


def _is_bracketed(text: str, figure: Figure) -> bool:
    """Alone, as in "110 g/L (11 g/dL) in the first trimester": what follows is said of the figure before."""
    return text.endswith("(", 0, figure.start) and bool(re.match(r"(?:/\w+)?\)", text[figure.end :]))


def _is_its_own(text: str, figure: Figure) -> bool:
    """Whether the figure names its own people, as in "70 g, or 60 g for women"."""
    return bool(wording.groups_in(re.split(r"[,;)]", text[figure.end :])[0]) or figure.who.ages)


def _restating(text: str, figures: Sequence[Figure]) -> Iterator[Figure]:
    """In "under 5 g (2 g of sodium)", the second figure is a ceiling too, and for the same people."""
    last = None
    for figure in figures:
        if (
            last
            and not (figure.bound or figure.is_age)
            and rx(_RESTATES).fullmatch(text, last.end, figure.start)
        ):
            who = figure.who if _is_its_own(text, figure) else last.who
            figure = replace(figure, bound=last.bound, who=who, is_extra=figure.is_extra or last.is_extra)
        yield (last := figure)


def read(sentence: str, glossary: Glossary, topic: frozenset[str] = frozenset()) -> Reading:
    """`topic` has the nutrients last spoken of, for a figure whose sentence names none."""
    cased = joined(in_digits(re.sub(r"[*\\`]|(?<![A-Za-z])_|_(?![A-Za-z])", "", sentence)))
    text = "".join(char.lower()[0] for char in cased)
    named, credited = glossary.find(cased), bodies(cased)
    found = [
        figure
        for figure in _with_ages(text, list(_with_units(text, _bare(text))))
        if not _is_a_unit(text, figure)
    ]
    ages = [figure for figure in found if figure.is_age]
    amounts = [figure for figure in found if not figure.is_age and (figure.unit != COUNT or figure.is_range)]
    amounts = [figure for figure in amounts if not _is_bracketed(text, figure)]
    cuts = [0, *(_cut(text, a.end, b.start) for a, b in itertools.pairwise(amounts)), len(text)]
    substances = [name for name in named if name.kind != "condition"]
    spans, people, who = list(itertools.pairwise(cuts)), [], Who()
    for span in spans:
        people.append(who := _who(text, span, ages, credited, who))
    figures = []
    for figure in found:
        at = next(at for at, (_, end) in enumerate(spans) if figure.start < end)
        has_none = figure.unit.name in ("kcal", "days")
        subjects = frozenset() if has_none else _subjects(text, figure, found, substances) or topic
        figures.append(replace(_described(text, figure, spans[at]), subjects=subjects, who=people[at]))
    return Reading(text, tuple(_restating(text, figures)), tuple(named), tuple(credited))
