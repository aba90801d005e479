from tests.standins.agencies import rss, serve_sites


async def test_an_admin_syncs_and_a_guest_reads(serve):
    async with serve_sites() as sites:
        items = [(f"Notice {n}", f"https://example.org/{n}", "Text.", f"2026-03-0{n}") for n in (2, 3, 1)]
        sites.pages["/feed"] = [rss(*items), 403]
        web = await serve(offline=True, sync={"feeds": [f"{sites.url}/feed"], "pause_s": 0})
        await web.member.json("POST", "/api/news/sync", status=403)
        synced = await web.admin.json("POST", "/api/news/sync")
        assert (synced["total"], synced["newCount"], synced["updatedCount"]) == (3, 3, 0)
        await web.admin.json("POST", "/api/news/sync", status=503)
    assert "403" in (await web.admin.json("GET", "/api/admin/news/sources"))["sources"][-1]["problem"]
    page = await web.guest.json("GET", "/api/news?page=2&pageSize=2")
    assert (page["totalPages"], [item["publishedDate"] for item in page["items"]]) == (2, ["2026-03-01"])
    await web.app.notices.store("import", "Oats recalled", None, "", "Glass.")
    for query, total in {
        "kind=recall": 1,
        "query=oats": 1,
        "query=oats&kind=rebuttal": 0,
        "query=": 4,
    }.items():
        found = await web.guest.json("GET", f"/api/news?{query}")
        assert found["total"] == len(found["items"]) == total
    newest = (await web.guest.json("GET", "/api/news-files"))["files"][0]
    item = (await web.guest.json("GET", f"/api/news/{newest}"))["item"]
    assert (item["title"], item["sourceUrl"], item["content"]) == items[1][:3]
    for unknown in ("x", "99", "9" * 30):
        assert (await web.guest.json("GET", f"/api/news/{unknown}", status=404))["error"] == "news_not_found"
