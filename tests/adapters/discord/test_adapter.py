"""Signing in, which simcord skips, against a few of Discord's routes on loopback."""

import asyncio
import functools
import json
import traceback
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.discord import DiscordAdapter
from bot.errors import SetupError
from bot.settings import DiscordSettings
from tests.standins.waiting import until

TOKEN = "made-up.token"
USER = {"id": "42", "username": "dietbot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "dietbot", "description": "", "icon": None, "owner": USER} | {
    "bot_public": True,
    "bot_require_code_grant": False,
    "verify_key": "",
}


@pytest.fixture
async def service(monkeypatch):
    state = SimpleNamespace(status=200, close_code=None, methods=[], events=asyncio.Queue(), sockets=[])

    def answering(body):
        async def answer(request):
            state.methods.append(request.method)
            # discord.py reads JSON only under this exact type, with no charset.
            headers = {"Content-Type": "application/json"}
            return web.Response(body=json.dumps(body).encode(), status=state.status, headers=headers)

        return answer

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        state.sockets.append(socket)
        try:
            async for frame in socket:
                if frame.json()["op"] == 6:
                    await socket.send_json({"op": 0, "t": "RESUMED", "s": 2, "d": {}})
                if frame.json()["op"] == 2:
                    state.events.put_nowait("identified")
                    if state.close_code:
                        await socket.close(code=state.close_code)
                        break
                    ready = {
                        "user": USER,
                        "guilds": [],
                        "session_id": "s",
                        "shard": frame.json()["d"].get("shard", [0, 1]),
                    }
                    ready |= {"resume_gateway_url": str(request.url), "application": {"id": "42", "flags": 0}}
                    await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        finally:
            state.events.put_nowait("closed")
        return socket

    app = web.Application()
    app.router.add_get("/users/@me", answering(USER))
    app.router.add_get("/oauth2/applications/@me", answering(APPLICATION))
    app.router.add_put("/applications/42/commands", answering([]))
    app.router.add_get("/gateway", gateway)
    async with TestServer(app) as state.server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(state.server.make_url("")))
        address = state.server.make_url("/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", address)
        yield state


@pytest.fixture
def adapter(core, service):
    return DiscordAdapter(core, DiscordSettings(token=TOKEN), lambda line: None)


async def test_start_announces_an_invite_that_asks_for_little(chat):
    [line] = chat.announced
    invite = parse_qs(urlsplit(line.split()[-1]).query)
    asked_for = {name for name, on in discord.Permissions(int(invite["permissions"][0])) if on}
    reading = {"read_messages", "read_message_history"}
    assert asked_for == reading | {"send_messages", "send_messages_in_threads", "attach_files"}
    assert invite["scope"] == ["bot applications.commands"]
    assert chat.env.bot.user.name in line


async def test_a_check_names_the_bot_and_changes_nothing(adapter, service):
    found = await adapter.check()
    assert "dietbot" in found and "client_id=42" in found
    assert set(service.methods) == {"GET"}


@pytest.mark.parametrize("action", ["run", "check"])
async def test_a_rejected_token_is_explained_without_showing_it(adapter, service, action):
    service.status = 401
    with pytest.raises(SetupError, match=r"DISCORD_TOKEN.*Reset Token") as caught:
        await getattr(adapter, action)()
    assert TOKEN not in "".join(traceback.format_exception(caught.value))


async def test_a_token_that_the_gateway_rejects_is_final(adapter, service):
    service.close_code = 4004
    with pytest.raises(SetupError, match="DISCORD_TOKEN"):
        await adapter.run()


@pytest.mark.parametrize(("action", "error"), [("run", discord.HTTPException), ("check", SetupError)])
async def test_an_outage_fails_a_check_but_lets_the_service_try_again(adapter, service, action, error):
    service.status = 503
    with pytest.raises(error):
        await getattr(adapter, action)()


async def test_it_disconnects_when_cancelled_and_can_run_again(adapter, service):
    async with asyncio.timeout(30):
        for _ in range(2):
            running = asyncio.create_task(adapter.run())
            assert await service.events.get() == "identified"
            running.cancel()
            await asyncio.wait([running])
            assert running.cancelled() and await service.events.get() == "closed"


@pytest.mark.parametrize("shards", [{}, {"shard_count": 4, "shard_ids": "2"}])
async def test_a_dropped_gateway_is_resumed_and_logged_once(core, service, shards, caplog, monkeypatch):
    caplog.set_level("INFO", "bot")
    quick = functools.partialmethod(discord.Client.__init__, guild_ready_timeout=0.01)
    monkeypatch.setattr(discord.Client, "__init__", quick)
    adapter = DiscordAdapter(core, DiscordSettings(token=TOKEN, **shards), lambda line: None)
    assert not adapter.is_ready
    running = asyncio.create_task(adapter.run())
    await until(lambda: adapter.is_ready)
    await service.sockets[0].close(code=4000)
    await until(lambda: len(service.sockets) == 2 and adapter.is_ready)
    running.cancel()
    await asyncio.wait([running])
    assert not adapter.is_ready
    assert [r.levelname for r in caplog.records if r.name.startswith("bot.")] == ["WARNING", "INFO"]
    assert ("PUT" in service.methods) == (not shards)  # only shard 0 registers the commands


async def test_too_few_shards_are_explained(adapter, service):
    service.close_code = 4011
    with pytest.raises(SetupError, match="DISCORD_SHARD_COUNT"):
        await adapter.run()


@pytest.mark.parametrize(("count", "ids"), [(None, "0"), (2, "2"), (4, "3-1"), (4, "one")])
def test_shards_that_cannot_exist_are_refused(count, ids):
    assert DiscordSettings(shard_count=8, shard_ids="0, 4-6").shard_ids == (0, 4, 5, 6)
    with pytest.raises(ValueError, match=r"DISCORD_SHARD_COUNT|such as"):
        DiscordSettings(shard_count=count, shard_ids=ids)
