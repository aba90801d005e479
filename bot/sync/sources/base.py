"""What every source has in common."""

import datetime as dt
from dataclasses import dataclass
from typing import ClassVar

from rapidfuzz import fuzz
from selectolax.lexbor import LexborHTMLParser

from bot.sync.model import Kind
from bot.sync.text import body_only, not_as_expected, one_line, refuse_error_page, text_of

_SAME_TITLE = 60  # of 100


@dataclass(frozen=True, slots=True)
class Entry:
    """An item of a feed, or a row of a list."""

    key: str
    url: str
    title: str
    date: dt.date | None
    text: str = ""
    is_wanted: bool = True


@dataclass(frozen=True, slots=True)
class Listing:
    entries: tuple[Entry, ...]
    is_last: bool = True  # no page follows
    title: str = ""
    skipped: int = 0


class Source:
    """A feed, a paged list, or both. Its methods only parse; `reading` does the fetching and storing."""

    name: str
    feed_url: str | None = None
    kind: ClassVar[Kind | None] = None  # None where each notice's wording decides
    site: ClassVar[str | None] = None  # whose ids its links have
    zone: ClassVar[dt.tzinfo | None] = None
    is_built_in: ClassVar[bool] = True

    def page_url(self, number: int) -> str | None:
        return None

    def rows(self, page: LexborHTMLParser, url: str) -> Listing:
        raise NotImplementedError

    def article_url(self, entry: Entry) -> str | None:
        """None if the entry has all the text there is."""
        return None

    def article(self, page: LexborHTMLParser, entry: Entry) -> Entry:
        raise NotImplementedError


def article_text(page: LexborHTMLParser, entry: Entry, *bodies: str) -> str:
    """The text in the first of `bodies` that the page has, if the page is the one that was listed."""
    node = next(filter(None, map(page.css_first, bodies)), None)
    if node is None:
        raise not_as_expected(page, f"the article has no {' or '.join(bodies)}")
    text = body_only(text_of(node), entry.title)
    headings = [one_line(heading.text()) for heading in page.css("title, h1, h2, h3")]
    if not any(len(h) > 3 and fuzz.partial_ratio(h, entry.title) >= _SAME_TITLE for h in headings):
        refuse_error_page(text)
        raise not_as_expected(page, "the article does not have the title that was listed")
    if len(text) < 40:
        refuse_error_page(text)
    return text
