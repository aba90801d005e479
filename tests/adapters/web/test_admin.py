import pytest
import yaml
from aiohttp import web as http
from aiohttp.test_utils import TestClient, TestServer

from bot.adapters.web.server import build_application
from bot.errors import SetupError
from bot.settings import Settings
from tests.standins.scripted_core import ScriptedCore

BROWSER = {"Accept": "text/html,*/*"}


@pytest.mark.slow
async def test_an_announcement_shows_from_publishing_to_archiving(web):
    draft = await web.admin.json("POST", "/admin/announcements", {"title": "休診", "content": "Closed"}, 201)
    path, current = f"/api/admin/announcements/{draft['id']}", "/api/announcements/current"
    await web.guest.json("GET", current, status=404)
    await web.admin.json("PATCH", path, {})
    await web.admin.json("PATCH", path, {"content": "Closed on Monday"})
    await web.admin.json("POST", f"{path}/publish")
    assert (await web.guest.json("GET", current)).items() >= {
        "title": "休診",
        "content": "Closed on Monday",
    }.items()
    await web.admin.json("POST", f"{path}/archive")
    await web.guest.json("GET", current, status=404)
    assert [item["status"] for item in await web.admin.json("GET", "/admin/announcements")] == ["archived"]
    await web.admin.json("POST", "/admin/announcements/99/publish", status=404)


@pytest.mark.slow
async def test_switches_visits_and_the_list_of_users(web):
    switch = "/admin/route-controls/proxy_chat"
    control = await web.admin.json("PATCH", switch, {"is_enabled": False, "reason": "Upgrade"})
    assert (control["isEnabled"], control["updatedBy"]) == (False, "admin@example.org")
    assert control in await web.admin.json("GET", "/admin/route-controls")
    for method, path in (("POST", "/api/chat"), ("GET", "/api/chat_check")):
        assert (await web.member.json(method, path, status=503))["reason"] == "Upgrade"
    await web.admin.json("PATCH", switch, {"is_enabled": True})
    assert await web.member.json("GET", "/api/chat_check") == {"pingOk": True}
    await web.admin.json("PATCH", "/admin/route-controls/auth", {"is_enabled": False}, 403)

    for visitor in (web.member, web.other):
        await visitor.json("POST", "/api/record", {})
    days = await web.member.json("GET", "/api/month_stats")
    assert [day["visit_count"] for day in sorted(days, key=lambda day: day["date"])] == [0] * 29 + [2]
    assert days[-1]["visit_count"] == 2

    await web.other.json("PUT", "/api/user/profile", {"nickname": "美", "disease": ["gout"]})
    (user,) = await web.admin.json("GET", "/admin/users?limit=1&offset=1")
    assert (user["email"], user["nickname"]) == ("other@example.org", "美")
    assert await web.admin.json("GET", f"/admin/users/{user['id']}") == user
    assert (await web.member.json("GET", "/api/gemma4/health"))["running"] is False


@pytest.mark.slow
async def test_only_listed_origins_get_cors(serve):
    web = await serve(web={"cors_origins": "https://clinic.example/"})
    for origin, is_allowed in (("https://clinic.example", True), ("https://other.example", False)):
        page = web.client({"Origin": origin, "Sec-Fetch-Site": "cross-site"})
        preflight = await page.request("OPTIONS", "/api/chat")
        posted = await page.post("/api/chat", json={"thread_id": "t", "message": "hi"})
        assert (preflight.status, posted.status) == ((204, 200) if is_allowed else (405, 403))
        for response in (preflight, posted):
            assert response.headers.get("Access-Control-Allow-Origin") == (origin if is_allowed else None)


@pytest.mark.slow
async def test_the_clients_build_gets_its_page_loads_and_nothing_else(serve, tmp_path):
    (assets := tmp_path / "dist" / "assets").mkdir(parents=True)
    with pytest.raises(SetupError, match="DIETBOT_WEB_CLIENT"):
        build_application(ScriptedCore(), Settings(web={"client_build": assets}))
    for name in ("dist/index.html", "dist/assets/a.js", "dist/.env", "secret"):
        (tmp_path / name).write_text(name)
    web = await serve(web={"client_build": assets.parent})
    for path in ("/", "/api", "/admin/users", "/admin/login", "/diet/1", "/.env", "/..%2Fsecret", "/%00"):
        assert await (await web.guest.get(path, headers=BROWSER)).text() == "dist/index.html"
    assert await (await web.guest.get("/assets/a.js")).text() == "dist/assets/a.js"
    assert "<html" in await (await web.guest.get("/page", headers=BROWSER)).text()
    assert len(await web.admin.json("GET", "/admin/users", headers=BROWSER)) == 4
    await web.guest.json("GET", "/admin/users", status=401)
    for path in ("/api/nothing", "/assets/old.js"):
        await web.guest.json("GET", path, status=404, headers=BROWSER)


async def test_extra_handlers_are_mounted_beside_the_api():
    async def ready(_request):
        return http.Response(text="ready")

    application = build_application(ScriptedCore(), Settings(), extra=[http.get("/ready", ready)])
    async with TestClient(TestServer(application)) as client:
        response = await client.get("/ready", headers={"Origin": "https://other.example"})
        assert (await response.text(), response.headers.get("Access-Control-Allow-Origin")) == ("ready", None)
        assert "/api/chat" in yaml.safe_load(await (await client.get("/openapi.yml")).text())["paths"]
