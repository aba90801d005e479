"""A real llama.cpp server with SmolLM2, as .ci/llama installs them."""

import os
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.standins.postgres import free_port

_CACHES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
CACHE = Path(os.environ.get("DIETBOT_LLAMA_CACHE") or _CACHES / "dietbot-llama")
SERVER, WEIGHTS = CACHE / "server/bin/llama-server", CACHE / "smol.gguf"
TOOLS_TEMPLATE = Path(__file__).parents[3] / "shared/local-model/tools.jinja"
NOT_INSTALLED = "llama.cpp and SmolLM2 are not installed; run .ci/llama"


def is_installed():
    return SERVER.exists() and WEIGHTS.exists()


@contextmanager
def llama_server(*options, context=4096):
    """Gives its address. The model's own chat template ignores tools without saying so."""
    port, direct = free_port(), urllib.request.build_opener(urllib.request.ProxyHandler({}))
    threads = os.environ.get("DIETBOT_LLAMA_THREADS", "2")
    command = [SERVER, "-m", WEIGHTS, "--host", "127.0.0.1", "--port", port, "-c", context, "-np", 1]
    command += ["-t", threads, "--seed", 1, "--jinja", *options]
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        try:
            deadline = time.monotonic() + 60
            while True:
                with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health", timeout=5):
                    break
                assert run.poll() is None and time.monotonic() < deadline, "llama-server did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            run.kill()
