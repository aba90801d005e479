"""Start the worker process and talk to it."""

import asyncio
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from bot.errors import SetupError
from bot.settings import Settings
from bot.vision.worker import LENGTH_BYTES, framed

# -P keeps the current folder off the import path.
COMMAND = (sys.executable, "-P", "-m", "bot.vision.worker")


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @classmethod
    async def start(cls, settings: Settings, niceness: int) -> Self:
        root = str(Path(__file__).parents[2])
        environment = os.environ | {
            "OPENBLAS_NUM_THREADS": "1",  # its idle threads spin, and would slow the models
            "PYTHONPATH": os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), root))),
        }
        pipe, arguments = (
            asyncio.subprocess.PIPE,
            (*COMMAND, settings.log_level, settings.log_format, str(niceness)),
        )
        return cls(await asyncio.create_subprocess_exec(*arguments, stdin=pipe, stdout=pipe, env=environment))

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    async def ask(self, request: object, patience_s: float | None = None) -> Any:
        """One at a time. Raises SetupError."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            async with asyncio.timeout(patience_s):
                requests.write(await asyncio.to_thread(framed, request))
                await requests.drain()
                size = int.from_bytes(await answers.readexactly(LENGTH_BYTES))
                answer = pickle.loads(await answers.readexactly(size))
        except TimeoutError:
            await self.stop()
            raise SetupError(f"The photo models gave no answer in {patience_s:g} seconds.") from None
        except (asyncio.IncompleteReadError, ConnectionError):
            await self.stop()
            raise SetupError("The photo models stopped. The machine may be short of memory.") from None
        if isinstance(answer, SetupError):
            raise answer
        return answer

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.communicate()
