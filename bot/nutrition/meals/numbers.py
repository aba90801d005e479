"""Numbers as people type them, in folded text."""

import re

from bot.retrieval.language.numerals import HAN_DIGITS, TENS, UNDER_TWENTY, VALUES

LARGEST = 1e9  # anything larger is just as absurd, and must not overflow

_ADDED = {"zero": 0} | VALUES
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_FACTORS = {
    **{"half": 1 / 2, "halves": 1 / 2, "third": 1 / 3, "quarter": 1 / 4, "fourth": 1 / 4, "eighth": 1 / 8},
    **{"dozen": 12, "couple": 2, "pair": 2, "few": 3, "several": 3},
}
_HAN_DIGITS = HAN_DIGITS | {"俩": 2}
_HAN_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}

_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+|,\d{1,3}(?![\d,]))?|\.\d+)(?:e\d{1,3})?"
_FRACTION = r"(?:\d{1,3}(?: +|-| and |又))?\d{1,2} ?/ ?[1-9]\d?(?!\d)"
_ONE_FIGURE = f"(?:{_FRACTION}|{_DECIMAL})"
_RANGE = r" ?(?:-|~|–|to|or|到|至|或) ?"
_ONES = "|".join(UNDER_TWENTY[:9])
_UNDER_100 = rf"(?:(?:{'|'.join(TENS)})(?:[- ](?:{_ONES}))?|{'|'.join(UNDER_TWENTY)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_IN_WORDS = rf"(?:(?:{_UNDER_100} )?{_SCALE}(?: (?:and )?{_UNDER_100}(?: {_SCALE})?)?|{_UNDER_100})"
_FACTOR = rf"(?:{'|'.join(_FACTORS)})s?\b"
_HAN_CHAR = f"[{''.join([*_HAN_DIGITS, *_HAN_SCALES])}]"
_HAN_WHOLE = f"{_HAN_CHAR}{{1,12}}"

FIGURES = f"{_ONE_FIGURE}(?:{_RANGE}{_ONE_FIGURE})?"
ENGLISH = (
    rf"(?:(?:{FIGURES}|{_IN_WORDS}(?: (?:to|or) {_UNDER_100})?)(?: and (?:a "
    rf"|one )?(?:half|quarter)\b)?|{_FACTOR})"
    rf"(?:(?:[- ](?:of )?(?:an? )?{_FACTOR})| {_SCALE}){{0,2}}"
)
CHINESE = (
    rf"(?:(?:{_HAN_WHOLE}|\d{{1,2}})分之(?:{_HAN_WHOLE}|\d{{1,2}})|{FIGURES}[百千万]?"
    rf"|{_HAN_WHOLE}(?:点{_HAN_CHAR}|[到至或]{_HAN_WHOLE})?几?|好?几|半)"
)

_RANGE_SIGN = re.compile(_RANGE.replace("to|or", r"(?<![a-z])(?:to|or)(?![a-z])").replace("-|", r"(?<=\d)-|"))
_WHOLE_FRACTION = re.compile(_FRACTION)


def value_of(number: str) -> float:
    """Of text that `ENGLISH` or `CHINESE` matched. A range counts as its middle."""
    if _WHOLE_FRACTION.fullmatch(number):
        *whole, above, below = map(int, re.findall(r"\d+", number))
        return sum(whole) + above / below
    if len(ends := _RANGE_SIGN.split(number, maxsplit=1)) == 2 and not ends[1].startswith(tuple(_FACTORS)):
        low, high = map(value_of, ends)
        scale = _SCALES.get(ends[1].split()[-1]) or _HAN_SCALES.get(ends[1][-1], 1)
        return ((low * scale if low * scale < high else low) + high) / 2  # 三到五百 starts at 300
    if "分之" in number:
        parts, taken = map(value_of, number.split("分之"))
        return taken / parts if parts else 0
    return min(LARGEST, _english(number) if number.isascii() else _chinese(number))


def _figure(text: str) -> float:
    if "/" in text:
        return value_of(text)
    grouped = re.match(r"[1-9]\d{0,2}(?:,\d{3})+", text)
    return min(LARGEST, float(text.replace(",", "" if grouped else ".")))


def _english(number: str) -> float:
    total, last, adds = 0.0, 0.0, False
    for i, word in enumerate(re.findall(f"{_ONE_FIGURE}|[a-z]+", number)):
        factor = _FACTORS.get(word) or _FACTORS.get(word.removesuffix("s"))
        if word == "and":
            total, last, adds = total + last, 0, True
        elif factor:
            total, last = (total, factor) if adds or i == 0 else (0, (total + last) * factor)
            adds = False
        elif word in _SCALES:
            last = (last or 1) * _SCALES[word]
            if word != "hundred":
                total, last = total + last, 0
        elif word not in ("a", "an", "of"):
            last += _ADDED[word] if word in _ADDED else _figure(word)
    return total + last


def _chinese(number: str) -> float:
    if number in ("半", "几", "好几"):
        return {"半": 0.5, "几": 3, "好几": 4}[number]
    if number.endswith("几"):
        return _chinese(number[:-1]) + 3
    if number[0] not in _HAN_DIGITS and number[0] not in _HAN_SCALES:
        return _figure(number[:-1]) * _HAN_SCALES[number[-1]]
    whole, _, tenths = number.partition("点")
    return _chinese_whole(whole) + _HAN_DIGITS.get(tenths, 0) / 10


def _chinese_whole(number: str) -> float:
    total, digit, scale = 0.0, 0.0, 1
    for char in number:
        if char == "零":
            scale = 1
        elif char in _HAN_DIGITS:
            digit = (digit + _HAN_DIGITS[char]) / 2 if digit else _HAN_DIGITS[char]  # 兩三個
        else:
            scale = _HAN_SCALES[char]
            total = (total + digit or 1) * scale if scale >= 10**4 else total + (digit or 1) * scale
            digit = 0
    return total + digit * max(1, scale // 10)  # 一百五 is 150
