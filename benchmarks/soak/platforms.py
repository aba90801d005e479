"""A member's side of each channel. `say` returns when the reply reaches the platform, and keeps nothing."""

import asyncio
import itertools
import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
from aiohttp import web

from benchmarks.common import Headers, register
from tests.standins.telegram import BotApi

Json = dict[str, Any]


class Replies:
    def __init__(self) -> None:
        self._awaited: dict[int, asyncio.Future[None]] = {}

    def to(self, member: int) -> asyncio.Future[None]:
        self._awaited[member] = asyncio.get_running_loop().create_future()
        return self._awaited[member]

    def arrive(self, member: int) -> None:
        if (reply := self._awaited.pop(member, None)) and not reply.done():
            reply.set_result(None)


class Web:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http = http
        self._accounts: dict[int, Headers] = {}

    async def enrol(self, member: int) -> None:
        self._accounts[member] = await register(self._http)

    async def say(self, member: int, text: str) -> None:
        body = {"thread_id": f"room-{member}", "message": text}
        async with self._http.post("/api/chat", json=body, headers=self._accounts[member]) as response:
            if b"event: done\n" not in await response.read():
                raise ConnectionError("the stream had no done event")


class Telegram:
    def __init__(self, api: BotApi) -> None:
        self._api = api
        self._replies = Replies()

    async def say(self, member: int, text: str) -> None:
        self._api.write(text, user={"id": member, "is_bot": False, "first_name": "Member"})
        await self._replies.to(member)

    async def watch(self) -> None:
        while True:
            await self._api.until(lambda: self._api.sent, None)
            for sent in self._api.sent:
                self._replies.arrive(sent.chat_id)
            self._api.sent.clear()
            self._api.calls.clear()


def _user(number: int, *, is_bot: bool = False) -> Json:
    return {"id": str(number), "username": "member", "discriminator": "0", "avatar": None, "bot": is_bot}


def _json(body: object) -> web.Response:
    """discord.py reads JSON only if the content type has no charset."""
    return web.Response(body=json.dumps(body).encode(), content_type="application/json")


class Discord:
    """As much of the gateway and the HTTP API as direct messages need."""

    BOT = _user(10**6, is_bot=True)

    def __init__(self) -> None:
        self.address = ""
        self._ids = itertools.count(10**7)
        self._replies = Replies()
        self._gateway: web.WebSocketResponse | None = None

    @property
    def program(self) -> list[str]:
        """dietbot, with discord.py pointed here."""
        code = (
            "import discord, yarl;"
            f"discord.http.Route.BASE = 'http://{self.address}';"
            f"discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL('ws://{self.address}/');"
            "import bot.__main__"
        )
        return [sys.executable, "-c", code]

    async def say(self, member: int, text: str) -> None:
        reply = self._replies.to(member)
        await self._dispatch("MESSAGE_CREATE", self._message(member, _user(member), text))
        await reply

    def _message(self, channel: int, author: Json, text: str) -> Json:
        message = {"id": str(next(self._ids)), "channel_id": str(channel), "author": author, "content": text}
        lists = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
        return message | lists | {"type": 0, "edited_timestamp": None}

    async def _dispatch(self, event: str, data: Json) -> None:
        await self._gateway.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        self._gateway = gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in gateway:
            if frame.json()["op"] == 1:
                await asyncio.sleep(0.1)  # discord.py takes an instant answer for a late one
                await gateway.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                session = {"session_id": "1", "resume_gateway_url": f"ws://{self.address}/"}
                await self._dispatch("READY", session | {"user": self.BOT, "guilds": []})
        return gateway

    async def call(self, request: web.Request) -> web.Response:
        await request.read()
        match request.path.split("/")[1:]:
            case ["users", "@me"]:
                return _json(self.BOT)
            case ["oauth2", "applications", "@me"]:
                texts = dict.fromkeys(("name", "description", "verify_key"), "dietbot")
                flags = {"bot_public": True, "bot_require_code_grant": False}
                return _json(texts | flags | {"id": self.BOT["id"], "icon": None, "owner": _user(1)})
            case ["applications", _, "commands"]:
                return _json([])
            case ["channels", _, "typing"]:
                return web.Response(status=204)
            case ["channels", channel, "messages"]:
                self._replies.arrive(int(channel))
                return _json(self._message(int(channel), self.BOT, ""))
        raise web.HTTPNotFound


@asynccontextmanager
async def discord_api() -> AsyncIterator[Discord]:
    discord, application = Discord(), web.Application(client_max_size=10**7)
    application.add_routes([web.get("/", discord.connect), web.route("*", "/{path:.+}", discord.call)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.address = f"127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        await runner.cleanup()
