"""Height, weight, age and sex, in any of the usual units."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta

from bot.nutrition.members.changes import ADULT_AGE, Change, age_of
from bot.nutrition.members.reading.clauses import Clause
from bot.nutrition.members.reading.patterns import AM, NOW
from bot.nutrition.members.reading.patterns import NUMBER as N
from bot.nutrition.profile import Profile
from bot.retrieval.language.numerals import in_digits
from bot.retrieval.language.script import is_chinese, rx

KG_PER_POUND = 0.45359237
CM_PER_INCH = 2.54
KG_PER_CATTY = 0.6  # Taiwan's and Hong Kong's; mainland China's is half a kilogram
_HEAVIEST_IN_KG = 130  # a larger number without a unit is taken for pounds
_YOUNGEST_WRITER = 10  # "I'm 5" is likelier the start of something else

_KG = r"(?:kgs?|kilo(?:gram)?s?)(?![a-z])|公斤|千克"
_POUNDS = r"(?:lbs?|pounds?)(?![a-z])|磅"
_IS = (
    r"(?: is| was| of)?[ :=]*(?:是|有|為|改成|改為|變成|[降掉瘦增升]到|剩下?|只有)?(?:大約|大概|約"
    r"|about |around |down to |up to |to )? ?"
)
_WEIGHT = (
    rf"(?:(?:current |today'?s )?weight|(?:the )?scales? (?:said|says?|shows?)|weigh(?:ed in at|ed|ing"
    rf"|s)?|體重|重){NOW}{_IS}"
)
_HEIGHT = rf"(?:height|身高|高){_IS}"
_BETWEEN = (
    rf"(?:{AM}|my |an? |about |around |roughly |only |at |(?:down|up|back|dropped|went|(?:have )?"
    rf"(?:gone|dropped|got)|set|change|update) |to |turned "
    rf"|from {N} ?(?:{_KG}|{_POUNDS})? |tall\b|old\b|[ /]|從{N}(?:公斤)?|[瘦胖降掉增減]到|大[約概]"
    rf"|左右|1[個位名]|[的是了量滿約把]|更新|只有|{NOW})*"
)
_RELATIVE = (
    r" ?(?:(?:heavier|lighter|taller|shorter|older|younger|over\w*|under\w*|above|below|of|away|from"
    r"|off|less|more"
    r"|down|up|too|ago|into|sober|in|when|by|short)\b|[的時就那前後]|以[上下前後]|開始|[^a-z\u3400-\u9fff ])"
)
_MINORS = (
    (r"(?:a )?(?:minor|teen(?:ager)?|under ?(?:18|age))\b|未成年|[未還不][滿到沒]滿?18歲?|青少年", 16),
    (
        r"in high school|(?:a )?high ?school(?:er| student)|(?:今年|要)?(?:在?[讀念唸上升])?高(?:中生?"
        r"|[123](?![\d.]))(?!老師|畢業|同學|的?時)",
        16,
    ),
    (
        r"in middle school|(?:a )?middle ?school(?:er| student)|(?:今年|要)?"
        r"(?:在?[讀念唸上升])?國(?:中生?"
        r"|[123])(?!老師|畢業|同學|的?時)",
        13,
    ),
)

Read = Callable[[re.Match[str]], Change | None]


def aged(years: float, known: date | None, today: date) -> Change:
    """The latest birthday that fits, so that nobody is taken for an adult too soon."""
    if known and age_of(known.isoformat(), today) == int(years):
        return Change(field="born", value=known.isoformat())
    born = today - timedelta(days=int(min(years, 999)) * 365.25 + 2)
    return Change(field="born", value=born.isoformat())


def _weight(kg: float, said: str | None = None) -> Change:
    return Change(field="weight_kg", value=round(kg, 1), words=said)


def _height(cm: float, said: str | None = None) -> Change:
    return Change(field="height_cm", value=round(cm, 1), words=said)


def _feet(match: re.Match[str]) -> Change:
    feet, inches = float(match[1]), float(match[2] or 0)
    return _height((feet * 12 + inches) * CM_PER_INCH, f"{feet:g}′{inches:g}″")


def _stones(match: re.Match[str]) -> Change:
    stones, pounds = float(match[1]), float(match[2] or 0)
    return _weight((stones * 14 + pounds) * KG_PER_POUND, f"{stones:g} st {pounds:g} lb")


def _pounds(match: re.Match[str]) -> Change:
    return _weight(float(match[1]) * KG_PER_POUND, f"{match[1]} lb")


class BodyReader:
    def __init__(self, profile: Profile, today: date) -> None:
        self._profile = profile
        self._today = today

    def read(self, clause: Clause, *, is_command: bool) -> tuple[list[Change], str]:
        """The measures that the clause opens with, and the rest of it."""
        text = in_digits(clause.predicate)
        if alone := clause.says_i and rx(
            rf"(?:{AM}(?:only )?|(?:have )?turned |今年|才|{NOW}滿)(\d\d)(?= with | ?[mf]$|$)"
        ).match(text):
            sex = (
                [self._sex(text[-1] == "f")]
                if text[-2:] in (" f", " m") or text[alone.end() :] in ("f", "m")
                else []
            )
            age = [self._aged(float(alone[1])), *sex] if int(alone[1]) >= _YOUNGEST_WRITER else []
            return age, "" if sex else text[alone.end() :].strip()
        changes, at = [], 0
        while found := next(self._pieces(text, _after(_BETWEEN, text, at)), None):
            changes.append(found[0])
            at = found[1]
        rest = text[at:]
        is_whole = _after(_BETWEEN, text, at) == len(text)
        is_labelled = bool(rx(f"{NOW}(?:身高|體重)").match(text))
        if not is_whole and (rx(_RELATIVE).match(rest) or not (clause.says_i or is_command or is_labelled)):
            return [], clause.predicate
        return (changes, "" if is_whole else rest.strip()) if changes else ([], clause.predicate)

    def _pieces(self, text: str, at: int) -> Iterator[tuple[Change, int]]:
        for pattern, read in self._rules():
            if (match := rx(pattern).match(text, at)) and (change := read(match)):
                yield change, match.end()

    def _rules(self) -> Iterator[tuple[str, Read]]:
        weight, height = f"(?:{_WEIGHT})?", f"(?:{_HEIGHT})?"
        yield rf"{weight}({N}) ?(?:{_KG})(半)?", lambda m: _weight(float(m[1]) + 0.5 * bool(m[2]))
        yield rf"{weight}({N}) ?(?:{_POUNDS})", _pounds
        yield (
            rf"{weight}({N}) ?(?:stones?|st)(?![a-z])(?: ?(1[0-3]|\d)(?![\d'])(?! ?f[eot]) ?(?:{_POUNDS})?)?",
            _stones,
        )
        yield rf"{weight}({N}) ?([台市]?)斤", self._catties
        yield rf"{height}({N}) ?(?:cms?(?![a-z])|centimet\w+|公分|[厘釐]米)", lambda m: _height(float(m[1]))
        yield (
            rf"{height}([12]) ?(?:m|米|公尺) ?(\d\d?)(?![\d.]| ?k)",
            lambda m: _height(100 * float(f"{m[1]}.{m[2]}")),
        )
        yield (
            rf"{height}(\d(?:\.\d+)?) ?(?:m(?![a-z])|met(?:er|re)s?|米|公尺)",
            lambda m: _height(100 * float(m[1])),
        )
        inches = r"(?:((?:1[01]|\d)(?:\.5)?)(?![\d.])(?! ?st) ?(?:\"|”|''|′′|in(?:ch(?:es)?)?\b|英?[吋寸])?)?"
        yield rf"{height}(\d(?:\.\d)?) ?(?:'|′|ft\.?|foot|feet|英?[呎尺]) ?{inches}", _feet
        yield rf"{height}({N}) ?(?:inches|in$)", lambda m: _height(float(m[1]) * CM_PER_INCH, f"{m[1]} in")
        yield rf"(1[4-9]\d)(?= \d\d(?:\.\d)? ?(?:{_KG}))", lambda m: _height(float(m[1]))
        yield r"(1[4-9]\d)(?=/\d\d)", lambda m: _height(float(m[1]))
        yield r"(?<=1[4-9]\d/)(\d\d\d?)$", lambda m: _weight(float(m[1]))
        yield r"in (?:(\d\d?)th grade|grade (\d\d?))$", lambda m: self._minor(int(m[1] or m[2]) + 5)
        yield rf"{_WEIGHT}({N})(?! ?[a-z%])", self._weight_without_unit
        yield (
            rf"{_HEIGHT}(\d\d\d(?:\.\d)?|[12]\.\d\d?)",
            lambda m: _height(float(m[1]) * (100 if "." in m[1][:2] else 1)),
        )
        yield rf"(?:aged?|年[齡紀]){_IS}(\d+)(?: ?years?(?: old)?|歲)?", lambda m: self._aged(float(m[1]))
        yield (
            rf"({N})[- ]?(?:(?:years?|yrs?)(?:[- ]old| of age|$)|y/?o\b|足?歲半?)",
            lambda m: self._aged(float(m[1])),
        )
        yield (
            r"([1-9]\d)(?= (?:(?:fe)?male|(?:wo)?man|[mf] |\d'|\d+ ?(?:cm|kg|lb))| ?[男女])",
            lambda m: self._aged(float(m[1])),
        )
        yield r"[mf](?=[ /]?[1-9]\d\b)", lambda m: self._sex(m[0] == "f")
        yield r"(?:(?<=^[mf])|(?<=^[mf][ /]))([1-9]\d)\b", lambda m: self._aged(float(m[1]))
        yield r"([1-9]\d)(?=[mf]\b)", lambda m: self._aged(float(m[1]))
        born = rf"(?:(?:was )?born(?: in| on)?|birthday|date of birth|dob|生日|出生[於日期]*){_IS}"
        yield rf"{born}(\d{{4}})(?:[-/年](\d\d?)[-/月](\d\d?)[日號]?|年)?", self._born
        yield r"(?:民國)?(\d{2,4})年(?:(\d\d?)月(\d\d?)[日號])?(?:次|出?生(?![了小過]))", self._born
        sex = rf"(?:(?:sex|gender|性別){_IS})?"
        yield (
            rf"{sex}(?:(?:female|woman|girl|lady|(?<=\d)f)\b|女(?:[性生人]|孩子?|的|(?![\u3400-\u9fff])))",
            lambda _: self._sex(True),
        )
        yield (
            rf"{sex}(?:(?:male|man|boy|guy|(?<=\d)m)\b|男(?:[性生人]|孩子?|的|(?![\u3400-\u9fff])))",
            lambda _: self._sex(False),
        )
        for pattern, age in _MINORS:
            yield f"(?:{pattern})", lambda _, age=age: self._minor(age)  # type: ignore[misc]

    def _sex(self, is_female: bool) -> Change:
        return Change(field="sex", value="female" if is_female else "male")

    def _catties(self, match: re.Match[str]) -> Change:
        is_mainland = match[2] == "市" or (not match[2] and self._profile.country == "CN")
        said = f"{match[1]} {'市' if is_mainland else '台'}斤"
        return _weight(float(match[1]) * (0.5 if is_mainland else KG_PER_CATTY), said)

    def _weight_without_unit(self, match: re.Match[str]) -> Change:
        number, profile = float(match[1]), self._profile
        if is_chinese(match[0]) or profile.units == "metric":
            return _weight(number)
        if known := profile.weight_kg:
            in_pounds = abs(number * KG_PER_POUND - known) < abs(number - known)
        else:
            in_pounds = profile.units == "imperial" or profile.country == "US" or number > _HEAVIEST_IN_KG
        return _pounds(match) if in_pounds else _weight(number)

    def _aged(self, years: float) -> Change:
        return aged(years, self._profile.born, self._today)

    def _minor(self, supposed_age: int) -> Change:
        age = self._profile.age_on(self._today)
        return (
            self._aged(age)
            if age and age < ADULT_AGE
            else self._aged(supposed_age).model_copy(update={"words": "~"})
        )

    def _born(self, match: re.Match[str]) -> Change | None:
        year = int(match[1]) + (1911 if int(match[1]) < 200 else 0)  # Taiwan counts from 1912
        try:
            day = date(year, int(match[2] or 12), int(match[3] or 31))
        except ValueError:
            return None
        return Change(field="born", value=day.isoformat(), words=None if match[2] else "~")


def _after(pattern: str, text: str, at: int) -> int:
    match = rx(pattern).match(text, at)
    return match.end() if match else at
