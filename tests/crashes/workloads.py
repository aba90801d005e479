"""What a process is doing when it is killed. Each step's return is a confirmation."""

import functools
import gzip
from collections.abc import Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.app import open_app
from bot.messages import Incoming
from bot.settings import Settings
from bot.storage.conversations import Address, ConversationStore
from bot.storage.database import SQLITE_FILE, Database
from bot.storage.leases import Leases
from bot.sync.errors import AlreadySyncingError
from tests.standins.agencies import US_FEED, rss, serve_sites

RELEASED = Path(__file__).parents[1] / "storage/databases/0004.db.gz"
NOW = datetime(2026, 3, 2, 4, tzinfo=UTC).timestamp()
LEASE_S = 0.2

MEALS = (
    "I had 2 eggs for breakfast",
    "午餐吃了一碗白飯和一根香蕉",
    "actually 2 bananas",
    "my zorblax bar is 200 kcal, 20 g protein",
    "I had 2 zorblax bars",
    "/undo",
    "I had an apple. I'm allergic to peanuts",
    "I had an apple",
)
CHANGES = (
    "I'm 70 kg and allergic to shrimp",
    "/approve",
    "I have gout",
    "/reject",
    "I weigh 68 kg and I have diabetes",
    "/approve",
)

_loaded = {}  # by the parent, so that no child spends its short life on them


@asynccontextmanager
async def _product(home, **settings):
    async with open_app(Settings.model_validate({"home": home} | settings), _loaded.get("kb")) as app:
        app.leases = Leases(app.database, LEASE_S)
        if _loaded:
            app.library._held, app.pantry._held, app.safety = _loaded["parts"]
        else:
            parts = (0, await app.library.retriever()), (0, await app.pantry.foods()), app.safety
            _loaded.update(kb=app.kb, parts=parts)
        yield app


@asynccontextmanager
async def _talking(texts, home):
    """On the web channel, which also keeps a history, and with the event ids of a chat platform."""
    async with _product(home) as app:
        app.assistant.clock = lambda: NOW

        async def say(number, text):
            reply = await app.assistant.handle(Incoming("web", "7", "7", text=text, event_id=str(number)))
            assert not (reply and reply.failed)

        enrol = functools.partial(ConversationStore(app.database).enrol, Address("web", "7", "7"))
        yield [enrol, *(functools.partial(say, *each) for each in enumerate(texts))]


@asynccontextmanager
async def _ingesting(home):
    async with _product(home) as app:

        def file(food):
            return f"# Note on {food}\n\n".encode() + f"Members should eat {food} daily.\n\n".encode() * 30

        async def receive(food):
            await app.uploads.receive(f"{food}.md", file(food), {}, food)

        async def ingest(food):
            if (upload := await app.uploads.find(food)).status != "ingested":
                await app.uploads.ingest(upload)

        yield [functools.partial(step, food) for food in ("oats", "figs") for step in (receive, ingest)]


@asynccontextmanager
async def _syncing(home):
    async with serve_sites() as sites, _product(home, sync=sites.settings("us-fda-recalls")) as app:

        async def sync(count, edited):
            link = "https://example.org/{}".format
            items = [
                (f"Lot {n} recalled", link(n), "Glass." if n < edited else "Mould.") for n in range(count)
            ]
            sites.pages[US_FEED] = rss(*reversed(items))
            while True:
                with suppress(AlreadySyncingError):  # until the dead process's lease runs out
                    return await app.notices.sync()

        yield [functools.partial(sync, *each) for each in ((12, 0), (24, 0), (30, 8))]


@asynccontextmanager
async def _migrating(home):
    async def migrate():
        await (await Database.open(home)).close()

    yield [migrate]


async def _new(home):
    await (await Database.open(home)).close()


async def _released(home):
    (home / SQLITE_FILE).write_bytes(gzip.decompress(RELEASED.read_bytes()))


@dataclass(frozen=True)
class Workload:
    steps: Callable  # opens the product on a data folder, and gives the steps
    set_up: Callable = _new
    items: str | None = None  # where a step stores several: a query with a row for each, all of it
    comes_again: bool = True  # whether a step that was confirmed may be repeated


WORKLOADS = {
    "logging": Workload(functools.partial(_talking, MEALS)),
    "approval": Workload(functools.partial(_talking, CHANGES)),
    "ingestion": Workload(
        _ingesting,
        items="SELECT id, sha256, coalesce(data, (SELECT data FROM originals WHERE document_id = id))"
        " FROM uploads UNION ALL SELECT id, (SELECT group_concat(text) FROM pages WHERE document_id = id),"
        " (SELECT data FROM originals WHERE document_id = id) FROM documents",
    ),
    "sync": Workload(
        _syncing,
        items="SELECT key, title, text, replaces IS NULL,"
        " (SELECT sum(is_current) FROM notices WHERE key = version.key) FROM notices AS version",
        comes_again=False,  # a feed that went back to its earlier wording would be one more edit
    ),
    "migration": Workload(_migrating, _released),
}
