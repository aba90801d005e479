"""A site on loopback, with a resolver that gives it a name. Nothing else can be reached through them."""

import socket
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.abc import AbstractResolver
from aiohttp.test_utils import TestServer

from bot.agent.skills.articles import ArticlesSkill
from bot.downloads.public import PublicWeb

AS_IF_PUBLIC = "127.0.0.1"


class Names(AbstractResolver):
    """Each name has a list of (address, port). A look-up takes the first, and the last one stays."""

    def __init__(self):
        self.known = {}

    async def resolve(self, host, port=0, family=socket.AF_INET):
        if not (answers := self.known.get(host)):
            raise OSError("no such name")
        address, port = answers.pop(0) if len(answers) > 1 else answers[0]
        return [
            {
                "hostname": host,
                "host": address,
                "port": port,
                "family": socket.AF_INET,
                "proto": 0,
                "flags": 0,
            }
        ]

    async def close(self):
        pass


class Site:
    """A page is HTML, or a handler."""

    def __init__(self):
        self.pages = {}
        self.asked = []
        self.names = Names()
        self.place = None

    def web(self, **options):
        return PublicWeb(self.names, lambda host: host == AS_IF_PUBLIC, **options)

    async def serve(self, request):
        self.asked.append(request.path_qs)
        if (page := self.pages.get(request.path)) is None:
            raise web.HTTPNotFound
        return await page(request) if callable(page) else web.Response(text=page, content_type="text/html")


@asynccontextmanager
async def website(app=None, address=AS_IF_PUBLIC):
    """At http://news.example, for `app` too if it is given."""
    site, application = Site(), web.Application()
    application.router.add_get("/{path:.*}", site.serve)
    async with TestServer(application, host=address) as server:
        site.place = (address, server.port)
        site.names.known["news.example"] = [site.place]
        for skill in app.skills if app else ():
            if isinstance(skill, ArticlesSkill):
                skill.reader.web, skill.reader.is_offline = site.web(), False
        yield site
