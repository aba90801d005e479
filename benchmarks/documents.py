"""Add the WHO PDFs under meaningless names, then measure accuracy, speed and growth. Needs the dev extra.

python -m benchmarks.documents ../shared [--scale 10]
"""

import argparse
import asyncio
import gc
import hashlib
import json
import resource
import runpy
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from benchmarks.common import DIETBOT, environment
from bot.app import open_app
from bot.cli import GC_THRESHOLDS
from bot.retrieval.bm25 import Okapi
from bot.retrieval.retriever import Retriever
from bot.settings import Settings

OURS = Path(__file__).parent / "questions"


def disguise(pdfs: Path, folder: Path) -> dict[str, str]:
    """Copies the files under names that say nothing, and gives each new name's real one."""
    folder.mkdir()
    names = {}
    for file in pdfs.glob("*.pdf"):
        name = hashlib.sha256(file.name.encode()).hexdigest()[:8]
        shutil.copy(file, folder / f"{name}.pdf")
        names[name] = file.stem
    return names


def accuracy(shared: Path, file: Path, command: str, env: dict[str, str], names: dict[str, str]) -> str:
    scorer = runpy.run_path(str(shared / "eval" / "score.py"))
    questions = scorer["load"](file)
    results = scorer["run"]([*DIETBOT, command, "--json", "-"], questions, env=env)
    for item in (item for result in results for item in result["evidence"]):
        item["document"] = names.get(item["document"], item["document"])
    return ", ".join(
        f"{name} {mean:.3f}" for name, (mean, _) in scorer["summarise"](questions, results).items()
    )


def median_ms(work: Callable[[str], object], questions: Sequence[str]) -> float:
    times = []
    for question in questions:
        started = time.perf_counter()
        work(question)
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def search_ms(retriever: Retriever, questions: Sequence[str]) -> float:
    """From the question's text to the chosen evidence."""
    return median_ms(lambda text: retriever.find(retriever.read(text)), questions)


async def load(home: Path, knowledge: Path | None) -> tuple[Retriever, float]:
    async with open_app(Settings.model_validate({"home": home, "knowledge_base": knowledge})) as app:
        started = time.perf_counter()
        return await app.library.retriever(), time.perf_counter() - started


def speed(home: Path, empty: Path, questions: Sequence[str]) -> None:
    retriever, seconds = asyncio.run(load(home, empty))
    passages = retriever.added.index.passages
    print(f"restart: index of {len(passages):,} passages loaded in {seconds:.2f} s")
    ours = search_ms(retriever, questions)
    okapi = Okapi([retriever.vocabulary.terms(passage.text) for passage in passages])
    queries = {text: list(retriever.read(text).weights) for text in questions}
    theirs = median_ms(lambda text: okapi.get_scores(queries[text]), questions)
    print(
        f"search: median {ours:.2f} ms; rank-bm25's scoring alone {theirs:.1f} ms ({theirs / ours:.0f} times)"
    )


async def multiply(source: Path, home: Path, empty: Path, times: int) -> None:
    """Each copy has its own publishers, as a larger library would."""
    async with (
        open_app(Settings.model_validate({"home": source, "knowledge_base": empty})) as original,
        open_app(Settings.model_validate({"home": home, "knowledge_base": empty})) as copy,
    ):
        for document in await original.documents.all():
            pages = await original.documents.pages(document.id)
            for n in range(times):
                publisher = f"Council of {'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[n]}land"
                twin = replace(
                    document, id=f"{document.id}{n}", sha256=f"{document.sha256}{n}", publisher=publisher
                )
                await copy.documents.add(twin, pages, ".pdf", b"")


def weigh(home: Path, empty: Path, questions: Sequence[str]) -> tuple[float, float, float]:
    gc.set_threshold(*GC_THRESHOLDS)  # as the dietbot command does
    retriever, seconds = asyncio.run(load(home, empty))
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, search_ms(retriever, questions)


def growth(scratch: Path, empty: Path, questions: Sequence[str], scale: int) -> None:
    for times in (1, scale):
        home = scratch / f"times-{times}"
        asyncio.run(multiply(scratch / "home", home, empty, times))
        with ProcessPoolExecutor(1, get_context("spawn")) as alone:
            seconds, peak, search = alone.submit(weigh, home, empty, questions).result()
        print(f"corpus × {times}: indexed in {seconds:.1f} s, peak {peak:.0f} MB, search {search:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--scale", type=int, choices=range(2, 27), help="also index this many copies")
    parser.add_argument("--held-out", action="store_true", help="also score the held-out questions")
    arguments = parser.parse_args()
    shared = arguments.shared.resolve()
    editions, everyday = (shared / "eval" / f"{name}.jsonl" for name in ("editions", "everyday"))
    questions = [
        json.loads(line)["question"]
        for file in (editions, everyday)
        for line in file.read_text("utf-8").splitlines()
    ]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        home, empty = scratch / "home", scratch / "empty"
        empty.mkdir()
        names = disguise(shared / "guidelines" / "pdf", scratch / "pdfs")
        alone, together = environment(home, DIETBOT_KNOWLEDGE_BASE=str(empty)), environment(home)
        started = time.perf_counter()
        subprocess.run(
            [*DIETBOT, "kb", "add", scratch / "pdfs"], env=alone, check=True, stdout=subprocess.DEVNULL
        )
        print(f"kb add: {len(names)} PDFs in {time.perf_counter() - started:.1f} s")
        speed(home, empty, questions)
        if arguments.scale:
            growth(scratch, empty, questions, arguments.scale)
        for command in ("search", "ask"):
            print(f"editions, PDFs alone, {command}: {accuracy(shared, editions, command, alone, names)}")
        sets = [everyday, *[OURS / "held_out.jsonl"] * arguments.held_out]
        for label, env in (("PDFs alone", alone), ("knowledge and PDFs", together)):
            for file in sets:
                print(f"{file.stem}, {label}, ask: {accuracy(shared, file, 'ask', env, names)}")
        retriever, _ = asyncio.run(load(home, None))
        print(f"search with knowledge and PDFs: median {search_ms(retriever, questions):.2f} ms")


if __name__ == "__main__":
    main()
