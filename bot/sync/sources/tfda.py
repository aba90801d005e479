"""Taiwan FDA: rumour rebuttals about food, and announcements."""

import re
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser

from bot.sync.addresses import clean_url, key_of, on_base
from bot.sync.dates import TAIWAN, read_date
from bot.sync.sources.base import Entry, Listing, Source, article_text
from bot.sync.text import MAX_TITLE_CHARS, not_as_expected, one_line

RUMOUR_LINK = re.compile(r"[?&]cid=5049(?!\d)", re.I)

_FOOD = "食品"


def article(page: LexborHTMLParser, entry: Entry) -> Entry:
    text = article_text(page, entry, "div.edit.marginBot")
    title, heading = page.css_first("h3.dataTitle span.fdtitle"), page.css_first("h3.dataTitle")
    published = read_date(heading.text().partition("發布日期")[2]) if heading else None
    named = one_line(title.text()).partition("| 發布日期")[0].strip() if title else ""
    return replace(
        entry, title=named[:MAX_TITLE_CHARS] or entry.title, date=entry.date or published, text=text
    )


class _Tfda(Source):
    site = "tfda"
    zone = TAIWAN
    category: str | None = None  # the only one wanted
    cid: int

    def __init__(self, base: str) -> None:
        self._base = base

    def page_url(self, number: int) -> str:
        return f"{self._base}/TC/news.aspx?cid={self.cid}&pn={number}"

    def rows(self, page: LexborHTMLParser, url: str) -> Listing:
        columns = [one_line(cell.text()) for cell in page.css("table.listTable th")]
        if missing := {"標題", "發布日期", *(["分類"] if self.category else [])} - set(columns):
            raise not_as_expected(page, f"the list has no column {'、'.join(sorted(missing))}")
        entries = []
        for row in page.css("table.listTable tr"):
            cells = dict(zip(columns, row.css("td"), strict=False))
            link = cells["標題"].css_first("a[href]") if len(cells) == len(columns) else None
            if link and (address := clean_url(link.attributes["href"] or "", url)):
                key = key_of(address, self.site)
                title = one_line(link.text())[:MAX_TITLE_CHARS]
                is_wanted = not self.category or self.category in cells["分類"].text()
                date = read_date(cells["發布日期"].text())
                entries.append(Entry(key, address, title, date, "", is_wanted and key.startswith("tfda:")))
        if entries and not any(entry.key.startswith("tfda:") for entry in entries):
            raise not_as_expected(page, "no row links to an article")
        return Listing(
            tuple(entries), is_last=not any("下一頁" in a.text() for a in page.css(".page a[href]"))
        )

    def article_url(self, entry: Entry) -> str | None:
        return None if entry.text or not entry.key.startswith("tfda:") else on_base(entry.url, self._base)

    def article(self, page: LexborHTMLParser, entry: Entry) -> Entry:
        return article(page, entry)


class Rumours(_Tfda):
    """From the list, since only that tells food from drugs and cosmetics."""

    name = "tfda-rumours"
    kind = "rebuttal"
    category = _FOOD
    cid = 5049


class Announcements(_Tfda):
    name = "tfda-announcements"
    cid = 3

    def __init__(self, base: str) -> None:
        super().__init__(base)
        self.feed_url = f"{base}/TC/rssAnnouncement.ashx"
