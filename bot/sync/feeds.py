"""RSS and Atom."""

import io
import re
from collections import Counter
from dataclasses import replace
from typing import Any

import feedparser
from selectolax.lexbor import LexborHTMLParser

from bot.sync.addresses import clean_url, digest, host_of, key_of, site_of
from bot.sync.dates import TAIWAN, read_date
from bot.sync.errors import LayoutError, PassingError
from bot.sync.sources.base import Entry, Listing, Source
from bot.sync.text import MAX_TITLE_CHARS, body_only, not_as_expected, one_line, plain

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_END = re.compile(r"</(?:\w+:)?(?:rss|feed|rdf)\s*>|<(?:rss|feed)\b[^>]*/>", re.I)


def _key(item: Any, url: str, source: Source) -> str:
    guid = item.get("id", "").strip()
    if source.site or site_of(url) or not guid:
        return key_of(url, source.site)
    address = clean_url(guid)
    return key_of(address) if address else digest(host_of(url), guid)


def _entry(item: Any, feed_url: str, source: Source) -> Entry | None:
    link = item.get("link", "")
    # feedparser offers the guid as the link, and a bare number would pass for a relative one.
    url = clean_url(link, "" if item.get("guidislink") else feed_url)
    markups = [item.get("summary", ""), *(content.value for content in item.get("content", ()))]
    text = max(map(plain, markups), key=len)
    title = one_line(plain(item.get("title", "")))[:MAX_TITLE_CHARS] or text.partition("\n")[0][:100]
    if not (url and title):
        return None
    written = item.get("published") or dict.get(item, "updated") or ""
    date = read_date(written, TAIWAN if site_of(url) else source.zone)
    return Entry(_key(item, url, source), url, title, date, body_only(text, title))


def _told_apart(entries: list[Entry]) -> tuple[Entry, ...]:
    """Some feeds give every item the same link, and others list an item twice."""
    titles = Counter(key for key, _ in {(entry.key, entry.title) for entry in entries})
    unique: dict[str, Entry] = {}
    for entry in entries:
        is_shared = titles[entry.key] > 1 and not site_of(entry.url)
        key = digest(entry.key, entry.title) if is_shared else entry.key
        unique.setdefault(key, replace(entry, key=key))
    return tuple(unique.values())


def read_feed(text: str, url: str, source: Source) -> Listing:
    # A stream, because feedparser would take a string for an address or a file name.
    stream = io.BytesIO(_DECLARATION.sub("", text).strip().encode(errors="replace"))
    headers = {"content-type": "application/xml; charset=utf-8"}
    feed = feedparser.parse(
        stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False
    )
    if not feed.get("version"):
        not_as_expected(LexborHTMLParser(text), "")
        raise LayoutError("it is not an RSS or Atom feed")
    if not _END.search(text):
        raise PassingError("the feed is cut short")
    entries = [entry for item in feed.entries if (entry := _entry(item, url, source))]
    if not entries and feed.entries:
        raise LayoutError("its layout has changed: no item has a title and a link")
    if not entries and source.is_built_in:
        raise LayoutError("its layout has changed: the feed has no items")
    title = one_line(plain(feed.feed.get("title", "")))[:100]
    return Listing(_told_apart(entries), title=title, skipped=len(feed.entries) - len(entries))
