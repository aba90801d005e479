"""Chinese scripts, character widths, and telling the two languages apart."""

import functools
import re
import unicodedata

import opencc

from bot.i18n import CHINESE, ENGLISH
from bot.retrieval.language.stopwords import ENGLISH_STOPWORDS

HAN = "\u3400-\u9fff"

_HAN = re.compile(f"[{HAN}]")
_CHINESE_GRAMMAR = re.compile("[的了吗呢是我你有要不多几么可会能吃喝算该在和跟ㄇ]")
# OpenCC would merge 醣 (carbohydrate) into 糖 (sugar), and does not know the other variants.
_VARIANTS = {"醣": "醣", "榖": "谷", "菸": "烟", "佔": "占", "⺠": "民", "ㄇ": "吗", "’": "'", "‘": "'"}


@functools.cache
def _converter(direction: str) -> opencc.OpenCC:
    return opencc.OpenCC(direction)


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        if char in _VARIANTS:
            folded = _VARIANTS[char]
        elif "\u3400" <= char <= "\u9fff":
            folded = _converter("t2s").convert(char)
        elif unicodedata.category(char) == "Cf":
            return ""
        elif "\u00c0" <= char <= "\u017f":
            folded = unicodedata.normalize("NFD", char)[0]
        else:
            return char
        self[code] = folded
        return folded


_FOLDING = _Folding({code: chr(code) for code in range(128)})


def fold(text: str) -> str:
    """The form in which text is matched, never shown: one width and one Chinese script.

    Matching is in Simplified characters because many Traditional ones map to each, never the reverse.
    """
    text = text.replace("\ufdfa", " ").replace("\ufdfb", " ")  # ligatures that would grow into whole phrases
    return unicodedata.normalize("NFKC", text).translate(_FOLDING)


class _FoldingInPlace(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = fold(chr(code)).lower()
        plain = folded if len(folded) == 1 else chr(code)
        if code <= 0xFFFF:  # which bounds the table
            self[code] = plain
        return plain


_FOLDING_IN_PLACE = _FoldingInPlace()


def fold_in_place(text: str) -> str:
    """Folded and in lower case, with every character where it was, so that a match can be shown as typed."""
    return text.lower() if text.isascii() else text.translate(_FOLDING_IN_PLACE)


@functools.cache
def rx(pattern: str) -> re.Pattern[str]:
    """A pattern written in either script, for folded text. Compiled on first use, since few are needed."""
    return re.compile(fold(pattern).replace("\n", ""))


def in_either_language(english: str, chinese: str) -> str:
    """A pattern in which the English must be a whole word, though Chinese may touch it."""
    return rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}"


def is_chinese(text: str) -> bool:
    """Whether it has any Chinese character."""
    return not text.isascii() and bool(_HAN.search(text))


def to_traditional(text: str) -> str:
    """Convert text that has Simplified characters, and leave Traditional text exactly as it is."""
    try:
        "".join(re.findall(f"[{HAN}]", text)).encode("cp950")
    except UnicodeEncodeError:
        return str(_converter("s2tw").convert(text))
    return text


def detect_language(text: str) -> str | None:
    """The language of the sentence, whatever names it borrows from the other; None if it has no words."""
    folded = fold(text).lower()
    words = re.findall(r"[a-z]{2,}", folded)
    if not re.search(f"[{HAN}]", folded):
        return ENGLISH if any(len(word) > 2 or word in ENGLISH_STOPWORDS for word in words) else None
    english = sum(word in ENGLISH_STOPWORDS and word != "who" for word in words)
    return ENGLISH if english > len(_CHINESE_GRAMMAR.findall(folded)) else CHINESE
