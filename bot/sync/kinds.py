"""What kind of notice a title announces, where its source has several."""

import re

from bot.sync.model import Kind
from bot.sync.sources.tfda import RUMOUR_LINK

_RECALL = re.compile(
    r"\brecall(?:s|ed|ing)?\b|\ballergy alert|\bmarket withdrawal|\bundeclared\b"
    r"|(?<!資源)回收(?![油再處])|下架|召回",
    re.I,
)
_REBUTTAL = re.compile(
    r"\b(?:rumou?rs?|myths?|hoax|fact.?check|debunk\w*|is it true|viral|false claims?)\b|\?\s*$"
    r"|[闢辟][謠谣]|[謠谣][言傳传]|[網网][傳传]|[傳传][言聞]|流傳|瘋傳|[聽听][說说]|澄清|不實|假訊息|真的[嗎吗]|？\s*$",
    re.I,
)
_UPDATED = re.compile(r"(?:updated?|revised)\s*[:–—-]\s*(.+)", re.I)


def kind_of(title: str, url: str) -> Kind:
    if _REBUTTAL.search(title) or RUMOUR_LINK.search(url):
        return "rebuttal"
    return "recall" if _RECALL.search(title) else "announcement"


def updated_title(title: str) -> str | None:
    """The US FDA gives an updated recall a new link, and its old title after "Updated"."""
    match = _UPDATED.fullmatch(title)
    return match[1] if match else None
