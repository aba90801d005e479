"""A full disk, a locked or restarted database, and a process that is stopped or killed."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.i18n import say as worded
from bot.storage import database
from bot.storage.outages import ADVICE, cause_of
from tests.channels.web import events
from tests.standins.model import HANG, model_server
from tests.standins.postgres import PostgresServer
from tests.standins.process import dietbot, serving
from tests.standins.telegram import BOB, TOKEN, bot_api
from tests.standins.waiting import until

SALT = "how much salt a day is too much?"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE_S", 0.2)


@contextmanager
def locked(app):
    with closing(sqlite3.connect(app.database.location)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def told(log, cause):
    """How often the outage and its end were logged."""
    return log.count(ADVICE[cause]), log.count("The database works again")


async def eggs_today(say, app):
    return (await say("/today", to=app)).text.count("Egg")


@pytest.mark.slow
async def test_a_locked_database_is_named_and_what_failed_can_be_sent_again(start, say, caplog):
    app = await start(database_url=None)
    await say("I had a banana", to=app)
    with locked(app):
        english = await say("I had 2 eggs", to=app, event_id="1")
        chinese = await say("我吃了一碗白飯", to=app)
        answer, alert = (
            await say(SALT, to=app),
            await say("my throat is swelling and I can't breathe", to=app),
        )
    assert (english.failed, english.text) == (True, worded("en", "outage.locked.failed"))
    assert (chinese.failed, chinese.text) == (True, worded("zh-TW", "outage.locked.failed"))
    assert "5 g" in answer.text and answer.text.endswith(worded("en", "outage.locked.answered"))
    assert not alert.failed and "emergency" in alert.text
    assert await eggs_today(say, app) == 0
    replies = [await say("I had 2 eggs", to=app, event_id="1") for _ in range(2)]
    assert replies[1] is None and await eggs_today(say, app) == 1
    assert told(caplog.text, "locked") == (1, 1) and len(caplog.records) == 2


async def test_an_emergency_gets_its_text_although_the_turn_cannot_begin(start, say):
    app = await start(database_url=None)
    with closing(sqlite3.connect(app.database.location)) as other_program:
        other_program.execute("DROP TABLE identities")
    assert (await say(SALT, to=app)).failed
    alert = await say("我喉嚨腫起來，不能呼吸", to=app)
    assert not alert.failed and "119" in alert.text


async def test_sqlites_own_word_for_a_full_disk_is_understood(tmp_path):
    opened = await database.Database.open(tmp_path)
    with pytest.raises(Exception, match="disk is full") as failure:
        async with opened.together(), opened.write() as connection:
            await connection.exec_driver_sql("PRAGMA max_page_count = 1")
            await connection.exec_driver_sql("INSERT INTO web_secrets VALUES ('a', zeroblob(100000))")
    await opened.close()
    assert cause_of(failure.value) == opened.outages.cause == "full"


@pytest.mark.postgres
async def test_a_restarted_postgresql_is_named_and_used_again(start, say, caplog):
    import asyncpg

    with PostgresServer() as server:
        app = await start(database_url=(url := server.new_database()))
        await say("I had 2 eggs", to=app)
        async with app.leases.hold("held as it stopped"):
            server.stop()
        replies = [await say(text, to=app) for text in ("I had an egg", "我吃了一顆蛋")]
        assert [r.text for r in replies] == [worded(each, "outage.away.failed") for each in ("en", "zh-TW")]
        server.start()
        assert await eggs_today(say, app) == 1
        async with app.leases.hold("held as it stopped") as is_free:
            assert is_free
        assert told(caplog.text, "away") == (1, 1) and len(caplog.records) == 2

        other_program = await asyncpg.connect(url)
        await other_program.execute("BEGIN; LOCK TABLE diary_entries IN EXCLUSIVE MODE")
        assert (await say("I had an egg", to=app)).text == worded("en", "outage.locked.failed")
        await other_program.close()
        assert not (await say("I had an egg", to=app)).failed
        await app.database.close()


@pytest.fixture
async def api():
    async with bot_api() as api:
        yield api


@pytest.fixture
async def model():
    async with model_server() as model:
        yield model


@pytest.fixture
def service(tmp_path, shared_cache, api, model):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/cache").symlink_to(shared_cache)
    settings = {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url, "AI_API_URL": model.url}
    return lambda: serving(tmp_path / "log", DIETBOT_VISION="0", **settings)


async def answer(api, text, **fields):
    before = len(api.sent)
    api.write(text, **fields)
    await api.until(lambda: len(api.sent) > before, 90)
    return api.sent[-1].text


@pytest.mark.slow
async def test_a_service_outlives_a_full_disk_and_finishes_its_turns_on_sigterm(
    service, api, model, tmp_path
):
    log = tmp_path / "log"
    async with service() as (http, process):
        await answer(api, "I had a banana")
        await answer(api, "/language 中文", user=BOB)
        # No file may now grow, or be written past here. The database's are longer, and the log is not.
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (20_000, resource.RLIM_INFINITY))
        assert await answer(api, "I had 2 eggs") == worded("en", "outage.full.failed")
        assert await answer(api, "I had 2 eggs", user=BOB) == worded("zh-TW", "outage.full.failed")
        assert (await (await http.get("/ready")).json())["outage"] == "full"
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await answer(api, "I had 2 eggs")
        today = await answer(api, "/today")
        assert (today.count("Egg"), today.count("Banana")) == (1, 1)
        assert told(log.read_text(), "full") == (1, 1) and "Traceback" not in log.read_text()

        model.requests.clear()
        model.default = [released := asyncio.Event(), "Keep salt under 5 g a day [1]."]
        on_the_page = await http.post(
            "/api/chat", json={"thread_id": "t", "message": "how much sugar a day?"}
        )
        api.write(SALT)
        await until(lambda: len(model.requests) == 2, 90)
        process.terminate()
        await asyncio.sleep(0.5)
        released.set()
        assert events(await on_the_page.text())[-1]["type"] == "done"
        assert await process.wait() == 0
    assert "Keep salt under 5 g" in api.sent[-1].text


@pytest.mark.slow
async def test_polled_messages_outlive_a_kill_and_take_effect_once_in_order(service, api, model):
    model.replies, model.default = [HANG], "Keep salt under 5 g a day [1]."
    async with service():
        updates = [api.write(text) for text in (SALT, "I had 2 eggs", "actually 3 eggs")]
        await api.until(lambda: all(map(api.confirmed, updates)), 90)
        await model.asked.wait()
    assert not api.sent
    async with service():
        await api.until(lambda: len(api.sent) == 3, 90)
        today = await answer(api, "/today")
    assert "Keep salt under 5 g" in api.sent[0].text
    assert today.count("Egg") == 1 and "(150 g)" in today


@pytest.mark.slow
async def test_a_newer_database_is_refused_and_not_a_byte_of_it_changes(tmp_path):
    file = tmp_path / database.SQLITE_FILE
    with closing(sqlite3.connect(file)) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    with pytest.raises(AssertionError, match="newer dietbot"):
        await dietbot("serve", DIETBOT_HOME=str(tmp_path))
    assert file.read_bytes() == before
