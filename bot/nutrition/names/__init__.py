"""Everyday names, household measures and recipes, from the knowledge base's foods folder."""

from bot.nutrition.names.catalog import Names
from bot.nutrition.names.loading import load_names, shared_names
from bot.nutrition.names.schema import Measure, key

__all__ = ["Measure", "Names", "key", "load_names", "shared_names"]
