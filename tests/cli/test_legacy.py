import json
import sqlite3
from contextlib import closing

import pytest

from bot.errors import SetupError
from bot.legacy import import_installation
from bot.settings import load_settings
from tests.channels.web import served
from tests.standins.readers import read_in_threads

CONFIG = {
    "agent": {
        "name": "營養小幫手",
        "description": "A helper",
        "system_prompt_file": "knowledge_base/AGENT.md",
        "skills_index_file": "knowledge_base/SKILL_INDEX.md",
        "rules_file": "knowledge_base/NUTRITION_RULES.md",
    },
    "response_style": {
        "language": "zh-TW",
        "paragraph_style": "short",
        "use_numbered_lists_for_advice": True,
        "allow_markdown_tables": False,
        "allow_raw_json": False,
    },
    "features": {"mohw_enabled": False},
    "rag": {
        "enabled_sources": ["nutrition_rules", "uploaded_knowledge"],
        "paths": {
            "knowledge_base_dir": "knowledge_base",
            "nutrition_rules_file": "knowledge_base/NUTRITION_RULES.md",
            "mohw_articles_dir": "knowledge_base/mohw_clarifications/articles",
            "uploaded_markdown_dir": "knowledge_base/ingested_markdown",
        },
        "search": {
            "cache_ttl_ms": 1,
            "max_keywords": 48,
            "chunk_chars": 900,
            "default_top_k": 5,
            "max_top_k": 12,
        },
    },
}
SCHEMA = """
CREATE TABLE users (id, nickname, avatar_url, height, weight, age, gender, taboo, disease,
  created_at, updated_at);
CREATE TABLE chat_rooms (room_id, user_id, title, summary, updated_at, last_message_at);
CREATE TABLE diet_chat_history (id, room_id, user_id, user_message, ai_analysis_report,
  record_type, created_at);
CREATE TABLE knowledge_documents (id, title, file_name, storage_path, parsed_md_path, tags);
INSERT INTO users VALUES
  ('u1', '小美', NULL, 160, 55.5, 34, 'Female', '["花生", "香菜"]', '["糖尿病"]',
   NULL, '2026-01-02 03:04:05'),
  ('u2', NULL, NULL, 1.7, NULL, NULL, NULL, 'shrimp', NULL, NULL, 'yesterday');
INSERT INTO chat_rooms VALUES ('r1', 'u1', NULL, '[{"summary": "Asked about salt."}]', NULL, NULL);
INSERT INTO diet_chat_history VALUES
  ('c2', 'r1', 'u1', 'and sugar?', '__PENDING__', 'chat', '2020-01-02T11:00:00.000Z'),
  ('c1', 'r1', 'u1', 'salt?', 'Under 5 g.', 'chat', '2020-01-02 10:00:00'),
  ('c3', 'r1', 'u1', NULL, NULL, 'summary', '2020-01-02 12:00:00'),
  ('c4', 'r9', '', 'hello', '[FAILED] timeout', 'chat', '2020-01-03 10:00:00');
INSERT INTO knowledge_documents VALUES
  ('d1', 'Supplements', 'note.md', 'C:\\app\\knowledge_base\\uploads\\17_note.md', NULL, '["a"]'),
  ('d2', NULL, 'tea.pdf', '/app/uploads/gone.pdf', '/app/knowledge_base/ingested_markdown/d2.md', NULL),
  ('d3', NULL, 'lost.pdf', '/etc/hostname', NULL, NULL);
"""
NOTICE = "來源不明的傳言：此說法沒有根據。"
FILES = {
    "AGENT.md": "You are the clinic's helper.",
    "NUTRITION_RULES.md": "# House rules\n\nMembers should not take kratom.",
    "uploads/17_note.md": "# Note\n\nMembers should take creatine only with their doctor's approval.",
    "ingested_markdown/d2.md": "# Kombucha\n\nLimit kombucha to 1 glass a day.",
    "mohw_clarifications/manifest.json": '{"items": [{"id": "7", "title": "豆漿配蛋會中毒？"}]}',
    "mohw_clarifications/articles/2021-04-01_7.md": f"# 豆漿\n\n- Source: http://localhost/7\n\n{NOTICE}",
}


@pytest.fixture
def old(tmp_path):
    root = tmp_path / "old"
    for name, text in FILES.items():
        (root / "knowledge_base" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "knowledge_base" / name).write_text(text, "utf-8")
    (root / "agent_config.json").write_text(json.dumps(CONFIG))
    (root / "data").mkdir()
    with closing(sqlite3.connect(root / "data/healthy-diet-agent.db")) as connection:
        connection.executescript(SCHEMA)
    return root


async def test_the_earlier_configuration_is_taken_as_it_is(old, start):
    settings = load_settings({"STORAGE_BACKEND": "sqlite", "CLI_USER_ID": "mei"}, old)
    app = await start(agent=settings.agent, features=settings.features, offline=False)
    assert app.kb.instructions == f"{FILES['AGENT.md']}\n\n{FILES['NUTRITION_RULES.md']}"
    assert settings.rag.paths.knowledge_base_dir == old / "knowledge_base" and settings.cli.user_id == "mei"
    assert "notices" not in [job.name for job in app.jobs]
    with pytest.raises(SetupError, match="needs DATABASE_URL"):
        load_settings({"STORAGE_BACKEND": "supabase"}, old)


@pytest.mark.slow
async def test_an_import_brings_everything_once(old, start, say, monkeypatch, tmp_path):
    read_in_threads(monkeypatch)
    app = await start(home=tmp_path / "new", web={"service_token": "s" * 32})
    before = (old / "data/healthy-diet-agent.db").read_bytes()
    report = await import_installation(app, old)
    assert report.added == {"users": 2, "rooms": 2, "messages": 3, "documents": 3, "notices": 1}
    assert [problem.split()[:3] for problem in report.problems] == [
        ["the", "height", "of"],
        ["4", "messages", "are"],
        ["lost.pdf", "was", "not"],
    ]
    async with served(app) as web:
        mei = web.client({"X-Service-Token": "s" * 32, "X-User-Id": "u1"})
        profile = await mei.json("GET", "/api/user/profile")
        assert (profile["weight"], profile["taboo"], profile["disease"]) == (
            55.5,
            ["花生", "香菜"],
            ["糖尿病"],
        )
        history = (await mei.json("GET", "/api/room_history/r1"))["history"]
        assert [turn["content"] for turn in history][:3] == ["salt?", "Under 5 g.", "and sugar?"]
        assert (await web.admin.json("GET", "/api/rag/documents/d1"))["title"] == "Supplements"
        await web.admin.json("DELETE", "/api/rag/documents/d2")
    assert "花生" in (await say("/profile", to=app, user_id="u1", locale="zh-TW")).text
    assert (await say("should I take creatine?", to=app)).evidence[0].title == "Supplements"
    [notice] = await app.notices.latest(5)
    assert (notice.title, notice.url, notice.text) == ("豆漿配蛋會中毒？", "http://localhost/7", NOTICE)

    again = await import_installation(app, old / "data/healthy-diet-agent.db")
    assert (again.added.total(), again.unchanged) == (0, report.added)
    assert len(await app.documents.all()) == 2
    assert (old / "data/healthy-diet-agent.db").read_bytes() == before


async def test_a_wrong_source_is_named(dietbot, tmp_path):
    assert "no healthy-diet-agent.db" in await dietbot("import-legacy", status=2)
    (tmp_path / "notes.db").write_text("notes " * 100)
    assert "not a database" in await dietbot("import-legacy", "notes.db", status=2)


async def test_the_earlier_flags_take_one_turn_of_a_lasting_conversation(dietbot):
    flags = ["--user-id", "mei", "--thread-id", "t", "--model-source", "local"]
    await dietbot("--message", "/language 中文", *flags)
    assert "重新開始" in await dietbot("--message", "/new", *flags)
    assert "重新開始" not in await dietbot("ask", "--message", "/new")
    assert "model-source" in await dietbot("--message", "hi", "--model-source", "other", status=2)
