"""Score answers with nothing added, described meals, and our retrieval beside the published systems.

python -m benchmarks.accuracy
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.common import DIETBOT, ROOT, SHARED, add_documents, environment

SETS = SHARED / "eval"


def run(title: str, command: list[str | Path], home: Path, **variables: str) -> None:
    print(f"\n{title}", flush=True)
    subprocess.run(command, env=environment(home, **variables), cwd=home, check=True)


def answers(home: Path) -> None:
    for file in (SETS / "everyday.jsonl", *sorted((ROOT / "benchmarks/questions").glob("*.jsonl"))):
        scoring = [sys.executable, SETS / "score.py", file, "--", *DIETBOT, "ask", "--json", "-"]
        run(f"{file.stem}, built-in knowledge alone", scoring, home)


def meals(home: Path) -> None:
    scoring = [
        sys.executable,
        SETS / "score_meals.py",
        SETS / "meals.csv",
        "--",
        *DIETBOT,
        "meal",
        "--json",
        "-",
    ]
    run("Meals, built-in tables", scoring, home)
    run("Importing FNDDS", [*DIETBOT, "foods", "import", SHARED / "foods/usda-fndds-2021-2023"], home)
    run("Meals, with FNDDS", scoring, home)


def published(home: Path) -> None:
    guidelines, no_knowledge = SHARED / "guidelines", home / "empty"
    no_knowledge.mkdir()
    add_documents(home, guidelines / "pdf")
    scoring = [*DIETBOT, "eval", SETS / "editions.jsonl", "--documents", guidelines / "documents.json"]
    run("editions, PDFs alone", scoring, home, DIETBOT_KNOWLEDGE_BASE=str(no_knowledge))


if __name__ == "__main__":
    for measure in (answers, meals, published):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch))
