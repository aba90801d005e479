"""The time zone by which a member's days begin."""

import functools
import re
from datetime import UTC, datetime, tzinfo
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.nutrition.profile import Profile

# Where most people live, for countries whose first zone in zone.tab is somewhere else.
_MAIN_ZONES = {
    "AU": "Australia/Sydney",
    "BR": "America/Sao_Paulo",
    "CA": "America/Toronto",
    "RU": "Europe/Moscow",
    "UA": "Europe/Kyiv",
    "UZ": "Asia/Tashkent",
}
_COUNTRY_OF_LANGUAGE = {"zh": "TW", "ja": "JP", "ko": "KR", "vi": "VN", "th": "TH", "de": "DE", "it": "IT"}


@functools.cache
def zones_by_country() -> dict[str, list[str]]:
    """Each country's main zone comes first."""
    zones = {country: [zone] for country, zone in _MAIN_ZONES.items()}
    for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            zones.setdefault(country, []).append(zone)
    return zones


def guess_zone(locale: str | None, language: str, earlier: str | None, operators: str | None) -> str | None:
    """From a locale that has one zone, else as guessed before, else from the language."""
    country = re.search(r"[-_]([A-Za-z]{2})$", locale or "")
    zones = zones_by_country().get(country[1].upper(), []) if country else []
    if len(zones) == 1:
        return zones[0]
    spoken = (_COUNTRY_OF_LANGUAGE.get(tag.lower().split("-")[0]) for tag in (locale or "", language))
    by_language = next((zones_by_country()[country][0] for country in spoken if country), None)
    # en-US is many apps' default, and names no one zone, so any other sign is the better guess.
    return earlier or by_language or (None if operators else next(iter(zones), None))


def zone_for(profile: Profile, guessed: str | None, operators: str | None) -> tzinfo:
    at_home = zones_by_country().get(profile.country, []) if profile.country else []
    of_country = operators if operators in at_home else next(iter(at_home), None)
    name = profile.time_zone or of_country or guessed or operators
    return ZoneInfo(name) if name else datetime.now(UTC).astimezone().tzinfo or UTC
