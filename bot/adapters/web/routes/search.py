"""Search of guidelines and foods."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
