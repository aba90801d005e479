import sqlite3
import zipfile
from contextlib import closing

import pytest

from bot.errors import SetupError
from bot.storage.backups import back_up, restore
from bot.storage.copying import copy_database, is_in_use
from bot.storage.database import SQLITE_FILE
from bot.storage.tables import metadata


async def contents(database):
    tables = [table for table in metadata.sorted_tables if table.name not in ("job_runs", "leases")]
    return {table.name: len(await database.look_up(table.select())) for table in tables}


async def test_a_restore_goes_back_and_keeps_what_it_displaced(app, say, tmp_path):
    home, saved, displaced = app.settings.home, tmp_path / "saved.zip", tmp_path / "displaced.zip"
    (home / "vision").mkdir()
    (home / "vision/learned.json").write_text("first")
    await say("I had 2 eggs")
    await back_up(app.database, home, saved)
    before = await contents(app.database)
    undo = (await say("I had a banana")).buttons[-1].data
    (home / "vision/learned.json").write_text("second")

    await restore(app.database, home, saved, displaced)
    assert await contents(app.database) == before
    assert (home / "vision/learned.json").read_text() == "first"
    assert saved.stat().st_mode & 0o077 == 0
    await say("I had an apple")
    await say(button=undo)  # from before the restore, so it must not touch the apple
    today = (await say("/today")).text.lower()
    assert "egg" in today and "apple" in today and "banana" not in today

    await restore(app.database, home, displaced, tmp_path / "third.zip")
    assert "banana" in (await say("/today")).text.lower()


async def test_a_bad_backup_changes_nothing(app, say, tmp_path):
    await say("I had 2 eggs")
    home, saved, before = app.settings.home, tmp_path / "saved.zip", await contents(app.database)
    await back_up(app.database, home, saved)
    (tmp_path / "cut.zip").write_bytes(saved.read_bytes()[:-200])
    newer = zipfile.ZipFile(saved).extract(SQLITE_FILE, tmp_path)
    with closing(sqlite3.connect(newer, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with zipfile.ZipFile(tmp_path / "newer.zip", "w") as archive:
        archive.write(newer, SQLITE_FILE)
    with zipfile.ZipFile(tmp_path / "hollow.zip", "w") as archive:
        archive.writestr(SQLITE_FILE, b"")
    for name, cause in {
        "cut": "damaged",
        "newer": "newer dietbot",
        "hollow": "damaged",
        "none": "No such",
    }.items():
        with pytest.raises(SetupError, match=cause):
            await restore(app.database, home, tmp_path / f"{name}.zip", tmp_path / "displaced.zip")
    assert await contents(app.database) == before


@pytest.mark.postgres
async def test_an_installation_moves_to_postgresql_and_back(app, start, postgres, say, tmp_path):
    await say("I had 2 eggs", channel="web")
    approve = (await say("I'm allergic to shrimp", channel="web")).buttons[0].data
    moved = await start(database_url=postgres)
    assert not await is_in_use(moved.database)
    await copy_database(app.database, moved.database, 1)
    assert await is_in_use(moved.database) and await contents(moved.database) == await contents(app.database)
    await say(button=approve, to=moved, channel="web")
    assert not (await say("I had a banana", to=moved, user_id="new")).failed

    await back_up(moved.database, tmp_path, tmp_path / "saved.zip")
    await restore(app.database, tmp_path, tmp_path / "saved.zip", tmp_path / "displaced.zip")
    assert await contents(app.database) == await contents(moved.database)
    assert "(100 g)" in (await say("/today", channel="web")).text
    assert (await app.members.load(1)).profile.allergies
