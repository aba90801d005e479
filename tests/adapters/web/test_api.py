import io

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.adapters.web.chat import MAX_BODY_BYTES
from bot.adapters.web.server import build_application
from tests.channels.web import events


@pytest.fixture
async def client(start):
    app = await start(agent={"name": "<Clinic>"}, access={"messages_per_minute": 5})
    async with TestClient(TestServer(build_application(app.assistant, app.settings))) as client:
        yield client


async def chat(client, message, headers=None, **fields):
    response = await client.post(
        "/api/chat", json={"thread_id": "t", "message": message} | fields, headers=headers
    )
    assert response.content_type == "text/event-stream"
    return events(await response.text())


async def test_a_turn_is_status_text_done(client):
    status, text, done = await chat(client, "salt", user_context=None, is_new_conversation=True)
    assert [status["type"], text["type"], done["type"]] == ["status", "text", "done"]
    assert "5 g" in text["content"]
    assert (done["user_message"], done["tools"], done["approval_pending"]) == ("salt", [], False)
    assert "thread_id" not in done


@pytest.mark.parametrize(
    ("body", "place"),
    [
        (b'{"message": "hi"}', "thread_id"),
        (b'{"thread_id": "t", "message": 5}', "message"),
        (b'{"thread_id": "t", "message": "hi", "model_source": "x"}', "model_source"),
        (b'{"thread_id": "t"}', None),
        (b'{"thread_id": "t", "message": "\\ud800"}', None),
        (b"[]", None),
        (b"\xff{", None),
    ],
)
async def test_a_malformed_body_is_a_400_that_names_the_field(client, body, place):
    response = await client.post("/api/chat", data=body)
    answer = await response.json()
    assert (response.status, answer["error"]) == (400, "Invalid payload")
    assert answer["details"]["fieldErrors"][place] if place else answer["details"]["formErrors"]


async def test_an_oversize_body_is_refused(client):
    assert (await client.post("/api/chat", data=io.BytesIO(b" " * (MAX_BODY_BYTES + 1)))).status == 413


async def test_another_site_cannot_post(client):
    assert (await client.post("/api/chat", json={}, headers={"Sec-Fetch-Site": "cross-site"})).status == 403


async def test_knowing_a_thread_or_user_id_does_not_open_a_conversation(client):
    await chat(client, "I have kidney disease", {"Cookie": "dietbot_guest=first"}, user_id="u")
    _, text, _ = await chat(client, "how much protein?", {"Cookie": "dietbot_guest=second"}, user_id="u")
    assert "kidney" not in text["content"]


async def test_new_threads_do_not_escape_the_rate_limit(client):
    last = [(await chat(client, "hi", thread_id=str(i)))[-1]["type"] for i in range(7)]
    assert last == ["done"] * 5 + ["error"] * 2


async def test_the_page_is_in_the_browsers_language_and_escaped(client):
    page = await (await client.get("/", headers={"Accept-Language": "zh-TW,zh;q=0.9"})).text()
    assert "送出" in page
    assert "&lt;Clinic&gt;" in page


async def test_a_body_that_cannot_be_unpacked_is_refused_and_is_no_error_of_ours(client, caplog):
    assert (await client.post("/api/chat", data=b"abc", headers={"Content-Encoding": "gzip"})).status == 400
    await client.close()
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
