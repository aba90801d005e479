"""Look up passages, lineages and foods."""

from bot.adapters.web.routes.search import foods, lineages, passages, review

ROUTES = [*passages.ROUTES, *lineages.ROUTES, *review.ROUTES, *foods.ROUTES]
