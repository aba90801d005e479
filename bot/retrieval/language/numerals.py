"""Numbers written as words."""

import re

UNDER_TWENTY = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: E501, SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
VALUES = {word: i for i, word in enumerate(UNDER_TWENTY, 1)} | {
    word: 10 * i for i, word in enumerate(TENS, 2)
}
HAN_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}


def _english_up_to(tens: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:({'|'.join(tens)})[- ])?({'|'.join([*UNDER_TWENTY, *tens])})\b")


_SMALL_ENGLISH, _ANY_ENGLISH = _english_up_to(TENS[:3]), _english_up_to(TENS)
_HUNDREDS = re.compile(r"\b(a|\d\d?) (hundred)\b(?: (?:and )?(\d\d?)(?!\d))?")
_THOUSANDS = re.compile(r"\b(a|\d\d?(?:\.\d)?) (thousand)\b(?: (?:and )?(\d{1,3})(?!\d))?")
_AND_A_HALF = re.compile(r"(?<=\d)(?: and a half\b| 1/2(?!\d)| ?1⁄2)")
_SMALL_CHINESE = re.compile(
    "(?<!第)(?:([一二两三四五六七八九])?(十)([一二三四五六七八九])?|([一二两三四五六七八九])+)"
)
_ANY_CHINESE = re.compile(
    "[一二两三四五六七八九十][零一二两三四五六七八九十百千]*(?!克)(?:点[零一二三四五六七八九])?"
    "|[一二两三四五六七八九十][零一二两三四五六七八九十百千]*(?<!千)"
)


def _english(match: re.Match[str]) -> str:
    return str(VALUES.get(match[1], 0) + VALUES[match[2]])


def _under_100(match: re.Match[str]) -> str:
    tens, ten, ones, alone = match.groups()
    # In 七八個月, "seven or eight months", the last digit stands for both.
    return str(HAN_DIGITS.get(tens, 1) * 10 + HAN_DIGITS.get(ones, 0) if ten else HAN_DIGITS[alone])


def to_digits(folded: str) -> str:
    """Rewrite the small numbers of lower-case, folded text in digits."""
    return _SMALL_CHINESE.sub(_under_100, _SMALL_ENGLISH.sub(_english, folded))


def _in_full(match: re.Match[str]) -> str:
    whole, _, decimal = match[0].partition("点")
    if len(whole) > 1 and _POWERS.keys().isdisjoint(whole):
        return "".join(str(HAN_DIGITS[char]) for char in whole)  # 一六五
    total, digit, power = 0, 0, 10
    for char in whole:
        if char in _POWERS:
            power = _POWERS[char]
            total, digit = total + (digit or 1) * power, 0
        else:
            digit, power = HAN_DIGITS[char], 10 if char == "零" else power
    total += digit * power // 10  # 一百七 is 170
    return f"{total}.{HAN_DIGITS[decimal]}" if decimal else str(total)


def _scaled(match: re.Match[str]) -> str:
    times, scale, rest = match.groups()
    whole = (1 if times == "a" else float(times)) * (100 if scale == "hundred" else 1000)
    return str(round(whole) + int(rest or 0))


def in_digits(text: str) -> str:
    """With every number in digits, a point for its decimals and nothing between its thousands."""
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    text = _THOUSANDS.sub(_scaled, _HUNDREDS.sub(_scaled, _ANY_ENGLISH.sub(_english, text)))
    text = _AND_A_HALF.sub(".5", text)
    return _ANY_CHINESE.sub(_in_full, text)
