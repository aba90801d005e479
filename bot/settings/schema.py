"""All the sections together, and the variable that sets each key."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr

from bot.settings import access, agent, channels, legacy, model, photos, sync, vision, web
from bot.settings.access import AccessSettings
from bot.settings.agent import AgentSettings, StyleSettings
from bot.settings.base import Folder, Section, secret_like
from bot.settings.channels import DiscordSettings, TelegramSettings
from bot.settings.legacy import CliSettings, FeatureSettings, RagSettings, StorageSettings
from bot.settings.model import ModelSettings
from bot.settings.photos import PhotoSettings
from bot.settings.sync import SyncSettings
from bot.settings.vision import VisionSettings
from bot.settings.web import WebSettings

ENVIRONMENT = {
    "DIETBOT_HOME": "home",
    "DIETBOT_KNOWLEDGE_BASE": "knowledge_base",
    "DIETBOT_OFFLINE": "offline",
    "DIETBOT_LOG_LEVEL": "log_level",
    "DIETBOT_LOG_FORMAT": "log_format",
    "DIETBOT_METRICS_TOKEN": "metrics_token",
    "DATABASE_URL": "database_url",
} | {
    name: path
    for part in (access, agent, channels, legacy, model, photos, sync, vision, web)
    for name, path in part.ENVIRONMENT.items()
}

DatabaseUrl = Annotated[
    SecretStr,
    secret_like(r"postgres(ql)?(\+asyncpg)?://.+", "must start with postgresql://; unset it for SQLite"),
]


def _values(section: Section) -> Iterator[object]:
    for _, value in section:
        yield from _values(value) if isinstance(value, Section) else [value]


class Settings(Section):
    home: Folder = Field(default_factory=lambda: user_data_path("dietbot", appauthor=False))
    knowledge_base: Folder | None = None
    offline: bool = False
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())
    ] = "INFO"
    log_format: Literal["text", "json"] = "text"
    metrics_token: SecretStr | None = None
    database_url: DatabaseUrl | None = None
    agent: AgentSettings = AgentSettings()
    response_style: StyleSettings = StyleSettings()
    access: AccessSettings = AccessSettings()
    web: WebSettings = WebSettings()
    discord: DiscordSettings = DiscordSettings()
    telegram: TelegramSettings = TelegramSettings()
    model: ModelSettings = ModelSettings()
    vision: VisionSettings = VisionSettings()
    photos: PhotoSettings = PhotoSettings()
    sync: SyncSettings = SyncSettings()
    storage: StorageSettings = StorageSettings()
    cli: CliSettings = CliSettings()
    features: FeatureSettings = FeatureSettings()
    rag: RagSettings = RagSettings()

    @property
    def cache_folder(self) -> Path:
        return self.home / "cache"

    def secrets(self) -> list[str]:
        """Every value that must never be written to a log."""
        held = [value.get_secret_value() for value in _values(self) if isinstance(value, SecretStr)]
        texts = [*held, *(value for value in _values(self) if isinstance(value, str))]
        return held + [m[1] for text in texts if (m := re.search(r"://[^/:@]*:([^/]+)@", text))]
