"""Links to notices: without their tracking, and known for the same however they are written."""

import hashlib
import re
from urllib.parse import quote, urljoin, urlsplit

MAX_URL_CHARS = 2000

_TRACKING = re.compile(r"(?:utm_\w*|fbclid|gclid|mc_[ce]id|igshid|_ga|openExternalBrowser)(?:=|$)", re.I)
_ARTICLES = {
    "tfda": ("fda.gov.tw", re.compile(r"/newscontent\.aspx\?(?:.*&)?id=(\w+)", re.I)),
    "hpa": ("hpa.gov.tw", re.compile(r"/detail\.aspx\?(?:.*&)?pid=(\d+)", re.I)),
    "mohw": ("mohw.gov.tw", re.compile(r"/cp-\d+-(\d+)-\d+\.html", re.I)),
}


def clean_url(link: str, base: str = "") -> str | None:
    """Absolute, and safe inside a Markdown link. None unless it is a web address."""
    try:
        parts = urlsplit(urljoin(base, link.strip().replace("&amp;", "&")))
        if not link.strip() or parts.scheme not in ("http", "https") or not parts.hostname:
            return None
    except ValueError:
        return None
    query = "&".join(pair for pair in parts.query.split("&") if pair and not _TRACKING.match(pair))
    url = parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query).geturl()
    url = quote(url, safe=":/?&=%#+,;@!$~", errors="replace")
    return url if len(url) <= MAX_URL_CHARS else None


def host_of(url: str) -> str:
    return (urlsplit(url).hostname or "").removeprefix("www.")


def site_of(url: str) -> str | None:
    """Which agency's article this is."""
    host = host_of(url)
    return next((name for name, (own, path) in _ARTICLES.items() if host == own and path.search(url)), None)


def key_of(url: str, site: str | None = None) -> str:
    """An agency's article is known by its id. `site` is whose it must be, wherever it is served from."""
    site = site_of(url) or site
    if site and (match := _ARTICLES[site][1].search(url)):
        return f"{site}:{match[1].lower()}"
    parts = urlsplit(url)
    return digest(host_of(url), parts.path.rstrip("/"), parts.query, parts.fragment)


def on_base(url: str, base: str) -> str:
    """The same page at the address that the operator has set for its site."""
    parts = urlsplit(url)
    return url if url.startswith(f"{base}/") else f"{base}{parts.path}?{parts.query}".rstrip("?")


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:32]
