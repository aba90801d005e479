"""Make a small database with rows in every table, which every later version must open.

    PYTHONPATH=CHECKOUT python tests/storage/databases/make.py

The dietbot in CHECKOUT writes it, and it is named after that version's format. Everything in it is made up.
"""

import asyncio
import gzip
import hashlib
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from bot.app import open_app
from bot.messages import Incoming
from bot.settings import Settings
from bot.storage.documents import Correction, Document, Page
from bot.storage.tables import REVISION, metadata

NOW = datetime(2026, 3, 2, 4, tzinfo=UTC)
NOTE = "Members should take creatine only with their doctor's approval."
SAID = (
    "I'm 70 kg and allergic to shrimp",
    "/approve",
    "/share",
    "/link",
    "/link ABCD-EFGH",
    "I had 2 eggs for breakfast",
    "午餐吃了一碗白飯",
    "my zorblax bar is 200 kcal, 20 g protein",
    "I had a brocolli quich",
    "I have gout",
    "how much salt a day is too much?",
)

_events = count()


async def say(app, text="", channel="telegram", **fields):
    message = Incoming(channel, "7", "7", text=text, event_id=str(next(_events)), **fields)
    reply = await app.assistant.handle(message)
    assert not reply.failed, reply.text


async def fill_format_0004(app):
    app.assistant.clock = NOW.timestamp
    sha256 = hashlib.sha256(NOTE.encode()).hexdigest()
    await app.documents.add(
        Document("note", sha256, "Clinic note", 2025), [Page(1, NOTE)], ".txt", NOTE.encode()
    )
    await app.documents.correct(Correction(sha256, "", "an-older-note", "", "none"))
    food = {"name": "Clinic pudding", "nutrients": {"energy_kcal": 60}}
    await app.pantry.store.merge({("clinic", "1"): food}, ["https://example.org/table.csv"])
    for text in SAID:
        await say(app, text)


async def fill_format_0012(app, sites):
    from bot.storage.announcements import AnnouncementStore
    from bot.storage.imports import Imports
    from bot.storage.inbox import Arrival, Inbox
    from bot.storage.sessions import SessionStore
    from bot.storage.site import SiteStore
    from bot.storage.usage import UsageStore
    from bot.storage.web import AccountStore
    from tests.standins.agencies import rss
    from tests.standins.vision import ScriptedVision, attached

    database, day = app.database, timedelta(days=1)
    app.vision, app.album.clock = ScriptedVision(await app.pantry.foods()), lambda: NOW
    await say(app, attachments=(attached(),), channel="discord")
    await say(app, "/photos share", channel="discord")
    await say(app, "how much sugar a day?", channel="web")
    await say(app, "/subscribe dinner 19:00")
    for hours in range(24):
        app.delivery.clock = (NOW + timedelta(hours=hours)).timestamp
        await app.scheduler.run_now(app.delivery.jobs[0])
    sites.pages["/feed"] = rss(("Oats recalled", "https://example.org/oats", "They may hold glass."))
    await app.notices.sync()
    upload, _ = await app.uploads.receive("oats.md", b"# Oats\n\nMembers should eat oats daily.", {})
    await app.uploads.ingest(upload)
    await UsageStore(database).add(NOW.date(), "a-model", 1, 500, 50)
    await Inbox(database, "telegram").add([Arrival("1", "batch", "line", '{"update_id": 1}', is_taken=True)])
    account = await AccountStore(database).create(email="admin@example.org", role="admin")
    await SessionStore(database).open(account.id, NOW + day)
    await AnnouncementStore(database).add("Closed on Monday", "The clinic reopens on Tuesday.", NOW)
    site = SiteStore(database)
    await site.attempt({"someone": 5}, NOW, day)
    await site.count_visit(NOW.date())
    await site.set_control("proxy_chat", is_enabled=True, updated_at=NOW, updated_by=account.id)
    async with app.members.store.writing(1) as rows:
        await rows.set_typed_lists({"taboo": ["shrimp"]})
        await Imports(rows.connection).claim("document", "1")
        await rows.connection.exec_driver_sql("INSERT INTO web_secrets VALUES ('signing', 'made-up')")
        await rows.connection.exec_driver_sql("INSERT INTO leases VALUES (1, 'of a process that died', 0)")


async def fill(home):
    settings = {"home": home, "access": {"dietitians": "terminal:1", "messages_per_minute": 100}}
    async with open_app(Settings.model_validate(settings)) as app:
        await fill_format_0004(app)
    if REVISION >= "0012":
        from tests.standins.agencies import serve_sites

        async with serve_sites() as sites:
            sync = {"sync": sites.settings(feeds=[f"{sites.url}/feed"])}
            async with open_app(Settings.model_validate(settings | sync)) as app:
                app.assistant.clock = NOW.timestamp
                await fill_format_0012(app, sites)


def main():
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        asyncio.run(fill(home))
        with closing(sqlite3.connect(home / "dietbot.db")) as connection:
            empty = [t for t in metadata.tables if not connection.execute(f'SELECT 1 FROM "{t}"').fetchall()]
            assert not empty, f"nothing was written to {empty}"
            connection.execute("VACUUM INTO ?", [str(home / "small.db")])
        packed = gzip.compress((home / "small.db").read_bytes(), mtime=0)
        Path(__file__).with_name(f"{REVISION}.db.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
