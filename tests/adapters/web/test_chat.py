import asyncio
import base64

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import given
from hypothesis import strategies as st

from bot.adapters.web import WebAdapter
from bot.adapters.web.api import InvalidField
from bot.adapters.web.chatting import proposals, stream
from bot.adapters.web.chatting.images import read_images
from bot.adapters.web.server import build_application
from bot.messages import Progress, Reply, ToolUse
from bot.settings import Settings
from tests.channels.web import Client, events
from tests.standins.model import HANG, model_server
from tests.standins.scripted_core import ScriptedCore
from tests.standins.vision import ScriptedVision, picture

PNG = b"\x89PNG\r\n\x1a\n\xfb\xff\xfe"
BARE = base64.b64encode(PNG).decode()
URL = f"data:image/png;base64,{BARE}"
TURN = {"thread_id": "t", "message": "hi"}


@pytest.fixture
def core():
    return ScriptedCore()


@pytest.fixture
async def guest(core):
    async with TestClient(TestServer(build_application(core, Settings(web={"max_body_mb": 0.01})))) as http:
        yield Client(http, {})


def as_the_client_shows(frames):
    shown = ""
    for frame in frames:
        if frame["type"] == "clear":
            shown = ""
        elif frame["type"] == "text" and frame["content"].strip():
            shown += frame["content"]
    return shown


@given(st.lists(st.text("10 \n鹽", max_size=3)), st.text("10 \n鹽", max_size=3), st.booleans())
def test_whatever_was_streamed_the_client_ends_with_the_reply(pieces, ending, is_continued):
    async def take_turn():
        written, turn = [], stream.Stream()

        async def write(frames):
            written.append(frames)

        turn._write = write
        for piece in pieces:
            await turn.hear(Progress("text", piece))
        return events(b"".join([*written, *turn.text_events(final)]).decode())

    final = "".join(pieces) + ending if is_continued else ending
    frames = asyncio.run(take_turn())
    assert as_the_client_shows(frames).rstrip() == final.rstrip()
    assert not is_continued or {"type": "clear"} not in frames


async def test_text_and_tools_are_told_as_they_happen_and_once(guest, core, monkeypatch):
    monkeypatch.setattr(stream, "KEEP_ALIVE_S", 0.01)
    seen = asyncio.Event()

    async def think(message):
        await message.listener(Progress("status", "Tool t: running"))
        await message.listener(Progress("text", "1"))
        await seen.wait()

    core.think, core.reply = think, Reply("110", tools=(ToolUse("t", "success", "found"),))
    response = await guest.post("/api/chat", json=TURN | {"room_id": "r", "model_source": "local"})
    early = await response.content.readuntil(b": keep-alive\n\n")
    seen.set()
    frames = events((early + await response.content.read()).decode())
    contents = [frame.get("content") for frame in frames[1:]]
    assert contents == ["Tool t: running", "1", "Tool t: success", "Tool t result: found", "10", None]
    assert frames[-1]["tools"] == [{"name": "t", "status": "success", "result": "found"}]
    assert (core.asked[0].chat_id, core.asked[0].model_source) == ("r", "local")


async def test_a_turn_is_cancelled_when_its_client_leaves_but_finished_when_the_service_stops(core):
    started, cancelled, released, address = asyncio.Event(), asyncio.Event(), asyncio.Event(), asyncio.Queue()

    async def think(_message):
        started.set()
        try:
            await released.wait()
        except asyncio.CancelledError:
            cancelled.set()
            raise

    core.think = think
    serving = asyncio.create_task(WebAdapter(core, Settings(web={"port": 0}), address.put_nowait).run())
    async with asyncio.timeout(30), aiohttp.ClientSession((await address.get()).split()[-1]) as http:
        leaving = await http.post("/api/chat", json=TURN)
        await started.wait()
        leaving.close()
        await cancelled.wait()
        staying = await http.post("/api/chat", json=TURN)
        serving.cancel()
        assert not (await asyncio.wait([serving], timeout=0.05))[0]
        released.set()
        assert events(await staying.text())[-1]["type"] == "done"
        await asyncio.wait([serving])


@pytest.mark.parametrize(
    ("image", "attachments"),
    [
        (URL, []),
        (f"{BARE[:8]}\r\n{BARE[8:]}", []),
        (base64.urlsafe_b64encode(PNG).decode().rstrip("="), []),
        *(({key: URL}, []) for key in ("dataUrl", "data_url", "url", "src")),
        *(({key: BARE, "mimeType": "image/jpeg"}, []) for key in ("base64", "image_base64")),
        (None, [{"kind": "file", "type": "application/pdf"}, {"kind": "image", "dataUrl": URL}]),
        ({"path": "a.png"}, [{"mime_type": "image/png", "base64": BARE}]),
    ],
)
async def test_an_image_in_every_form(image, attachments):
    (found,) = read_images(image, attachments, len(PNG))
    assert (await found.read(), found.media_type) == (PNG, "image/png")


async def test_what_is_no_image_in_the_request_itself_is_refused(guest, core, tmp_path):
    (file := tmp_path / "meal.png").write_bytes(PNG)
    paths = [{key: str(file)} for key in ("imagePath", "image_path", "path", "url")]
    for image in (*paths, str(file), {"url": "http://127.0.0.1/a.png"}, "鹽", "R0lGODlh", {"base64": 1}):
        answer = await guest.json("POST", "/api/chat", TURN | {"image": image}, 400)
        assert (answer["error"], list(answer["details"]["fieldErrors"])) == (
            "Invalid image payload",
            ["image"],
        )
    await guest.json("POST", "/api/chat", TURN | {"image": BARE * 1000}, 413)
    assert not core.asked
    with pytest.raises(InvalidField) as refusal:
        read_images(URL, [], len(PNG) - 1)
    assert "over the limit" in refusal.value.fields["message"]


async def decide(caller, frames, action="approve"):
    return await caller.json(
        "POST", "/api/approve", {"approval_id": frames[-1]["approval_id"], "action": action}
    )


async def test_a_proposal_is_its_owners_to_decide_once_and_outlives_a_restart(web, serve, monkeypatch):
    replaced = await web.member.chat("我體重68公斤")
    frames = await web.member.chat("我體重70公斤")
    assert [frame["type"] for frame in frames] == ["status", "text", "interrupt", "done"]
    assert frames[2]["proposal"] == frames[3]["approval_proposal"] == {"weight_to_set": 70}
    assert frames[2]["proposal_items"] == [
        {"field": "weight_to_set", "label": "體重", "action": "set", "value": 70}
    ]
    for caller, offer in (
        (web.member, replaced),
        (web.other, frames),
        (web.admin, frames),
        (web.guest, frames),
    ):
        assert (await decide(caller, offer))["status"] == "not_found"

    member = (await serve()).member
    answers = await asyncio.gather(decide(member, frames), decide(member, frames))
    approved, spent = sorted(answers, key=lambda answer: answer["status"])
    assert (approved["status"], spent["status"]) == ("approved", "not_found")
    assert "70" in approved["summary"] and approved["assistant_reply"] != frames[1]["content"]
    assert (await member.json("GET", "/api/user/profile"))["weight"] == 70

    await decide(member, await member.chat("I'm allergic to shrimp"))
    removal = await member.chat("/profile remove shrimp")
    assert [(item["action"], item["label"]) for item in removal[2]["proposal_items"]] == [
        ("remove", "Remove Allergies")
    ]
    assert (await decide(member, removal, "reject"))["status"] == "rejected"
    assert (await member.json("GET", "/api/user/profile"))["taboo"] == ["shrimp"]
    assert (await member.json("POST", "/api/approve", {"action": "x"}, 400))["status"] == "invalid_payload"
    monkeypatch.setattr(proposals, "APPROVAL_LIFE_S", -1)
    assert (await decide(member, await member.chat("I'm 170 cm")))["status"] == "not_found"


async def test_rooms_are_titled_at_once_and_are_their_owners_alone(web):
    await web.member.chat("hello", room_id="older")
    frames = await web.member.chat("how much sugar?", room_id="房/1")
    rooms = (await web.member.json("GET", "/api/chat_room_titles"))["rooms"]
    assert [(room["id"], room["title"]) for room in rooms] == [
        ("房/1", "how much sugar?"),
        ("older", "hello"),
    ]
    room = "%E6%88%BF%2F1"
    asked, answered = (await web.member.json("GET", f"/api/room_history/{room}"))["history"]
    assert (asked["role"], asked["content"], answered["role"]) == ("user", "how much sugar?", "ai")
    assert (answered["content"], answered["evidence"]) == (frames[1]["content"], frames[-1]["evidence"])
    for stranger in (web.guest, web.other, web.admin):
        assert await stranger.json("GET", f"/api/room_history/{room}") == {"history": []}
        await stranger.json("DELETE", f"/api/chat_rooms/{room}", status=404)
    await web.member.json("PATCH", "/api/chat_rooms/older", {"title": "Greeting"})
    await web.member.json("DELETE", f"/api/chat_rooms/{room}")
    assert [room["title"] for room in (await web.member.json("GET", "/api/chat_rooms"))["rooms"]] == [
        "Greeting"
    ]
    assert not (await web.member.chat("and for children?", room_id="房/1"))[-1]["html"].count("sugar")
    assert len((await web.guest.json("POST", "/api/generate_title", {"message": "鹽" * 99}))["title"]) == 60


@pytest.mark.slow
async def test_a_chat_photo_is_analysed_first_and_comes_back_in_its_room(web, foods):
    web.app.vision = ScriptedVision(foods)
    frames = await web.member.chat(image=base64.b64encode(picture()).decode())
    tool_lines = [f["content"] for f in frames if f["type"] == "status" and f["content"].startswith("Tool")]
    assert tool_lines[:2] == ["Tool analyze_food_image: running", "Tool analyze_food_image: success"]
    assert len(tool_lines) == 3
    asked, answered = (await web.member.json("GET", "/api/room_history/thread"))["history"]
    assert asked["image_base64"].startswith("data:image/jpeg;base64,/9j/")
    (link,) = answered["photos"]
    assert [(await web.guest.get(url)).status for url in (link, link.partition("?")[0])] == [200, 404]


async def test_a_request_that_is_not_http_is_refused_and_not_logged(core, caplog):
    address = asyncio.Queue()
    serving = asyncio.create_task(WebAdapter(core, Settings(web={"port": 0}), address.put_nowait).run())
    reader, writer = await asyncio.open_connection(
        "127.0.0.1", (await address.get()).rstrip("/").rpartition(":")[2]
    )
    writer.write(b"GET /ping HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer secret\0\r\n\r\n")
    answer = await reader.readline()
    writer.close()
    serving.cancel()
    await asyncio.wait([serving])
    assert (b" 400 " in answer, "secret" in caplog.text) == (True, False)


@pytest.mark.slow
async def test_a_models_answer_streams_is_counted_and_stops_when_the_client_leaves(serve):
    async with asyncio.timeout(60), model_server() as model:
        web = await serve(model={"api_url": model.url})
        model.replies = [
            ["Adults should have less than 5 g of salt a day [1]. ", "That is 2 g of sodium [1]."]
        ]
        frames = await web.member.chat("how much salt a day?")
        assert [frame["type"] for frame in frames].count("text") > 1 and {"type": "clear"} not in frames
        history = await web.member.json("GET", "/api/room_history/thread")
        assert as_the_client_shows(frames) == history["history"][-1]["content"]
        assert "That is 2 g of sodium" in as_the_client_shows(frames)
        assert [row["calls"] for row in (await web.admin.json("GET", "/admin/usage"))["items"]] == [1]

        model.replies = ["ready", HANG]
        for _ in range(2):
            assert (await web.guest.json("GET", "/api/gemma4/health"))["running"]
        model.asked.clear()
        model.left.clear()
        leaving = await web.member.post("/api/chat", json=TURN | {"message": "how much sugar a day?"})
        await model.asked.wait()
        leaving.close()
        await model.left.wait()


async def test_a_cookie_cannot_spell_the_identity_of_a_script_at_another_address(serve):
    web = await serve(web={"trusted_proxies": "127.0.0.1"})
    await web.client({"X-Forwarded-For": "192.0.2.7"}).chat("hello", thread_id="t")
    stranger = web.client({"Cookie": 'dietbot_guest="192.0.2.7 t"'})
    assert await stranger.json("GET", "/api/room_history/t") == {"history": []}


@pytest.mark.slow
async def test_a_title_counts_against_its_members_tokens(serve):
    async with model_server() as model:
        web = await serve(model={"api_url": model.url, "user_daily_tokens": 1})
        model.default = "Salt"
        for member in (web.member, web.member, web.other):
            await member.json("POST", "/api/generate_title", {"message": "how much salt a day?"})
        assert len(model.requests) == 2
