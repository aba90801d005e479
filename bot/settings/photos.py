"""How long meal photos are kept."""

from pydantic import Field

from bot.settings.base import Section

ENVIRONMENT = {"PHOTO_KEEP_DAYS": "photos.keep_days"}


class PhotoSettings(Section):
    keep_days: float = Field(default=30, ge=0, le=3650)
