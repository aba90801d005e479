"""From a page's bytes and markup to a notice's plain text."""

import html
import re
from itertools import accumulate

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bot.downloads.errors import PassingError
from bot.errors import DownloadError
from bot.sync.errors import LayoutError
from bot.textfiles import decode

MAX_TITLE_CHARS = 500
MAX_TEXT_CHARS = 50_000
MAX_DEPTH = 2000  # parsing takes time with the square of the depth

_DECLARED = re.compile(rb"""(?:encoding|charset)\s*=\s*["']?([\w-]+)""", re.I)
_CDATA = re.compile(r"<!\[CDATA\[|\]\]>")
_TAG = re.compile(r"</?[a-zA-Z][\w:]*(?:\s[^<>]*)?/?>")
_NESTING = re.compile(
    r"<(/?)(?!(?:p|li|t[dhr]|d[dt]|[bh]r|img|input|link|meta|option|area|col|wbr)\b)[a-z]", re.I
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]+|#\d{1,7}|#x[\da-fA-F]{1,6});")
_UNSEEN = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_NOT_TEXT = {"script", "style", "noscript", "nav", "button", "select", "iframe", "svg", "head", "-comment"}
_BLOCK = re.compile("p|div|br|li|tr|h[1-6]|[oud]l|d[dt]|table|section|article|blockquote|pre|hr")
_FOOTER = re.compile(
    r"(?:建檔日期|更新時間|更新日期|資料來源|點閱次數|瀏覽人次|維護日期)\s*[:：].{0,60}|回上一頁"
    r"|回首頁|回頂端|友善列印"
)
_ERROR = re.compile(
    r"not found|access denied|forbidden|unavailable|(?:server|runtime|internal) error"
    r"|\berror\b ?(?:\d{3}|page|$)"
    r"|error (?:has )?occurred|request (?:was )?rejected|under maintenance|just a moment|too many requests"
    r"|系統(?:忙碌|維護|錯誤|異常)|發生錯誤|錯誤(?:訊息|頁面)$|維護中"
    r"|找不到.{0,6}[頁料]|[頁面料]不存在|查無.{0,2}資料|請稍[後候]再試",
    re.I,
)
_LONGEST_ERROR = 200


def decoded(data: bytes, charset: str | None = None) -> str:
    declared = _DECLARED.search(data[:2000])
    labels = [label for label in (declared and declared[1].decode(), charset) if label]
    # Servers add UTF-8 or Latin-1 by default, whatever the file says of itself.
    label = next((label for label in labels if not label.lower().startswith("utf")), None)
    try:
        return decode(data, label)
    except UnicodeError as error:
        text = data.decode(errors="replace")
        if text.count("\ufffd") * 200 < len(text):  # such as a summary cut in the middle of a character
            return text
        raise DownloadError(f"it cannot be read as text: {str(error).partition(';')[0]}") from None


def parse_html(markup: str) -> LexborHTMLParser:
    depths = accumulate(_NESTING.findall(markup), lambda d, ends: max(0, d - 1) if ends else d + 1, initial=0)
    if max(depths) > MAX_DEPTH:
        raise DownloadError(f"its markup is nested more than {MAX_DEPTH:,} deep")
    return LexborHTMLParser(markup)


def one_line(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())


def tidy(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))[:MAX_TEXT_CHARS]


def text_of(root: LexborNode) -> str:
    """A line for each paragraph."""
    pieces: list[str] = []
    stack: list[LexborNode | str] = [root]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag == "-text":
            pieces.append(re.sub(r"\s+", " ", node.text_content or ""))
        elif node.tag not in _NOT_TEXT:
            gap = "\n" if _BLOCK.fullmatch(node.tag or "") else " " if node.tag in ("td", "th") else ""
            stack += [gap, *reversed(list(node.iter(include_text=True))), gap]
    return tidy("".join(pieces))


def plain(markup: str) -> str:
    """For a feed's field, which may be text or HTML, escaped once too often, or inside escaped CDATA."""
    if not _TAG.search(markup) and re.search(r"&lt;(?:!\[CDATA\[|/(?:p|div|span)&gt;)", markup):
        markup = html.unescape(markup)
    markup = _CDATA.sub("", markup)
    body = parse_html(markup).body if _TAG.search(markup) else None
    text = text_of(body) if body else markup
    for _ in range(1 if body else 2):
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    return tidy(text)


def body_only(text: str, title: str) -> str:
    """Without a heading that repeats the title, or the page's labels."""
    lines = [line for line in text.splitlines() if not _FOOTER.fullmatch(line)]
    return "\n".join(lines[1:] if len(lines) > 1 and lines[0] == title else lines)


def refuse_error_page(*texts: str) -> None:
    if any(len(text) <= _LONGEST_ERROR and _ERROR.search(text) for text in texts):
        raise PassingError("the server sent an error page with status 200")


def not_as_expected(page: LexborHTMLParser, missing: str) -> LayoutError:
    """Raises instead, if the page only says that the server has trouble."""
    refuse_error_page(*(one_line(node.text()) for node in page.css("title, h1, h2")))
    refuse_error_page(text_of(page.body) if page.body else "")
    return LayoutError(f"its layout has changed: {missing}")
