"""The text of the page at a member's link, or why there is none."""

import asyncio
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.errors import DocumentError
from bot.i18n import say
from bot.storage.units import settle
from bot.textfiles import decode

if TYPE_CHECKING:
    from bot.downloads.public import Page, PublicWeb

MAX_AT_ONCE = 4
MAX_ARTICLE_CHARS = 40_000

_DECLARED = re.compile(rb"<meta[^>]{1,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
_MARKUP = re.compile(r"^(?:#+|-|>) |\*\*|\[\^\w+\]:?", re.MULTILINE)


class UnreadError(Exception):
    def __init__(self, cause: str, **values: object) -> None:
        super().__init__(cause)
        self._cause = cause
        self._values = values

    def told_in(self, language: str) -> str:
        cause = say(language, f"article.cause.{self._cause}", **self._values)
        return say(language, "article.unread", cause=cause)


@dataclass(frozen=True, slots=True)
class Article:
    url: str
    text: str  # a paragraph a line
    is_cut_short: bool


def _article(page: "Page") -> Article:
    from bot.retrieval.documents.formats.html import read_html

    declared = _DECLARED.search(page.data[:4096])
    try:
        text = decode(page.data, page.charset or (declared[1].decode() if declared else None))
        if page.media_type not in ("text/plain", "text/markdown"):
            text = "\n\n".join(part.text for part in read_html(text).pages)
    except (UnicodeError, DocumentError, RecursionError):
        raise UnreadError("no_text") from None
    if not (text := re.sub(r"\n\s*\n", "\n", _MARKUP.sub("", text)).strip()):
        raise UnreadError("no_text")
    return Article(page.url, text[:MAX_ARTICLE_CHARS], len(text) > MAX_ARTICLE_CHARS)


class Reader:
    def __init__(self, *, is_offline: bool) -> None:
        self.is_offline = is_offline
        self.web: PublicWeb | None = None
        self._reading = 0

    async def read(self, url: str) -> Article:
        from bot.downloads import public  # aiohttp is slow to import, and few messages have a link

        if self.is_offline or self._reading >= MAX_AT_ONCE:
            raise UnreadError("offline" if self.is_offline else "busy")
        web = self.web or public.PublicWeb()
        self._reading += 1
        try:
            await settle()
            return await asyncio.to_thread(_article, await web.fetch(url))
        except public.PageError as error:
            limits = {"megabytes": public.MAX_PAGE_BYTES // 10**6, "seconds": f"{web.timeout_s:g}"}
            raise UnreadError(error.cause, status=error.status, **limits) from None
        finally:
            self._reading -= 1
