"""The links in a message, and whether it asks if one of them is right."""

import re

from bot.retrieval.language.script import fold, rx

# Chinese runs on from a link without a space, and is part of it only after a slash or an equals sign.
_URL = re.compile(r"https?://(?:[!#-&(-;=?-~]|(?<=[/=_-])[^\x00-\x7f，。、！？（）「」\s]+)+", re.IGNORECASE)
_OF_A_PAGE = r"\b(?:page|link|article|site|website|post|url)\b|網[頁址站]|連結|文章|那篇|這篇"
_DOUBTS = (
    r"\b(?:right|true|correct|accurate|legit|reliable|trust\w*|believe|credible|wrong|outdated|out of date"
    r"|up to date|still (?:valid|current)|check|verify|agree|hold up|bogus|nonsense|fake|myth|any good"
    r"|(?:you|u) think|thoughts|guidelines?)\b"
    r"|對不對|[對真準]的?[嗎吧]|正確|真的|假的|可信|相信|能信|謠言|查[核證]|核對|檢查|過時|有沒有[錯道問]"
    r"|有道理"
    r"|有[錯誤]|怎麼看|[幫給]我看|看看|指[引南]"
)
_FEWEST_WORDS = 2  # of a message that says something besides its link


def urls_in(text: str) -> list[str]:
    found = (url.rstrip(".,;:!?]*") for url in _URL.findall(text))
    return list(dict.fromkeys(url if url.count("(") >= url.count(")") else url[:-1] for url in found))


def without_urls(text: str) -> str:
    return _URL.sub(" ", text).strip()


def speaks_of_a_page(text: str) -> bool:
    return bool(rx(_OF_A_PAGE).search(fold(without_urls(text)).lower()))


def doubts_a_page(text: str) -> bool:
    """A link sent alone asks the same."""
    rest = fold(without_urls(text)).lower()
    return bool(rx(_DOUBTS).search(rest)) or len(re.findall(r"[a-z]+|[^\W\d]", rest)) < _FEWEST_WORDS
