"""`web.guest`, `.member`, `.other`, `.nutritionist` and `.admin` are HTTP clients of one running server."""

from contextlib import AsyncExitStack

import pytest

from tests.channels.web import served


@pytest.fixture
async def serve(start):
    """`await serve(web={"guests": False})` takes settings, or an `app` that is already open."""
    async with AsyncExitStack() as stack:

        async def serve(app=None, core=None, **settings):
            return await stack.enter_async_context(served(app or await start(**settings), core))

        yield serve


@pytest.fixture
async def web(serve, app):
    return await serve(app)
