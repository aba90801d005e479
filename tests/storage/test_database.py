import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, make_url, text

from bot.errors import SetupError
from bot.storage.database import MIGRATIONS, SQLITE_FILE, Database, migrate
from bot.storage.tables import REVISION, metadata


def test_the_migrations_build_the_schema_that_a_new_database_gets():
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION
    with create_engine("sqlite://").begin() as connection:
        migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_a_newer_database_is_refused_untouched(tmp_path):
    await (await Database.open(tmp_path)).close()
    with sqlite3.connect(tmp_path / SQLITE_FILE) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer dietbot"):
        await Database.open(tmp_path)
    assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("9999",)]
    connection.close()


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / SQLITE_FILE).write_text("notes " * 100)
    with pytest.raises(SetupError, match=r"dietbot.db.*not a database"):
        await Database.open(tmp_path)


async def test_a_failed_write_leaves_nothing(app):
    with pytest.raises(ZeroDivisionError):
        async with app.database.write() as connection:
            await connection.exec_driver_sql("INSERT INTO users (created_at) VALUES ('2020-01-01')")
            _ = 1 / 0
    async with app.database.read() as connection:
        assert (await connection.exec_driver_sql("SELECT count(*) FROM users")).scalar() == 0


@pytest.mark.postgres
async def test_a_conversation_and_a_document_on_postgresql(postgres, start, say, tmp_path):
    from bot.retrieval.documents.intake import add_files

    first, second = await asyncio.gather(start(database_url=postgres), start(database_url=postgres))
    await say("一天可以吃多少鹽", to=first, event_id="1")
    assert await say("一天可以吃多少鹽", to=second, event_id="1") is None
    assert "兒童" in (await say("那小孩呢", to=second)).text
    (tmp_path / "note.md").write_text(
        "# Clinic note\n\nMembers should take creatine only with their doctor's approval."
    )
    assert [r.is_new async for r in add_files([tmp_path / "note.md"], first.documents, first.kb.catalog)]
    assert (await say("should I take creatine?", to=second)).evidence[0].document == "note"
    assert "PostgreSQL" in await first.database.check()


@pytest.mark.postgres
async def test_food_tables_on_postgresql(postgres, start):
    first, second = [(await start(database_url=postgres)).pantry.store for _ in range(2)]
    await asyncio.gather(
        first.merge({("clinic", "1"): {"name": "豆花"}}, ["http://127.0.0.1/table"]),
        second.merge({("clinic", "1"): {"nutrients": {"energy_kcal": 60}}}),
    )
    merged = {"name": "豆花", "nutrients": {"energy_kcal": 60}}
    assert [rows async for rows in second.batches()] == [[("clinic", "1", merged)]]
    assert (await first.remove("clinic"), await second.revision(), await second.downloads()) == (1, 3, set())


@pytest.mark.postgres
async def test_a_diary_on_postgresql(postgres, start, say):
    first, second = [await start(database_url=postgres) for _ in range(2)]
    await say("2 eggs", to=first)
    undo = (await say("actually 3 eggs", to=second)).buttons[-1].data
    presses = (say(button=undo, to=app, chat_id=str(id(app))) for app in (first, second))
    assert sorted(reply.text[:7] for reply in await asyncio.gather(*presses)) == ["Nothing", "Undone."]
    assert "(100 g)" in (await say("/today", to=second)).text
    assert (await say("/export", to=first)).files


@pytest.mark.postgres
async def test_approving_linking_and_forgetting_on_postgresql(postgres, start, say):
    apps = await asyncio.gather(start(database_url=postgres), start(database_url=postgres))
    approve = (await say("I'm 70 kg and allergic to shrimp", to=apps[0])).buttons[0].data
    replies = await asyncio.gather(
        *(say(button=approve, to=app, chat_id=str(i)) for i, app in enumerate(apps * 2))
    )
    assert sorted("is updated" in reply.text for reply in replies) == [False, False, False, True]
    await say("I have CKD", to=apps[1], user_id="2")
    code = (await say("/link", to=apps[0])).text.split("`")[1]
    assert "are linked" in (await say(code, to=apps[1], user_id="2")).text
    assert "With kidney" in (await say("how much protein?", to=apps[0])).text
    await say("/forget", to=apps[0])
    assert "is erased" in (await say("/forget confirm", to=apps[1], user_id="2")).text
    assert "is empty" in (await say("/profile", to=apps[0])).text


@pytest.mark.postgres
async def test_through_a_transaction_pooler(postgres, postgres_server, start, say):
    with postgres_server.pooled(postgres) as url:
        apps = [await start(database_url=url) for _ in range(2)]
        meals = (say("I had 2 eggs", to=app, user_id=str(n)) for n, app in enumerate(apps * 5))
        assert not any(reply.failed for reply in await asyncio.gather(*meals))
        assert "(100 g)" in (await say("/today", to=apps[0], user_id="9")).text
        await asyncio.gather(*(app.database.close() for app in apps))


@pytest.mark.postgres
async def test_supabases_public_role_cannot_read_the_tables(postgres, postgres_server, start):
    grant = "CREATE ROLE anon; ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon; CREATE TABLE other ()"
    postgres_server.execute(grant, make_url(postgres).database)
    database = (await start(database_url=postgres)).database
    query = text("SELECT has_table_privilege('anon', unnest('{other,profiles}'::text[]), 'SELECT')")
    assert await database.look_up(query) == [(True,), (False,)]


async def test_another_programs_tables_are_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as connection:
        connection.execute("CREATE TABLE users (id, nickname)")
        with pytest.raises(SetupError, match="another program's table 'users'"):
            await Database.open(tmp_path)
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == [("users",)]
