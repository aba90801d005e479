"""Hold many members on Discord, Telegram and the web against a real `dietbot serve`. Needs the dev extra.

python -m benchmarks.soak [--members 1000] [--minutes 20] [--pause 30]

The service has the guideline PDFs and no model. Each member waits for a reply, then pauses for a random time.
The members and both platforms' stand-ins run in this process, on the same cores as the service.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiohttp
import psutil

from benchmarks.common import ROOT, SHARED, add_documents, hardware, questions, report, serving
from benchmarks.soak.platforms import Telegram, Web, discord_api
from tests.standins.telegram import TOKEN, bot_api

PATIENCE_S = 30
SHORTEST_PAUSE_S = 2  # so that the second part of one reply is not taken for the next reply
SETTLED_AFTER = 0.25  # of the run; until then, tables and caches are still filling
FLAT = 1.05

Say = Callable[[int, str], Awaitable[None]]


def messages() -> dict[str, tuple[int, list[str]]]:
    """For each kind, how many of a hundred messages it makes, and its wordings."""
    chinese = (ROOT / "benchmarks/meals/chinese.jsonl").read_text("utf-8").splitlines()
    foods = [
        "2 eggs",
        "a banana",
        "a bowl of rice",
        "oatmeal",
        "150 g salmon",
        "a latte",
        "toast",
        "an apple",
    ]
    english = [f"I had {one} and {other}" for one in foods for other in foods if one != other]
    told = ["I'm allergic to peanuts", "我有糖尿病", "I weigh 72 kg", "我今年45歲", "/profile", "/targets"]
    return {
        "question": (45, questions()),
        "meal": (30, [json.loads(line)["text"] for line in chinese] + english),
        "today": (12, ["/today", "今天吃了多少熱量", "how much protein have I had today?"]),
        "week": (2, ["/week"]),
        "food": (6, ["calories in a banana", "地瓜的熱量", "high protein breakfast ideas", "高纖的點心"]),
        "profile": (5, told),
    }


class Load:
    def __init__(self, pause_s: float) -> None:
        self._pause_s = pause_s
        self._messages = messages()
        self.times_ms: dict[tuple[str, str], list[float]] = defaultdict(list)
        self.errors: Counter[str] = Counter()

    async def member(self, number: int, channel: str, say: Say, until: float) -> None:
        chance, shares = random.Random(number), [share for share, _ in self._messages.values()]
        pause_s = chance.expovariate(1 / self._pause_s)  # so that the rate is steady from the start
        while time.monotonic() + pause_s < until:
            await asyncio.sleep(pause_s)
            (kind,) = chance.choices(list(self._messages), shares)
            started = time.perf_counter()
            try:
                await asyncio.wait_for(say(number, chance.choice(self._messages[kind][1])), PATIENCE_S)
                self.times_ms[channel, kind].append(1000 * (time.perf_counter() - started))
            except (OSError, aiohttp.ClientError) as error:
                self.errors[f"{channel}: {type(error).__name__}"] += 1
            pause_s = SHORTEST_PAUSE_S + chance.expovariate(1 / (self._pause_s - SHORTEST_PAUSE_S))

    def times_of(self, name: str | None = None) -> list[float]:
        return [ms for key, times in self.times_ms.items() if name is None or name in key for ms in times]


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, p99 {p99(times):.0f} ms, slowest {max(times):.0f} ms"


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


async def warm_up(page: Web, member: int) -> None:
    """A process loads its food tables and dictionaries once, when they are first needed."""
    await page.enrol(member)
    for _, texts in messages().values():
        for text in {*texts[:5], *texts[-5:]}:
            await page.say(member, text)


async def weigh(process: psutil.Process, until: float) -> list[float]:
    """Megabytes, at twenty even steps."""
    step_s, weights = (until - time.monotonic()) / 20, []
    for _ in range(20):
        await asyncio.sleep(step_s)
        weights.append(process.memory_info().rss / 1e6)
    return weights


async def unanswered_turns(http: aiohttp.ClientSession) -> Counter[str]:
    metrics = await (await http.get("/metrics")).text()
    counts = re.findall(
        r'^dietbot_turns_total\{channel="(\w+)",outcome="(\w+)"\} (\S+)', metrics, re.MULTILINE
    )
    assert counts, "the service counted no turns"
    return Counter({f"{at}: {end}": int(float(count)) for at, end, count in counts if end != "answered"})


async def soak(home: Path, members: int, minutes: float, pause_s: float) -> None:
    load, log = Load(pause_s), home / "soak.log"
    async with bot_api() as api, discord_api() as discord:
        tokens = {"DISCORD_TOKEN": "made.up.token", "TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url}
        with log.open("wb") as output:
            async with serving(home, discord.program, output, **tokens) as (http, process):
                page, telegram = Web(http), Telegram(api)
                channels = [("web", page.say), ("telegram", telegram.say), ("discord", discord.say)]
                for number in range(3, members + 1, 3):
                    await page.enrol(number)
                await warm_up(page, members + 1)
                watching, until = asyncio.create_task(telegram.watch()), time.monotonic() + 60 * minutes
                chats = (load.member(n, *channels[n % 3], until) for n in range(1, members + 1))
                process.cpu_percent()
                weights, *_ = await asyncio.gather(weigh(process, until), *chats)
                busy = process.cpu_percent()
                watching.cancel()
                errors = load.errors + await unanswered_turns(http)
    errors += Counter(re.findall(r"\b(?:WARNING|ERROR)\b.*", log.read_text("utf-8")))

    times, settled = load.times_of(), weights[int(SETTLED_AFTER * len(weights)) - 1]
    rate = len(times) / 60 / minutes
    print(f"{members} members, {minutes:g} minutes, {len(times)} turns, {rate:.0f} a second")
    print(f"  the service used {busy:.0f}% of a core, {10 * busy / rate:.1f} ms a turn")
    for name in [*dict(channels), *messages()]:
        print(f"  {name}: {spread(load.times_of(name))}")
    report("Turns", spread(times), "p99 under 250 ms", p99(times) < 250)
    report("Errors", str(dict(errors) or "none"), "none", not errors)
    figure = " ".join(f"{mb:.0f}" for mb in weights) + " MB"
    report("Memory", figure, "within 5% after the first quarter", weights[-1] <= FLAT * settled)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--members", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--pause", type=float, default=30, help="mean seconds between a member's messages")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        print(f"{hardware()}; {add_documents(home, SHARED / 'guidelines/pdf')} PDFs", flush=True)
        asyncio.run(soak(home, options.members, options.minutes, options.pause))


if __name__ == "__main__":
    main()
