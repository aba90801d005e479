import base64

import aiohttp
import pytest

from tests.standins.editions import handbook
from tests.standins.readers import read_in_threads

DOCS = "/api/rag/documents"
NOTE = "# Clinic note\n\nMembers should take creatine only with their doctor's approval."


@pytest.fixture
async def desk(serve, tmp_path, monkeypatch):
    """With an empty knowledge base, whose index is quick to build."""
    read_in_threads(monkeypatch)
    (tmp_path / "kb").mkdir()
    return await serve(knowledge_base=tmp_path / "kb", rag={"max_upload_bytes": 5000, "max_text_chars": 2000})


async def upload(web, name, text, status=201, path=DOCS):
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("file", text.encode() if isinstance(text, str) else text, filename=name)
    return await web.nutritionist.json("POST", path, data=form, status=status)


async def hits(web, query, **fields):
    return (await web.guest.json("POST", "/api/rag/search", {"query": query} | fields))["hits"]


async def test_a_document_from_upload_to_deletion(desk):
    doc = await upload(desk, "診所 note.md", NOTE)
    assert (doc["status"], doc["mimeType"], doc["title"]) == ("ingested", "text/markdown", "Clinic note")
    assert (await upload(desk, "again.md", NOTE, 200))["id"] == doc["id"]
    [hit] = await hits(desk, "creatine")
    assert (hit["source_type"], hit["document"], hit["status"]) == (
        "uploaded_knowledge",
        "診所 note",
        "current",
    )
    assert await hits(desk, "creatine", source_types=["nutrition_rules"]) == []
    for link in (doc["fileUrl"], hit["source_path"]):
        assert await (await desk.client().get(link)).text() == NOTE
    assert "creatine" in (await desk.client().json("GET", doc["previewUrl"]))["content"]
    assert (await desk.client().get(doc["fileUrl"].replace("expires=", "expires=9"))).status == 403
    assert (await desk.admin.json("GET", "/admin/rag/documents"))["items"][0]["status"] == "ready"
    assert (
        (await desk.admin.json("POST", f"{DOCS}/{doc['id']}/reindex"))["chunkCount"] == doc["chunkCount"] > 0
    )
    assert (await desk.admin.json("GET", f"/api/graph/documents/{doc['id']}"))["document"][
        "id"
    ] == "診所 note"

    assert (await desk.admin.json("DELETE", f"{DOCS}/{doc['id']}"))["documentId"] == doc["id"]
    assert await hits(desk, "creatine") == []
    assert (await desk.guest.json("GET", "/api/graph/status"))["summary"]["document_count"] == 0
    assert (await desk.admin.json("GET", f"{DOCS}/{doc['id']}", status=404))["error"] == "document_not_found"


async def test_a_refused_upload_names_the_cause_and_leaves_nothing(desk):
    assert "PDF, DOCX" in (await upload(desk, "a.exe", b"MZ", 400))["details"]["fieldErrors"]["file"][0]
    assert "empty" in (await upload(desk, "a.md", b"", 400))["message"]
    assert "not a PDF" in (await upload(desk, "a.pdf", b"<h1>404</h1>", 400))["error"]
    assert "limit of 2,000" in (await upload(desk, "long.txt", "Eat oats daily. " * 200, 400))["error"]
    await upload(desk, "big.txt", b"x" * 5001, 413)
    assert (await desk.admin.json("GET", DOCS))["total"] == 0


async def test_ingestion_in_two_steps(desk):
    async def send(name, data, status=201, **fields):
        body = {"file_name": name, "file_base64": base64.encodebytes(data).decode()} | fields
        return await desk.admin.json("POST", "/api/admin/knowledge/upload", body, status)

    stored = (await send("../note.md", NOTE.encode(), title="Supplements", uploaded_by="someone"))["document"]
    assert (stored["file_name"], stored["uploaded_by"]) == ("note.md", "admin@example.org")
    assert (await send("b.md", NOTE.encode(), 200))["duplicate"]
    assert await hits(desk, "creatine") == []
    assert (await desk.guest.get(f"/api/rag/sources/{stored['id']}/file")).status == 404
    done = await desk.admin.json("POST", f"/api/admin/knowledge/ingest/{stored['id']}")
    job = (await desk.admin.json("GET", f"/api/admin/knowledge/jobs/{done['job_id']}"))["job"]
    assert (job["status"], job["extractedCharCount"]) == ("success", done["extracted_char_count"])
    assert (await hits(desk, "creatine"))[0]["title"] == "Supplements"

    broken = (await send("c.pdf", b"%PDF-1.7 cut"))["document"]["id"]
    assert (await desk.admin.json("POST", f"/admin/knowledge/ingest/{broken}", status=422))[
        "status"
    ] == "failed"
    assert (await desk.admin.json("GET", f"{DOCS}/{broken}"))["status"] == "failed"
    assert "file_base64" in (await send("d.md", b"", 400, file_base64="@@"))["details"]["fieldErrors"]


async def test_a_found_lineage_is_shown_and_can_be_undone(desk):
    await upload(desk, "old.md", handbook(2019, 1000))
    await upload(desk, "new.md", handbook(2025, 800))
    new, old = (await desk.guest.json("GET", "/api/lineages?query=phosphorus"))["editions"]
    assert (new["status"], old["status"], new["change"]["relation"]) == ("current", "replaced", "superseded")
    assert len((await desk.guest.json("GET", f"/api/lineages/{old['key']}"))["editions"]) == 2

    link = (await desk.nutritionist.json("GET", "/api/admin/lineages"))["items"][0]
    assert (link["kind"], link["older"]["key"], link["is_decided"]) == ("documents", "old", False)
    decision = {"older": "old", "newer": "new"}
    await desk.nutritionist.json("POST", "/api/admin/lineages", decision | {"relation": "eats"}, 400)
    await desk.nutritionist.json("POST", "/api/admin/lineages", decision | {"relation": "none"})
    assert (await desk.guest.json("GET", f"/api/lineages/{old['key']}"))["editions"][0]["key"] == old["key"]


async def test_built_in_guidelines_and_foods(web):
    [hit, *_] = (await web.guest.json("GET", "/api/rag/search?query=鹽&top_k=2&region=who"))["hits"]
    assert hit["document"] == "who_sodium_2012" and hit["page"] and "2012" in hit["edition"]
    refusal = await web.guest.json("POST", "/api/rag/search", {"query": "salt", "top_k": 13}, 400)
    assert (refusal["error"], list(refusal["details"]["fieldErrors"])) == ("invalid_payload", ["top_k"])
    food = (await web.guest.json("GET", "/api/foods?query=香蕉"))["foods"][0]
    assert (await web.guest.json("GET", f"/api/foods/{food['id']}"))["per_100g"]["energy_kcal"] > 50


@pytest.mark.slow
async def test_the_graph_by_the_web_clients_paths(web):
    found = await web.member.json("POST", "/api/knowledge-graph/query", {"query": "fibre", "max_nodes": 5})
    assert len(found["nodes"]) == 5 and found["documents"]
    assert (await web.member.json("GET", "/api/graph/nodes/nutrient%3Afiber"))["node"] == found["nodes"][0]
    edge = found["edges"][0]
    grounds = await web.member.json("GET", f"/api/knowledge-graph/relations/{edge['id']}/evidence")
    assert [item["id"] for item in grounds["evidence"]] == edge["evidence_ids"]
    foods = await web.member.json("GET", "/api/knowledge-graph/nodes?node_type=food&limit=3")
    assert foods["total"] > 3 and [node["node_type"] for node in foods["items"]] == ["food"] * 3
    assert (await web.admin.json("POST", "/admin/knowledge-graph/rebuild"))["summary"]["edge_count"] > 100
