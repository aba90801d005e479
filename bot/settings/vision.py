"""The models that read meal photos."""

from bot.settings.base import Section

ENVIRONMENT: dict[str, str] = {}


class VisionSettings(Section):
    pass
