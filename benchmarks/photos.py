"""Time and score photo analysis. Needs the vision extra, and the development photos in ../shared.

python -m benchmarks.photos speed [--weights FILE]
python -m benchmarks.photos untrained [--weights FILE]
python -m benchmarks.photos trained [--weights FILE]
"""

import argparse
import asyncio
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import count, cycle
from pathlib import Path

from benchmarks.common import DIETBOT, SHARED, hardware
from bot.app import App, open_app
from bot.messages import Attachment, Incoming
from bot.settings import ENVIRONMENT, Settings
from bot.vision.detector import Detector
from bot.vision.files import read_photo
from bot.vision.runtime import prepare, usable_cores

BUFFET = SHARED / "photos" / "tw_buffet"
COLD_RUNS, TIMED_PHOTOS, QUEUED_PHOTOS = 3, 20, 12
PAUSE_S = 0.05  # between text messages
TEXTS = (
    "how much salt a day is too much?",
    "how much protein is in an egg?",
    "每天要吃多少蔬菜？",
    "一碗白飯有多少熱量？",
)
# Load the weights, predict with augmentation, and exit.
NEW_PROCESS = "import sys; from ultralytics import YOLO; YOLO(sys.argv[1]).predict(sys.argv[2], augment=True)"

_members = map(str, count())


def spread(seconds: Sequence[float]) -> str:
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {1000 * statistics.median(seconds):,.1f} ms, p95 {1000 * p95:,.1f} ms, n={len(seconds)}"


def time_detection(weights: Path, photos: Sequence[Path], settings: Settings) -> None:
    """Both sides start from the file."""
    prepare(settings.cache_folder, usable_cores())
    detector = Detector(weights, "cpu", settings.vision.detector_pixels, usable_cores())
    cold, warm = [], []
    for photo in photos[:COLD_RUNS]:
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", NEW_PROCESS, weights, photo], check=True)
        cold.append(time.perf_counter() - started)
    for photo in photos:
        started = time.perf_counter()
        detector.detect([read_photo(photo)])
        warm.append(time.perf_counter() - started)
    print(f"detection, a new process: {spread(cold)}")
    print(f"detection, warm:          {spread(warm)}")
    print(f"  {statistics.median(cold) / statistics.median(warm):.0f} times as fast")


async def turn_s(app: App, text: str = "", photo: Path | None = None, due: float | None = None) -> float:
    """Timed from when the message was due, so that a blocked event loop counts."""
    started, member = due or time.perf_counter(), next(_members)
    files = (Attachment(lambda: asyncio.to_thread(photo.read_bytes), "image/jpeg"),) if photo else ()
    reply = await app.assistant.handle(Incoming("telegram", member, member, text=text, attachments=files))
    assert reply and not reply.failed and (reply.files or not photo), reply
    return time.perf_counter() - started


async def texts_during(app: App, work: asyncio.Future) -> list[float]:
    times = []
    for text in cycle(TEXTS):
        due = time.perf_counter() + PAUSE_S
        await asyncio.sleep(PAUSE_S)
        if work.done():
            break
        times.append(await turn_s(app, text, due=due))
    await work
    return times


async def time_turns(photos: Sequence[Path], settings: Settings) -> None:
    async with open_app(settings) as app:
        print(f"models: {await app.vision.check()}")
        await turn_s(app, photo=photos[0])
        for text in TEXTS:
            await turn_s(app, text)
        print(f"photo to outlined reply:  {spread([await turn_s(app, photo=photo) for photo in photos])}")
        idle = await texts_during(app, asyncio.ensure_future(asyncio.sleep(10)))
        queue = asyncio.gather(*(turn_s(app, photo=photo) for photo in photos[:QUEUED_PHOTOS]))
        busy = await texts_during(app, queue)
    print(f"text reply, idle:         {spread(idle)}")
    print(f"text reply, photos queued: {spread(busy)}")
    print(f"  {statistics.median(busy) / statistics.median(idle):.2f} times as long")
    print(f"{QUEUED_PHOTOS} photos at once: the last is answered after {max(queue.result()):.1f} s")


def speed(home: str, weights: Path) -> None:
    vision = {"detector": str(weights), "device": "cpu"}
    settings = Settings.model_validate({"home": home, "offline": True, "vision": vision})
    photos = sorted((BUFFET / "images" / "val").iterdir())[::2][:TIMED_PHOTOS]
    asyncio.run(time_turns(photos, settings))
    time_detection(weights, photos, settings)


def _cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def score(home: str, weights: Path, *, trains: bool) -> None:
    own = {"DIETBOT_HOME": home, "DIETBOT_OFFLINE": "1", "YOLO_MODEL": str(weights)}
    environment = {name: value for name, value in os.environ.items() if name not in ENVIRONMENT} | own
    if trains:
        started, used = time.perf_counter(), _cpu_s()
        subprocess.run([*DIETBOT, "vision", "train", BUFFET], env=environment, check=True)
        print(
            f"training: {time.perf_counter() - started:.0f} s, {_cpu_s() - used:.0f} CPU seconds", flush=True
        )
    scorer = [sys.executable, SHARED / "eval" / "score_photos.py", "--", *DIETBOT, "photo", "--json"]
    subprocess.run(scorer, env=environment, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("speed", "untrained", "trained"))
    parser.add_argument("--weights", type=Path, default=SHARED / "photos" / "yolov8n-dequant.pt")
    options = parser.parse_args()
    if not BUFFET.is_dir():
        parser.error(f"there is no {BUFFET}")
    print(hardware(), flush=True)
    with tempfile.TemporaryDirectory() as home:
        if options.what == "speed":
            speed(home, options.weights)
        else:
            score(home, options.weights, trains=options.what == "trained")


if __name__ == "__main__":
    main()
