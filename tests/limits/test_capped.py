"""Runs the files named past_*.py, which pytest does not collect by itself, under a cap."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the cap")]

HERE = Path(__file__).parent
CAP_BYTES = 2 * 2**30
HANG_S = 600
# Each thread would otherwise reserve address space that it never uses.
FEW_ARENAS = {"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}


def capped(code, *arguments):
    cap = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({CAP_BYTES}, {CAP_BYTES}))"
    return subprocess.run(
        [sys.executable, "-c", f"{cap}; {code}", *arguments],
        cwd=HERE.parents[1],
        env=os.environ | FEW_ARENAS,
        timeout=HANG_S,
        capture_output=True,
        text=True,
    )


def test_the_cap_holds():
    assert "MemoryError" in capped(f"bytes({CAP_BYTES})").stderr


def test_each_limit_just_past_it(tmp_path):
    files = sorted(HERE.glob("past_*.py"))
    options = "-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}"
    done = capped("import pytest; raise SystemExit(pytest.main())", *options, *files)
    assert files and done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]
