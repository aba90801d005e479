"""Who may use the bot, and who is a dietitian."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from bot.settings.base import Section

ENVIRONMENT = {
    "DIETBOT_DIETITIANS": "access.dietitians",
    "DIETBOT_ALLOW": "access.allow",
    "DIETBOT_MESSAGES_PER_MINUTE": "access.messages_per_minute",
}


def _allow_list(value: object) -> object:
    entries = re.split(r"[,\s]+", value.strip(", ")) if isinstance(value, str) else value
    if isinstance(entries, list) and not all(re.fullmatch(r"[a-z]+:-?\d+", str(e)) for e in entries):
        raise ValueError("must list numeric ids with their channel, such as discord:1234,telegram:5678")
    return entries


def _dietitians(value: object) -> object:
    entries = re.split(r"[,\s]+", value.strip(", ")) if isinstance(value, str) else value
    pattern = r"(?:discord|telegram):\d+|(?:terminal|web:gateway):\S+"
    if isinstance(entries, list) and not all(re.fullmatch(pattern, str(e)) for e in entries):
        raise ValueError("must list people's ids with their channel, such as discord:1234,terminal:mei")
    return entries


class AccessSettings(Section):
    allow: Annotated[frozenset[str], BeforeValidator(_allow_list)] = frozenset()
    dietitians: Annotated[frozenset[str], BeforeValidator(_dietitians)] = frozenset()
    messages_per_minute: int = Field(default=20, ge=1)
