"""Kill the process 200 times, where CI has time for fewer. Takes the options of tests/crashes/harness.py.

python -m benchmarks.crashes
"""

import runpy

if __name__ == "__main__":
    runpy.run_module("tests.crashes.harness", run_name="__main__")
