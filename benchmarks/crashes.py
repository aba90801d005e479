"""Kill the process 200 times, where CI has time for fewer. Takes the options of tests/crashes/harness.py.

python benchmarks/crashes.py
"""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    runpy.run_module("tests.crashes.harness", run_name="__main__")
