"""Load a real `dietbot serve` with chats, and print each figure beside its target. Needs the dev extra.

python -m benchmarks.web [--home FOLDER] [--seconds 15] [--streams 500]

The guideline PDFs are added first, unless the home has them. The clients and the stand-in model run in
this process, on the same cores as the service.
"""

import argparse
import asyncio
import itertools
import json
import re
import statistics
import tempfile
import time
import uuid
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import psutil
from aiohttp import web

from benchmarks.common import SHARED, Headers, add_documents, hardware, questions, register, report, serving

CHATS = 20
TURNS_A_ROOM = 5
SINGLE_CHATS = 100
HOLD_S = 5


class Model:
    """Streams the evidence back at once, as a model that keeps to it would, unless it is held."""

    def __init__(self) -> None:
        self.url, self.calls = "", 0
        self.released = asyncio.Event()
        self.released.set()

    async def complete(self, request: web.Request) -> web.Response:
        body = await request.json()
        self.calls += 1
        await self.released.wait()
        asked = next(str(m["content"]) for m in reversed(body["messages"]) if m["role"] == "user")
        evidence = re.search(r"^Evidence:\n(.+?\[\d+\])", asked, re.MULTILINE | re.DOTALL)
        text = evidence[1] if evidence else "好的。" if re.search("[一-鿿]", asked[-40:]) else "I cannot say."
        answer = {
            "id": "1",
            "model": body["model"],
            "usage": {"prompt_tokens": 500, "completion_tokens": 50, "total_tokens": 550},
        }
        if not body.get("stream"):
            choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            return web.json_response(answer | {"choices": [choice]})
        size = len(text) // 8 + 1
        deltas = [{"role": "assistant", "content": text[at : at + size]} for at in range(0, len(text), size)]
        chunks = [{"id": "1", "choices": [{"index": 0, "delta": delta}]} for delta in deltas]
        chunks.append(answer | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
        stream = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
        return web.Response(text=stream, content_type="text/event-stream")


@asynccontextmanager
async def stand_in_model() -> AsyncIterator[Model]:
    model, application = Model(), web.Application()
    application.router.add_post("/v1/chat/completions", model.complete)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        model.url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
        yield model
    finally:
        await runner.cleanup()


class Service:
    def __init__(self, http: aiohttp.ClientSession, process: psutil.Process) -> None:
        self.http, self.process = http, process
        self.members: list[Headers] = []
        self.open_streams = 0

    async def chat(self, member: Headers, room: str, text: str) -> tuple[float, bool]:
        """Milliseconds to the first event, and whether the last was `done`."""
        started, body = time.perf_counter(), {"thread_id": room, "message": text}
        async with self.http.post("/api/chat", json=body, headers=member) as response:
            await response.content.readuntil(b"\n\n")
            first_ms = 1000 * (time.perf_counter() - started)
            self.open_streams += 1
            try:
                return first_ms, b"event: done\n" in await response.content.read()
            finally:
                self.open_streams -= 1

    async def keep_chatting(self, member: Headers, texts: Iterator[str], until: float) -> list[bool]:
        ended = []
        for number, text in enumerate(texts):
            if number % TURNS_A_ROOM == 0:
                room = uuid.uuid4().hex
            ended.append((await self.chat(member, room, text))[1])
            if time.perf_counter() > until:
                break
        return ended

    async def load(self, texts: Iterator[str], seconds: float) -> list[bool]:
        until = time.perf_counter() + seconds
        chats = await asyncio.gather(*(self.keep_chatting(member, texts, until) for member in self.members))
        return list(itertools.chain(*chats))

    def cpu_s(self) -> float:
        return sum(self.process.cpu_times()[:2])


@asynccontextmanager
async def running(home: Path, **variables: str) -> AsyncIterator[Service]:
    async with serving(home, **variables) as (http, process):
        service = Service(http, process)
        service.members = [await register(http) for _ in range(CHATS)]
        await service.load(iter(questions()), 60)  # to warm up
        yield service


async def throughput(service: Service, name: str, seconds: float, target: int) -> int:
    started, cpu_s = time.perf_counter(), service.cpu_s()
    ended = await service.load(itertools.cycle(questions()), seconds)
    rate, cpu_ms = sum(ended) / (time.perf_counter() - started), 1000 * (service.cpu_s() - cpu_s) / len(ended)
    figure = (
        f"{rate:.0f} turns a second, {cpu_ms:.1f} ms of CPU each, {ended.count(False)} of {len(ended)} failed"
    )
    report(f"{CHATS} chats, {name}", figure, f"{target} or more", rate >= target and all(ended))
    return len(ended)


async def first_event(service: Service) -> None:
    texts = questions()[:SINGLE_CHATS]
    times = [(await service.chat(service.members[0], uuid.uuid4().hex, text))[0] for text in texts]
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    report("First event, one chat", f"median {median:.1f} ms, p95 {p95:.1f} ms", "under 10 ms", p95 < 10)


async def open_streams(service: Service, model: Model, count: int) -> None:
    """The model keeps silent until all of them have been open for a while."""
    model.released.clear()
    # What the others have told of themselves could get them an answer that needs no model.
    newcomers = [await register(service.http) for _ in range(CHATS)]
    members = itertools.islice(itertools.cycle(newcomers), count)
    turns = (service.chat(member, uuid.uuid4().hex, "how much salt a day is too much?") for member in members)
    results, deadline = asyncio.gather(*turns, return_exceptions=True), time.perf_counter() + 30
    while service.open_streams < count and time.perf_counter() < deadline and not results.done():
        await asyncio.sleep(0.1)
    await asyncio.sleep(HOLD_S)
    held, megabytes = service.open_streams, service.process.memory_info().rss / 1e6
    model.released.set()
    failed = sum(isinstance(result, BaseException) or not result[1] for result in await results)
    figure = f"{held} held for {HOLD_S} s in {megabytes:.0f} MB, {failed} failed"
    report("Open streams", figure, "500 without error", held >= 500 and not failed)


async def measure(home: Path, seconds: float, streams: int) -> None:
    async with running(home) as service:
        await throughput(service, "no model", seconds, 100)
        await first_event(service)
    async with stand_in_model() as model, running(home, AI_API_URL=model.url) as service:
        model.calls = 0
        turns = await throughput(service, "instant model", seconds, 60)
        print(f"Model calls a turn: {model.calls / turns:.2f}")
        await open_streams(service, model, streams)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--home", type=Path, help="a scratch data folder to reuse; it gains accounts and chats"
    )
    parser.add_argument("--pdfs", type=Path, default=SHARED / "guidelines/pdf")
    parser.add_argument("--seconds", type=float, default=15, help="of load, with each kind of model")
    parser.add_argument("--streams", type=int, default=500)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = (options.home or Path(scratch)).resolve()
        home.mkdir(parents=True, exist_ok=True)
        loaded = add_documents(home, options.pdfs.resolve())
        print(hardware())
        print(f"{loaded} PDFs, {len(questions())} different questions", flush=True)
        asyncio.run(measure(home, options.seconds, options.streams))


if __name__ == "__main__":
    main()
