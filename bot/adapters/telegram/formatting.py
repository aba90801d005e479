"""Writes a reply in Telegram's HTML, in parts that fit a message."""

import html
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from telegram import LinkPreviewOptions
from telegram.constants import MessageLimit

from bot.adapters.markup import Span, Style, plain_text
from bot.adapters.splitting import split, utf16_length

NO_LINK_PREVIEW = LinkPreviewOptions(is_disabled=True)

_WORD_JOINER = "\u2060"
_AT_SIGN = re.compile(
    r"(?P<address>https?://[!-~]+)|(?P<email>[A-Za-z0-9]@[A-Za-z0-9-]+\.[A-Za-z])|@(?=[A-Za-z0-9_]|\Z)"
)


@dataclass(frozen=True, slots=True)
class Part:
    spans: Sequence[Span]

    @property
    def html(self) -> str:
        pieces = []
        for quoted, group in itertools.groupby(self.spans, lambda span: span.style.quoted):
            inner = "".join(_tagged(span) for span in group)
            pieces.append(f"<blockquote>{inner}</blockquote>" if quoted else inner)
        return "".join(pieces)

    def plain(self) -> list[str]:
        """The same without markup. Spelling out its links can make it more than one message."""
        return [plain_text(part.spans) for part in render([Span(plain_text(self.spans))])]


def render(spans: Sequence[Span]) -> list[Part]:
    quiet = [_without_mentions(span) for span in spans]
    return [Part(part) for part in split(quiet, MessageLimit.MAX_TEXT_LENGTH, _fits)]


def _fits(spans: Sequence[Span]) -> bool:
    quotes = sum(quoted for quoted, _ in itertools.groupby(spans, lambda span: span.style.quoted))
    entities = quotes + sum(len(_tags(span.style)) for span in spans)
    length = sum(utf16_length(span.text) for span in spans)
    return length <= MessageLimit.MAX_TEXT_LENGTH and entities <= MessageLimit.MESSAGE_ENTITIES


def _without_mentions(span: Span) -> Span:
    """Telegram notifies any @name that it finds outside code, and has no setting to stop that."""

    def quieten(match: re.Match[str]) -> str:
        if match["address"]:
            return re.sub(r"(?<![A-Za-z0-9])@", "%40", match[0])
        return match["email"] or "@" + _WORD_JOINER

    if span.style.code or span.style.fence is not None:
        return span
    return replace(span, text=_AT_SIGN.sub(quieten, span.text))


def _tagged(span: Span) -> str:
    text = html.escape(span.text, quote=False)
    for opening, closing in _tags(span.style):
        text = opening + text + closing
    return text


def _tags(style: Style) -> list[tuple[str, str]]:
    """One pair for each entity. Telegram lets nothing else overlap code."""
    if style.fence:
        return [(f'<pre><code class="language-{style.fence}">', "</code></pre>")]
    if style.fence is not None:
        return [("<pre>", "</pre>")]
    if style.code and not style.url:
        return [("<code>", "</code>")]
    wanted = {"b": style.bold, "i": style.italic, "s": style.struck}
    tags = [(f"<{name}>", f"</{name}>") for name, on in wanted.items() if on]
    return [*tags, (f'<a href="{html.escape(style.url)}">', "</a>")] if style.url else tags
