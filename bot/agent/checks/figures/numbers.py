"""Write every number that states an amount in digits. "One of them" and 一些 state none."""

import re
import unicodedata
from fractions import Fraction

from bot.agent.checks.figures.units import UNIT
from bot.retrieval.language.script import HAN, fold, rx

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_WORD = "|".join([*_VALUES, *_SCALES])
_ENGLISH = re.compile(
    rf"\b(?:a (?=dozen|hundred|thousand))?(?:{_WORD})"
    rf"(?:(?:[ -]|(?:(?<=hundred)|(?<=thousand)) and )(?:{_WORD}))*\b(?: point ({_WORD})\b)?",
    re.IGNORECASE,
)
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_SHARE = re.compile(
    rf"\b(?:(?:(an?|\d)[ -])({'|'.join(_SHARES)})s?|half)(?: of)?(?: an?\b)?(?= (?:level )?{UNIT})|"
    rf"\b(?:(?:(an?|\d)[ -])({'|'.join(_SHARES)})s?|half)(?= of (?:your|the|daily|total|all|a day)| your"
    r"| an? | the )",
    re.IGNORECASE,
)

_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_D = "[零〇一二两三四五六七八九]"
_ZH = rf"(?:{_D}|十)(?:{_D}|[十百万]|千(?![卡焦克]))*(?:点{_D}+)?"
_CHINESE = re.compile(
    rf"(?<![第统唯同另这那每哪上下前]){_ZH}(?=(?:[到至~–-]{_ZH})?多? ?(?:{UNIT}|成(?![人年分长]))|半[杯碗])"
)
_IDIOMS = "一天|一周|一个月(?!大)|一次|一餐|三餐|一份(?=[指研报])|一个(?=[人好很不重简])|一成不|十分|一把"


def _english(match: re.Match[str]) -> str:
    total = part = 0
    for word in re.findall(r"[a-z]+", match[0].lower().split(" point ")[0]):
        if word == "thousand":
            total, part = total + (part or 1) * 1000, 0
        elif word in _SCALES:
            part = (part or 1) * _SCALES[word]
        else:
            part += _VALUES.get(word, 0)
    return f"{total + part}" + (f".{_VALUES.get(match[1].lower(), 0)}" if match[1] else "")


def chinese_number(text: str) -> float:
    whole, _, decimals = text.partition("点")
    total = digit = power = 0
    for char in whole:
        if char == "万":
            total, digit, power = (total + digit) * _POWERS[char], 0, _POWERS[char]
        elif char in _POWERS:
            total, digit, power = total + (digit or 1) * _POWERS[char], 0, _POWERS[char]
        else:
            digit, power = _DIGITS[char], power if _DIGITS[char] else 0
    total += digit * max(power // 10, 1)  # 兩千三 is 2,300
    return float(f"{total}.{''.join(str(_DIGITS[char]) for char in decimals) or 0}")


def _chinese(match: re.Match[str]) -> str:
    text = match[0]
    if rx(_IDIOMS).match(match.string, match.start()):
        return text
    if re.fullmatch(f"{_D}{_D}", text):  # 兩三份
        return f"{_DIGITS[text[0]]}-{_DIGITS[text[1]]}"
    return f"{chinese_number(text):g}"


def _share(match: re.Match[str]) -> str:
    count, name = (match[1] or match[3] or "1").lower(), (match[2] or match[4] or "half").lower()
    share = (int(count) if count.isdigit() else 1) / _SHARES[name]
    is_of_a_whole = re.match(r" of | your| the ", match.string[match.end() :])
    return f"{100 * share:.0f}%" if is_of_a_whole else f"{share:.3g}"


def _of_parts(match: re.Match[str]) -> str:
    parts, count = chinese_number(match[1]), chinese_number(match[2])
    if re.match(UNIT, match.string[match.end() :]):
        return f"{count / (parts or 1):.3g}"
    return f"{100 * count / (parts or 1):.0f}%"


def _fraction(match: re.Match[str]) -> str:
    return f"{int(match[1] or 0) + float(Fraction(int(match[2]), int(match[3]))):.3g}"


def _in_english(text: str) -> str:
    text = _ENGLISH.sub(_english, text)
    text = re.sub(r"(?i)\b(\d+) and a half\b", r"\1.5", text)
    text = _SHARE.sub(_share, text)
    text = re.sub(
        r"(?i)\ban? (?=(?:level |single )?(?:teaspoon|tablespoon|gram|lit(?:re|er)|ounce)\b)", "1 ", text
    )
    text = re.sub(r"(?i)\bonce or twice\b", "1 to 2 times", text)
    text = re.sub(r"(?i)\b(?:once|twice)(?= (?:a|per) (?:day|week)| daily| weekly)", _times, text)
    return re.sub(r"(?i)\bbetween (\d[\d.]*[ a-z%]{0,6}?) and (?=\d)", r"\1 to ", text)


def _times(match: re.Match[str]) -> str:
    return "1 time" if match[0].lower() == "once" else "2 times"


def _tenths(match: re.Match[str]) -> str:
    return f"{match[1]}{_DIGITS.get(match[2], 5) if match[2] else 0}%"


def _in_chinese(text: str) -> str:
    text = re.sub(
        rf"百分之({_ZH})(?:[到至]({_ZH}))?",
        lambda m: "-".join(f"{chinese_number(n):g}" for n in m.groups() if n) + "%",
        text,
    )
    text = re.sub(r"百分之 ?([\d.]+)", r"\1%", text)
    text = re.sub(rf"({_ZH})分之({_ZH})", _of_parts, text)
    text = _CHINESE.sub(_chinese, text)
    text = re.sub(r"(?<![\d.])(\d) ?成([半一二三四五六七八九])?(?![人年分长])", _tenths, text)
    text = re.sub(rf"(?<![\d.])(\d+) ?({UNIT})半", r"\1.5\2", text)
    return re.sub(rf"(?<![一大多])半(?=(?!天){UNIT})", "0.5", text)


def in_digits(text: str) -> str:
    """Folded, with its case kept."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"(?![0-9])\d", lambda m: str(unicodedata.decimal(m[0])), fold(text)).replace("⁄", "/")
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))|(?<=(?<![\d.])\d) (?=\d00(?!\d))", "", text)
    text = re.sub(r"(?<![\d,])(\d+),(\d\d?)(?= ?m?g\b)", r"\1.\2", text)
    text = re.sub(r"(?<![\w.])\.(?=\d)", "0.", text)
    text = re.sub(r"(?<![\d./])(?:(\d) )?([1-3])/([2348])(?![\d/])", _fraction, text)
    return _in_english(_in_chinese(text) if re.search(f"[{HAN}]", text) else text)


def has_a_number(text: str) -> bool:
    return bool(re.search(r"\d", text) or re.search(r"\d", in_digits(text)))
