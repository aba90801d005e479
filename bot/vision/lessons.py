"""What `dietbot vision train` has learned, in one file of the data folder."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from bot.errors import SetupError
from bot.vision.arrays import Floats
from bot.vision.menu import Taught

_NARROWNESS = 15


def likeness(embeddings: Floats, examples: Floats) -> Floats:
    """Near 0 for food unlike any example, so that training leaves the naming of other dishes alone."""
    return np.exp(_NARROWNESS * (embeddings @ examples.T - 1))


@dataclass(frozen=True, slots=True)
class Lessons:
    namer: str  # the fingerprint of the model that saw the examples
    taught: tuple[Taught, ...]
    examples: Floats  # embeddings of regions
    weights: Floats  # what each example says for or against each taught dish
    detector: str | None = None  # a file beside the lessons

    def scores(self, embeddings: Floats) -> Floats:
        return likeness(embeddings, self.examples) @ self.weights


def lessons_path(home: Path) -> Path:
    return home / "vision" / "lessons.npz"


def read_lessons(home: Path) -> Lessons | None:
    try:
        with np.load(path := lessons_path(home)) as saved:
            about = json.loads(saved["about"].item())
            taught = tuple(Taught(**dish) for dish in about["taught"])
            return Lessons(about["namer"], taught, saved["examples"], saved["weights"], about["detector"])
    except FileNotFoundError:
        return None
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
        raise SetupError(f"{path} cannot be read. Train again, or run: dietbot vision forget") from None


def write_lessons(home: Path, lessons: Lessons, detector: bytes | None = None) -> None:
    about = {"namer": lessons.namer, "taught": [*map(asdict, lessons.taught)], "detector": lessons.detector}
    path = lessons_path(home)
    path.parent.mkdir(parents=True, exist_ok=True)
    if lessons.detector and detector:
        path.with_name(lessons.detector).write_bytes(detector)
    partial = path.with_suffix(f".{os.getpid()}.npz")
    np.savez(partial, about=np.array(json.dumps(about)), examples=lessons.examples, weights=lessons.weights)
    partial.replace(path)
    _remove_detectors(home, but=lessons.detector)


def forget_lessons(home: Path) -> bool:
    existed = lessons_path(home).exists()
    lessons_path(home).unlink(missing_ok=True)
    _remove_detectors(home)
    return existed


def _remove_detectors(home: Path, but: str | None = None) -> None:
    for file in lessons_path(home).parent.glob("detector-*.pt"):
        if file.name != but:
            file.unlink(missing_ok=True)
