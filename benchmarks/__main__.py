"""Measure again the figures in the docs: python -m benchmarks [NAME...]

It needs the dev and vision extras, `.ci/llama`, and the development data in ../shared. Together they
take over an hour, on a machine that must be otherwise idle.
"""

import argparse
import subprocess
import sys
import time

from benchmarks.common import ROOT, SHARED, hardware

BENCHMARKS: dict[str, list[str]] = {
    "accuracy": ["accuracy"],
    "documents": ["documents", str(SHARED), "--held-out", "--scale", "10"],
    "discovery": ["discovery", str(SHARED / "guidelines")],
    "meals": ["meals"],
    "foods": ["foods"],
    "speed": ["speed"],
    "answers": ["answers"],
    "real-model": ["real_model", str(SHARED / "eval/everyday.jsonl")],
    "notices": ["notices"],
    "photos-speed": ["photos", "speed"],
    "photos-untrained": ["photos", "untrained"],
    "photos-trained": ["photos", "trained"],
    "web": ["web"],
    "crashes": ["crashes"],
    "growth": ["growth"],
    "soak": ["soak"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; by default all")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark named {unknown[0]}")
    print(hardware())
    broken = []
    for name in names:
        module, *arguments = BENCHMARKS[name]
        print(f"\n## {name}", flush=True)
        started = time.monotonic()
        if subprocess.call([sys.executable, "-m", f"benchmarks.{module}", *arguments], cwd=ROOT):
            broken.append(name)
        print(f"({time.monotonic() - started:.0f} s)", flush=True)
    if broken:
        sys.exit(f"These did not run to their end: {', '.join(broken)}")


if __name__ == "__main__":
    main()
