"""RSS and Atom."""

import io
import re
import sys
from collections import Counter
from dataclasses import replace
from typing import Any

import feedparser

from bot.downloads.errors import PassingError
from bot.errors import DownloadError
from bot.sync.addresses import clean_url, digest, host_of, key_of, site_of
from bot.sync.dates import TAIWAN, read_date
from bot.sync.errors import LayoutError
from bot.sync.sources.base import Entry, Listing, Source
from bot.sync.text import MAX_TITLE_CHARS, body_only, not_as_expected, one_line, parse_html, plain

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_END = re.compile(r"</(?:\w+:)?(?:rss|feed|rdf)\s*>|<(?:rss|feed)\b[^<>]*/>", re.I)
_CHARACTER = re.compile(r"&#(?:x([\da-f]+)|(\d+));", re.I | re.A)


def _unless_no_character(reference: re.Match[str]) -> str:
    """Some servers write an emoji as its two surrogates, on which feedparser fails."""
    code = int(reference[1][:12], 16) if reference[1] else int(reference[2][:12])
    return "" if 0xD800 <= code <= 0xDFFF or code > sys.maxunicode or len(reference[0]) > 14 else reference[0]


def _key(item: Any, url: str, source: Source) -> str:
    guid = (item.get("id") or "").strip()
    if source.site or site_of(url) or not guid:
        return key_of(url, source.site)
    address = clean_url(guid)
    return key_of(address) if address else digest(host_of(url), guid)


def _entry(item: Any, feed_url: str, source: Source) -> Entry | None:
    link = item.get("link") or ""
    # feedparser offers the guid as the link, and a bare number would pass for a relative one.
    url = clean_url(link, "" if item.get("guidislink") else feed_url)
    markups = [item.get("summary"), *(content.value for content in item.get("content", ()))]
    try:
        text = max((plain(markup or "") for markup in markups), key=len)
        title = one_line(plain(item.get("title") or ""))[:MAX_TITLE_CHARS] or text.partition("\n")[0][:100]
    except DownloadError:
        return None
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
    # feedparser expands the entities that a feed declares, and so a small feed could fill memory.
    text = _CHARACTER.sub(_unless_no_character, text.replace("<!ENTITY", "<!IGNORED"))
    # A stream, because feedparser would take a string for an address or a file name.
    stream = io.BytesIO(_DECLARATION.sub("", text).strip().encode(errors="replace"))
    headers = {"content-type": "application/xml; charset=utf-8"}
    try:
        feed = feedparser.parse(
            stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False
        )
    except Exception:  # its parser for broken XML fails with errors of any type
        raise PassingError("the feed is damaged") from None
    if not feed.get("version"):
        not_as_expected(parse_html(text), "")
        raise LayoutError("it is not an RSS or Atom feed")
    if not _END.search(text):
        raise PassingError("the feed is cut short")
    entries = [entry for item in feed.entries if (entry := _entry(item, url, source))]
    if not entries and feed.entries:
        raise LayoutError("its layout has changed: no item has a title and a link")
    if not entries and source.is_built_in:
        raise LayoutError("its layout has changed: the feed has no items")
    title = one_line(plain(feed.feed.get("title") or ""))[:100]
    return Listing(_told_apart(entries), title=title, skipped=len(feed.entries) - len(entries))
