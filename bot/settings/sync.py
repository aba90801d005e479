"""Syncing the agencies' notices."""

from bot.settings.base import Section

ENVIRONMENT: dict[str, str] = {}


class SyncSettings(Section):
    pass
