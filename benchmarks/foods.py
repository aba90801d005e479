"""Time food search and meal reading, and weigh the service, with every table loaded. Needs the dev extra.

python -m benchmarks.foods [TABLES]

TABLES is a folder of downloaded tables, by default ../shared/foods.
"""

import asyncio
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import aiohttp
import psutil

from benchmarks.common import DIETBOT, environment
from bot.app import open_app
from bot.nutrition.meals import read_meal
from bot.nutrition.pantry import Foods
from bot.nutrition.search import MAX_QUERY_CHARS
from bot.settings import Settings
from tests.standins.telegram import TOKEN, bot_api

CHINESE_MEALS = Path(__file__).parent / "meals" / "chinese.jsonl"
SAMPLE = 500
TURNS = (
    *("how much salt a day is too much?", "I had 2 eggs and brocoli for lunch", "午餐一碗滷肉飯加燙青菜"),
    *("/food 香焦", "good sources of protein", "/today", "/week"),
)


def report(label: str, work: Callable[[str], object], texts: Sequence[str]) -> None:
    """CPU time, in a second pass: the first loads the word lists."""
    for text in texts:
        work(text)
    times = []
    for text in texts:
        started = time.process_time()
        work(text)
        times.append(1000 * (time.process_time() - started))
    p95 = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    print(f"{label}: median {median:.2f} ms, p95 {p95:.2f} ms, max {max(times):.1f} ms, n={len(times)}")


def with_a_slip(name: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(name) - 1)
    return name[:at] + chance.choice(["", name[at] * 2, chance.choice("aeiou")]) + name[at + 1 :]


def share_found(foods: Foods, queries: Sequence[tuple[str, str]]) -> str:
    ranks = [[match.food.name for match in foods.search(text, limit=3)] for text, _ in queries]
    first = sum(found[:1] == [name] for found, (_, name) in zip(ranks, queries, strict=True))
    top = sum(name in found for found, (_, name) in zip(ranks, queries, strict=True))
    return f"first {first}, in the first three {top}, of {len(queries)}"


async def time_queries(home: str) -> None:
    async with open_app(Settings.model_validate({"home": home})) as app:
        started = time.process_time()
        foods = await app.pantry.foods()
        print(f"{len(foods):,} foods, loaded in {time.process_time() - started:.1f} s")
    chance = random.Random(0)
    everyday = sorted({food.name for food in foods if food.is_everyday and len(food.name) > 4})
    slips = [(with_a_slip(name, chance), name) for name in everyday]
    listed = [(food.name[:MAX_QUERY_CHARS], food.name) for food in chance.sample(list(foods), SAMPLE)]
    chinese = chance.sample([food.name_zh for food in foods if food.name_zh], SAMPLE)
    report("search, table names", foods.search, [text for text, _ in listed])
    report("search, everyday names with a slip", foods.search, [text for text, _ in slips])
    report("search, Chinese names", lambda text: foods.search(text, "tw"), chinese)
    print(f"found by its table name: {share_found(foods, listed)}")
    print(f"found despite a slip: {share_found(foods, slips)}")
    english = [food.name for food in foods if food.source != "tfda"]
    meals = [
        "I had 2 {}, a cup of {} and 150 g of {}".format(*chance.sample(everyday, 2), chance.choice(english))
        for _ in range(150)
    ]
    report("meal, English, three foods", lambda text: read_meal(text, foods), meals)
    meals = [json.loads(line)["text"] for line in CHINESE_MEALS.read_text("utf-8").splitlines()]
    report("meal, Chinese", lambda text: read_meal(text, foods, "tw"), meals)


async def service_mb(home: str) -> float:
    """After turns that use the foods. Telegram is a stand-in, and Discord's library is loaded unconnected."""
    async with bot_api() as api, aiohttp.ClientSession() as client:
        program = [sys.executable, "-c", "import bot.adapters.discord, bot.__main__", "serve"]
        variables = environment(home, PORT="0", TELEGRAM_TOKEN=TOKEN, TELEGRAM_API_URL=api.url)
        service = await asyncio.create_subprocess_exec(*program, env=variables, stdout=subprocess.PIPE)
        try:
            assert service.stdout
            await service.stdout.readuntil(b"http://")
            address = (await service.stdout.readline()).split()[0].decode().rstrip("/")
            replies = {}
            for text in TURNS:
                body = {"thread_id": "benchmark", "message": text}
                async with client.post(f"http://{address}/api/chat", json=body) as response:
                    replies[text] = await response.text()
            assert "kcal" in replies[TURNS[1]], "the meal was not read, so the tables may not be loaded"
            return psutil.Process(service.pid).memory_info().rss / 1e6
        finally:
            service.terminate()
            await service.wait()


def main() -> None:
    tables = sys.argv[1] if len(sys.argv) > 1 else str(Path(__file__).parents[2] / "shared" / "foods")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([*DIETBOT, "foods", "import", tables], env=environment(home), check=True)
        print(f"import: {os.times().children_user + os.times().children_system:.1f} s of CPU time")
        asyncio.run(time_queries(home))
        print(f"service: {asyncio.run(service_mb(home)):.0f} MB")


if __name__ == "__main__":
    main()
