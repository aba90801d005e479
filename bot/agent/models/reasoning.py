"""Keep a model's reasoning out of its answer, wherever the stream is cut."""

import re

_NAMES = ("think", "thinking", "thought")
_TAG = re.compile(rf"<(/?)(?:{'|'.join(_NAMES)})>", re.IGNORECASE)
_STARTS = {tag[:end] for name in _NAMES for tag in (f"<{name}>", f"</{name}>") for end in range(1, len(tag))}


class Reasoning:
    """Some chat templates open the block in the prompt, so that only its end is seen: `may_be_open`."""

    def __init__(self, *, may_be_open: bool = False) -> None:
        self.was_open = False  # all that was given before turned out to be reasoning
        self._may_be_open = may_be_open
        self._is_inside = False
        self._has_seen_a_tag = False
        self._held = ""

    def feed(self, text: str) -> str:
        self._held += text
        shown = ""
        while tag := _TAG.search(self._held):
            before, self._held, closes = self._held[: tag.start()], self._held[tag.end() :], bool(tag[1])
            if closes and not self._has_seen_a_tag:
                self.was_open = True
            elif not self._is_inside:
                shown += before
            self._is_inside, self._has_seen_a_tag = not closes, True
        if self._may_be_open and not self._has_seen_a_tag:
            return ""
        start = self._held.rfind("<")
        cut = start if start >= 0 and self._held[start:].lower() in _STARTS else len(self._held)
        settled, self._held = self._held[:cut], self._held[cut:]
        return shown if self._is_inside else shown + settled

    def finish(self) -> str:
        rest, self._held = self._held, ""
        return "" if self._is_inside else rest
