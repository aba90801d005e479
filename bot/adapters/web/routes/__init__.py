"""Every route of the API."""

from bot.adapters.web.api import Route
from bot.adapters.web.routes import (
    admin,
    announcements,
    approvals,
    auth,
    chat,
    clients,
    diary,
    diet,
    discord,
    documents,
    graph,
    news,
    profile,
    rooms,
    search,
    status,
)

_MODULES = (
    status,
    auth,
    discord,
    chat,
    approvals,
    rooms,
    profile,
    announcements,
    admin,
    clients,
    diary,
    diet,
    documents,
    graph,
    news,
    search,
)

ALL_ROUTES: list[Route] = [route for module in _MODULES for route in module.ROUTES]
