"""Cut a stream into sentences. Where the cuts fall never depends on how the stream arrived."""

import re

MAX_SENTENCE_CHARS = 1200

_CLOSERS = "\"'”’」』)）*_"
_MARKS = r"(?:[ \t]*[\[【［][\d\s,，、;^–-]{1,20}[\]】］])*"
_STOP = re.compile(rf"(?:[。！？]+|[.!?]+(?=[\s{_CLOSERS}\[]))[{_CLOSERS}]*{_MARKS}[.。]?|\n")
# What follows a stop may yet turn out to be a citation, which belongs to the sentence before it.
_UNDECIDED = re.compile(r"\s*(?:[\[【［][\d\s,，、;^–-]{0,20})?")
_NO_STOP = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|approx|dr|mr|mrs|ms|prof|pp?|no|al|u\.s|u\.k|vit|ca|incl|tsp|tbsp|oz|fl)"
    r"|^[\s>*#•-]*\d{1,2})$",
    re.IGNORECASE,
)
_SPACE = re.compile(r"\s*")


def _end(text: str) -> int | None:
    """Where the first sentence and the space after it end, once the next one has begun."""
    start = len(text) - len(text.lstrip())
    for stop in _STOP.finditer(text, start):
        if _UNDECIDED.fullmatch(text, stop.end()):
            return None
        if stop[0][0] == "." and _NO_STOP.search(text[: stop.start()]):
            continue
        space = _SPACE.match(text, stop.end())
        return space.end() if space else stop.end()
    return None


class Splitter:
    def __init__(self) -> None:
        self._held = ""

    def feed(self, delta: str) -> list[str]:
        self._held += delta
        found = []
        while end := self._next_end():
            found.append(self._held[:end])
            self._held = self._held[end:]
        return found

    def _next_end(self) -> int | None:
        window = self._held[:MAX_SENTENCE_CHARS]
        return _end(window) or (len(window) if len(window) == MAX_SENTENCE_CHARS else None)

    def finish(self) -> list[str]:
        rest, self._held = self._held, ""
        # A last word settles what was undecided.
        return [part for part in self._with_a_last_word(rest) if part]

    def _with_a_last_word(self, rest: str) -> list[str]:
        parts = []
        while (end := _end(rest + "\n\0")) and end < len(rest):
            parts.append(rest[:end])
            rest = rest[end:]
        return [*parts, rest]


def sentences(text: str) -> list[str]:
    splitter = Splitter()
    return splitter.feed(text) + splitter.finish()
