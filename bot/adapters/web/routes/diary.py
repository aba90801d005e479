"""The member's diary."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
