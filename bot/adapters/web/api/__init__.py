"""Declare a route once, and get its validation, access check, errors and OpenAPI entry.

    ROUTES = Routes(errors=OK_FALSE)

    class NewsPath(Schema):
        id: RowId

    @ROUTES.get("/api/news/{id}", Role.GUEST)
    async def news_item(call: Call, path: NewsPath) -> NewsItem:
        '''One notice.'''
        raise ApiError(404, "news_not_found")

A handler takes `call`, then any of `path`, `query`, `body` (JSON) and `form` (multipart), each annotated
with a model. It returns what its annotation says: a model, a list of them, or a `Download`.
"""

from bot.adapters.web.api.call import Call, Caller, Role
from bot.adapters.web.api.errors import OK_FALSE, PLAIN, STATUS, ApiError, InvalidField
from bot.adapters.web.api.routes import Route, Routes
from bot.adapters.web.api.schemas import Camel, Download, Ok, Paging, RowId, Schema, Upload

__all__ = [
    "OK_FALSE",
    "PLAIN",
    "STATUS",
    "ApiError",
    "Call",
    "Caller",
    "Camel",
    "Download",
    "InvalidField",
    "Ok",
    "Paging",
    "Role",
    "Route",
    "Routes",
    "RowId",
    "Schema",
    "Upload",
]
