"""The knowledge graph and lineages."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
