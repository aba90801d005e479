"""The dietbot command, in its own process."""

import asyncio
import json
import os
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.standins.model import model_server
from tests.standins.telegram import TOKEN, Refusal, bot_api

PIPE = asyncio.subprocess.PIPE
ROOT = Path(__file__).parents[2]


@pytest.fixture
def spawn(tmp_path):
    async def spawn(*arguments, **variables):
        env = os.environ | {"PYTHONPATH": str(ROOT)} | variables
        return await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "bot",
            *map(str, arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=env,
            cwd=tmp_path,
        )

    return spawn


@pytest.fixture
def dietbot(spawn):
    async def run(*arguments, stdin=b"", status=0, **variables):
        process = await spawn(*arguments, **variables)
        out, err = await process.communicate(stdin)
        assert process.returncode == status, err.decode()
        return (
            [json.loads(line) for line in out.splitlines()] if "--json" in arguments else (out + err).decode()
        )

    return run


async def test_ask_answers_each_line_as_it_arrives(spawn):
    process = await spawn("ask", "--json", "-", LC_ALL="C")
    replies = []
    for line in (
        "\ufeffhow much salt?\r\n".encode(),
        b"\n",
        b"\xff\xfe\xfd\n",
        "糖\n".encode("cp950"),
        b"/changes\n",
    ):
        process.stdin.write(line)
        replies.append(json.loads(await asyncio.wait_for(process.stdout.readline(), 60)))
    assert await process.communicate(b"") == (b"", b"")
    assert [bool(reply["evidence"]) for reply in replies] == [True, False, False, True, False]
    assert list(replies[0]["evidence"][0]) == ["document", "page", "title", "year", "status", "text"]


@pytest.mark.slow
async def test_chat_keeps_its_subject_between_runs(dietbot):
    assert "5 g" in await dietbot("chat", "--user", "a", stdin=b"how much salt?\n")
    (reply,) = await dietbot("chat", "--user", "a", "--json", stdin=b"and for a 6 year old?\n")
    assert reply["answer"].startswith("Children")


@pytest.mark.slow
async def test_search(dietbot):
    found, nothing = await dietbot(
        "search", "--json", "--top-k", 5, "-", stdin=b"sodium limit\nmoon landing\n"
    )
    assert (len(found["evidence"]), nothing["evidence"]) == (5, [])


@pytest.mark.slow
async def test_a_batch_goes_on_past_a_bad_file(dietbot, tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.4 broken")
    (tmp_path / "note.md").write_text("# Clinic note\n\nMembers should ask before taking creatine.")
    results = await dietbot("kb", "add", "--json", "bad.pdf", "note.md", "absent.pdf")
    assert [result["status"] for result in results] == ["failed", "added", "failed"]
    listed = {row["id"]: row for row in await dietbot("kb", "list", "--json")}
    assert (listed["note"]["title"], listed["us_dga_2025"]["replaces"]) == ("Clinic note", ["us_dga_2020"])
    assert "Removed" in await dietbot("kb", "remove", "note")
    assert "damaged" in await dietbot("kb", "add", "bad.pdf", status=1)


async def test_a_bad_setting_is_one_line(dietbot):
    assert (await dietbot("ask", "salt", status=2, PORT="x")).count("\n") == 1


@pytest.mark.slow
async def test_doctor_tries_the_model_and_the_token(dietbot):
    async with model_server() as model, bot_api() as api:
        model.replies = [404]
        variables = {"AI_API_URL": model.url, "TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url}
        rows = await dietbot("doctor", "--json", status=1, **variables)
    statuses = {row["check"]: row["status"] for row in rows}
    assert (
        statuses.items()
        > {
            "knowledge": "ok",
            "database": "ok",
            "model": "failed",
            "discord": "off",
            "telegram": "ok",
        }.items()
    )


@pytest.mark.skipif(os.name == "nt", reason="sends SIGTERM")
@pytest.mark.slow
async def test_the_page_is_served_although_telegram_rejects_its_token(spawn):
    async with bot_api() as api:
        api.refuse("getMe", Refusal(401, "Unauthorized"))
        process = await spawn("serve", PORT="0", TELEGRAM_TOKEN=TOKEN, TELEGRAM_API_URL=api.url)
        try:
            banner = (await asyncio.wait_for(process.stdout.readuntil(b"Chat page: "), 60)).decode()
            address = (await process.stdout.readline()).decode().strip()
            complaint = (await asyncio.wait_for(process.stderr.readline(), 60)).decode()
            async with aiohttp.ClientSession() as session, session.get(address + "ping") as response:
                assert (await response.json())["status"] == "ok"
        finally:
            process.terminate()
            await process.communicate()
    assert "Discord: off" in banner
    assert "Telegram: on" in banner
    assert "TELEGRAM_TOKEN" in complaint
    assert TOKEN not in complaint
    assert process.returncode == 0
