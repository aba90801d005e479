"""What goes to a chat-completions server, and what comes back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

Message = dict[str, Any]

MAX_CALLS_A_STEP = 4
_PER_MESSAGE_TOKENS = 5
_PICTURE_TOKENS = 1100
_CUT_OFF = ("length", "content_filter")


def tokens_in(text: str) -> int:
    """On the high side of common tokenizers, since an oversize prompt may be cut without a word."""
    wide = (len(text.encode(errors="replace")) - len(text)) // 2
    return round((len(text) - wide) / 3.6 + wide * 1.3)


def tokens_of(message: Message) -> int:
    content = message.get("content") or ""
    if not isinstance(content, str):
        return sum(tokens_in(part["text"]) if "text" in part else _PICTURE_TOKENS for part in content)
    calls = (json.dumps(call["function"], ensure_ascii=False) for call in message.get("tool_calls", ()))
    return _PER_MESSAGE_TOKENS + tokens_in(content + "".join(calls))


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    max_tokens: int | None = None
    has_picture: bool = False

    @cached_property
    def tokens(self) -> int:
        return sum(map(tokens_of, self.messages)) + (tokens_in(json.dumps(self.tools)) if self.tools else 0)


class Sink(Protocol):
    async def take(self, text: str) -> bool:
        """The next piece of the answer. False once no more is wanted."""

    def restart(self) -> None:
        """What was taken so far was no part of the answer."""


@dataclass(slots=True)
class Call:
    id: str = ""
    name: str = ""
    arguments: str = ""  # as sent: cut-off JSON must not be completed by guesswork
    extra: Any = None  # Gemini's thought signature, which has to go back unchanged
    index: int | None = None

    def as_sent(self) -> Message:
        function = {"name": self.name, "arguments": self.arguments if self.parsed() else "{}"}
        extra = {"extra_content": self.extra} if self.extra else {}
        return {"id": self.id, "type": "function", "function": function, **extra}

    def parsed(self) -> dict[str, Any] | None:
        try:
            value = json.loads(self.arguments.strip() or "{}")
        except (ValueError, RecursionError):
            return None
        return value if isinstance(value, dict) else None


@dataclass(slots=True)
class Completion:
    provider: str
    text: str = ""  # without reasoning
    calls: list[Call] = field(default_factory=list)
    finish_reason: str | None = None
    reasoning: str = ""  # never shown or stored; some servers want it back beside a tool call
    extra: Any = None
    usage: tuple[int, int] | None = None  # prompt and completion tokens
    written: int = 0  # tokens, by our own estimate
    is_abandoned: bool = False  # we stopped listening

    @property
    def is_cut_off(self) -> bool:
        return self.finish_reason in _CUT_OFF

    def add(self, chunk: Mapping[str, Any]) -> str:
        """Take in one event of a stream, or a whole response, and give its text."""
        if usage := chunk.get("usage"):
            prompt, total = usage.get("prompt_tokens") or 0, usage.get("total_tokens") or 0
            self.usage = (int(prompt), int(max(usage.get("completion_tokens") or 0, total - prompt)))
        if not chunk.get("choices"):
            return ""
        choice = chunk["choices"][0]
        self.finish_reason = choice.get("finish_reason") or self.finish_reason
        delta = choice.get("delta") or choice.get("message") or {}
        self.reasoning += delta.get("reasoning_content") or ""
        self.extra = delta.get("extra_content") or self.extra
        for part in delta.get("tool_calls") or ():
            self._add_to_call(part, is_whole="delta" not in choice)
        content = delta.get("content") or ""
        return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)

    def _add_to_call(self, part: Mapping[str, Any], *, is_whole: bool) -> None:
        """Gemini gives parallel calls one index or none, so a second name also begins a new call."""
        function, index, id_ = part.get("function") or {}, part.get("index"), part.get("id")
        call = next((call for call in reversed(self.calls) if call.index == index), None)
        if call is None or is_whole or (function.get("name") and call.name and not (id_ and id_ == call.id)):
            call = Call(id_ or f"call_{len(self.calls)}", index=index)
            self.calls.append(call)
        arguments = function.get("arguments") or ""
        call.name = str(function.get("name") or call.name)
        call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
        call.extra = part.get("extra_content") or call.extra

    def as_message(self) -> Message:
        kept = {"reasoning_content": self.reasoning, "extra_content": self.extra}
        calls = [call.as_sent() for call in self.calls]
        return {"role": "assistant", "content": "", "tool_calls": calls} | {
            k: v for k, v in kept.items() if v
        }
