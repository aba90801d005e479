"""The service and its real worker process, around a reader that needs no model."""

import json
import os
import sys

import numpy as np
import pytest
from PIL import Image

from bot.errors import SetupError
from bot.settings import Settings
from bot.vision import process, service
from bot.vision.lessons import Lessons, write_lessons
from bot.vision.process import COMMAND, Worker

pytestmark = pytest.mark.slow

# A picture's width says what to do.
WORKER = """
import os, sys, time
from bot.errors import SetupError
from bot.vision.portions import Found, Reading
from bot.vision.worker import serve

class Reader:
    def __init__(self, setup):
        if setup.namer == "absent":
            raise SetupError(f"No model in process {os.getpid()}.")
        self.rice = setup.menu.meaning("white rice")[0]

    def describe(self):
        return str(os.getpid())

    def read(self, images):
        {1: lambda: 1 / 0, 2: lambda: os._exit(1), 3: lambda: time.sleep(60)}.get(images[0].width, int)()
        return [Reading((Found((0, 0, 1, 1), 100, ((self.rice, 1),)),)) for _ in images]

serve(sys.stdin.buffer, sys.stdout.buffer, Reader)
"""
FAULTY, FATAL, ENDLESS, RICE = (Image.new("RGB", (width, 8)) for width in (1, 2, 3, 8))


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    monkeypatch.setattr(process, "COMMAND", (sys.executable, "-c", WORKER))
    monkeypatch.setattr(service, "is_installed", lambda: True)


async def test_the_models_load_once_and_again_only_after_a_crash_a_hang_or_training(start, monkeypatch):
    app = await start(vision={"enabled": True})
    vision, seen = app.vision, []

    async def is_new_process():
        [plate] = await vision.analyse([RICE])
        assert plate.sightings[0].guesses[0].label == "white rice"
        seen.append(await vision.check())
        return seen[-1] not in seen[:-1]

    assert [await is_new_process(), await is_new_process()] == [True, False]
    with pytest.raises(SetupError, match="ZeroDivisionError"):
        await vision.analyse([FAULTY])
    assert not await is_new_process()
    with pytest.raises(SetupError, match="stopped"):
        await vision.analyse([FATAL])
    assert await is_new_process()
    with monkeypatch.context() as patch, pytest.raises(SetupError, match="no answer"):
        patch.setattr(service, "_PATIENCE_S", 0.1)
        await vision.analyse([ENDLESS])
    assert await is_new_process()
    write_lessons(app.settings.home, Lessons("model", (), np.eye(1), np.eye(1)))
    assert await is_new_process()
    await vision.close()
    for pid in seen:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


async def test_models_that_cannot_load_are_reported_and_not_tried_for_every_photo(start, caplog):
    vision = (await start(vision={"enabled": True, "namer": "absent"})).vision
    await vision.warm_up()
    with pytest.raises(SetupError, match="No model in process") as failure:
        await vision.analyse([RICE])
    assert str(failure.value) in caplog.text


async def test_the_worker_logs_in_the_format_of_the_service(monkeypatch, capfd):
    monkeypatch.setattr(process, "COMMAND", COMMAND)
    worker = await Worker.start(Settings(log_format="json"), 0)
    with pytest.raises(SetupError, match="AttributeError"):
        await worker.ask("not a Setup")
    await worker.stop()
    assert json.loads(capfd.readouterr().err)["error"] == "AttributeError"
