"""Train, measure, and put the result to use. Until the last step, what was learned before stays in use."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.nutrition.pantry import Foods
from bot.vision.lessons import Lessons, write_lessons
from bot.vision.menu import Taught
from bot.vision.reader import Reader
from bot.vision.setup import Setup
from bot.vision.training.course import Course, Tally
from bot.vision.training.datasets import DataSet
from bot.vision.training.tuning import Tuner


@dataclass(frozen=True, slots=True)
class Plan:
    data: DataSet
    taught: list[Taught]
    weights: Path | None  # to fine-tune, if the photos have boxes
    minutes: float


@dataclass(frozen=True, slots=True)
class Outcome:
    lessons: Lessons
    photos: Counter[str]  # of each dish
    learned_from: int
    skipped: int
    before: Tally
    after: Tally


def train(plan: Plan, setup: Setup, foods: Foods, home: Path, say: Callable[[str], None]) -> Outcome:
    data, reader = plan.data, Reader(setup)
    tuner = Tuner(plan.weights, plan.minutes, setup.threads, say) if plan.weights else None
    course = Course(reader, foods, say)
    lessons, weights = course.learn(data.train, plan.taught), None
    learned_from = len(data.train) - len(course.skipped)
    with TemporaryDirectory(prefix="dietbot-") as scratch:
        if tuner:
            weights = tuner.tune(course.opened(data.train), data.names, reader.device)
            path = Path(scratch) / f"detector-{hashlib.sha256(weights).hexdigest()[:8]}.pt"
            path.write_bytes(weights)
            lessons = replace(lessons, detector=path.name)
            if not setup.is_detector_required:
                reader.use_detector(path)
        before, after = course.examine(data.held_out, lessons)
    write_lessons(home, lessons, weights)
    return Outcome(lessons, course.photos, learned_from, len(course.skipped), before, after)
