"""Decide whether a model's wording may be shown in place of our own."""

import re
import unicodedata

from bot.i18n import CHINESE
from bot.messages import Reply
from bot.retrieval.language.script import detect_language, to_traditional

_MARK = re.compile(r"\[(\d+)\]")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)、]\s", re.MULTILINE)
_NUMBER = r"\d+(?:\.\d+)?"
_FIGURE = re.compile(
    rf"({_NUMBER})(?:\s*(?:[-–~]|to|到|至)\s*({_NUMBER}))?\s*(%|[a-zμ]+|[\u4e00-\u9fff]{{1,2}})?"
)
_LINK = re.compile(r"https?://|www\.|\]\(")
_UNITS = {
    spelling: unit
    for unit, spellings in {
        "g": "g gram grams 公克 克",
        "mg": "mg milligram milligrams 毫克",
        "μg": "μg mcg microgram micrograms 微克",
        "kg": "kg 公斤",
        "%": "% percent per",
        "kcal": "kcal calories 大卡",
        "ml": "ml 毫升",
        "iu": "iu",
    }.items()
    for spelling in spellings.split()
}
_SMALL_COUNT = 7  # "2 things" or "day 3" states no figure


def _figures(text: str) -> set[tuple[float, str | None]]:
    plain = unicodedata.normalize("NFKC", _LIST_NUMBER.sub("", _MARK.sub("", text))).lower().replace("*", "")
    found = _FIGURE.findall(re.sub(r"(?<=\d),(?=\d{3})", "", plain))
    return {
        (float(number), _UNITS.get(unit) or (None if unit.isascii() else _UNITS.get(unit[0])))
        for low, high, unit in found
        for number in (low, high)
        if number
    }


def _invents_a_figure(wording: str, supplied: str) -> bool:
    known = _figures(supplied)
    numbers = {number for number, _ in known}
    return any(
        (number, unit) not in known
        if unit
        else number not in numbers and not (number.is_integer() and number <= _SMALL_COUNT)
        for number, unit in _figures(wording)
    )


def accept(wording: str, draft: Reply) -> str | None:
    """The wording as it may be shown, or None if it strays from the draft that it was given.

    A figure from the question does not count as supplied: "is 20 g fine?" must not license "20 g is fine".
    """
    marks = {int(number) for number in _MARK.findall(wording)}
    replaced = {
        c.number for c, e in zip(draft.citations, draft.evidence, strict=True) if e.status == "replaced"
    }
    supplied = {citation.number for citation in draft.citations}
    if (
        not marks <= supplied
        or (replaced and marks != supplied)  # old advice only ever beside the new
        or detect_language(wording) != draft.language
        or _LINK.search(wording)
        or _invents_a_figure(wording, draft.text)
    ):
        return None
    return to_traditional(wording) if draft.language == CHINESE else wording
