"""What the benchmarks of a running service share."""

import asyncio
import json
import os
import platform
import random
import subprocess
import sys
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO

import aiohttp
import psutil

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
QUESTIONS = (ROOT / "benchmarks/questions/development.jsonl", SHARED / "eval/everyday.jsonl")
DIETBOT = [sys.executable, "-m", "bot"]
UNLIMITED = (
    "DIETBOT_MESSAGES_PER_MINUTE",
    "DIETBOT_REGISTRATIONS_PER_HOUR",
    "DIETBOT_USER_DAILY_TOKENS",
    "DIETBOT_DAILY_TOKENS",
)

Headers = dict[str, str]


def hardware() -> str:
    return f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def report(name: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{name}: {figure} (target: {target}; {'met' if is_met else 'MISSED'})", flush=True)


def questions() -> list[str]:
    lines = [line for file in QUESTIONS if file.exists() for line in file.read_text("utf-8").splitlines()]
    return random.Random(0).sample([json.loads(line)["question"] for line in lines], len(lines))


def environment(home: Path | str, **variables: str) -> dict[str, str]:
    own = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "DIETBOT_HOME": str(home)}
    alone = {"DIETBOT_OFFLINE": "1", "MOHW_NEWS_SYNC_ENABLED": "0", "DIETBOT_VISION": "0", "PORT": "0"}
    return own | alone | dict.fromkeys(UNLIMITED, str(10**12)) | variables


def add_documents(home: Path, pdfs: Path) -> int:
    def dietbot(*arguments: str) -> list[bytes]:
        done = subprocess.run([*DIETBOT, *arguments], env=environment(home), cwd=home, capture_output=True)
        if done.returncode:
            sys.exit(done.stderr.decode())
        return done.stdout.splitlines()

    if not any(pdfs.glob("*.pdf")):
        print(f"There are no PDFs in {pdfs}, so the figures may not be comparable with the targets.")
        return 0
    dietbot("kb", "add", str(pdfs))
    return len(list(pdfs.glob("*.pdf")))


@asynccontextmanager
async def serving(
    home: Path, program: Sequence[str] = DIETBOT, log: IO[bytes] | None = None, **variables: str
) -> AsyncIterator[tuple[aiohttp.ClientSession, psutil.Process]]:
    """A client of a real `dietbot serve`, and its process."""
    process = await asyncio.create_subprocess_exec(
        *program, "serve", env=environment(home, **variables), cwd=home, stdout=subprocess.PIPE, stderr=log
    )
    try:
        await process.stdout.readuntil(b"Chat page: ")
        url = (await process.stdout.readline()).decode().split()[0]
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(url, connector=connector, raise_for_status=True) as http:
            yield http, psutil.Process(process.pid)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


async def register(http: aiohttp.ClientSession) -> Headers:
    account = {"email": f"{uuid.uuid4().hex}@example.org", "password": uuid.uuid4().hex}
    async with http.post("/api/auth/register", json=account) as response:
        return {"Authorization": f"Bearer {(await response.json())['token']}"}
