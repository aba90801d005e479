"""Upload, list, read and delete documents."""

from bot.adapters.web.routes.documents import files, ingestion, shelf

ROUTES = [*shelf.ROUTES, *files.ROUTES, *ingestion.ROUTES]
