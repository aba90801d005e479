"""One guest of the web API, over HTTP."""

import base64
import json
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import DummyCookieJar
from aiohttp.test_utils import TestClient, TestServer

from bot.adapters.markup import to_plain
from bot.adapters.web.access.sessions import sign_in
from bot.adapters.web.server import build_application
from bot.adapters.web.site import SITE
from bot.settings import Settings
from tests.channels.seen import Seen


def events(stream):
    frames = [frame.split("\n") for frame in stream.split("\n\n") if frame and not frame.startswith(":")]
    parsed = [json.loads(data.removeprefix("data: ")) for _, data in frames]
    assert [name for name, _ in frames] == [f"event: {event['type']}" for event in parsed]
    return parsed


class Driver:
    def __init__(self, core):
        self._core = core
        self._buttons = {}
        self.client = None

    async def handle(self, message):
        return await self._core.handle(message)

    async def restart(self, core):
        self._core = core

    async def say(self, text):
        return await self._post(message=text)

    async def press(self, label):
        return await self._post(button=self._buttons[label])

    async def _post(self, **fields):
        response = await self.client.post("/api/chat", json={"thread_id": "thread", **fields})
        *frames, done = events(await response.text())
        shown = ""
        for frame in frames:
            shown = {"text": shown + frame.get("content", ""), "clear": ""}.get(frame["type"], shown)
        self._buttons |= {button["label"]: button["data"] for button in done["buttons"]}
        files = {file["name"]: base64.b64decode(file["url"].partition(",")[2]) for file in done["files"]}
        return Seen(to_plain(shown), [button["label"] for button in done["buttons"]], files)


@asynccontextmanager
async def connect(core):
    driver = Driver(core)
    async with TestClient(TestServer(build_application(driver, Settings()))) as driver.client:
        yield driver


class Client:
    """Has aiohttp's `get`, `post`, `put`, `patch` and `delete`, with this person's credentials."""

    def __init__(self, http, headers, account=None):
        self.headers, self.account = headers, account
        self.user_id = account and account.user_id
        self._http = http
        for method in ("get", "post", "put", "patch", "delete"):
            setattr(self, method, partial(self.request, method.upper()))

    async def request(self, method, path, headers=None, **options):
        return await self._http.request(method, path, headers=self.headers | (headers or {}), **options)

    async def json(self, method, path, body=None, status=200, **options):
        response = await self.request(method, path, json=body, **options)
        assert response.status == status, await response.text()
        return await response.json()

    async def chat(self, message=None, headers=None, **fields):
        """The events of one turn."""
        body = {"thread_id": "thread", "message": message} | fields
        response = await self.post("/api/chat", json=body, headers=headers)
        assert response.content_type == "text/event-stream", await response.text()
        return events(await response.text())


class Served:
    def __init__(self, app, http):
        self.app, self.http, self.site = app, http, http.app[SITE]
        self.url = str(http.make_url(""))
        self.guest = self.client({"Cookie": "dietbot_guest=guest"})

    def client(self, headers=None):
        return Client(self.http, headers or {})

    async def sign_up(self, name, role="member"):
        email = f"{name}@example.org"
        account = await self.site.accounts.create(email=email, role=role)
        account = account or await self.site.accounts.find(email=email)
        token = (await sign_in(self.site, account)).token
        return Client(self.http, {"Authorization": f"Bearer {token}"}, account)


@asynccontextmanager
async def served(app, core=None):
    application = build_application(core or app.assistant, app.settings, app)
    async with TestClient(TestServer(application), cookie_jar=DummyCookieJar()) as http:
        web = Served(app, http)
        web.member, web.other = await web.sign_up("member"), await web.sign_up("other")
        web.nutritionist = await web.sign_up("nutritionist", "nutritionist")
        web.admin = await web.sign_up("admin", "admin")
        yield web
