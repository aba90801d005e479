"""Is a question about the advice in force, about how it changed, or about a past edition?"""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.retrieval.language import cues
from bot.retrieval.language.numerals import to_digits
from bot.retrieval.language.script import fold

ROC_YEAR_OFFSET = 1911

_NOT_AN_AMOUNT = (
    r"(?![\d,.]\d|\d|\s*(?:m?g\b|mcg|µg|μg|m\b|met|ft|feet|iu|k?cal|kj|ml|cc|step|milli|micro|gram"
    r"|毫|微|公|克|大卡|卡|千卡|步|米|单位))"
)
_YEAR = re.compile(
    rf"(?<![\d.,])(19[5-9]\d|20[0-4]\d){_NOT_AN_AMOUNT}|民国 ?(\d{{2,3}})|(?<!\d)(1[01]\d) ?年(?!前)"
)
_AGO = re.compile(r"(\d+) ?(?:years|yrs) ago|(\d+) ?[多几]?年以?前|(?:(\d) )?decades? ago|years ago")
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERED = re.compile(rf"第 ?(\d+) ?版|\b(?:(\d+)(?:st|nd|rd|th)|({'|'.join(_ORDINALS)})) edition")
_CLAUSES = re.compile(r"[,;?!。]|\.(?!\d)")


class Intent(StrEnum):
    CURRENT = "current"
    HISTORY = "history"
    AS_OF = "as_of"


@dataclass(frozen=True, slots=True)
class Timing:
    intent: Intent = Intent.CURRENT
    years: tuple[int, ...] = ()


def _years(clause: str, this_year: int) -> list[int]:
    about_advice = cues.ABOUT_ADVICE.search(clause)
    if cues.OWN_LIFE.search(clause) and not about_advice:
        return []
    years = []
    for match in _YEAR.finditer(clause):
        year = int(match[1]) if match[1] else int(match[2] or match[3]) + ROC_YEAR_OFFSET
        before, after = clause[: match.start()], clause[match.end() :]
        is_dated = before.endswith(("in ", "from ", "since ", "year ")) or after.startswith("年")
        is_an_amount = year % 50 == 0 or before.endswith(("钠", "钠 ", "sodium ", "热量", "海拔"))
        if is_dated or not is_an_amount:
            years.append(year)
    if about_advice and (ago := _AGO.search(clause)):
        years.append(this_year - (int(ago[1] or ago[2] or 0) or 10 * int(ago[3] or 1)))
    return [year for year in years if year < this_year]


def numbered_editions(text: str) -> set[int]:
    """Such as 7 for 第七版 or "the 7th edition"."""
    if not ("版" in text or "dition" in text):
        return set()
    plain = re.sub(r"(?<=第)\w{1,3}(?=版)", lambda number: to_digits(number[0]), fold(text).lower())
    return {int(zh or en or _ORDINALS.index(word) + 2) for zh, en, word in _NUMBERED.findall(plain)}


def read_timing(folded: str, this_year: int) -> Timing:
    text = " ".join(folded.lower().replace("'", "").split())
    years = sorted({year for clause in _CLAUSES.split(to_digits(text)) for year in _years(clause, this_year)})
    looks_back = bool(years or cues.LOOKS_BACK.search(text))
    if cues.COMPARES.search(text) or len(years) > 1 or (looks_back and cues.MENTIONS_NOW.search(text)):
        return Timing(Intent.HISTORY, tuple(years))
    return Timing(Intent.AS_OF if looks_back else Intent.CURRENT, tuple(years))
