"""One model on one server, and what has been learnt of its quirks."""

import asyncio
import json
import logging
import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from bot.agent.models.breaker import Breaker
from bot.agent.models.reasoning import Reasoning
from bot.agent.models.wire import MAX_CALLS_A_STEP, Completion, Request, Sink, tokens_in
from bot.settings import ModelSettings

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

log = logging.getLogger(__name__)

MAX_ANSWER_CHARS = 60_000  # for a server that heeds no limit
_LEAST_CONTEXT_TOKENS = 1024
_GEMINI_CONTEXT_TOKENS = 32_000
_GEMINI_THINKING_TOKENS = 4000  # which count against its limit
_REFUSALS = (400, 422, 500, 501)
_NO_TOOLS = re.compile(
    r"not support (?:tool|function)|tool.choice.{0,40}requires|tools param requires"
    r"|(?:tools?|function calling|tool (?:use|calling)) (?:is|are) not (?:supported|enabled)"
)
_NO_SYSTEM_ROLE = re.compile(r"system role not supported|developer instruction is not enabled")
_NO_PICTURES = re.compile(
    r"(?:image|multi-?modal|vision).{0,40}(?:not (?:supported|enabled)|unsupported|only supported)|mmproj"
    r"|(?:not support|not an?|missing data required for|unknown variant) .{0,20}(?:image|multi-?modal|vision)"
)
_OVERFLOW = re.compile(r"context.(?:size|length|window)")


class BrokenStream(Exception):
    """The server sent an error in place of an event, or stopped before the end."""


def cause_of(error: BaseException) -> str:
    """Never the error's own text, in which a server may repeat the prompt."""
    status = getattr(error, "status_code", None)
    return f"HTTP {status}" if status else type(error).__name__


@dataclass
class Provider:
    source: str  # google or local
    name: str
    url: str
    key: SecretStr | None
    context_tokens: int
    max_tokens: int
    has_tools: bool = True
    has_vision: bool = True

    def __post_init__(self) -> None:
        self.breaker = Breaker(self.name)
        self._client: ChatOpenAI | None = None
        self._connecting = asyncio.Lock()
        self._limit_name = "max_tokens"  # Ollama ignores max_completion_tokens
        self._reports_usage = True
        self._has_system_role = True
        self._starts_in_thought: bool | None = None

    @property
    def _answer_tokens(self) -> int:
        return min(self.max_tokens, self.context_tokens // 3)

    @property
    def prompt_tokens(self) -> int:
        """The most that a prompt may hold."""
        return self.context_tokens - self._answer_tokens

    def _connect(self) -> "ChatOpenAI":
        from langchain_openai import ChatOpenAI  # takes seconds, so only when a model is used
        from openai import DefaultAsyncHttpxClient

        return ChatOpenAI(
            base_url=self.url,
            api_key=self.key or SecretStr("none"),  # or OPENAI_API_KEY would be sent
            model=self.name,
            # The shared default closes itself when it is collected, on whatever event loop is running then.
            http_async_client=DefaultAsyncHttpxClient(),
            max_retries=0,
            openai_proxy=None,
            use_responses_api=False,
        )

    async def warm_up(self) -> "ChatOpenAI":
        async with self._connecting:
            self._client = self._client or await asyncio.to_thread(self._connect)
        return self._client

    def _body(self, request: Request) -> dict[str, Any]:
        messages = list(request.messages)
        if not self._has_system_role and messages[0]["role"] == "system":
            system, first, *rest = messages
            messages = [first | {"content": f"{system['content']}\n\n{first['content']}"}, *rest]
        limit = min(request.max_tokens or self.max_tokens, self._answer_tokens)
        thinking = _GEMINI_THINKING_TOKENS if self.source == "google" else 0
        body = {"messages": messages, self._limit_name: limit + thinking}
        if request.tools:
            body["tools"] = list(request.tools)
        if self._reports_usage:
            body["stream_options"] = {"include_usage": True}
        return body

    async def _events(self, request: Request) -> AsyncGenerator[dict[str, Any]]:
        """Read as sent: ChatOpenAI's own messages lose thought signatures and mend cut-off arguments."""
        completions = (await self.warm_up()).async_client.with_streaming_response
        call = completions.create(model=self.name, messages=[], stream=True, extra_body=self._body(request))
        async with call as response:
            if "json" in response.headers.get("content-type", ""):  # the server does not stream
                yield await response.json()
                yield {"is_last": True}
                return
            async for line in response.iter_lines():
                if line.startswith(("data:", "error:")) and (data := line.partition(":")[2].strip()):
                    yield {"is_last": True} if data == "[DONE]" else json.loads(data)

    async def stream(self, request: Request, completion: Completion, sink: Sink | None) -> None:
        """Fill in `completion`, so that the caller knows what was used even after a failure."""
        reasoning = Reasoning(may_be_open=bool(self._starts_in_thought))
        raw, is_wanted, has_ended = "", True, False
        try:
            async with aclosing(self._events(request)) as events:
                async for event in events:
                    if event.get("error"):
                        raise BrokenStream
                    has_ended = has_ended or "is_last" in event
                    raw += (piece := completion.add(event))
                    was_open, text = reasoning.was_open, reasoning.feed(piece)
                    if reasoning.was_open and not was_open:
                        self._starts_in_thought, completion.text, is_wanted = True, "", True
                        if sink:
                            sink.restart()
                    is_wanted = is_wanted and await _pass_on(text, completion, sink)
                    # What was refused may yet prove to be reasoning, until one whole answer has been seen.
                    if (not is_wanted and self._starts_in_thought is not None) or len(raw) > MAX_ANSWER_CHARS:
                        completion.is_abandoned = True
                        return
        finally:
            calls = "".join(call.name + call.arguments for call in completion.calls)
            completion.written = tokens_in(raw + completion.reasoning + calls)
            if raw and self._starts_in_thought is None:
                self._starts_in_thought = False
        if not (has_ended or completion.finish_reason):
            raise BrokenStream
        completion.calls = [] if completion.is_cut_off else completion.calls[:MAX_CALLS_A_STEP]
        if is_wanted and not (completion.is_cut_off and self._starts_in_thought):
            await _pass_on(reasoning.finish(), completion, sink)

    def learn(self, error: Exception, request: Request) -> bool:
        """Whether the server refused something that the next request can do without."""
        if getattr(error, "status_code", None) not in _REFUSALS:
            return False
        said = str(error).lower()
        if request.tools and _NO_TOOLS.search(said):
            if self.has_tools:
                log.warning(
                    "The model '%s' has no tool support; it gets evidence and foods instead.", self.name
                )
            self.has_tools = False
        elif _OVERFLOW.search(said):
            smaller = min(self.context_tokens, (request.tokens + self._answer_tokens) * 3 // 4)
            self.context_tokens = max(_LEAST_CONTEXT_TOKENS, smaller)
            log.warning("A prompt was too long for '%s'; check AI_CONTEXT_TOKENS.", self.name)
        elif request.has_picture and _NO_PICTURES.search(said):
            log.info("The model '%s' cannot look at photos.", self.name)
            self.has_vision = False
        elif "max_completion_tokens" in said and self._limit_name == "max_tokens":
            self._limit_name = "max_completion_tokens"
        elif "stream_options" in said and self._reports_usage:
            self._reports_usage = False
        elif _NO_SYSTEM_ROLE.search(said) and self._has_system_role:
            self._has_system_role = False
        else:
            return False
        return True


async def _pass_on(text: str, completion: Completion, sink: Sink | None) -> bool:
    text = (text if completion.text else text.lstrip()).encode(errors="replace").decode()
    completion.text += text
    return await sink.take(text) if sink and text else True


def providers_for(settings: ModelSettings) -> Iterator[Provider]:
    """In the order in which they are tried."""
    if key := settings.gemini_key:
        name, url = settings.google_name, settings.google_url
        yield Provider(
            "google", name, url, key, _GEMINI_CONTEXT_TOKENS, settings.max_tokens, True, settings.vision
        )
    if settings.api_url:
        limits = (settings.context_tokens, settings.max_tokens, settings.tools, settings.vision)
        yield Provider("local", settings.name, settings.api_url, settings.api_key, *limits)
