"""Discord and Telegram."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, SecretStr, model_validator

from bot.settings.base import Section, WebAddress, secret_like

ENVIRONMENT = {
    "DISCORD_TOKEN": "discord.token",
    "DISCORD_SHARD_COUNT": "discord.shard_count",
    "DISCORD_SHARD_IDS": "discord.shard_ids",
    "TELEGRAM_TOKEN": "telegram.token",
    "TELEGRAM_API_URL": "telegram.api_url",
    "TELEGRAM_WEBHOOK_URL": "telegram.webhook_url",
    "TELEGRAM_WEBHOOK_SECRET": "telegram.webhook_secret",
}

DiscordToken = Annotated[SecretStr, secret_like(r"\S+", "must be the token alone, without 'Bot ' or spaces")]
TelegramToken = Annotated[
    SecretStr, secret_like(r"\d+:[\w-]+", "must look like 123456:ABC-def, from BotFather")
]
WebhookSecret = Annotated[
    SecretStr, secret_like(r"[A-Za-z0-9_-]{16,256}", "must be 16 to 256 letters, digits, _ or -")
]


def _shard_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids: set[int] = set()
    for part in value.split(","):
        match = re.fullmatch(r"\s*(\d{1,4})(?:\s*-\s*(\d{1,4}))?\s*", part)
        if not match or not (span := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise ValueError("must be numbers or ranges, such as 0,1 or 4-7")
        ids.update(span)
    return sorted(ids)


class DiscordSettings(Section):
    token: DiscordToken | None = None
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...], BeforeValidator(_shard_ids)] = ()  # all of them if empty

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(not 0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("DISCORD_SHARD_IDS needs a DISCORD_SHARD_COUNT above each id; ids start at 0")
        return self


class TelegramSettings(Section):
    token: TelegramToken | None = None
    api_url: WebAddress = "https://api.telegram.org"
    webhook_url: WebAddress | None = None
    webhook_secret: WebhookSecret | None = None

    @model_validator(mode="after")
    def _webhook_is_guarded(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError("TELEGRAM_WEBHOOK_URL needs TELEGRAM_WEBHOOK_SECRET, or anyone could post to it")
        return self
