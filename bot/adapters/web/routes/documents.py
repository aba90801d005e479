"""Documents and their ingestion."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
