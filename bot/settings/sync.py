"""Syncing the agencies' notices."""

import re
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from bot.settings.base import Folder, Section, WebAddress

ENVIRONMENT = {
    "MOHW_NEWS_SYNC_ENABLED": "sync.enabled",
    "MOHW_NEWS_SYNC_INTERVAL_MINUTES": "sync.interval_minutes",
    "MOHW_NEWS_SYNC_RUN_ON_START": "sync.run_on_start",
    "DIETBOT_SYNC_SOURCES": "sync.sources",
    "DIETBOT_SYNC_FEEDS": "sync.feeds",
    "DIETBOT_SYNC_CA_BUNDLE": "sync.ca_bundle",
    "DIETBOT_SYNC_PAUSE_SECONDS": "sync.pause_s",
    "DIETBOT_SYNC_TIMEOUT_SECONDS": "sync.timeout_s",
    "DIETBOT_SYNC_PAGES": "sync.pages",
    "DIETBOT_MOHW_URL": "sync.mohw_url",
    "DIETBOT_TFDA_URL": "sync.tfda_url",
    "DIETBOT_HPA_URL": "sync.hpa_url",
    "DIETBOT_US_FDA_URL": "sync.us_fda_url",
    "DIETBOT_OPENFDA": "sync.openfda",
    "DIETBOT_OPENFDA_URL": "sync.openfda_url",
    "OPENFDA_API_KEY": "sync.openfda_key",
}

SourceName = Literal[
    "mohw-clarifications",
    "mohw-facts",
    "tfda-rumours",
    "tfda-announcements",
    "hpa-rumours",
    "hpa-facts",
    "us-fda-recalls",
]
SOURCE_NAMES: tuple[SourceName, ...] = get_args(SourceName)


def _sources(value: object) -> object:
    names = re.findall(r"[^,\s]+", value.lower()) if isinstance(value, str) else value
    if names == ["none"]:
        return []
    if isinstance(names, list) and not all(name in SOURCE_NAMES for name in names):
        raise ValueError(f"must be none, or some of: {', '.join(SOURCE_NAMES)}")
    return names


def _split_addresses(value: object) -> object:
    """A comma may also stand inside an address."""
    return re.split(r"[,\s]*\s[,\s]*|,(?=\w+://)", value.strip(", ")) if isinstance(value, str) else value


def checked_feeds(addresses: tuple[str, ...]) -> tuple[str, ...]:
    if not all(parts.scheme in ("http", "https") and parts.hostname for parts in map(urlsplit, addresses)):
        raise ValueError("must list addresses that start with http:// or https://")
    return tuple(dict.fromkeys(addresses))


class SyncSettings(Section):
    enabled: bool = True
    interval_minutes: float = Field(default=360, gt=0, le=525_600)
    run_on_start: bool = False
    sources: Annotated[tuple[SourceName, ...], BeforeValidator(_sources)] = SOURCE_NAMES
    feeds: Annotated[tuple[str, ...], BeforeValidator(_split_addresses), AfterValidator(checked_feeds)] = ()
    ca_bundle: Folder | None = None
    pause_s: float = Field(default=1, ge=0, le=60)
    timeout_s: float = Field(default=25, gt=0, le=600)
    pages: int = Field(default=20, ge=2, le=1000)
    mohw_url: WebAddress = "https://www.mohw.gov.tw"
    tfda_url: WebAddress = "https://www.fda.gov.tw"
    hpa_url: WebAddress = "https://www.hpa.gov.tw"
    us_fda_url: WebAddress = "https://www.fda.gov"
    openfda: bool = True
    openfda_url: WebAddress = "https://api.fda.gov"
    openfda_key: SecretStr | None = None
