"""Find the files that a publication's page offers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from selectolax.lexbor import LexborHTMLParser
from yarl import URL

_FILE = re.compile(r"/bitstreams?/|/(?:get)?file\.ashx|download", re.IGNORECASE)
_NOT_THE_FILE = re.compile(r"\.(?:jpe?g|png|gif|svg|txt|epub|mobi|ris|bib|mp[34])$", re.IGNORECASE)
_DOWNLOAD = re.compile("download|下[載载]", re.IGNORECASE)
_RECORD = re.compile(r"/handle/\d[\d.]*/\d+/?$|/items/[\da-f-]{36}/?$")
_IN_SCRIPT = re.compile(r"""(?:open\(|location(?:\.href)?\s*=)\s*['"]([^'"]+)""")
_DSPACE_DOWNLOAD = re.compile(r"/bitstreams/([\da-f-]{36})/download$")


class Kind(IntEnum):
    """The likeliest first."""

    DECLARED = 0  # named by the page's metadata as the publication itself
    BUTTON = 1
    LINK = 2


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    kind: Kind
    label: str = ""
    is_record: bool = False  # the publication's page in a repository, which offers the file in turn


@dataclass(frozen=True, slots=True)
class Offer:
    title: str
    links: tuple[Link, ...]


def _targets(tree: LexborHTMLParser) -> Iterator[tuple[str, Kind, str]]:
    for node in tree.css('meta[name="citation_pdf_url"], link[type="application/pdf"]'):
        yield node.attributes.get("content") or node.attributes.get("href") or "", Kind.DECLARED, ""
    for node in tree.css("a[href], [onclick], iframe[src], embed[src], object[data]"):
        given = node.attributes
        label = " ".join(node.text().split())
        kind = Kind.BUTTON if _DOWNLOAD.match(label) or "download" in given else Kind.LINK
        targets = [given.get(name) or "" for name in ("href", "src", "data")]
        for target in targets + _IN_SCRIPT.findall(f"{given.get('onclick')} {given.get('href')}"):
            yield target, kind, f"{label} {given.get('title') or ''}".strip()


def _resolve(base: URL, target: str) -> URL | None:
    try:
        url = base.join(URL(target.strip())).with_fragment(None)
        return url if url.scheme in ("http", "https") and url.host else None  # reading `host` decodes it
    except ValueError:
        return None


def _is_on_site(url: URL, page: URL) -> bool:
    """A page must not be able to send the download to another site, or into the operator's own network."""
    site, host = (page.host or "").removeprefix("www."), url.host or ""
    has_its_port = url.port == page.port or (url.is_default_port() and page.is_default_port())
    return has_its_port and (host == site or host.endswith(f".{site}"))


def find_files(html: str, page_url: str, suffix: str = ".pdf") -> Offer:
    tree, page = LexborHTMLParser(html), URL(page_url)
    if _DSPACE_DOWNLOAD.search(page.path):  # a page of scripts, which would fetch this
        path = _DSPACE_DOWNLOAD.sub(r"/server/api/core/bitstreams/\1/content", page.path)
        return Offer("", (Link(str(page.with_path(path)), Kind.DECLARED),))
    declared = tree.css_first("base[href]")
    base = (_resolve(page, declared.attributes["href"] or "") if declared else None) or page
    found: dict[str, Link] = {}
    for target, kind, label in sorted(_targets(tree), key=lambda each: each[1]):
        url = _resolve(base, target) if target.strip()[:1] not in ("", "#") else None
        if url is None or url == page or not _is_on_site(url, page) or _NOT_THE_FILE.search(url.path):
            continue
        is_file = suffix in f"{url.path_qs} {label}".lower() or _FILE.search(url.path)
        is_record = bool(_RECORD.search(url.path)) and "/bitstream" not in url.path
        if is_file or is_record or kind != Kind.LINK:
            found.setdefault(str(url), Link(str(url), kind, label, is_record))
    title = " ".join(" ".join(node.text().split()) for node in tree.css("head > title, h1"))
    return Offer(title, tuple(found.values()))
