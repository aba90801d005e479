"""The web API and page."""

from pydantic import Field

from bot.settings.base import Section

ENVIRONMENT = {"HOST": "web.host", "PORT": "web.port"}


class WebSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8001, ge=0, le=65535)
