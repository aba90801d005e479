"""Time a member's turns among 200 users, and among 100,000 users with 5 million diary rows.

python -m benchmarks.growth [--users 100000] [--rows 5000000]

The others are copies of one member, whose entries are spread through the table as years of use would leave
them. It needs about 10 GB in the temporary folder.
"""

import argparse
import asyncio
import itertools
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from benchmarks.common import hardware, questions, report
from bot.app import App, open_app
from bot.messages import Incoming
from bot.settings import Settings

CHANNEL = "telegram"
MEAL = "I had a banana"
MEMBERS = 200
_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :count)"
_OTHER = "2 + i % (:users - 1)"  # every user but the first, in turn
_events = itertools.count()


def settings_for(home: Path) -> Settings:
    return Settings.model_validate({"home": home, "offline": True, "access": {"messages_per_minute": 10**6}})


async def turn_ms(app: App, member: int, text: str) -> float:
    message = Incoming(CHANNEL, str(member), str(member), text=text, event_id=str(next(_events)))
    started = time.perf_counter()
    reply = await app.assistant.handle(message)
    assert reply and not reply.failed
    return 1000 * (time.perf_counter() - started)


def copy_rows(database: sqlite3.Connection, table: str, count: int, users: int, **changed: str) -> None:
    """`changed` has an SQL expression for each column that differs from the table's first row."""
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})") if row[1] != "id"]
    names = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join(({"user_id": _OTHER} | changed).get(name, f'"{name}"') for name in columns)
    query = (
        f"{_NUMBERS} INSERT INTO {table} ({names}) SELECT {values} FROM n, (SELECT * FROM {table} LIMIT 1)"
    )
    database.execute(query, {"count": count, "users": users})


async def fill(home: Path, users: int, rows: int) -> None:
    async with open_app(settings_for(home)) as app:
        await turn_ms(app, 1, MEAL)
    with closing(sqlite3.connect(home / "dietbot.db")) as database:
        database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000"
        )
        copy_rows(database, "users", users - 1, users)
        copy_rows(database, "identities", users - 1, users, external_id=_OTHER)
        for table in ("conversations", "rooms"):
            copy_rows(database, table, users - 1, users, chat_id=_OTHER)
        copy_rows(database, "exchanges", 5 * users, users, chat_id=_OTHER)
        copy_rows(database, "diary_changes", 5 * users, users)
        days_ago = "(:count - 1 - i) / (:users - 1) / 3"  # three meals a day
        copy_rows(database, "diary_entries", rows - 1, users, day=f"date(day, -({days_ago}) || ' days')")
        database.commit()
        database.execute("PRAGMA journal_mode = WAL")


async def measure(scratch: Path, users: int, rows: int) -> None:
    small, large = scratch / "small", scratch / "large"
    await fill(small, MEMBERS + 1, rows * (MEMBERS + 1) // users)
    await fill(large, users, rows)
    print(f"{users:,} users, {rows:,} diary rows, {(large / 'dietbot.db').stat().st_size / 1e9:.1f} GB")
    times: dict[tuple[str, bool], list[float]] = defaultdict(list)
    async with open_app(settings_for(small)) as few, open_app(settings_for(large)) as many:
        # Turn about, so that a drift in the machine's speed falls on both.
        for number, question in zip(range(MEMBERS), itertools.cycle(questions())):
            for kind, text in {"/today": "/today", "A question": question, "Logging a meal": MEAL}.items():
                times[kind, False].append(await turn_ms(few, 2 + number, text))
                times[kind, True].append(await turn_ms(many, 2 + number * (users - 1) // MEMBERS, text))
    for kind in dict.fromkeys(kind for kind, _ in times):
        usual, grown = (statistics.median(times[kind, is_large]) for is_large in (False, True))
        figure = f"median {usual:.1f} ms with {MEMBERS} users, {grown:.1f} ms with {users:,}"
        report(kind, figure, "within twice", grown <= 2 * usual)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--users", type=int, default=100_000)
    parser.add_argument("--rows", type=int, default=5_000_000)
    options = parser.parse_args()
    print(hardware(), flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), options.users, options.rows))


if __name__ == "__main__":
    main()
