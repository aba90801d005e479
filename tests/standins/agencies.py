"""The agencies' sites, on loopback. All the notices here are made up."""

import zlib
from contextlib import asynccontextmanager
from html import escape

from aiohttp import web
from aiohttp.test_utils import TestServer

US_FEED = "/about-fda/contact-fda/stay-informed/rss-feeds/food-safety-recalls/rss.xml"


def rss(*items, title="Town health office"):
    """Each item is (title, link, description, pubDate)."""
    tags = ("title", "link", "description", "pubDate")
    body = "".join(
        "<item>" + "".join(f"<{t}>{escape(v)}</{t}>" for t, v in zip(tags, item, strict=False)) + "</item>"
        for item in items
    )
    channel = f"<channel><title>{title}</title>{body}</channel>"
    return f'<?xml version="1.0" encoding="utf-8"?><rss version="2.0">{channel}</rss>'


def tfda_list(rows, is_last=True):
    """Each row is (id, category, title)."""
    head = "<tr><th>序號</th><th>分類</th><th>標題</th><th>發布日期</th></tr>"
    body = "".join(
        f'<tr><td>1</td><td>{category}</td><td><a href="newsContent.aspx?cid=5049&id={id}">{title}</a></td>'
        "<td>2021-04-06</td>"
        for id, category, title in rows
    )
    pager = "" if is_last else '<a href="?pn=2">下一頁</a>'
    return f'<table class="listTable">{head}{body}</table><div class="page">{pager}</div>'


def tfda_article(title, body):
    heading = f'<h3 class="dataTitle"><span class="fdtitle">{title}</span></h3>'
    return f'<nav>網站導覽</nav>{heading}<div class="edit marginBot"><p>{body}</p></div>'


class Sites:
    """`pages` maps a path to text, bytes, a status or a response; or to a list of them, served in turn."""

    def __init__(self):
        self.pages = {}
        self.requests = []
        self.url = ""

    def asked(self, part=""):
        return [request.path_qs for request in self.requests if part in request.path_qs]

    def settings(self, *sources, **more):
        urls = {f"{site}_url": self.url for site in ("mohw", "tfda", "hpa", "us_fda", "openfda")}
        return {"sources": list(sources), "pause_s": 0} | urls | more

    def add_rumours(self, *pages):
        """Each page is a list of (id, category, title)."""
        for number, rows in enumerate(pages, 1):
            self.pages[f"/TC/news.aspx?cid=5049&pn={number}"] = tfda_list(rows, number == len(pages))
            for id, _, title in rows:
                self.pages[f"/TC/newsContent.aspx?cid=5049&id={id}"] = tfda_article(title, f"說明第{id}則。")

    async def handle(self, request):
        self.requests.append(request)
        page = self.pages.get(request.path_qs, self.pages.get(request.path, 404))
        if isinstance(page, list):
            page = page.pop(0) if len(page) > 1 else page[0]
        if callable(page):
            return await page(request)
        if isinstance(page, int | web.Response):
            return web.Response(status=page) if isinstance(page, int) else page
        body = page.encode() if isinstance(page, str) else page
        tag = f'"{zlib.crc32(body)}"'
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304)
        return web.Response(body=body, headers={"ETag": tag})


@asynccontextmanager
async def serve_sites(tls=None):
    sites, application = Sites(), web.Application()
    application.router.add_get("/{path:.*}", sites.handle)
    server = TestServer(application)
    await server.start_server(ssl=tls)
    try:
        sites.url = str(server.make_url("")).rstrip("/")
        yield sites
    finally:
        await server.close()
