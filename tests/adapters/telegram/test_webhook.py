"""Two adapters with a database connection each stand for two processes."""

import asyncio
import contextlib
import sqlite3
from datetime import timedelta
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from sqlalchemy import select

from bot.adapters import turns
from bot.adapters.telegram import TelegramAdapter, albums, backlog, webhook
from bot.errors import SetupError
from bot.i18n import say
from bot.settings import TelegramSettings
from bot.storage import inbox
from bot.storage.database import SQLITE_FILE, Database
from bot.storage.tables.delivery import inbox as table
from tests.standins.telegram import BOB, GROUP, TOKEN, bot_api
from tests.standins.waiting import until

pytestmark = pytest.mark.slow

SECRET = "made-up-secret-for-tests"


@pytest.fixture
async def api():
    async with bot_api() as api:
        yield api


@pytest.fixture
async def process(api, core, tmp_path, monkeypatch):
    monkeypatch.setattr(backlog, "TEND_EVERY_S", 0.05)
    async with contextlib.AsyncExitStack() as stack:

        async def start(url="https://bot.example.org"):
            database = await Database.open(tmp_path)
            stack.push_async_callback(database.close)
            settings = TelegramSettings(token=TOKEN, api_url=api.url, webhook_url=url, webhook_secret=SECRET)
            adapter = TelegramAdapter(core, settings, lambda line: None, database)
            application = web.Application()
            application.add_routes(adapter.routes)
            client = TestClient(TestServer(application))
            await client.start_server()
            stack.push_async_callback(client.close)
            running = asyncio.create_task(adapter.run())

            async def stop():
                running.cancel()
                await asyncio.wait([running])

            async def post(update_id=None, secret=SECRET, data=None):
                body = {"data": data} if data else {"json": api.update(update_id)}
                async with client.post(
                    webhook.PATH, headers={webhook.SECRET_HEADER: secret}, **body
                ) as answer:
                    return answer.status

            async def stored():
                return [row.payload for row in await database.look_up(select(table))]

            stack.push_async_callback(stop)
            await until(lambda: adapter.is_ready or running.done())
            return SimpleNamespace(adapter=adapter, running=running, stop=stop, post=post, stored=stored)

        yield start


async def test_an_update_is_answered_once_and_then_erased(process, api, core):
    first, second = await process(), await process()
    assert api.registered["url"] == "https://bot.example.org/telegram/webhook"
    assert api.registered["secret_token"] == SECRET and not api.requests("getUpdates")
    update = api.write("I am pregnant")
    assert await asyncio.gather(first.post(update), second.post(update)) == [200, 200]
    assert await first.post(api.write("chatter", chat=GROUP)) == 200
    assert "updates waiting" in await first.adapter.check()
    await asyncio.gather(first.stop(), second.stop())
    assert (len(core.asked), len(api.sent), await first.stored()) == (1, 1, [None])
    assert await first.post(api.write("hello?")) == 503


@pytest.mark.parametrize("has_a_repeat", [False, True])
async def test_the_updates_of_one_poll_are_each_answered_once_in_order(process, api, core, has_a_repeat):
    updates = [api.write(text) for text in ("one", "two", "three")]
    if has_a_repeat:
        earlier = await process()
        assert await earlier.post(updates[0]) == 200
        await earlier.stop()
    poller = await process(url=None)
    await api.until(lambda: len(api.sent) == 3 and api.confirmed(updates[-1]))
    await poller.stop()
    assert [asked.text for asked in core.asked] == ["one", "two", "three"]
    assert await poller.stored() == [None] * 3


async def test_what_is_not_from_telegram_is_refused(process, api, core):
    bot = await process()
    update = api.write("hi")
    assert [await bot.post(update, secret) for secret in ("", SECRET[:-1], "祕密")] == [403] * 3
    for body in (b"{", b"[]", b"{}", b"\xff", b'{"update_id": 1, "message": 3}'):
        assert await bot.post(data=body) == 400
    assert await bot.post(data=b" " * (webhook.MAX_BODY_BYTES + 1)) == 413
    assert not core.asked and not await bot.stored()


async def test_an_album_split_between_processes_is_one_turn(process, api, core, monkeypatch):
    monkeypatch.setattr(albums, "QUIET_S", 1.5)
    bots = [await process(), await process()]
    parts = [
        api.photo(name, name.encode(), media_group_id="9", caption=name * (name == "b")) for name in "abc"
    ]
    await asyncio.gather(*(bots[number % 2].post(part) for number, part in enumerate(parts)))
    await api.until(lambda: api.sent)
    [asked] = core.asked
    assert (asked.text, [await file.read() for file in asked.attachments]) == ("b", [b"a", b"b", b"c"])


@pytest.mark.parametrize("core_knows_it", [False, True])
async def test_another_process_takes_over_from_one_that_died(process, api, core, monkeypatch, core_knows_it):
    monkeypatch.setattr(turns, "STOP_GRACE_S", 0)
    monkeypatch.setattr(inbox, "HOLD", timedelta(seconds=0.1))
    core.think = lambda _: asyncio.Event().wait()
    dying = await process()
    assert await dying.post(api.write("salt?")) == 200
    await until(lambda: core.asked)
    await dying.stop()

    core.think, core.reply = None, None if core_knows_it else core.reply
    await process()
    await api.until(lambda: api.sent)
    assert api.sent[0].text == (say("en", "channel.interrupted") if core_knows_it else "Under 5 g a day.")


async def test_an_update_waits_for_its_senders_earlier_one_in_another_process(process, api, core):
    released = asyncio.Event()
    core.think = lambda message: released.wait() if message.text == "first" else asyncio.sleep(0)
    one, other = await process(), await process()
    await one.post(api.write("first"))
    await other.post(api.write("second"))
    await other.post(api.write("someone else's", user=BOB))
    await api.until(lambda: api.sent)
    released.set()
    await api.until(lambda: len(api.sent) == 3)
    assert [asked.text for asked in core.asked] == ["first", "someone else's", "second"]


async def test_a_short_outage_is_left_to_telegram_and_a_long_one_is_not(
    process, api, core, tmp_path, monkeypatch
):
    monkeypatch.setattr("bot.storage.database.LOCK_PATIENCE_S", 0.05)
    bot, update = await process(), api.write("salt?")
    with contextlib.closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert await bot.post(update) == 503 and not core.asked
        monkeypatch.setattr(webhook, "SILENT_OUTAGE_S", 0)
        assert await bot.post(update) == 200
        await api.until(lambda: api.sent)


async def test_a_webhook_that_cannot_work_is_explained(process):
    with pytest.raises(SetupError, match=r"TELEGRAM_WEBHOOK_URL.*https"):
        await (await process("http://bot.example.org")).running
    with pytest.raises(ValueError, match="TELEGRAM_WEBHOOK_SECRET"):
        TelegramSettings(webhook_url="https://bot.example.org")
