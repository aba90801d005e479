"""The bot's name, region and manner."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator

from bot.settings.base import Folder, Section

ENVIRONMENT = {
    "DIETBOT_LANGUAGE": "response_style.language",
    "DIETBOT_REGION": "agent.region",
    "DIETBOT_TIME_ZONE": "agent.time_zone",
}


def _time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("must be a time zone such as Asia/Taipei or America/Chicago") from None
    return name


class AgentSettings(Section):
    name: str = "dietbot"
    description: str = ""
    system_prompt_file: Folder | None = None
    rules_file: Folder | None = None
    skills_index_file: Folder | None = None  # not read: it describes the earlier service's tools
    region: str | None = None
    time_zone: Annotated[str, AfterValidator(_time_zone)] | None = None


class StyleSettings(Section):
    language: Literal["en", "zh-TW"] = "en"
    paragraph_style: Literal["short", "medium", "long"] = "short"
    use_numbered_lists_for_advice: bool = True
    allow_markdown_tables: bool = False
    allow_raw_json: bool = False
