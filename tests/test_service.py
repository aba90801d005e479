import asyncio
import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.errors import SetupError
from bot.service import supervise
from tests.channels.web import events
from tests.standins.process import dietbot, serving, until_ready


class Flaky:
    name = "flaky"

    def __init__(self, *failures):
        self.failures = list(failures)

    async def run(self):
        raise self.failures.pop(0)


async def test_an_adapter_is_restarted_until_the_operator_must_act(caplog):
    adapter = Flaky(ConnectionError("secret"), RuntimeError(), SetupError("Fix the token."), ValueError())
    await asyncio.wait_for(supervise(adapter, first_retry_s=0.001), 30)
    assert len(adapter.failures) == 1
    assert "flaky is off: Fix the token." in caplog.text
    assert "secret" not in caplog.text


async def chat(http, message):
    response = await http.post("/api/chat", json={"thread_id": "t", "message": message})
    return "".join(event["content"] for event in events(await response.text()) if event["type"] == "text")


@pytest.mark.slow
async def test_a_running_service_is_watched_backed_up_restored_and_stopped(tmp_path):
    log, saved, token = tmp_path / "log", str(tmp_path / "saved.zip"), "m" * 20
    settings = {"DIETBOT_LOG_FORMAT": "json", "DIETBOT_LOG_LEVEL": "DEBUG", "DIETBOT_METRICS_TOKEN": token}
    async with serving(log, **settings) as (http, process):
        await chat(http, "I had 2 eggs")
        await dietbot("backup", saved)
        await chat(http, "I had a banana")
        assert (await http.get("/metrics")).status == 401
        scraped = await (await http.get("/metrics", headers={"Authorization": f"Bearer {token}"})).text()
        samples = {s.name: s for family in text_string_to_metric_families(scraped) for s in family.samples}
        assert samples["dietbot_turns_total"].value == samples["dietbot_turn_seconds_count"].value == 2
        assert {"dietbot_queue_depth", "dietbot_sync_age_seconds"} <= set(samples)
        assert (await (await http.get("/status")).json())["sources"][0]["last_success"] is None

        await dietbot("restore", saved)
        async with asyncio.timeout(60):
            while "A backup was restored" not in log.read_text():
                await asyncio.sleep(0.05)
        await until_ready(http, process)
        today = (await chat(http, "/today")).lower()
        assert "egg" in today and "banana" not in today
        process.terminate()
        assert await process.wait() == 0
    records = [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]
    assert [record["outcome"] for record in records if "outcome" in record] == ["answered"] * 3
    assert not [record for record in records if record["level"] == "ERROR"]
    assert not any(word in log.read_text().lower() for word in ("egg", "banana", token))
