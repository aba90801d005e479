import asyncio
from datetime import timedelta

import pytest
import yaml
from sqlalchemy import func, select

from bot.errors import SetupError
from bot.messages import Incoming
from bot.storage.tables.photos import photo_consents, photo_meals, photos
from tests.standins.vision import attached, picture


async def counts(app):
    tables = (photos, photo_meals, photo_consents)
    return [(await app.database.look_up(select(func.count()).select_from(t)))[0][0] for t in tables]


@pytest.mark.slow
async def test_a_photo_is_kept_as_long_as_the_setting_says_and_its_record_stays(me, start):
    await me.show()
    [sweep] = me.app.album.jobs
    me.now += timedelta(days=29)
    assert await sweep.run() == 0 and await me.app.album.photo(me.id, 1)
    me.now += timedelta(days=2)
    assert await me.app.album.photo(me.id, 1) is None
    assert await sweep.run() == 1 and await counts(me.app) == [0, 1, 0]
    me.use(await start(photos={"keep_days": 0}))
    await me.show()
    assert me.reply.files and await counts(me.app) == [0, 2, 0]
    assert "Logged" in await me.press("Log it")


@pytest.mark.slow
async def test_a_member_deletes_their_photos_or_is_forgotten(me):
    await me.show()
    await me.say("yes", "/photos delete")
    assert await counts(me.app) == [1, 1, 0]
    await me.press("Yes, delete them all")
    assert await counts(me.app) == [0, 0, 0] and len(await me.entries()) == 1
    await me.show()
    await me.say("/照片 分享")
    assert await counts(me.app) == [1, 1, 1]
    await me.say("/forget", "yes")
    assert await counts(me.app) == [0, 0, 0]


@pytest.mark.slow
async def test_only_photos_that_are_vouched_for_and_shared_are_exported(me, tmp_path):
    album = me.app.album
    for colour, words in {
        "red": ["2 is tofu"],
        "blue": [],
        "green": ["yes", "change the cabbage to spinach"],
    }.items():
        await me.show("", attached(picture(colour)))
        await me.say("/today", *words)
    assert await album.export(tmp_path / "none") == 0
    await me.say("/photos share")
    folder = tmp_path / "set"
    assert await album.export(folder) == 1
    names = yaml.safe_load((folder / "data.yaml").read_text())["names"]
    [image], [labels] = folder.glob("images/*/*"), folder.glob("labels/*/*")
    rows = [row.split() for row in labels.read_text().splitlines()]
    assert image.stem == labels.stem and [names[int(row[0])] for row in rows][:2] == ["white rice", "tofu"]
    assert list(map(float, rows[0][1:])) == [0.15, 0.225, 0.3, 0.45]
    with pytest.raises(SetupError, match="not empty"):
        await album.export(folder)
    await me.press("Stop sharing")
    assert await album.export(tmp_path / "later") == 0


@pytest.mark.postgres
async def test_two_processes_share_a_photo_and_log_it_once(postgres, me, start, tmp_path):
    first, second = [await start(database_url=postgres) for _ in range(2)]
    me.use(first)
    await me.show("no sausage")
    me.use(second)
    await me.say("/photos share", "2 is tofu")
    press = Incoming("terminal", "1", "chat", button=me.buttons["Log it"])
    await asyncio.gather(first.assistant.handle(press), second.assistant.handle(press))
    assert len(await me.entries()) == 1 and await first.album.export(tmp_path / "set") == 1
    me.now += timedelta(days=31)
    assert await first.album.sweep() == 1 and await counts(second) == [0, 1, 1]
