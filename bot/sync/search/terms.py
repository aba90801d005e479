"""A text's index terms, as numbers.

They are single Chinese characters and English stems, and each pair of neighbours. So any phrase can be looked
for, however short, and the index does not depend on the glossary.
"""

import functools
import re
import zlib
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.retrieval.language.script import HAN, fold
from bot.retrieval.language.tokens import BREAK, tokenize, word_terms

Terms = NDArray[np.uint32]
Phrase = tuple[int, ...]  # a text holds the phrase if it has all these terms

_NOT_HAN = re.compile(f"[^{HAN}]+")
_HAN = re.compile(f"[{HAN}]+")
_LATIN = re.compile("[A-Za-z0-9]")


@functools.lru_cache(maxsize=50_000)
def _word(token: str) -> int:
    """Words and their pairs get numbers that no Chinese character, or pair of them, has."""
    code = zlib.crc32((word_terms([token]) or [token.lower()])[0].encode())
    return 0 if token == BREAK else code | 0xA0000000


def _pair(first: int, second: int) -> int:
    return (first * 0x9E3779B1 + second) % 0x33000000 + 0x10000


def _words(folded: str) -> tuple[list[int], list[int]]:
    codes = list(map(_word, tokenize(_HAN.sub(BREAK, folded)))) if _LATIN.search(folded) else []
    return [code for code in codes if code], [_pair(a, b) for a, b in pairwise(codes) if a and b]


def terms_of(text: str) -> Terms:
    folded = fold(text)
    words, pairs = _words(folded)
    chars = np.frombuffer(_NOT_HAN.sub("\0", folded).encode("utf-32-le"), np.uint32)
    neighbours = (chars[:-1] << 16 | chars[1:])[(chars[:-1] > 0) & (chars[1:] > 0)]
    return np.concatenate([chars[chars > 0], neighbours, np.array(words + pairs, np.uint32)])


@functools.lru_cache(maxsize=20_000)
def phrase_of(text: str) -> Phrase:
    folded = fold(text)
    words, pairs = _words(folded)
    terms = pairs or words
    for run in _HAN.findall(folded):
        terms += [ord(a) << 16 | ord(b) for a, b in pairwise(run)] or [ord(run)]
    return tuple(terms)
