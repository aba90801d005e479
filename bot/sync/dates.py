"""Dates as the agencies write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone, tzinfo
from email.utils import parsedate_to_datetime

TAIWAN = timezone(timedelta(hours=8))
ROC_OFFSET = 1911

_YEARS = range(1980, 2101)
_NUMERIC = re.compile(
    r"(?<![\d./-])(\d{2,4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)|^(\d{3,4})(\d\d)(\d\d)$", re.ASCII
)


def _with_time(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text) if ":" in text else None
    return None


def _in_words(text: str) -> datetime | None:
    for candidate in (text, f"{text} 00:00"):
        with suppress(ValueError, OverflowError, IndexError):
            return parsedate_to_datetime(candidate)
    return None


def _in_numbers(text: str) -> date | None:
    for match in _NUMERIC.finditer(text):
        year, month, day = map(int, filter(None, match.groups()))
        with suppress(ValueError):
            return date(year + ROC_OFFSET if year < 1000 else year, month, day)
    return None


def read_date(text: str, zone: tzinfo | None = None) -> date | None:
    """The first date in `text`: ROC or Gregorian with the year first, or as feeds write it.

    A time with an offset gives its day in `zone`, or else the day as written. 01/02/2024 gives None.
    """
    text = " ".join(unicodedata.normalize("NFKC", text[:200]).split())
    moment = _with_time(text) or (_in_words(text) if re.search("[A-Za-z]{3}", text) else None)
    if moment and moment.year in _YEARS:
        return (moment.astimezone(zone) if zone and moment.tzinfo else moment).date()
    day = _in_numbers(text)
    return day if day and day.year in _YEARS else None
