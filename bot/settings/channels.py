"""Discord and Telegram."""

from typing import Annotated

from pydantic import SecretStr

from bot.settings.base import Section, WebAddress, secret_like

ENVIRONMENT = {
    "DISCORD_TOKEN": "discord.token",
    "TELEGRAM_TOKEN": "telegram.token",
    "TELEGRAM_API_URL": "telegram.api_url",
}

DiscordToken = Annotated[SecretStr, secret_like(r"\S+", "must be the token alone, without 'Bot ' or spaces")]
TelegramToken = Annotated[
    SecretStr, secret_like(r"\d+:[\w-]+", "must look like 123456:ABC-def, from BotFather")
]


class DiscordSettings(Section):
    token: DiscordToken | None = None


class TelegramSettings(Section):
    token: TelegramToken | None = None
    api_url: WebAddress = "https://api.telegram.org"
