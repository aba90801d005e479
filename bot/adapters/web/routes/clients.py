"""The clients who share with a nutritionist."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
