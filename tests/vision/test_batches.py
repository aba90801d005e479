import asyncio

import pytest

from bot.vision.batches import Batches
from bot.vision.model import BusyError
from tests.standins.waiting import until


class Work:
    """Doubles numbers, once it is let go. A zero spoils its batch."""

    def __init__(self):
        self.batches, self.gate = [], asyncio.Event()

    async def __call__(self, numbers):
        self.batches.append(numbers)
        await self.gate.wait()
        if 0 in numbers:
            raise ZeroDivisionError
        return [2 * number for number in numbers]


@pytest.fixture
def work():
    return Work()


@pytest.fixture
async def queue(work):
    yield (queue := Batches(work, limit=6, size=3))
    await queue.close()


async def submitted(queue, *numbers):
    task = asyncio.create_task(queue.submit(numbers))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    return task


async def test_what_waits_is_batched_and_each_sender_gets_their_own(queue, work):
    tasks = [await submitted(queue, *numbers) for numbers in ([1], [2], [3, 4, 5], [6])]
    work.gate.set()
    assert await asyncio.gather(*tasks) == [[2], [4], [6, 8, 10], [12]]
    assert work.batches == [[1], [2, 3, 4], [5, 6]]
    assert queue.held == 0


async def test_a_full_queue_refuses_a_whole_album_and_an_idle_one_takes_any(queue, work):
    first = await submitted(queue, 1, 2, 3, 4, 5)
    with pytest.raises(BusyError):
        await queue.submit([6, 7])
    assert queue.held == 5
    work.gate.set()
    await first
    assert len(await queue.submit(range(1, 11))) == 10


async def test_a_failed_batch_spares_the_next(queue, work):
    spoiled, sound = await submitted(queue, 0), await submitted(queue, 1)
    work.gate.set()
    with pytest.raises(ZeroDivisionError):
        await spoiled
    assert await sound == [2]


async def test_a_sender_who_leaves_frees_their_place_and_costs_no_work(queue, work):
    first, leaver, last = [await submitted(queue, number) for number in (1, 2, 3)]
    leaver.cancel()
    await until(lambda: queue.held == 2)
    work.gate.set()
    assert await asyncio.gather(first, last) == [[2], [6]]
    assert work.batches == [[1], [3]]


async def test_closing_leaves_nobody_waiting(queue):
    tasks = [await submitted(queue, number) for number in (1, 2)]
    await queue.close()
    await asyncio.wait(tasks, timeout=5)
    assert all(task.cancelled() for task in tasks)
