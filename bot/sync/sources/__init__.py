"""The sources of notices."""

from bot.settings.sync import SyncSettings
from bot.sync.sources import hpa, mohw, tfda, us_fda
from bot.sync.sources.added import AddedFeed
from bot.sync.sources.base import Source


def configured(settings: SyncSettings) -> list[Source]:
    bases = {"mohw": settings.mohw_url, "tfda": settings.tfda_url, "hpa": settings.hpa_url}
    built_in = [
        tfda.Rumours(settings.tfda_url),
        tfda.Announcements(settings.tfda_url),
        hpa.Hpa("hpa-rumours", settings.hpa_url, hpa.RUMOURS_NODE),
        hpa.Hpa("hpa-facts", settings.hpa_url, hpa.FACTS_NODE),
        mohw.Mohw("mohw-clarifications", bases, mohw.CLARIFICATIONS_NODE),
        mohw.Mohw("mohw-facts", bases, mohw.FACTS_NODE),
        us_fda.Recalls(settings.us_fda_url),
    ]
    return [*(s for s in built_in if s.name in settings.sources), *map(AddedFeed, settings.feeds)]
