"""Search among many notices, and chat during a sync: python -m benchmarks.notices [--notices 10000]

The notices are made up from the food names and the glossary, and served on loopback.
"""

import argparse
import asyncio
import multiprocessing
import random
import statistics
import tempfile
import time
from datetime import date, timedelta

from bot.app import App, open_app
from bot.knowledge.base import load_knowledge
from bot.messages import Incoming
from bot.nutrition.names import load_names
from bot.settings import Settings
from bot.storage.notices import Draft
from tests.standins.agencies import US_FEED, rss, serve_sites, tfda_article

QUESTIONS = (
    "how much salt a day is too much?",
    "孕婦要補鐵嗎？",
    "is fruit juice free sugar?",
    "每天要吃多少蔬菜",
)
MENUS = "<li><a href='/TC/index.aspx'>業務專區</a></li>" * 3500  # a real page has about 200 kB of them
TURN_EVERY_S = 0.02


class Writer:
    def __init__(self) -> None:
        names, kb = load_names(), load_knowledge()
        self.foods = [(food.en[0], food.zh[0]) for food in (*names.plain, *names.recipes)]
        self.ills = [concept.zh[0] for concept in kb.concepts.values() if concept.kind == "condition"]
        self.prose = [each.text["zh-TW"] for each in kb.recommendations.values()]
        self.random = random.Random(7)

    def rumour(self) -> tuple[str, str]:
        food, ill = self.random.choice(self.foods)[1], self.random.choice(self.ills)
        lines = [f"網傳{food}會造成{ill}。食藥署表示，目前沒有證據。", *self.random.sample(self.prose, 7)]
        return f"聽說吃{food}會造成{ill}，是真的嗎？", "\n".join(lines)

    def recall(self, number: int) -> tuple[str, str]:
        food, other = (self.random.choice(self.foods)[0] for _ in range(2))
        text = f"Firm {number} is recalling {food} because it may contain undeclared {other}. "
        return f"Firm {number} Recalls {food}", text + "People with an allergy risk a serious reaction. " * 4

    def draft(self, number: int) -> Draft:
        kind, (title, text) = ("rebuttal", self.rumour()) if number % 4 else ("recall", self.recall(number))
        day = date(2026, 1, 1) - timedelta(days=number // 3)
        return Draft(str(number), "made-up", kind, title, day, f"https://example.org/{number}", text)


def spread(seconds: list[float]) -> str:
    slow = statistics.quantiles(seconds, n=20)[-1]
    return f"median {statistics.median(seconds) * 1000:.1f} ms, 95% under {slow * 1000:.1f} ms"


async def searching(app: App, writer: Writer, count: int) -> None:
    drafts = [writer.draft(number) for number in range(count)]
    await app.notices.rows.put(drafts)
    began = time.process_time()
    await app.notices.warm_up()
    print(f"indexing {count} notices after a start: {time.process_time() - began:.1f} s of CPU")
    titles = [draft.title for draft in writer.random.choices(drafts, k=100)]
    foods = writer.random.choices(writer.foods, k=100)
    finder = app.notices.finder
    for name, find, queries in (
        ("search, a title", app.notices.search, titles),
        ("search, one character", app.notices.search, [zh[-1] for _, zh in foods]),
        ("search, an English name", app.notices.search, [en for en, _ in foods]),
        ("recalls of a food", lambda text: finder.recalls(text, 3), [en for en, _ in foods]),
        ("the notice on a rumour", lambda text: finder.answering(text, "rumour"), titles),
    ):
        await find(queries[0])
        taken = []
        for query in queries:
            began = time.process_time()
            await find(query)
            taken.append(time.process_time() - began)
        print(f"{name}: {spread(taken)} of CPU (target: under 10 ms)")


def serve(addresses: "multiprocessing.Queue[str]", articles: int) -> None:
    async def run() -> None:
        writer = Writer()
        async with serve_sites() as sites:
            rumours = [writer.rumour() for _ in range(articles)]
            rows = [(number, "食品", title) for number, (title, _) in enumerate(rumours)]
            sites.add_rumours(*(rows[start : start + 10] for start in range(0, articles, 10)))
            for number, rumour in enumerate(rumours):
                sites.pages[f"/TC/newsContent.aspx?cid=5049&id={number}"] = MENUS + tfda_article(*rumour)
            recalls = [(writer.recall(n), f"https://example.org/new/{n}") for n in range(20)]
            sites.pages[US_FEED] = rss(*((title, link, text) for (title, text), link in recalls))
            addresses.put(sites.url)
            await asyncio.Event().wait()

    asyncio.run(run())


async def chat_during(app: App, work: "asyncio.Future[object]") -> list[float]:
    """From when each message is due, so that a blocked loop counts."""
    taken: list[float] = []
    while not work.done():
        due = time.perf_counter() + TURN_EVERY_S
        await asyncio.sleep(TURN_EVERY_S)
        text = QUESTIONS[len(taken) % len(QUESTIONS)]
        await app.assistant.handle(Incoming("terminal", "1", "1", text=text, one_off=True))
        taken.append(time.perf_counter() - due)
    return taken


async def main(count: int, articles: int, url: str) -> None:
    sync = {"sources": ["tfda-rumours", "us-fda-recalls"], "tfda_url": url, "us_fda_url": url, "pause_s": 0.1}
    with tempfile.TemporaryDirectory() as home:
        async with open_app(Settings.model_validate({"home": home, "offline": True, "sync": sync})) as app:
            await searching(app, Writer(), count)
            for text in QUESTIONS:
                await app.assistant.handle(Incoming("terminal", "1", "1", text=text, one_off=True))
            idle = await chat_during(app, asyncio.ensure_future(asyncio.sleep(articles / 10)))
            syncing = asyncio.ensure_future(app.notices.sync())
            busy = await chat_during(app, syncing)
            stored = sum(report.new for report in syncing.result())
            print(f"a turn with no sync: {spread(idle)}")
            print(f"a turn while {stored} notices sync at ten times the usual pace: {spread(busy)}", end=" ")
            print("(target: no noticeable rise)")
            again = await app.notices.sync()
            print(f"stored by a second sync: {sum(r.new + r.updated for r in again)} (target: 0)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notices", type=int, default=10_000)
    parser.add_argument("--articles", type=int, default=100)
    arguments = parser.parse_args()
    addresses = multiprocessing.Queue()
    server = multiprocessing.Process(target=serve, args=(addresses, arguments.articles), daemon=True)
    server.start()
    try:
        asyncio.run(main(arguments.notices, arguments.articles, addresses.get()))
    finally:
        server.terminate()
