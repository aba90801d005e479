import asyncio
import shutil
import ssl
import subprocess
import time
from datetime import date, timedelta

import pytest
from aiohttp import web

from bot.sync.errors import AlreadySyncingError
from tests.standins.agencies import US_FEED, rss, serve_sites, tfda_article

ARTICLE = "/TC/newsContent.aspx?cid=5049&id="
OATS = ("Oats recalled", "https://example.org/oats", "They may hold glass.", "Mon, 17 Aug 2026 20:02:00 EDT")
FIGS = ("Figs recalled", "https://example.org/figs", "They are mouldy.", "Tue, 18 Aug 2026 09:00:00 EDT")


def food(*ids):
    return [(id, "食品", f"第{id}則傳言") for id in ids]


@pytest.fixture
def notices(start, sites):
    async def notices(*sources, **more):
        feeds = [] if sources else [f"{sites.url}/feed"]
        return (await start(sync=sites.settings(*sources, **{"feeds": feeds} | more))).notices

    return notices


@pytest.mark.slow
async def test_the_real_captures(sites, notices, captures):
    sites.pages = {
        "/TC/news.aspx?cid=5049&pn=1": (captures / "tfda_list_cid5049_2021-04.html").read_bytes(),
        "/TC/rssAnnouncement.ashx": (captures / "tfda_rss_announcement.EXCERPT.xml").read_bytes(),
        US_FEED: (captures / "fda_food_recalls_rss.EXCERPT.xml").read_bytes(),
        "/feed": (captures / "fda_recalls_rss.EDITED.xml").read_bytes(),
    }
    held = await notices("tfda-rumours", "tfda-announcements", "us-fda-recalls", feeds=[f"{sites.url}/feed"])
    reports = await held.sync()
    assert [(r.new, r.skipped) for r in reports] == [(0, 0), (4, 0), (4, 0), (3, 1)]
    assert f"{ARTICLE}26908" in sites.asked() and f"{ARTICLE}26923" not in sites.asked()  # honey, mascara
    by_day = {str(notice.date): notice for notice in await held.latest(20) if "Oma" not in notice.title}
    spread, rule = by_day["2026-08-17"], by_day["2026-06-29"]
    assert spread.title.endswith("Almond & Cocoa Spread") and spread.agency["en"] == "US FDA"
    assert spread.conclusion.endswith(
        "Almond & Cocoa Spread because it contains undeclared cashew, pistachio, and hazelnut."
    )
    assert rule.url == "http://www.fda.gov.tw/tc/newsContent.aspx?cid=5072&id=31582"
    assert rule.text == "檢附公告、總說明及逐條說明如附供參。"
    assert by_day["2026-07-03"].kind == "recall" and by_day["2026-07-03"].conclusion.startswith("July 3")


async def test_a_second_sync_fetches_no_article_and_a_third_only_what_is_new(sites, notices):
    sites.add_rumours([*food(6), (5, "藥品", "藥的傳言")], food(4, 3), food(2, 1))
    held = await notices("tfda-rumours")
    assert (await held.sync())[0].new == 5
    sites.requests.clear()
    assert (await held.sync())[0].new == 0
    assert sites.asked() == ["/robots.txt", "/TC/news.aspx?cid=5049&pn=1"]
    assert sites.requests[1].headers["User-Agent"].startswith("dietbot")
    assert "If-None-Match" in sites.requests[1].headers
    sites.add_rumours(food(9, 8), food(7, 6), food(4, 3), food(2, 1))
    await held.sync()
    assert sorted(n.title for n in await held.after(0, 20) if n.is_news) == [
        f"第{n}則傳言" for n in (7, 8, 9)
    ]
    assert not sites.asked("pn=3")


@pytest.mark.slow
async def test_the_backlog_goes_on_where_it_stopped_and_is_not_news(sites, notices):
    sites.add_rumours(food(4), food(3), food(2), food(1))
    held = await notices("tfda-rumours", pages=2)
    assert [(await held.sync())[0].new for _ in range(4)] == [2, 1, 1, 0]
    assert not any(notice.is_news for notice in await held.after(0, 9))


async def test_bad_articles_stop_nothing_and_are_tried_again(sites, notices):
    sites.add_rumours(food(4, 3, 2, 1))
    good = dict(sites.pages)
    sites.pages[f"{ARTICLE}1"] = 500
    sites.pages[f"{ARTICLE}2"] = [404, good[f"{ARTICLE}2"]]
    sites.pages[f"{ARTICLE}3"] = tfda_article("第3則傳言", "系統忙碌中，請稍後再試")
    held = await notices("tfda-rumours", "us-fda-recalls")
    rumours, recalls = await held.sync()
    assert (rumours.new, rumours.waiting, rumours.is_read, recalls.is_read) == (2, 2, True, False)
    sites.pages = good
    rumours, _ = await held.sync()
    assert (rumours.new, rumours.waiting, rumours.problem) == (2, 0, None)


@pytest.mark.slow
async def test_an_edit_is_a_new_version_and_an_empty_feed_removes_nothing(sites, notices):
    sites.pages["/feed"] = [rss(OATS), rss(FIGS, (*OATS[:2], "They may hold metal.", OATS[3])), rss()]
    held = await notices()
    assert [(r.new, r.updated) for _ in range(3) for r in await held.sync()] == [(1, 0), (1, 1), (0, 0)]
    versions = [(n.text, n.is_current, n.is_news) for n in await held.after(0, 9)]
    assert versions == [(OATS[2], False, False), ("They may hold metal.", True, False), (FIGS[2], True, True)]
    assert not await held.search("glass") and len(await held.search("oats")) == 1


@pytest.mark.slow
async def test_an_updated_recall_replaces_the_first(sites, notices):
    sites.pages[US_FEED] = [
        rss(OATS),
        rss(("UPDATED: Oats recalled", "https://example.org/u", "More."), OATS),
    ]
    held = await notices("us-fda-recalls")
    await held.sync()
    await held.sync()
    assert [notice.title for notice in await held.latest(9)] == ["UPDATED: Oats recalled"]


@pytest.mark.parametrize(
    ("page", "cause", "is_broken"),
    [
        ("<html><h1>Our new site</h1></html>", "not an RSS or Atom feed", True),
        (rss(("No link",)), "layout has changed", True),
        ("<html><title>503 Service Unavailable</title></html>", "error page", False),
        (rss(OATS, FIGS)[:-60], "cut short", False),
        (403, "refused", False),
        (b"x" * 10_000_001, "limit of 10 MB", False),
        (web.Response(status=429, headers={"Retry-After": "900"}), "wait of 900", False),
        (web.Response(status=302, headers={"Location": "http://localhost/"}), "another site", False),
    ],
    ids=range(8),
)
@pytest.mark.slow
async def test_a_failure_is_named_and_loses_nothing(sites, notices, page, cause, is_broken):
    if isinstance(page, web.Response) and page.status == 302:
        page.headers["Location"] = sites.url.replace("127.0.0.1", "localhost")
    sites.pages["/feed"] = [rss(OATS), page]
    held = await notices()
    await held.sync()
    before = (await held.health())[0].last_success
    await held.sync()
    (health,) = await held.health()
    assert cause in health.problem and (health.is_broken, health.last_success) == (is_broken, before)
    assert [notice.text for notice in await held.latest(9)] == [OATS[2]]
    assert (await held.checks())[0][1] == "failed"


@pytest.mark.parametrize("path", ["/TC/news.aspx?cid=5049&pn=1", f"{ARTICLE}1"])
async def test_a_new_layout_is_broken_and_not_empty(sites, notices, path):
    sites.add_rumours(food(1))
    sites.pages[path] = "<main><h1>全新網站</h1><p>歡迎</p></main>"
    (report,) = await (await notices("tfda-rumours")).sync()
    assert report.is_broken and not report.is_read


async def test_an_empty_page_is_tried_again_and_is_no_new_layout(sites, notices):
    sites.add_rumours(food(1))
    sites.pages[f"{ARTICLE}1"] = ["", sites.pages[f"{ARTICLE}1"]]
    (report,) = await (await notices("tfda-rumours")).sync()
    assert (report.new, report.problem) == (1, None)


@pytest.mark.parametrize("robots", ["User-agent: dietbot\nDisallow: /fe*d", 503])
async def test_robots_txt_is_obeyed(sites, notices, robots):
    sites.pages = {"/robots.txt": robots, "/feed": rss(OATS)}
    (report,) = await (await notices()).sync()
    assert "robots.txt" in report.problem and not sites.asked("/feed")


@pytest.mark.slow
async def test_requests_are_spaced_and_back_off(sites, notices):
    times = []

    async def busy(request):
        times.append(time.monotonic())
        return web.Response(status=503)

    sites.pages["/feed"] = busy
    await (await notices(pause_s=0.02)).sync()
    assert len(times) == 3 and times[1] - times[0] >= 0.04 and times[2] - times[1] >= 0.08


@pytest.mark.slow
async def test_syncs_never_overlap_and_a_silent_server_times_out(sites, notices):
    reached = asyncio.Event()

    async def silent(request):
        reached.set()
        await asyncio.sleep(0.5)
        return web.Response()

    sites.pages["/feed"] = silent
    held = await notices(timeout_s=0.3)
    running = asyncio.create_task(held.sync())
    await reached.wait()
    with pytest.raises(AlreadySyncingError):
        await held.sync()
    assert "too long" in (await running)[0].problem


@pytest.mark.slow
async def test_the_ministry_in_big5_with_links_to_its_agencies(sites, notices):
    links = [f"https://www.mohw.gov.tw/cp-4343-{n}-1.html" for n in range(10)]
    links += [
        "https://www.hpa.gov.tw/Pages/Detail.aspx?nodeid=127&pid=7&utm_source=x",
        "https://example.org/a",
    ]
    rows = "".join(f'<li><a href="{a}"><p>網傳喝醋可以軟骨</p><time>115-09-01</time></a></li>' for a in links)
    page = f'<meta charset="big5"><ul class="list">{rows}</ul>'.encode("cp950")
    body = "<style>p{}</style><p>此說法沒有根據，114年1月2日已說明。</p><p>建檔日期：115-09-02</p>"
    sites.pages = {
        f"/cp-4343-{n}-1.html": f'<h2>網傳喝醋可以軟骨</h2><div class="cp">{body}</div>' for n in range(10)
    }
    sites.pages |= {
        "/lp-4343-1.html": page,
        "/lp-4343-1-2-20.html": page,
        "/Pages/Detail.aspx": f'<h3>網傳喝醋可以軟骨</h3><div class="htmlBlock">{body}</div>',
        "/Pages/ashx/rsspage.ashx": rss(
            ("網傳喝醋可以軟骨", links[10].replace("https", "http"), "", "2026/09/01")
        ),
    }
    held = await notices("mohw-facts", "hpa-rumours")
    assert not any(report.problem for report in await held.sync())
    stored = await held.latest(20)
    assert len(stored) == 11 and {n.agency["zh-TW"] for n in stored} == {"衛福部", "國健署"}
    assert {(n.date, n.text) for n in stored} == {(date(2026, 9, 1), "此說法沒有根據，114年1月2日已說明。")}


async def test_the_job_follows_its_settings(start):
    (job,) = (await start(offline=False, sync={"run_on_start": True})).notices.jobs
    assert (job.every, job.at_start) == (timedelta(minutes=360), True) and job.jitter
    assert not (await start(offline=True)).notices.jobs
    assert not (await start(offline=False, sync={"enabled": False})).notices.jobs


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
@pytest.mark.slow
async def test_a_certificate_is_verified_and_a_bundle_adds_its_issuer(start, tmp_path):
    pem, key = tmp_path / "site.pem", tmp_path / "site.key"
    making = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=site"
    more = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", pem, "-keyout", key]
    subprocess.run([*making.split(), *more], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem, key)
    async with serve_sites(tls) as sites:
        sites.pages[US_FEED] = rss(OATS)
        settings = sites.settings("us-fda-recalls")
        assert "DIETBOT_SYNC_CA_BUNDLE" in (await (await start(sync=settings)).notices.sync())[0].problem
        assert (await (await start(sync=settings | {"ca_bundle": pem})).notices.sync())[0].new == 1
