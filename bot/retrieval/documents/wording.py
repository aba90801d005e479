"""What can be read off a statement's wording: its figures, the ages it names, and whether it forbids."""

import math
import re
from typing import NamedTuple

from bot.knowledge.schema import AgeRange
from bot.retrieval.language.cues import any_of
from bot.retrieval.language.script import fold

_UNITS = {
    "g/L": r"g ?/ ?l\b|克/升",
    "mg": r"mg\b|milligrams?|毫克",
    "µg": r"μg\b|mcg\b|ug\b|micrograms?|微克",
    "kg": r"kg\b|公斤",
    "g": r"g\b|grams?\b|公?克",
    "%": r"%|per ?cent",
    "kcal": r"kcal|calories|[大千]卡",
    "ml": r"ml\b|cc\b|毫升",
    "L": r"l\b|lit(?:re|er)s?|公?升",
    "mmol": r"mmol",
    "IU": r"iu\b|国际单位",
    "servings": r"servings?|portions?|份",
    "cups": r"cups?|glass(?:es)?|drinks?|杯",
    "times": r"times|次",
    "minutes": r"min(?:ute)?s?\b|分钟",
    "months": r"months?|个月",
    "years": r"years?|岁",
}
_IN_GRAMS = {"mg": 1e-3, "µg": 1e-6}
_NUMBER = r"\d+(?:\.\d+)?"
_TO = r" ?(?:[-–—~]|to|and|到|至) ?"
_FIGURE = re.compile(
    rf"(?<![\d.a-z])(?<!per )(?<!/)(?<!/ )(?<!每)(?<!每 )({_NUMBER})(?:%?{_TO}({_NUMBER}))? ?"
    + "(?:{})".format("|".join(f"({pattern})" for pattern in _UNITS.values()))
    + r"(?! ?ci\b)(?: ?(?:/|per) ?(?P<per>100 ?(?:kcal|kj)|kg))?"
)
_CELL = re.compile(rf"(?<=[;:—] )([^;:—]{{1,60}}): [<>≤≥= ]*({_NUMBER})(?:{_TO}({_NUMBER}))?(?=;|\.?$)")
_THOUSANDS = re.compile(r"(?<=\d)(?<!\b0),(?=\d{3}(?!\d))")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")

_AGE_UNIT = r"(months?|个月|years?|岁)"
_AGE_SPAN = re.compile(rf"(?<![\d.])(\d\d?) ?{_AGE_UNIT}?{_TO}(\d\d?) ?{_AGE_UNIT}")
_AGE_FROM = re.compile(
    rf"(?:≥|>|over|from|aged) ?(\d\d?) ?{_AGE_UNIT}|(\d\d?) ?{_AGE_UNIT}"
    r"(?:(?: of age| old)? (?:or|and) (?:older|over|above)|以上)"
)
_AGE_UNDER = re.compile(
    rf"(?:<|under|below|younger than|未满) ?(\d\d?) ?{_AGE_UNIT}|(\d\d?) ?{_AGE_UNIT}以下"
)
_OF_AGE = re.compile(r"\bage|\bold|child|infant|bab(?:y|ies)|men\b|adult|adolescent|岁|婴|儿|宝|童")
_AGE_WORDS = {
    AgeRange(0, 24): re.compile(r"\b(?:infants?|bab(?:y|ies))\b|婴|宝宝"),
    AgeRange(6, 19 * 12): re.compile(r"\b(?:child(?:ren)?|adolescents?|teenagers?)\b|儿童|幼儿|孩|青少年"),
    AgeRange(15 * 12, math.inf): re.compile(r"\b(?:adults?|(?:wo)?men)\b|成年?人|孕妇"),
    AgeRange(65 * 12, math.inf): re.compile(r"\b(?:elderly|older people)\b|老年|长者|高龄"),
}

_FORBIDS = any_of(
    r"\b(?:not|no longer|never) (?:be )?(?:recommend|advis|suggest|permit|allow|necessary|need)",
    r"\b(?:should|must|shall|do) (?:not|never) (?!exceed|be (?:more|less|higher|lower)|(?:\w+ )?more than)",
    r"\b(?:recommends?|advises?|suggests?) against|\bavoid|\bnot be (?:used|given|consumed)",
    r"不再?(?:建议|推荐|需要|必)|不[宜得应要可](?!超过|多于|高于|低于|少于)|避免|禁止",
)
_WITHDRAWS = any_of(
    r"\b(?:is|are|been) (?:now )?(?:withdrawn|removed|dropped|discontinued|retired)\b",
    r"\bno longer (?:appl|sets?|recommend|advis)",
    r"取消|删除|废止|撤[回销]|不再(?:建议|适用|限制|订|设)",
)


class Figure(NamedTuple):
    value: float
    unit: str
    is_cell: bool = False  # a bare number in a table, whose `unit` is its column's heading

    def __str__(self) -> str:
        if self.is_cell:
            return f"{self.unit} {self.value:,.10g}"
        return f"{self.value:,.10g}{'' if self.unit == '%' else ' '}{self.unit}".strip()

    @property
    def standard(self) -> "Figure":
        """2,000 mg and 2 g are one figure."""
        if self.is_cell:
            return Figure(self.value, " ".join(sorted(re.findall(r"\w+|%", self.unit))), is_cell=True)
        unit, space, per = self.unit.partition(" ")
        scale = _IN_GRAMS.get(unit)
        return Figure(round(self.value * scale, 9), f"g{space}{per}") if scale else self


def _plain(text: str) -> str:
    return _DECIMAL_COMMA.sub(".", _THOUSANDS.sub("", fold(text).lower().replace("*", "")))


def figures(text: str) -> list[Figure]:
    """The amounts that it sets, in order. An age is not one, nor is the 100 g of "per 100 g"."""
    plain = _plain(text)
    found = []
    for match in _FIGURE.finditer(plain):
        unit = next(name for name, group in zip(_UNITS, match.groups()[2:-1], strict=True) if group)
        before, after = plain[max(0, match.start() - 22) : match.start()], plain[match.end() :]
        is_age = unit in ("months", "years") and (_OF_AGE.search(before + match[0] + after[:8]))
        if match["per"]:
            unit += " per " + re.sub(r"100 ?", "100 ", match["per"])
        if not is_age:
            found += [Figure(float(number), unit) for number in match.groups()[:2] if number]
    for heading, *numbers in _CELL.findall(plain):
        found += [Figure(float(number), heading, is_cell=True) for number in numbers if number]
    return list(dict.fromkeys(found))


def _months(number: str, unit: str) -> int:
    return int(number) * (1 if unit.startswith(("m", "个")) else 12)


def ages(text: str) -> AgeRange | None:
    """From the youngest to the oldest that it names: in numbers if it gives any, else in words."""
    plain = _plain(text)
    if not _OF_AGE.search(plain) and "months" not in plain and "years" not in plain:
        return next((span for span, word in _AGE_WORDS.items() if word.search(plain)), None)
    spans = [
        AgeRange(_months(low, first or last), _months(high, last) + _months("1", last))
        for low, first, high, last in _AGE_SPAN.findall(plain)
    ]
    rest = _AGE_SPAN.sub("", plain)
    spans += [AgeRange(_months(a or c, b or d), math.inf) for a, b, c, d in _AGE_FROM.findall(rest)]
    spans += [AgeRange(0, _months(a or c, b or d)) for a, b, c, d in _AGE_UNDER.findall(rest)]
    spans = [span for span in spans if span.low < span.high] or [
        span for span, word in _AGE_WORDS.items() if word.search(plain)
    ]
    return AgeRange(min(s.low for s in spans), max(s.high for s in spans)) if spans else None


def forbids(text: str) -> bool:
    """Whether it advises against something. "Should not exceed" only sets a limit."""
    return bool(_FORBIDS.search(_plain(text)))


def is_hedged(text: str) -> bool:
    """Whether it is for a thing in some cases and against it in others."""
    return bool(re.search(r"\b(?:only|unless|except|however)\b|仅|除非|只有", _plain(text)))


def withdraws(text: str) -> bool:
    return bool(_WITHDRAWS.search(_plain(text)))
