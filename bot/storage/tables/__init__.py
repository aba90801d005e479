"""The schema. A change here needs a migration in migrations/versions and a new REVISION."""

from bot.storage.tables import (
    delivery,
    diary,
    foods,
    history,
    jobs,
    members,
    notices,
    photos,
    uploads,
    usage,
    web,
)
from bot.storage.tables.core import metadata

REVISION = "0012"

__all__ = [
    "REVISION",
    "delivery",
    "diary",
    "foods",
    "history",
    "jobs",
    "members",
    "metadata",
    "notices",
    "photos",
    "uploads",
    "usage",
    "web",
]
