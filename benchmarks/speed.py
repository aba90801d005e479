"""Time a warm turn and a cold `dietbot ask`, and weigh the idle service. Needs the dev extra.

python -m benchmarks.speed
"""

import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.common import DIETBOT, environment, hardware
from bot.app import open_app
from bot.messages import Incoming
from bot.settings import Settings
from tests.standins.telegram import TOKEN, bot_api

QUESTIONS = Path(__file__).parent / "questions" / "development.jsonl"
COLD_RUNS = 5


def questions() -> list[str]:
    return [json.loads(line)["question"] for line in QUESTIONS.read_text("utf-8").splitlines()]


async def warm_turns_ms(home: str) -> list[float]:
    """Whole turns as a chat adapter gives them: de-duplicated, answered and stored."""
    settings = Settings.model_validate({"home": home, "access": {"messages_per_minute": 10_000}})
    times = []
    async with open_app(settings) as app:
        for number, text in enumerate(questions() * 6):
            user = str(number % 7)
            started = time.perf_counter()
            reply = await app.assistant.handle(
                Incoming("telegram", user, user, text=text, event_id=str(number))
            )
            times.append(1000 * (time.perf_counter() - started))
            assert reply and not reply.failed
    return times[len(questions()) :]


def cold_ask_s(home: str) -> float:
    started = time.perf_counter()
    command = [*DIETBOT, "ask", "how much salt a day is too much?"]
    subprocess.run(command, env=environment(home), cwd=home, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


async def idle_mb(home: str, *, everything: bool) -> float:
    """Discord's library is loaded but not connected, since that would need the live service."""
    async with bot_api() as api:
        on = (
            {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url, "AI_API_URL": api.url}
            if everything
            else {}
        )
        program = ("import bot.adapters.discord; " if everything else "") + "import bot.__main__"
        service = await asyncio.create_subprocess_exec(
            sys.executable,
            "-c",
            program,
            "serve",
            env=environment(home, PORT="0", **on),
            cwd=home,
            stdout=subprocess.PIPE,
        )
        try:
            assert service.stdout
            await service.stdout.readuntil(b"Chat page")
            await asyncio.sleep(3)
            return psutil.Process(service.pid).memory_info().rss / 1e6
        finally:
            service.terminate()
            await service.wait()


def main() -> None:
    print(hardware())
    first, later = [], []
    for _ in range(COLD_RUNS):
        with tempfile.TemporaryDirectory() as home:
            first.append(cold_ask_s(home))
            later.append(cold_ask_s(home))
    print(f"dietbot ask, empty data folder: {statistics.median(first):.2f} s")
    print(f"dietbot ask, later runs:        {statistics.median(later):.2f} s")
    with tempfile.TemporaryDirectory() as home:
        times = asyncio.run(warm_turns_ms(home))
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"warm turn: median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms, n={len(times)}")
        print(f"idle, web only:               {asyncio.run(idle_mb(home, everything=False)):.0f} MB")
        print(f"idle, every channel and model: {asyncio.run(idle_mb(home, everything=True)):.0f} MB")


if __name__ == "__main__":
    main()
