"""A notice as it is stored, and what is known of its source."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

Kind = Literal["rebuttal", "recall", "announcement"]


@dataclass(frozen=True, slots=True)
class Notice:
    id: int  # of this version; never used twice
    source: str
    agency: dict[str, str]  # its name in each language
    kind: Kind
    title: str
    date: date | None
    url: str
    text: str
    conclusion: str  # the agency's own finding, never a rumour that it quotes; empty if it has none
    is_current: bool = True  # no later version has replaced it
    is_news: bool = True  # not from a source's first sync, its backlog or an import, and not an edit


@dataclass(frozen=True, slots=True)
class SourceHealth:
    source: str
    last_success: datetime | None
    problem: str | None  # of the last sync, in words for the operator
    label: dict[str, str]  # the source's name in each language
    kind: Kind | None = None  # of all its notices, if they are of one kind
    is_broken: bool = False  # its layout has changed


@dataclass(slots=True)
class SourceReport:
    """What one sync of a source did."""

    source: str
    new: int = 0
    updated: int = 0
    skipped: int = 0  # items without a title or a link
    waiting: int = 0  # articles that failed, and will be tried again
    is_read: bool = False
    is_broken: bool = False
    problem: str | None = None
