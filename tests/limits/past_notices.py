"""Sources just past each limit."""

import gzip
from datetime import date
from itertools import pairwise

import pytest
from aiohttp import web

from bot.sync import addresses, client, intake, openfda, text
from bot.sync.http import MAX_PAGE_BYTES
from tests.standins.agencies import rss, serve_sites

FEED = rss(("Oats recalled", "https://example.org/oats", "They may hold glass."))


@pytest.fixture
async def sites():
    async with serve_sites() as sites:
        yield sites


@pytest.fixture
async def notices(start, sites):
    return (await start(sync=sites.settings(feeds=[f"{sites.url}/feed"]))).notices


async def test_a_feed_that_unpacks_past_the_limit(sites, notices):
    packed = gzip.compress(FEED.ljust(MAX_PAGE_BYTES + 1).encode())
    sites.pages["/feed"] = web.Response(body=packed, headers={"Content-Encoding": "gzip"})
    assert "limit of 10 MB" in (await notices.sync())[0].problem


@pytest.mark.parametrize(("more", "stored"), [(0, 1), (1, 0)])
async def test_redirects(sites, notices, more, stored):
    paths = ["/feed", *(f"/{number}" for number in range(client.MAX_REDIRECTS + more))]
    for path, following in pairwise(paths):
        sites.pages[path] = web.Response(status=302, headers={"Location": following})
    sites.pages[paths[-1]] = FEED
    assert (await notices.sync())[0].new == stored


async def test_a_wait(sites, notices):
    sites.pages["/feed"] = web.Response(status=503, headers={"Retry-After": str(client.LONGEST_WAIT_S + 1)})
    assert "asks for a wait" in (await notices.sync())[0].problem and len(sites.asked("/feed")) == 1


async def test_a_title_a_text_and_a_link(sites, notices):
    long = "t" * (text.MAX_TITLE_CHARS + 1), "https://example.org/a", "x" * (text.MAX_TEXT_CHARS + 1)
    sites.pages["/feed"] = rss(long, ("Figs", "https://example.org/".ljust(addresses.MAX_URL_CHARS + 1, "f")))
    (report,) = await notices.sync()
    (notice,) = await notices.latest(5)
    assert (len(notice.title), len(notice.text), report.skipped) == (len(long[0]) - 1, len(long[2]) - 1, 1)


async def test_nesting_and_entities_cost_only_their_item(sites, notices):
    deep = "Figs", "https://example.org/figs", "<div>" * (text.MAX_DEPTH + 1)
    feed = rss(deep, ("Oats", "https://example.org/oats", "Glass. MORE")).partition("?>")[2]
    declared = f'<!DOCTYPE rss [\n<!ENTITY a "{"x" * 100_000}">\n]>\n'
    sites.pages["/feed"] = declared + feed.replace("MORE", "&a;" * 30_000)
    (report,) = await notices.sync()
    assert (report.new, report.skipped) == (1, 1) and "xx" not in (await notices.latest(1))[0].text


async def test_articles_and_failures_in_a_sync(start, sites, monkeypatch):
    monkeypatch.setattr(intake, "MAX_ARTICLES", 20)  # the real number would take a quarter of a minute
    count = intake.MAX_ARTICLES + 1
    sites.add_rumours([(id, "食品", f"第{id}則傳言") for id in range(count)])
    notices = (await start(sync=sites.settings("tfda-rumours"))).notices
    assert [(await notices.sync())[0].new for _ in range(2)] == [intake.MAX_ARTICLES, 1]
    sites.add_rumours([(count + id, "食品", "傳言") for id in range(intake.MAX_FAILURES_IN_A_ROW + 1)])
    sites.pages |= {path: 403 for path in sites.pages if "newsContent" in path}
    sites.requests.clear()
    await notices.sync()
    assert len(sites.asked("newsContent")) == intake.MAX_FAILURES_IN_A_ROW


async def test_look_ups_in_an_hour(start, sites):
    sites.pages["/food/enforcement.json"] = '{"results": []}'
    fda = openfda.OpenFda((await start(sync=sites.settings())).settings.sync)
    most = openfda.MAX_LOOK_UPS_AN_HOUR
    found = [await fda.look_up(["a" * length], date(2026, 3, 1)) for length in range(1, most + 2)]
    assert found == [[]] * most + [None]
