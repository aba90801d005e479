"""docs/limits.md says what the code does."""

import functools
import math
import pkgutil
import re
from datetime import timedelta
from pathlib import Path

import pytest

from bot.settings import ENVIRONMENT, Settings

ROOT = Path(__file__).parents[2]
UNITS = {"kB": 10**3, "MB": 10**6, "KiB": 2**10, "MiB": 2**20, "million": 10**6, "ms": 10**-3}
UNITS |= {"minute": 60, "hour": 3600, "day": 86400}
NUMBER = re.compile(rf"(\d+(?:,\d{{3}})*(?:\.\d+)?)(?: ({'|'.join(UNITS)})s?\b)?")


def rows():
    """Each as what is limited, its figures, its settings and its constants."""
    lines = (ROOT / "docs/limits.md").read_text("utf-8").splitlines()
    for line in [line for line in lines if line.startswith("| ") and not line.startswith("| **")][1:]:
        what, limit, _, source = line.strip("| ").split(" | ")
        figures = [float(n.replace(",", "")) * UNITS.get(unit, 1) for n, unit in NUMBER.findall(limit)]
        comment = source.partition("<!--")[2].removesuffix("-->")
        yield what, figures, re.findall("`(.+?)`", source), comment.split()


def default_of(setting):
    key = ENVIRONMENT.get(setting, setting)
    value = functools.reduce(getattr, key.split("."), Settings())
    return value * {"mb": UNITS["MiB"], "ms": UNITS["ms"]}.get(key.rpartition("_")[2], 1)


def value_of(constant):
    value = pkgutil.resolve_name(f"bot.{constant}")
    return value.total_seconds() if isinstance(value, timedelta) else value


@pytest.mark.slow
def test_every_figure_is_the_codes():
    wrong = {}
    for what, figures, settings, constants in rows():
        values = [*map(default_of, settings), *map(value_of, constants)]
        if not values or len(values) != len(figures) or not all(map(math.isclose, values, figures)):
            wrong[what] = figures, values
    assert not wrong


def test_every_limit_of_bytes_pixels_or_pages_has_a_row():
    listed = {constant for *_, constants in rows() for constant in constants}
    defined = {
        ".".join([*path.relative_to(ROOT / "bot").with_suffix("").parts, name]).replace(".__init__", "")
        for path in (ROOT / "bot").rglob("*.py")
        for name in re.findall(r"^(MAX_\w*(?:BYTES|PIXELS|PAGES)) = \d", path.read_text("utf-8"), re.M)
    }
    assert defined and not defined - listed
