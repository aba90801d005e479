"""The Health Promotion Administration's rebuttals."""

from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser

from bot.sync.addresses import on_base
from bot.sync.dates import TAIWAN
from bot.sync.sources.base import Entry, Source, article_text

RUMOURS_NODE = 127
FACTS_NODE = 126


def article(page: LexborHTMLParser, entry: Entry) -> Entry:
    return replace(entry, text=article_text(page, entry, ".htmlBlock"))


class Hpa(Source):
    kind = "rebuttal"
    site = "hpa"
    zone = TAIWAN

    def __init__(self, name: str, base: str, node: int) -> None:
        self.name = name
        self.feed_url = f"{base}/Pages/ashx/rsspage.ashx?nodeid={node}"
        self._base = base

    def article_url(self, entry: Entry) -> str | None:
        """The feed may have only a rebuttal's opening, which is the rumour, so the article is always read."""
        return on_base(entry.url, self._base) if entry.key.startswith("hpa:") else None

    def article(self, page: LexborHTMLParser, entry: Entry) -> Entry:
        return article(page, entry)
