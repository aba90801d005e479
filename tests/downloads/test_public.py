"""The guard is tried on loopback alone: 127.0.0.1 plays a public server and 127.0.0.2 a private one."""

import asyncio
import gzip

import pytest
from aiohttp import web

from bot.downloads import public
from bot.downloads.public import MAX_PAGE_BYTES, MAX_REDIRECTS, Cause, PageError, PublicWeb, is_public
from tests.standins.website import website

URL = "http://news.example/a"


@pytest.fixture
async def site():
    async with website() as site:
        site.pages["/a"] = "<p>Salt</p>"
        yield site


@pytest.fixture
async def inner(site):
    async with website(address="127.0.0.2") as inner:
        inner.pages["/a"] = "<p>Secret</p>"
        site.names.known["inner.example"] = [inner.place]
        yield inner


def moved(location, **headers):
    async def handler(_):
        return web.Response(status=302, headers={"Location": location} | headers)

    return handler


async def cause(fetcher, url=URL):
    with pytest.raises(PageError) as caught:
        await fetcher.fetch(url)
    return caught.value.cause


def test_which_addresses_are_public():
    """Nothing is connected to: these are strings."""
    internal = (
        "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 255.255.255.255"
        " 192.0.0.192 198.18.0.1 :: ::1 fe80::1 fd00::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 ::10.0.0.1"
        " 64:ff9b::10.0.0.1 2002:7f00:1:: 2001::1 2130706433 0x7f.1 0177.0.0.1 127.1 localhost"
    )
    assert [host for host in internal.split() if is_public(host)] == []
    assert all(map(is_public, ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"]))


async def test_a_page_is_fetched_through_redirects(site):
    site.pages["/short"] = moved("/a")
    page = await site.web().fetch("http://news.example/short")
    assert (page.url, page.data, page.media_type, page.charset) == (URL, b"<p>Salt</p>", "text/html", "utf-8")


async def test_by_default_a_name_that_resolves_to_loopback_is_refused(site):
    assert (await cause(PublicWeb(site.names)), site.asked) == (Cause.NOT_PUBLIC, [])


@pytest.mark.parametrize("host", ["127.0.0.1", "2130706433", "127.1", "localhost"])
async def test_so_is_loopback_however_it_is_written(site, host, monkeypatch):
    monkeypatch.setattr(public, "_PORTS", (site.place[1],))
    found = await cause(PublicWeb(), f"http://{host}:{site.place[1]}/a")
    assert found in (Cause.NOT_PUBLIC, Cause.NOT_AN_ADDRESS)
    assert site.asked == []


async def test_each_redirect_is_checked(site, inner, monkeypatch):
    monkeypatch.setattr(public, "_PORTS", (80, inner.place[1]))
    for target in ("http://inner.example/a", "http://{}:{}/a".format(*inner.place)):
        site.pages["/a"] = moved(target)
        assert await cause(site.web()) == Cause.NOT_PUBLIC
    assert (len(site.asked), inner.asked) == (2, [])


async def test_a_name_cannot_turn_private_between_two_requests(site, inner):
    site.names.known["news.example"] = [site.place, inner.place]
    site.pages["/a"] = moved("http://news.example:8080/a")
    assert (await cause(site.web()), inner.asked) == (Cause.NOT_PUBLIC, [])


async def test_a_proxy_in_the_environment_is_not_used(site, inner, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://{}:{}".format(*inner.place))
    assert ((await site.web().fetch(URL)).data, inner.asked) == (b"<p>Salt</p>", [])


@pytest.mark.parametrize(
    "link",
    [
        "ftp://news.example/a",
        "http://me:pw@news.example/a",
        "http://news.example:25/",
        "http://[",
        "file:///a",
    ],
)
async def test_only_ordinary_web_addresses_are_asked_for(site, link):
    assert (await cause(site.web(), link), site.asked) == (Cause.NOT_AN_ADDRESS, [])
    site.pages["/a"] = moved(link)
    assert (await cause(site.web()), site.asked) == (Cause.NOT_AN_ADDRESS, ["/a"])


async def test_redirects_are_counted(site):
    site.pages["/a"] = moved("/a")
    assert (await cause(site.web()), len(site.asked)) == (Cause.REDIRECTS, MAX_REDIRECTS + 1)


@pytest.mark.parametrize("is_packed", [False, True])
async def test_size_is_capped_even_after_decompression(site, is_packed):
    async def handler(_):
        body, headers = b"a" * (MAX_PAGE_BYTES + 1), {"Content-Encoding": "gzip"} if is_packed else {}
        return web.Response(
            body=gzip.compress(body) if is_packed else body, headers=headers, content_type="text/html"
        )

    site.pages["/a"] = handler
    assert await cause(site.web()) == Cause.TOO_LARGE


async def test_a_trickle_runs_out_of_time(site):
    async def handler(request):
        response = web.StreamResponse(headers={"Content-Type": "text/html"})
        await response.prepare(request)
        while True:
            await response.write(b"a")
            await asyncio.sleep(0.01)

    site.pages["/a"] = handler
    assert await cause(site.web(timeout_s=0.1)) == Cause.TOO_SLOW


async def test_other_failures_have_their_cause(site):
    async def picture(_):
        return web.Response(body=b"GIF89a", content_type="image/gif")

    site.pages["/a"] = picture
    links = (URL, "http://news.example/none", "http://unknown.example/", "https://news.example/a")
    causes = [Cause.NOT_TEXT, Cause.STATUS, Cause.UNREACHABLE, Cause.CERTIFICATE]
    assert [await cause(site.web(), link) for link in links] == causes
