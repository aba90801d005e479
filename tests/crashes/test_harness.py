import subprocess
import sys

import pytest

from tests.standins.process import ROOT

pytestmark = pytest.mark.slow


def harness(*arguments):
    command = [sys.executable, "-m", "tests.crashes.harness", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_nothing_is_lost_doubled_or_left_in_part():
    done = harness("--kills", "30")
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("6 kills, no fault") == 5


def test_a_broken_transaction_is_found_out():
    assert "lost or in part" in harness("--sabotage", "--only", "migration").stderr
