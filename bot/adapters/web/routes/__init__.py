"""Every route of the API."""

from bot.adapters.web.api import Route
from bot.adapters.web.routes import clients, diary, diet, documents, graph, news, search

_MODULES = (clients, diary, diet, documents, graph, news, search)

ALL_ROUTES: list[Route] = [route for module in _MODULES for route in module.ROUTES]
