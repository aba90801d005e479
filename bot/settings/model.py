"""The optional language models."""

from typing import Literal

from pydantic import Field, SecretStr

from bot.settings.base import Section, WebAddress

ENVIRONMENT = {
    "AI_API_URL": "model.api_url",
    "AI_API_KEY": "model.api_key",
    "AI_MODEL": "model.name",
    "AI_CONTEXT_TOKENS": "model.context_tokens",
    "AI_MAX_TOKENS": "model.max_tokens",
    "AI_TOOLS": "model.tools",
    "AI_VISION": "model.vision",
    "GEMINI_API_KEY": "model.google_key",
    "GEMINI_AI_API": "model.earlier_google_key",
    "GOOGLE_CHAT_MODEL": "model.google_name",
    "GOOGLE_BASE_URL": "model.google_url",
    "LLM_TIMEOUT_MS": "model.timeout_ms",
    "AGENT_STREAM_TIMEOUT_MS": "model.turn_timeout_ms",
    "DIETBOT_MODEL_SOURCE": "model.source",
    "DIETBOT_MODEL_STEPS": "model.max_steps",
    "DIETBOT_GENERAL_KNOWLEDGE": "model.general_knowledge",
    "DIETBOT_USER_DAILY_TOKENS": "model.user_daily_tokens",
    "DIETBOT_DAILY_TOKENS": "model.daily_tokens",
    "DIETBOT_HISTORY_TURNS": "model.history_turns",
    "DIETBOT_HISTORY_DAYS": "model.history_days",
}

MOST_STEPS = 8
_FOR_THE_FALLBACK_MS = 15_000


class ModelSettings(Section):
    api_url: WebAddress | None = None
    api_key: SecretStr | None = None
    name: str = "gemma"
    context_tokens: int = Field(default=4096, ge=1024)
    max_tokens: int = Field(default=2000, ge=16)
    tools: bool = True
    vision: bool = True
    google_key: SecretStr | None = None
    earlier_google_key: SecretStr | None = None
    google_name: str = "gemini-flash-latest"
    google_url: WebAddress = "https://generativelanguage.googleapis.com/v1beta/openai"
    source: Literal["auto", "google", "local"] = "auto"
    timeout_ms: int = Field(default=45_000, ge=1)
    turn_timeout_ms: int | None = Field(default=None, ge=1)
    max_steps: int = Field(default=4, ge=1, le=MOST_STEPS)
    general_knowledge: bool = True
    user_daily_tokens: int = Field(default=500_000, ge=0)
    daily_tokens: int = Field(default=20_000_000, ge=0)
    history_turns: int = Field(default=6, ge=0, le=40)
    history_days: int = Field(default=180, ge=1, le=36_500)

    @property
    def gemini_key(self) -> SecretStr | None:
        """None where the operator has ruled out the hosted model."""
        return None if self.source == "local" else self.google_key or self.earlier_google_key

    @property
    def is_set(self) -> bool:
        return bool(self.api_url or self.gemini_key)

    @property
    def turn_timeout_s(self) -> float:
        return (self.turn_timeout_ms or max(60_000, self.timeout_ms + _FOR_THE_FALLBACK_MS)) / 1000
