"""The form of a sentence, whatever it says: its markup, its language, and whether it is prose at all."""

import re
import unicodedata
from collections.abc import Iterator

from bot.agent.checks.model import Fault
from bot.agent.checks.sentences import MAX_SENTENCE_CHARS
from bot.i18n import CHINESE
from bot.messages import escape
from bot.retrieval.language.script import HAN, to_traditional
from bot.retrieval.language.stopwords import ENGLISH_STOPWORDS

MARK = re.compile(r"\[(\d{1,6})\]")
LINK = re.compile(
    r"(?:[a-z][a-z+.-]{1,12}://|www\.|mailto:|javascript:)[^\s<>()\[\]（）。，]+"
    r"|(?<![\w.-])[a-z\d][a-z\d.-]{0,80}\.(?:com|org|net|gov|edu|int|io|info|tw|uk|cn|co|me|gg|ly|app"
    r"|xyz)\b(?:/[^\s)]*)?"
    r"|\bdoi:\s?\S+",
    re.IGNORECASE | re.ASCII,
)

_ANY_MARK = re.compile(
    r"[\[【［]\^?(?:source |evidence )?(\d{1,6}(?:\s*[,，、;–-]\s*\d{1,6})*)[\]】］]", re.IGNORECASE
)
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)\)")
_LEAK = re.compile(
    r"</?(?:tool_call|function|think|thought|evidence|data)\b|<\||\[/?INST\]|\{\s*\"\w+\"\s*:|^\s*```"
    r"|^\W*(?:system|assistant|user|evidence|question|house rules|answer|[aq])\s*(?::|$)|\ufffd|\*{4}"
    r"|\bthe (?:user|member)\b|context provided|provided context|\bnext (?:sentence|statement)",
    re.IGNORECASE,
)
_LOOP = re.compile(r"(.{2,80}?)\1{3,}|(\w)\2{11,}", re.DOTALL)
_SOURCE_LIST = re.compile(
    r"[\s*#_-]*(?:sources?|references?|citations?|資料來源|參考資料|來源)[\s*_]*(?:[:：]|$)", re.IGNORECASE
)
_OTHER_SCRIPT = re.compile("[\u0400-\u06ff\u0900-\u0e7f\u3040-\u30fa\uac00-\ud7af]")
_FOREIGN_WORDS = frozenset(
    [
        "el",
        "la",
        "los",
        "las",
        "de",
        "del",
        "que",
        "una",
        "por",
        "para",
        "le",
        "les",
        "des",
        "est",
        "et",
        "du",
        "und",
        "der",
        "das",
        "ist",
        "nicht",
    ]
)
_KEPT = re.compile(r"(\[\d{1,6}\]|\*|(?<=\w)_(?=\w))")


def _marks(match: re.Match[str]) -> str:
    numbers = [int(number) for number in re.findall(r"\d+", match[1])]
    if len(numbers) == 2 and re.search("[–-]", match[1]) and 0 < numbers[1] - numbers[0] < 10:
        numbers = list(range(numbers[0], numbers[1] + 1))
    return "".join(f"[{number}]" for number in numbers)


def tidied(sentence: str, language: str) -> str:
    """With plain citation marks, no hidden characters, and Traditional script."""
    text = "".join(c for c in sentence if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    text = _MARKDOWN_LINK.sub(r"\1 (\2)", _ANY_MARK.sub(_marks, text))
    text = re.sub(r"\\(?=[^\w\s])", "", text)
    text = re.sub(r"^(\s*)#{1,6} +\**(.*?)\**(\s*)$", r"\1**\2**\3", text)
    text = re.sub(r"^(\s*)[*+] +", r"\1- ", text)
    return to_traditional(text) if language == CHINESE else text


def as_markdown(sentence: str) -> str:
    """Emphasis, lists and citation marks stay; any other markup is shown as text."""
    return "".join(part if at % 2 else escape(part) for at, part in enumerate(_KEPT.split(sentence)))


def lists_sources(sentence: str) -> bool:
    """Such a list is ours to write."""
    return bool(
        _SOURCE_LIST.match(sentence)
        or re.match(r"\s*(?:- )?\[\d+\]:? .*(?:·|\bpp?\. ?\d|\d ?頁|://)", sentence)
    )


def _is_in(language: str, sentence: str) -> bool:
    text = LINK.sub("", sentence)
    han, words = len(re.findall(f"[{HAN}]", text)), re.findall(r"[a-zà-ÿ]{2,}", text.lower())
    english = sum(word in ENGLISH_STOPWORDS and word != "who" for word in words)
    if _OTHER_SCRIPT.search(text) or sum(word in _FOREIGN_WORDS for word in words) > max(english, 1):
        return False
    if language == CHINESE:
        return han >= len(words) / 2 or (english == 0 and len(words) < 4)
    return han <= 2 * len(words) or han < 4


def faults_of_form(sentence: str, language: str) -> Iterator[tuple[Fault, str]]:
    if _LEAK.search(sentence) or len(sentence.strip()) >= MAX_SENTENCE_CHARS - 1:
        yield Fault.MALFORMED, "is not prose for the member"
    if any(re.search(r"[^\W\d]", loop[0]) and len(loop[0]) >= 12 for loop in _LOOP.finditer(sentence)):
        yield Fault.REPETITION, "repeats itself"
    if not _is_in(language, sentence):
        yield Fault.LANGUAGE, "is in the wrong language"
