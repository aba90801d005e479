"""The optional language models."""

from pydantic import Field, SecretStr

from bot.settings.base import Section, WebAddress

ENVIRONMENT = {
    "AI_API_URL": "model.api_url",
    "AI_API_KEY": "model.api_key",
    "AI_MODEL": "model.name",
    "LLM_TIMEOUT_MS": "model.timeout_ms",
    "DIETBOT_HISTORY_DAYS": "model.history_days",
}


class ModelSettings(Section):
    api_url: WebAddress | None = None
    api_key: SecretStr | None = None
    name: str = "gemma"
    timeout_ms: int = Field(default=45_000, ge=1)
    history_days: int = Field(default=180, ge=1, le=36_500)
