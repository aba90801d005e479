"""Databases that earlier versions wrote. databases/make.py makes one for each format that is released."""

import gzip
import sqlite3
from collections import Counter
from contextlib import aclosing, closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.storage.copying import copy_database
from bot.storage.database import SQLITE_FILE, Database
from bot.storage.tables import REVISION, metadata

FIXTURES = sorted(Path(__file__).with_name("databases").glob("*.db.gz"))
WRITTEN_AT = datetime(2026, 3, 2, 4, tzinfo=UTC)

each_fixture = pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)


def unpack(fixture, home):
    home.mkdir(exist_ok=True)
    (home / SQLITE_FILE).write_bytes(gzip.decompress(fixture.read_bytes()))
    return home / SQLITE_FILE


def columns_of(connection):
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    named = "SELECT name FROM pragma_table_info(?)"
    return {t: [c for (c,) in connection.execute(named, [t])] for (t,) in tables if t in metadata.tables}


def rows_of(connection, columns):
    quoted = {table: ", ".join(f'"{name}"' for name in names) for table, names in columns.items()}
    return {table: Counter(connection.execute(f'SELECT {quoted[table]} FROM "{table}"')) for table in quoted}


@pytest.mark.slow
@each_fixture
async def test_every_row_survives_and_the_schema_is_todays(fixture, tmp_path):
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    with closing(sqlite3.connect(unpack(fixture, tmp_path))) as connection:
        columns = columns_of(connection)
        before = rows_of(connection, columns)
    assert all(before.values())
    async with aclosing(await Database.open(tmp_path)) as database, database.read() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
            == []
        )
    with closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as connection:
        assert rows_of(connection, columns) == before


@pytest.mark.slow
@each_fixture
async def test_its_member_carries_on(fixture, tmp_path, start, say):
    app = await start(home=tmp_path / "home")
    async with aclosing(await Database.open(unpack(fixture, tmp_path / "old").parent)) as old:
        await copy_database(old, app.database, 0)
    app.assistant.clock = WRITTEN_AT.timestamp

    async def answer(text):
        return (await say(text, to=app, channel="telegram", user_id="7", chat_id="7")).text

    assert "salt" in await answer("and for my 6 year old?")
    today, profile = (await answer("/today")).lower(), await answer("/profile")
    assert "egg" in today and "rice" in today
    assert "70 kg" in profile and "shrimp" in profile
    assert "zorblax" in await answer("/myfoods")
    assert "doctor's approval" in await answer("should I take creatine?")
    assert "60 kcal" in await answer("calories in 100 g of clinic pudding")
    assert "gout" in (await answer("/approve")).lower()


def test_todays_format_has_a_fixture():
    assert FIXTURES[-1].name == f"{REVISION}.db.gz"
