"""`dietbot serve` as a process of its own."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.standins.postgres import free_port

ROOT = Path(__file__).parents[2]


async def dietbot(*arguments, **environment):
    """Run a command to its end, and give what it printed."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *arguments, cwd=ROOT, env=os.environ | environment, stdout=-1, stderr=-2
    )
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    return output


async def until_ready(http, process):
    async with asyncio.timeout(90):
        while process.returncode is None:
            with suppress(aiohttp.ClientError):
                if (await http.get("/ready")).status == 200:
                    return
            await asyncio.sleep(0.05)
    raise AssertionError(f"the service ended with {process.returncode}")


@asynccontextmanager
async def serving(log, **environment):
    """Gives an HTTP client of the service, and its process. What it prints goes to the file `log`."""
    port = free_port()
    with log.open("ab") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "serve"),
            cwd=ROOT,
            env=os.environ | {"PORT": str(port)} | environment,
            stdout=output,
            stderr=output,
        )
    try:
        async with aiohttp.ClientSession(
            f"http://127.0.0.1:{port}", headers={"Cookie": "dietbot_guest=a"}
        ) as http:
            await until_ready(http, process)
            yield http, process
    finally:
        with suppress(ProcessLookupError):
            process.send_signal(signal.SIGKILL)
        await process.wait()
