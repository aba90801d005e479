import io

import pytest
from aiohttp import FormData

from bot.adapters.web import server
from bot.adapters.web.api import OK_FALSE, Call, Camel, Download, Role, Routes, RowId, Schema, Upload
from bot.storage.outages import Unreachable

ROUTES = Routes(errors=OK_FALSE)


class Numbered(Schema):
    id: RowId


class Note(Camel):
    some_text: str = ""
    tags: list[str] | None = None


class Form(Schema):
    file: Upload
    title: str = ""


@ROUTES.post("/api/admin/notes/{id}", Role.NUTRITIONIST, max_body=100, statuses=(201,))
async def add_note(call: Call, path: Numbered, query: Note, body: Note) -> list[Note]:
    if path.id == 0:
        raise Unreachable(ConnectionRefusedError())
    return [query, body, Note(some_text=call.sign(f"/files/{path.id}"))]


@ROUTES.post("/files", Role.MEMBER, max_body=100)
async def add_file(call: Call, form: Form) -> Download:
    return Download(form.file.data, form.file.media_type, form.file.filename)


@ROUTES.get("/files/{id}", Role.ADMIN, signed=True)
async def read_file(call: Call, path: Numbered) -> Numbered:
    return path


@pytest.fixture(autouse=True)
def only_these_routes(monkeypatch):
    monkeypatch.setattr(server, "ALL_ROUTES", list(ROUTES))


def form(data, filename="../a b.html"):
    body = FormData(quote_fields=False)
    body.add_field("file", io.BytesIO(data), filename=filename, content_type="text/html")
    return body


async def test_each_part_reaches_the_handler_and_a_signed_link_opens_one_path_for_a_while(web):
    query, body, link = await web.admin.json(
        "POST", "/admin/notes/7?tags[]=a,b&tags=c", {"someText": "鹽"}, 201
    )
    assert (query["tags"], body["someText"]) == (["a", "b", "c"], "鹽")
    assert await web.guest.json("GET", link["someText"]) == {"id": 7}
    for wrong in (link["someText"].replace("/7", "/8"), web.site.signer.link("/files/7", -1)):
        assert (await web.guest.json("GET", wrong, status=403))["code"] == "link_expired"


async def test_malformed_input_is_a_400_that_names_the_field(web):
    for path, body, field in [
        ("x", b"", "id"),
        ("99999999999", b"", "id"),
        ("1?someText=%00", b"", "someText"),
        ("1", b'{"tags": ["\\u0000"]}', "tags"),
        ("1", b'{"someText": "\\ud800"}', "someText"),
        ("1", b'{"tags": 1}', "tags"),
    ]:
        response = await web.admin.post(f"/api/admin/notes/{path}", data=body)
        answer = await response.json()
        assert (response.status, answer["ok"], answer["error"]) == (400, False, "invalid_payload")
        assert list(answer["details"]["fieldErrors"]) == [field]


async def test_a_limit_holds_for_a_body_of_unstated_length(web):
    async def chunks():
        for _ in range(3):
            yield b" " * 40

    assert (await web.admin.post("/api/admin/notes/1", data=chunks())).status == 413


async def test_forms(web):
    response = await web.member.post("/files", data=form(b"x" * 100))
    assert await response.read() == b"x" * 100
    assert response.headers["Content-Disposition"] == "attachment; filename*=UTF-8''a%20b.html"
    assert (await web.member.post("/files", data=form(b"x" * 101))).status == 413
    assert "file" in (await web.member.json("POST", "/files", {}, 400))["details"]["fieldErrors"]
    for kind in ("multipart/form-data", "multipart/form-data; boundary=b"):
        for cut in (b"", b"--b\r\nbroken", b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\nx'):
            assert (await web.member.post("/files", data=cut, headers={"Content-Type": kind})).status == 400


async def test_a_database_outage_is_a_503_in_the_callers_language(web):
    answer = await web.admin.json("POST", "/admin/notes/0", status=503, headers={"Accept-Language": "zh-TW"})
    assert "連不上資料庫" in answer["error"]


async def test_the_guest_cookie_is_secure_only_at_the_public_address(serve):
    web = await serve(web={"public_url": "https://bot.example.org"})
    for host, is_secure in [("bot.example.org", True), ("192.168.0.9:8001", False)]:
        response = await web.guest.get("/", headers={"Host": host, "Cookie": ""})
        assert ("Secure" in response.headers["Set-Cookie"]) == is_secure
