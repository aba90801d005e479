"""The web API and page."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork, SecretStr

from bot.settings.base import Folder, Section, WebAddress, secret_like

ENVIRONMENT = {
    "HOST": "web.host",
    "PORT": "web.port",
    "DIETBOT_PUBLIC_URL": "web.public_url",
    "DIETBOT_WEB_CLIENT": "web.client_build",
    "DIETBOT_GUESTS": "web.guests",
    "DIETBOT_REGISTRATION": "web.registration",
    "DIETBOT_SERVICE_TOKEN": "web.service_token",
    "DIETBOT_TOKEN_MINUTES": "web.token_minutes",
    "DIETBOT_CORS_ORIGINS": "web.cors_origins",
    "DIETBOT_TRUSTED_PROXIES": "web.trusted_proxies",
    "DIETBOT_LOGIN_ATTEMPTS": "web.login_attempts",
    "DIETBOT_REGISTRATIONS_PER_HOUR": "web.registrations_per_hour",
    "MAX_REQUEST_BODY_MB": "web.max_body_mb",
    "MAX_IMAGE_BYTES": "web.max_image_bytes",
    "DISCORD_CLIENT_ID": "web.discord_client_id",
    "DISCORD_CLIENT_SECRET": "web.discord_client_secret",
    "DISCORD_OAUTH_URL": "web.discord_url",
}


def _listed(value: object) -> object:
    return re.findall(r"[^,\s]+", value) if isinstance(value, str) else value


def _origins(entries: tuple[str, ...]) -> tuple[str, ...]:
    if not all(re.fullmatch(r"https?://[^/*\s]+/?", entry) for entry in entries):
        raise ValueError("must list origins, such as https://clinic.example,http://localhost:5173")
    return tuple(entry.rstrip("/").lower() for entry in entries)


ServiceToken = Annotated[SecretStr, secret_like(r"[!-~]{16,}", "must be 16 or more ASCII characters")]


class WebSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8001, ge=0, le=65535)
    public_url: WebAddress | None = None
    client_build: Folder | None = None
    guests: bool = True
    registration: bool | None = None  # unset, it is open unless there is an allow-list
    service_token: ServiceToken | None = None
    token_minutes: int = Field(default=24 * 60, ge=1, le=30 * 24 * 60)
    cors_origins: Annotated[tuple[str, ...], BeforeValidator(_listed), AfterValidator(_origins)] = ()
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], BeforeValidator(_listed)] = ()
    login_attempts: int = Field(default=10, ge=1)
    registrations_per_hour: int = Field(default=30, ge=1)
    max_body_mb: float = Field(default=15, gt=0, le=1024)
    max_image_bytes: int = Field(default=10 * 1024 * 1024, ge=1)
    discord_client_id: str | None = None
    discord_client_secret: SecretStr | None = None
    discord_url: WebAddress = "https://discord.com"

    @property
    def max_body_bytes(self) -> int:
        return int(self.max_body_mb * 1024 * 1024)
