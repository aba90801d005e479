import asyncio
from datetime import timedelta

import pytest

from bot.storage import inbox
from bot.storage.inbox import Arrival, Inbox

RICE, FISH = Arrival("1", "album", "mei", "rice"), Arrival("2", "album", "mei", "fish")


@pytest.mark.postgres
async def test_two_processes_take_each_batch_once(postgres, start, monkeypatch):
    boxes = [Inbox((await start(database_url=postgres)).database, "telegram") for _ in range(2)]
    [[first]] = filter(None, await asyncio.gather(*(box.add([RICE]) for box in boxes)))
    [last] = await boxes[1].add([FISH])
    assert await boxes[0].take_batch(first) == []
    taken = await asyncio.gather(*(box.take_batch(last) for box in boxes))
    assert sorted([event.payload for event in events] for events in taken) == [[], ["rice", "fish"]]

    with monkeypatch.context() as patch:
        patch.setattr(inbox, "HOLD", timedelta())
        await boxes[0].renew([first.id, last.id])
    assert sorted(map(len, await asyncio.gather(*(box.take_lapsed() for box in boxes)))) == [0, 2]
    await boxes[0].finish([first.id, last.id])
    assert await boxes[1].add([RICE]) == []
