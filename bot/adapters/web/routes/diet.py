"""Meal photos and their records."""

from bot.adapters.web.api import Routes

ROUTES = Routes()
