"""The meal photos that are accepted, and how long they are kept."""

from bot.settings.base import Section

ENVIRONMENT: dict[str, str] = {}


class PhotoSettings(Section):
    pass
