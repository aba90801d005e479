"""Patterns that match either Chinese script, and give back the member's own characters."""

import functools
import re

from bot.retrieval.language.script import fold, fold_in_place

NUMBER = (
    r"(?:\d|[½¼¾⅓⅔半幾一二兩三四五六七八九十]|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten"
    r"|twelve|half|some|couple|few)\b)"
)
_EDGES = " \t\n,.;:!~-–—，。、；：！～…"
_SPACES = re.compile(r"[^\S\n]+")
_LEADING_EDGE = re.compile(rf"^(?:(?![.-]\d)[{re.escape(_EDGES)}])+")


def trim(text: str) -> str:
    """A leading point or minus belongs to the number after it."""
    return _LEADING_EDGE.sub("", _SPACES.sub(" ", text).rstrip(_EDGES))


class Pattern:
    """Compiled when first used: most messages meet only a few of them."""

    def __init__(self, source: str) -> None:
        self._source = source

    @functools.cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(fold(self._source), re.ASCII | re.DOTALL)

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(fold_in_place(text))

    def whole(self, text: str) -> dict[str, str] | None:
        """The named groups, if the pattern matches all of `text`."""
        match = self._compiled.fullmatch(fold_in_place(text))
        return match and {name: trim(text[slice(*match.span(name))]) for name in match.groupdict()}

    def all(self, text: str) -> list[str]:
        return [text[slice(*match.span())] for match in self._compiled.finditer(fold_in_place(text))]

    def split(self, text: str) -> list[str]:
        edges = [
            0,
            *(at for match in self._compiled.finditer(fold_in_place(text)) for at in match.span()),
            len(text),
        ]
        return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def without(self, text: str) -> str:
        return trim(" ".join(self.split(text)))
