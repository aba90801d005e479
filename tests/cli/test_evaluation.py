"""dietbot eval and kb graph, on two editions added under meaningless names."""

import asyncio
import hashlib
import json

import pytest
from typer.testing import CliRunner

from bot.app import open_app
from bot.cli import app
from bot.settings import load_settings
from bot.storage.documents import Document, Page

EDITIONS = {
    "salt_2010": "# Guideline on sodium intake\n\nHealth Council, 2010\n\n"
    "Adults should keep sodium under 2400 mg a day.\n",
    "salt_2024": "# Guideline on sodium intake\n\nHealth Council, 2024\n\n"
    "This guideline replaces the 2010 Guideline on sodium intake.\n\n"
    "Adults should keep sodium under 2000 mg a day.\n",
}
OLD, NEW = ({"document": name} for name in EDITIONS)
QUESTIONS = [
    {"id": "1", "question": "How much sodium?", "kind": "current", "evidence": [[NEW]], "outdated": [OLD]},
    {
        "id": "2",
        "question": "How did the sodium limit change?",
        "kind": "history",
        "evidence": [[NEW], [OLD]],
    },
]


def dietbot(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.output


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


async def add_editions():
    async with open_app(load_settings()) as product:
        for number, (name, text) in enumerate(EDITIONS.items()):
            year = int(name[-4:])
            document = Document(
                f"x{number}", sha256(text), "Guideline on sodium intake", year, "Health Council"
            )
            await product.documents.add(document, [Page(None, text)], ".md", text.encode())


@pytest.fixture(autouse=True)
def library(isolated, tmp_path, monkeypatch):
    (tmp_path / "kb" / "glossary").mkdir(parents=True)
    (tmp_path / "kb" / "glossary" / "nutrients.yaml").write_text("- {id: sodium, en: [sodium], zh: [na]}")
    monkeypatch.setenv("DIETBOT_KNOWLEDGE_BASE", str(tmp_path / "kb"))
    monkeypatch.setattr("bot.cli.common.configure_logging", lambda *_, **__: None)
    monkeypatch.chdir(tmp_path)
    listed = [{"id": name, "sha256": sha256(text)} for name, text in EDITIONS.items()]
    (tmp_path / "documents.json").write_text(json.dumps(listed))
    (tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, QUESTIONS)))
    asyncio.run(add_editions())


def test_every_system_is_scored_under_the_labels_ids():
    assert "--documents" in dietbot("eval", "q.jsonl", status=2)
    report = dietbot("eval", "q.jsonl", "--documents", "documents.json", "--json")
    systems = report["systems"]
    assert list(systems) == [*"ABCDEF", "ours-unpaired", "ours"] and not report["sealed"]
    assert [systems[name]["paired"] for name in ("B", "D", "E", "ours-unpaired", "ours")] == [0, 2, 1, 0, 1]
    assert [systems[name]["figures"]["outdated"]["mean"] for name in ("A", "ours")] == [1, 0]
    assert systems["ours"]["figures"]["recall"] == {"mean": 1, "count": 2}
    assert report["rankings"]["ours"]["1"][0] == NEW | {"page": None}


def test_a_sealed_set_runs_once_with_the_frozen_method():
    options = ("--documents", "documents.json")
    dietbot("eval", "--freeze", *options)
    dietbot("eval", "q.jsonl", "--seal", *options)
    assert "frozen (--lineages)" in dietbot(
        "eval", "q.jsonl", "--lineages", "documents.json", *options, status=2
    )
    text = dietbot("eval", "q.jsonl", *options)
    assert "E: conditional pairing" in text and "Sealed run" in text
    assert "one run" in dietbot("eval", "q.jsonl", *options, status=2)


def test_the_graph_follows_the_documents():
    (edge,) = dietbot("kb", "graph", "sodium", "--json")["edges"]
    assert edge["id"] == "nutrient:sodium|limited_for|population:everyone"
    assert [(e["document"], e["status"]) for e in edge["evidence"]] == [("x1", "current"), ("x0", "replaced")]
    dietbot("kb", "remove", "x1")
    text = dietbot("kb", "graph", "sodium")
    assert "2400 mg a day. [x0]" in text and "2000" not in text
    assert "Nothing in the knowledge graph" in dietbot("kb", "graph", "unicorn", status=1)
