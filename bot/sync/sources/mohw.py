"""The Ministry of Health and Welfare's clarifications."""

from collections.abc import Mapping
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bot.sync.addresses import clean_url, key_of, on_base
from bot.sync.dates import TAIWAN, read_date
from bot.sync.sources import hpa, tfda
from bot.sync.sources.base import Entry, Listing, Source, article_text
from bot.sync.text import MAX_TITLE_CHARS, not_as_expected, one_line

CLARIFICATIONS_NODE = 17
FACTS_NODE = 4343  # it has no feed, and its rows link to the ministry's agencies

_ROWS_A_PAGE = 20


def _article(page: LexborHTMLParser, entry: Entry) -> Entry:
    """The date is the list's, because an article holds several."""
    meta = page.css_first('meta[name="DC.Date"]')
    stated = (meta.attributes.get("datetime") or meta.attributes.get("content")) if meta else None
    text = article_text(page, entry, ".cp", "article")
    return replace(entry, text=text, date=entry.date or read_date(stated or ""))


_READERS = {"mohw": _article, "tfda": tfda.article, "hpa": hpa.article}


def _site(entry: Entry) -> str:
    return entry.key.partition(":")[0]


class Mohw(Source):
    kind = "rebuttal"
    site = "mohw"
    zone = TAIWAN

    def __init__(self, name: str, bases: Mapping[str, str], node: int) -> None:
        """`bases` has the address of each site that rows may link to."""
        self.name = name
        self.feed_url = None if node == FACTS_NODE else f"{bases['mohw']}/rss-{node}-1.html"
        self._bases = bases
        self._node = node

    def page_url(self, number: int) -> str:
        paging = f"-{number}-{_ROWS_A_PAGE}" if number > 1 else ""
        return f"{self._bases['mohw']}/lp-{self._node}-1{paging}.html"

    def _row(self, link: LexborNode, url: str) -> Entry | None:
        row = link.parent if link.parent and len(link.parent.css("a")) == 1 else link
        named, time = link.css_first("p"), row.css_first("time")
        title = one_line(named.text() if named else link.attributes.get("title") or "")
        date = read_date(time.text() if time else one_line(row.text(separator=" ")).replace(title, ""))
        address = clean_url(link.attributes.get("href") or "", url)
        if not (address and title and (time or date)):
            return None
        entry = Entry(key_of(address, self.site), address, title[:MAX_TITLE_CHARS], date)
        # Taiwan FDA's rumours are left to its own list, which says which are about food.
        return replace(entry, is_wanted=_site(entry) in _READERS and not tfda.RUMOUR_LINK.search(address))

    def rows(self, page: LexborHTMLParser, url: str) -> Listing:
        if not page.css_first(".list, .list01"):
            raise not_as_expected(page, "the page has no .list or .list01")
        rows = (self._row(link, url) for link in page.css(".list li a[href], .list01 a[title]"))
        entries = tuple({entry.key: entry for entry in rows if entry}.values())
        return Listing(entries, is_last=len(entries) < _ROWS_A_PAGE // 2)

    def article_url(self, entry: Entry) -> str | None:
        base = self._bases.get(_site(entry))
        return on_base(entry.url, base) if base and not entry.text else None

    def article(self, page: LexborHTMLParser, entry: Entry) -> Entry:
        return _READERS[_site(entry)](page, entry)
