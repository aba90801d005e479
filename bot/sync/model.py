"""A notice, as it is stored."""

from dataclasses import dataclass
from datetime import date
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
    conclusion: str  # the agency's own finding, never a rumour that it quotes
    is_current: bool = True  # no later version has replaced it
    is_news: bool = True  # not from a source's first sync, its backlog or an import, and not an edit
