"""Requests just past each limit, at its default."""

import base64
import io

import aiohttp
import pytest

from bot.adapters.web.access.passwords import MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS
from bot.adapters.web.api.inputs import MAX_FORM_PARTS
from bot.adapters.web.api.routes import SMALL_BODY_BYTES
from bot.adapters.web.chatting.images import MAX_IMAGES
from bot.adapters.web.diary.schemas import MAX_DAYS
from bot.adapters.web.routes.chat import MAX_TITLE_BODY_BYTES
from bot.adapters.web.routes.clients import MAX_CLIENTS
from bot.adapters.web.routes.news import MAX_PAGE_SIZE
from bot.adapters.web.server import MAX_URL_BYTES
from bot.messages import MAX_BUTTON_DATA_BYTES
from bot.nutrition.search import MAX_QUERY_CHARS
from tests.channels.web import served


@pytest.fixture
async def web(app):
    async with served(app) as web:
        yield web


def jpeg(size):
    return b"\xff\xd8\xff".ljust(size, b"\0")


def encoded(data):
    return base64.b64encode(data).decode()


def form(field, *files):
    data = aiohttp.FormData()
    for file in files:
        data.add_field(field, io.BytesIO(file), filename="a.txt")
    return data


async def test_bodies(web):
    limits = {"/api/chat": web.app.settings.web.max_body_bytes, "/api/generate_title": MAX_TITLE_BODY_BYTES}
    for path, most in (limits | {"/api/auth/login": SMALL_BODY_BYTES}).items():
        for size, status in ((most, 400), (most + 1, 413)):
            assert (await web.guest.post(path, data=io.BytesIO(b" " * size))).status == status, path


async def test_images(web):
    most = web.app.settings.web.max_image_bytes
    images = [{"kind": "image", "base64": encoded(jpeg(9))}] * (MAX_IMAGES + 1)
    for cause, fields in {
        "over the limit": {"image": encoded(jpeg(most + 1))},
        "may hold": {"attachments": images},
    }.items():
        assert cause in str(await web.guest.json("POST", "/api/chat", {"thread_id": "a"} | fields, 400))
    await web.member.json("POST", "/api/diet", data=form("img", jpeg(most + 1)), status=413)


async def test_documents(web):
    rag, post = web.app.settings.rag, web.nutritionist.json
    await post("POST", "/api/rag/documents", data=form("file", bytes(rag.max_upload_bytes + 1)), status=413)
    crowded = form("file", *[b"a"] * (MAX_FORM_PARTS + 1))
    assert "32 parts" in str(await post("POST", "/api/rag/documents", data=crowded, status=400))
    body = {"file_name": "a.txt", "file_base64": encoded(bytes(rag.max_base64_upload_bytes + 1))}
    await post("POST", "/api/admin/knowledge/upload", body, 413)


async def test_queries_and_fields(web):
    for path, most in {
        "diary?days": MAX_DAYS,
        "clients?limit": MAX_CLIENTS,
        "news?pageSize": MAX_PAGE_SIZE,
    }.items():
        statuses = [(await web.nutritionist.get(f"/api/{path}={n}")).status for n in (most, most + 1)]
        assert statuses == [200, 400], path
    await web.guest.json("GET", "/api/foods?query=" + "a" * (MAX_QUERY_CHARS + 1), status=400)
    assert (await web.guest.get("/api/news?a=".ljust(MAX_URL_BYTES + 1, "a"))).status == 400
    await web.guest.json(
        "POST", "/api/chat", {"thread_id": "a", "button": "a" * (MAX_BUTTON_DATA_BYTES + 1)}, 400
    )
    for length in (MIN_PASSWORD_CHARS - 1, MAX_PASSWORD_CHARS + 1):
        account = {"email": "mei@example.org", "password": "p" * length}
        assert "password" in str(await web.guest.json("POST", "/api/auth/register", account, 400))


async def test_rates(web):
    settings = web.app.settings
    for path, body, most, status in (
        ("generate_title", {"message": "salt"}, settings.access.messages_per_minute, 200),
        ("auth/login", {"email": "a@example.org", "password": "wrong"}, settings.web.login_attempts, 401),
    ):
        statuses = [(await web.guest.post(f"/api/{path}", json=body)).status for _ in range(most + 1)]
        assert statuses == [status] * most + [429]
