"""Two real services on one PostgreSQL database."""

import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from bot.adapters.telegram import webhook
from bot.messages import Incoming
from tests.channels.web import events
from tests.standins.agencies import rss, serve_sites
from tests.standins.model import model_server
from tests.standins.process import serving
from tests.standins.subscribers import publish
from tests.standins.telegram import ALICE, BOB, TOKEN, bot_api
from tests.standins.waiting import until

pytestmark = pytest.mark.postgres

SECRET = "made-up-secret-for-tests"
ADMIN = {
    "X-Service-Token": "made-up-token-for-a-gateway-in-tests",
    "X-Admin-User-Id": "1",
    "X-Admin-Role": "admin",
}
NOTE = b"# Clinic note\n\nMembers should take creatine only with their doctor's approval."


async def post(http, api, update_id):
    async with asyncio.timeout(60):  # as Telegram does, until it is taken
        headers, update = {webhook.SECRET_HEADER: SECRET}, api.update(update_id)
        while (await http.post(webhook.PATH, json=update, headers=headers)).status != 200:
            await asyncio.sleep(0.1)


async def send(http, message):
    """Returns once the turn has begun."""
    return await http.post("/api/chat", json={"thread_id": "t", "message": message})


async def text_of(response):
    return "".join(event["content"] for event in events(await response.text()) if event["type"] == "text")


async def updates_keep_their_order_and_repeats_do_nothing(api, services):
    texts = ["I had 2 eggs", *(f"actually {count} eggs" for count in range(3, 8)), "/today"]
    before = len(api.sent)
    for number, update in enumerate([api.write(text) for text in texts]):
        for http in services[number % 2], services[1 - number % 2]:
            await post(http, api, update)
    await api.until(lambda: len(api.sent) >= before + len(texts), 90)
    for count, sent in zip([*range(2, 8), 7], api.sent[before:], strict=True):
        assert f"({50 * count} g)" in sent.text
    assert api.sent[-1].text.count("Egg") == 1


async def a_follow_up_waits_for_the_other_process(model, services):
    model.requests.clear()
    model.replies = [[released := asyncio.Event(), "Keep salt under 5 g a day [1]."]]
    question = await send(services[0], "how much salt a day is too much?")
    await until(lambda: model.requests, 90)
    follow_up = asyncio.create_task(text_of(await send(services[1], "and for my 6 year old?")))
    assert not (await asyncio.wait([follow_up], timeout=1))[0]
    released.set()
    assert "Keep salt" in await text_of(question)
    assert "Children aged 2–15" in await follow_up


async def a_document_added_on_one_is_found_on_the_other(services):
    assert "doctor's approval" not in await text_of(await send(services[1], "should I take creatine?"))
    form = aiohttp.FormData()
    form.add_field("file", NOTE, filename="note.md")
    added = await services[0].post("/api/rag/documents", data=form, headers=ADMIN)
    assert added.status == 201, await added.text()
    assert "doctor's approval" in await text_of(await send(services[1], "should I take creatine?"))


async def test_two_services_work_as_one(postgres, start, tmp_path):
    async with AsyncExitStack() as stack:
        api, model, sites = [
            await stack.enter_async_context(s()) for s in (bot_api, model_server, serve_sites)
        ]
        app = await start(database_url=postgres)
        for user in ALICE, BOB:
            api.write("/start", user=user)
            name = str(user["id"])
            await app.assistant.handle(Incoming("telegram", name, name, text="/subscribe now"))
        await publish(app, "Oats recalled")
        sites.pages["/feed"] = rss(("Figs recalled", "https://example.org/figs", "They are mouldy."))
        settings = {
            "DATABASE_URL": postgres,
            "TELEGRAM_TOKEN": TOKEN,
            "TELEGRAM_API_URL": api.url,
            "TELEGRAM_WEBHOOK_URL": "https://bot.example.org",
            "TELEGRAM_WEBHOOK_SECRET": SECRET,
            "AI_API_URL": model.url,
            "DIETBOT_SERVICE_TOKEN": ADMIN["X-Service-Token"],
            "DIETBOT_VISION": "0",
            "DIETBOT_OFFLINE": "0",  # for the scheduled sync, all of whose sources are stand-ins
            "DIETBOT_CONFIG": str(config := tmp_path / "config.json"),
        }
        sync = sites.settings(feeds=[f"{sites.url}/feed"], run_on_start=False)
        config.write_text(json.dumps({"sync": sync}))
        log = tmp_path / "log"
        started = await asyncio.gather(
            *(stack.enter_async_context(serving(log, **settings)) for _ in range(2))
        )
        services = [http for http, _ in started]

        await api.until(lambda: len(api.sent) >= 2, 90)
        await updates_keep_their_order_and_repeats_do_nothing(api, services)
        await a_follow_up_waits_for_the_other_process(model, services)
        await a_document_added_on_one_is_found_on_the_other(services)
        for _, process in started:
            process.terminate()
        assert [await process.wait() for _, process in started] == [0, 0]
    assert sorted(sent.chat_id for sent in api.sent if "Oats recalled" in sent.text) == [7, 8]
    assert len(sites.asked("/feed")) == 1
    assert "ERROR" not in log.read_text()
