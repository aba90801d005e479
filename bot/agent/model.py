"""The configured language models as one: each is tried in turn, within its time and the budget."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING

from bot.agent.models import chores
from bot.agent.models.breaker import PAUSE_AFTER_FAILURE_S
from bot.agent.models.budget import Budget
from bot.agent.models.provider import Provider, cause_of, providers_for
from bot.agent.models.wire import Completion, Request, Sink
from bot.agent.prompts import GROUNDED, system_prompt
from bot.errors import SetupError
from bot.messages import ModelSource
from bot.settings import ModelSettings
from bot.storage.units import settle
from bot.storage.usage import Usage, UsageStore

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

__all__ = ["PAUSE_AFTER_FAILURE_S", "Model", "requested_source"]

# Set for a whole turn, so that a request for the local model binds every skill that calls on one.
requested_source: ContextVar[ModelSource | None] = ContextVar("requested_source", default=None)

Asking = Callable[[Provider], Awaitable[Request | None]]  # None passes the provider over

TITLE_TIMEOUT_S = 5
_TRIES = 4  # each after the first does without something that the server refused
_ADVICE = {
    "local": "Check that the server is running, that AI_API_URL ends in /v1, that it has the model '{name}'"
    " (AI_MODEL), and that AI_API_KEY is right.",
    "google": "Check GEMINI_API_KEY, and that Google offers the model '{name}' (GOOGLE_CHAT_MODEL).",
}


def _now() -> float:
    return asyncio.get_running_loop().time()


class Model:
    def __init__(self, settings: ModelSettings, instructions: str, usage: UsageStore | None = None) -> None:
        self.instructions = instructions
        self.budget = Budget(settings, usage)
        self.counts: Counter[str] = Counter()  # since the start; docs/models.md names them
        self._settings = settings
        self._providers = list(providers_for(settings))

    @property
    def name(self) -> str:
        return ", then ".join(provider.name for provider in self._providers)

    @property
    def providers(self) -> list[Provider]:
        """Those that this turn may contact."""
        is_local = requested_source.get() == "local"
        return [provider for provider in self._providers if provider.source == "local" or not is_local]

    async def warm_up(self) -> "ChatOpenAI":
        return [await provider.warm_up() for provider in self._providers][-1]

    async def complete(
        self, ask: Asking, user_id: int | None, sink: Sink | None = None, deadline: float | None = None
    ) -> Completion | None:
        """From the first provider that answers, by `deadline` on the event loop's clock."""
        await settle()  # or the database would stay locked while the model writes
        deadline = deadline or _now() + self._settings.turn_timeout_s
        for provider in self.providers:
            if _now() < deadline and provider.breaker.admits():
                completion = await self._try(provider, ask, user_id, sink, deadline)
                if completion and (completion.text or completion.calls):
                    return completion
        return None

    async def _try(
        self, provider: Provider, ask: Asking, user_id: int | None, sink: Sink | None, deadline: float
    ) -> Completion | None:
        for _ in range(_TRIES):
            request = await ask(provider)
            if request is None or request.tokens > provider.prompt_tokens:  # Ollama would cut it silently
                return None
            await provider.warm_up()
            completion, limit = Completion(provider.source), _now() + self._settings.timeout_ms / 1000
            try:
                async with asyncio.timeout_at(min(limit, deadline)):
                    await provider.stream(request, completion, sink)
            except Exception as error:  # whatever went wrong, there is an answer without this model
                if provider.learn(error, request):
                    continue
                self.counts["failures"] += 1
                is_silent = isinstance(error, TimeoutError) and limit <= deadline and not completion.written
                provider.breaker.failed(cause_of(error), is_silent=is_silent)
                return None
            finally:  # leaving early must not be a way round the budget
                await self._count(provider, request, completion, user_id)
            provider.breaker.succeeded()
            return completion
        return None

    async def _count(
        self, provider: Provider, request: Request, done: Completion, user_id: int | None
    ) -> None:
        self.counts["calls"] += 1
        if done.usage or done.written:
            prompt, completion = done.usage or (request.tokens, done.written)
            self.counts.update(prompt_tokens=prompt, completion_tokens=completion)
            await self.budget.spend(provider.name, user_id, prompt, completion)

    async def _text(self, request: Request, user_id: int | None, deadline: float | None = None) -> str | None:
        async def ask(provider: Provider) -> Request | None:
            return request if provider.has_vision or not request.has_picture else None

        if not await self.budget.allows(user_id):
            return None
        completion = await self.complete(ask, user_id, None, deadline)
        return completion.text.strip() if completion and not completion.is_cut_off else None

    async def word(self, question: str, evidence: str, language: str) -> str | None:
        """The model's wording, unchecked, or None if it gave none."""
        system = {"role": "system", "content": system_prompt(self.instructions, GROUNDED, language)}
        user = {"role": "user", "content": f"Evidence:\n{evidence}\n\nQuestion:\n{question}"}
        return await self._text(Request([system, user]), None) or None

    async def title(self, message: str, user_id: int | None = None) -> str | None:
        text = await self._text(chores.title_request(message), user_id, _now() + TITLE_TIMEOUT_S)
        return chores.read_title(text, message) if text else None

    async def name_dishes(self, jpeg: bytes, user_id: int | None) -> list[tuple[str, float | None]] | None:
        """Names and grams, never nutrients. None if no model could look at the photo."""
        text = await self._text(chores.dishes_request(jpeg), user_id)
        return chores.read_dishes(text) if text else None

    async def usage(self, days: int = 7) -> list[Usage]:
        """Each model's use on each UTC day, newest first."""
        return await self.budget.usage(days)

    async def check(self) -> str:
        return "; ".join([await self._check(provider) for provider in self._providers])

    async def _check(self, provider: Provider) -> str:
        nothing = {"type": "object", "properties": {}}
        tool = {
            "type": "function",
            "function": {"name": "wait", "description": "Wait.", "parameters": nothing},
        }
        messages = [{"role": "user", "content": "Reply with the word: ready"}]
        await provider.warm_up()
        for tries_left in reversed(range(_TRIES)):
            request = Request(messages, [tool] if provider.has_tools else [], max_tokens=16)
            try:
                async with asyncio.timeout(self._settings.timeout_ms / 1000):
                    await provider.stream(request, Completion(provider.source), None)
                break
            except Exception as error:
                if not (tries_left and provider.learn(error, request)):
                    advice = _ADVICE[provider.source].format(name=provider.name)
                    raise SetupError(f"The model did not answer ({cause_of(error)}). {advice}") from None
        return f"'{provider.name}' answers" + ("" if provider.has_tools else ", without tools")
