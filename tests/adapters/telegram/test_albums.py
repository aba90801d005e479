import asyncio

import pytest

from bot.adapters.telegram import albums
from bot.errors import DownloadError
from tests.standins.telegram import BOB, GROUP


async def contents(message):
    return [await file.read() for file in message.attachments]


async def test_an_album_is_one_turn_with_its_caption(api, core):
    for name, caption in [("rice", None), ("fish", "my lunch"), ("soup", None)]:
        api.photo(name, name.encode(), media_group_id="1", caption=caption)
        await asyncio.sleep(0.2)
    await api.until(lambda: api.sent)
    [asked] = core.asked
    assert (asked.text, await contents(asked)) == ("my lunch", [b"rice", b"fish", b"soup"])


async def test_in_a_group_one_caption_addresses_its_whole_album_and_no_other(api, core, monkeypatch):
    monkeypatch.setattr(albums, "QUIET_S", 0.05)
    api.photo("cat", chat=GROUP, user=BOB, media_group_id="2", caption="my cat")
    api.photo("rice", b"rice", chat=GROUP, media_group_id="1")
    api.photo("dog", chat=GROUP, user=BOB, media_group_id="2")
    api.photo("fish", b"fish", chat=GROUP, media_group_id="1", caption="@Diet_Bot 午餐")
    await api.until(lambda: api.sent)
    [asked] = core.asked
    assert (asked.text, await contents(asked)) == ("午餐", [b"rice", b"fish"])


async def test_words_after_an_album_do_not_overtake_it(api, core):
    api.photo("rice", media_group_id="1")
    api.photo("fish", media_group_id="1")
    api.write("half the rice")
    await api.until(lambda: len(api.sent) == 2)
    assert [(asked.text, len(asked.attachments)) for asked in core.asked] == [("", 2), ("half the rice", 0)]


async def test_stopping_answers_an_album_that_is_being_gathered(chat, api, monkeypatch):
    monkeypatch.setattr(albums, "QUIET_S", 0.2)
    update = api.photo("rice", media_group_id="1")
    await api.until(lambda: api.confirmed(update))
    await chat.stop()
    assert len(api.sent) == 1


async def test_a_photo_sent_as_a_file_is_known_by_name_and_refused_by_size(chat, api, core):
    file = {"file_id": "f", "file_unique_id": "f", "file_name": "IMG_1.HEIC", "file_size": 30_000_000}
    await chat.answers(api.write(document=file))
    [photo] = core.asked[0].attachments
    assert (photo.media_type, photo.size_bytes) == ("image/heic", 30_000_000)
    with pytest.raises(DownloadError, match=r"30\.0 MB.*20 MB"):
        await photo.read()
    assert not api.requests("getFile")
