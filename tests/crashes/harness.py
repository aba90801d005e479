"""Kill a process with SIGKILL at seeded random moments, and check its SQLite database afterwards.

    python -m tests.crashes.harness [--kills 200] [--seed 0] [--only WORKLOAD] [--sabotage]

Half of the kills come at a random time in a random step, and half just after a random statement that writes.
An undisturbed run gives the state after each step. After a kill the database must hold the state that was
last confirmed or the next one, or whole items of the next where a step stores several. The steps after
it are then sent again, with the last confirmed one where a platform could repeat that, and must end in the
undisturbed run's last state.
"""

import argparse
import asyncio
import itertools
import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine, event

from bot.retrieval.documents import intake
from bot.storage import sqlite, units
from bot.storage.database import SQLITE_FILE
from tests.crashes.workloads import WORKLOADS, Workload

WRITES = ("INSERT", "UPDATE", "DELETE", "CREATE", "ALTER", "DROP")


def state(home, workload):
    """Every table and row, less the times of day, unless the workload names its items."""
    with closing(sqlite3.connect(home / SQLITE_FILE)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the file is damaged"
        assert not database.execute("PRAGMA foreign_key_check").fetchall(), "a row has lost its parent"
        if workload.items:
            return Counter(database.execute(workload.items))
        rows = Counter(database.execute("SELECT type, name FROM sqlite_master"))
        for table in [name for kind, name in rows if kind == "table"]:
            columns = database.execute(f'PRAGMA table_info("{table}")')
            names = ", ".join(f'"{name}"' for _, name, kind, *_ in columns if kind != "DATETIME")
            rows.update((table, *row) for row in database.execute(f'SELECT {names} FROM "{table}"'))
        return rows


async def work(workload, home, first=0, confirm=lambda: None):
    async with workload.steps(home) as steps:
        confirm()
        for step in steps[first:]:
            await step()
            confirm()


@contextmanager
def after_each_write(act):
    def heard(_connection, _cursor, statement, *_):
        if statement.split()[0] in WRITES and "leases" not in statement:
            act()

    event.listen(Engine, "after_cursor_execute", heard)
    try:
        yield
    finally:
        event.remove(Engine, "after_cursor_execute", heard)


@contextmanager
def child(workload, home, fatal_write=None):
    """Gives a pipe with a byte for its start and for each confirmation, and a way to kill it."""
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        writes = itertools.count()
        try:
            with after_each_write(
                lambda: next(writes) == fatal_write and signal.raise_signal(signal.SIGKILL)
            ):
                asyncio.run(work(workload, home, confirm=lambda: os.write(writing, b".")))
        except Exception:
            traceback.print_exc()
            os.write(writing, b"!")
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with open(reading, "rb", buffering=0) as pipe:  # noqa: PTH123
            yield pipe, lambda: os.kill(pid, signal.SIGKILL)
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


class Trial:
    def __init__(self, workload: Workload, scratch: Path):
        self._workload, self._start, self._home = workload, scratch / "start", scratch / "home"
        self._start.mkdir(parents=True)
        asyncio.run(workload.set_up(self._start))
        self._states = []
        home, writes = self._afresh(), itertools.count()
        with after_each_write(writes.__next__):
            asyncio.run(work(workload, home, confirm=lambda: self._states.append(state(home, workload))))
        self._writes = next(writes)
        assert all(map(Counter.__ne__, self._states, self._states[1:])), "a step stored nothing"
        if (home / "cache").exists():
            shutil.copytree(home / "cache", self._start / "cache")
        with child(workload, self._afresh()) as (pipe, _):
            times = [time.perf_counter() for _ in iter(lambda: pipe.read(1), b"")]
        self._seconds = list(map(float.__sub__, times[1:], times))

    def _afresh(self):
        shutil.rmtree(self._home, ignore_errors=True)
        return shutil.copytree(self._start, self._home)

    def _kill_in_time(self, home, chance):
        step = chance.randrange(len(self._seconds))
        with child(self._workload, home) as (pipe, kill):
            heard = b"".join(pipe.read(1) for _ in range(step + 1))
            time.sleep(chance.uniform(0, self._seconds[step]))
            kill()
            return heard + pipe.read()

    def _kill_in_a_write(self, home, chance):
        with child(self._workload, home, chance.randrange(self._writes)) as (pipe, _):
            return pipe.read()

    def kill(self, chance, *, in_a_write):
        """Where the kill fell, or None if it came too late. A fault is an AssertionError."""
        home = self._afresh()
        heard = (self._kill_in_a_write if in_a_write else self._kill_in_time)(home, chance)
        assert b"!" not in heard, "the process failed by itself"
        confirmed = len(heard) - 1
        if confirmed == len(self._seconds):
            return None
        found, (before, after) = state(home, self._workload), self._states[confirmed : confirmed + 2]
        is_whole = before <= found <= after if self._workload.items else found in (before, after)
        assert is_whole, f"lost or in part after step {confirmed}: {_differences(found, before)}"
        first = max(confirmed - 1, 0) if self._workload.comes_again else confirmed
        asyncio.run(work(self._workload, home, first))
        last = state(home, self._workload)
        assert last == self._states[-1], (
            f"lost or doubled on repeating: {_differences(last, self._states[-1])}"
        )
        return "before the step's commit" if found == before else "after a commit that was not yet confirmed"


def _differences(one, other):
    return sorted({str(row[0]) for row in (one - other) + (other - one)})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=WORKLOADS)
    parser.add_argument(
        "--sabotage", action="store_true", help="begin no transaction, which must be found out"
    )
    options = parser.parse_args()
    if options.sabotage:
        sqlite._BEGIN = "SELECT 1"
    units.LONGEST_HOLD_S = 60  # a busy machine is not what is being tried
    intake._Readers._start = staticmethod(ThreadPoolExecutor)  # or most kills would find a reader starting
    chance, names = random.Random(options.seed), [options.only] if options.only else list(WORKLOADS)
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            trial, moments = Trial(WORKLOADS[name], Path(scratch, name)), Counter()
            while moments.total() < options.kills // len(names):
                try:
                    moments.update(filter(None, [trial.kill(chance, in_a_write=moments.total() % 2 == 0)]))
                except AssertionError as fault:
                    sys.exit(f"{name}, kill {moments.total() + 1}: {fault}")
            where = ", ".join(f"{count} {moment}" for moment, count in moments.most_common())
            print(f"{name}: {moments.total()} kills, no fault ({where})", flush=True)


if __name__ == "__main__":
    main()
