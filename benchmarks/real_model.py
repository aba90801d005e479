"""Run `dietbot eval --answers` against a real llama.cpp server with SmolLM2. Run .ci/llama first.

python -m benchmarks.real_model QUESTIONS.jsonl [--json]
"""

import os
import subprocess
import sys
import tempfile

from benchmarks.common import DIETBOT, ROOT
from tests.standins.llama import NOT_INSTALLED, is_installed, llama_server

PATIENCE_MS = "300000"  # so that a slow machine does not turn answers into timeouts


def main() -> int | str:
    if not is_installed():
        return NOT_INSTALLED
    with tempfile.TemporaryDirectory() as home, llama_server() as url:
        variables = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "DIETBOT_HOME": home}
        variables |= {"DIETBOT_OFFLINE": "1", "AI_API_URL": url, "LLM_TIMEOUT_MS": PATIENCE_MS}
        return subprocess.call([*DIETBOT, "eval", "--answers", *sys.argv[1:]], env=variables)


if __name__ == "__main__":
    sys.exit(main())
