"""Official notices."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
