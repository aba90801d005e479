"""What the server writes into the page. No browser is needed."""

import json
import re

import pytest

from bot.adapters.web.page import STATIC
from bot.i18n import catalog


async def site_of(client, **headers):
    page = await (await client.get("/", headers=headers)).text()
    return json.loads(re.search(r'id="site">(.*?)</script>', page)[1])


async def test_the_language_is_the_chosen_one_else_the_browsers(serve):
    name = "</script><b>$clinic"
    client = (await serve(agent={"name": name})).client({"Accept-Language": "zh-Hant"})
    site = await site_of(client)
    assert (site["name"], site["words"]["send"]) == (name, "送出")
    assert (await site_of(client, Cookie="dietbot_language=en"))["words"]["send"] == "Send"
    response = await client.get("/", headers={"Cookie": "dietbot_theme=<x>"})
    assert 'data-theme="auto"' in await response.text()
    assert "unsafe" not in (policy := response.headers["Content-Security-Policy"])
    assert "default-src 'none'" in policy


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_catalog_has_every_string_that_the_scripts_name(language):
    scripts = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    named = {f"page.{key}" for key in re.findall(r'\bt\("([^"]+)"', scripts)}
    assert len(named) > 100
    assert named - catalog(language).keys() == set()


async def test_a_browser_must_ask_whether_a_script_has_changed(web):
    assert (await web.guest.get("/static/main.js")).headers["Cache-Control"] == "no-cache"


async def test_only_the_files_of_the_page_are_served(web):
    for name in ("missing.js", "css", "a" * 300, "..%2Fpage.py"):
        assert (await web.guest.get(f"/static/{name}")).status == 404
