"""Typed settings, a module for each concern."""

from bot.settings.access import AccessSettings
from bot.settings.agent import AgentSettings, StyleSettings
from bot.settings.base import Folder, Section, WebAddress
from bot.settings.channels import DiscordSettings, DiscordToken, TelegramSettings, TelegramToken
from bot.settings.loading import CONFIG_FILE, load_settings
from bot.settings.model import ModelSettings
from bot.settings.photos import PhotoSettings
from bot.settings.schema import ENVIRONMENT, DatabaseUrl, Settings
from bot.settings.sync import SyncSettings
from bot.settings.vision import VisionSettings
from bot.settings.web import WebSettings

__all__ = [
    "CONFIG_FILE",
    "ENVIRONMENT",
    "AccessSettings",
    "AgentSettings",
    "DatabaseUrl",
    "DiscordSettings",
    "DiscordToken",
    "Folder",
    "ModelSettings",
    "PhotoSettings",
    "Section",
    "Settings",
    "StyleSettings",
    "SyncSettings",
    "TelegramSettings",
    "TelegramToken",
    "VisionSettings",
    "WebAddress",
    "WebSettings",
    "load_settings",
]
