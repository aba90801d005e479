import numpy as np
import pytest

from bot.errors import SetupError
from bot.vision.arrays import unit
from bot.vision.lessons import Lessons, forget_lessons, lessons_path, read_lessons, write_lessons
from bot.vision.menu import Taught
from bot.vision.training.examples import Example
from bot.vision.training.fitting import fit

TAUGHT = (Taught("chop", "a", False, kin=["b"]), Taught("排骨", "b", True, kin=[]))


def test_lessons_tell_their_dishes_apart_and_say_nothing_of_other_food():
    random = np.random.default_rng(0)
    centres, even = unit(random.normal(size=(3, 64))), np.array([0.8, 0.1, 0.1])

    def like(at):
        return unit(centres[at] + 0.02 * random.normal(size=64))

    examples = [Example(like(at), even, one.name) for at, one in enumerate(TAUGHT) for _ in range(5)]
    lessons = Lessons("model", TAUGHT, *fit(examples, [one.name for one in TAUGHT]))
    first, second, other = lessons.scores(np.stack([like(0), like(1), like(2)]))
    assert first[0] > 2 > first[1]
    assert second[1] > 2 > second[0]
    assert np.abs(other).max() < 0.01


def test_new_lessons_replace_the_old_with_their_detector_and_can_be_forgotten(tmp_path):
    assert read_lessons(tmp_path) is None
    for name in ("detector-1.pt", "detector-2.pt"):
        write_lessons(tmp_path, Lessons("model", TAUGHT, np.eye(2), np.eye(2), name), b"weights")
    folder, read = lessons_path(tmp_path).parent, read_lessons(tmp_path)
    assert (read.taught, read.detector) == (TAUGHT, "detector-2.pt")
    assert {file.name for file in folder.iterdir()} == {"lessons.npz", "detector-2.pt"}
    lessons_path(tmp_path).write_bytes(b"damaged")
    with pytest.raises(SetupError, match="vision forget"):
        read_lessons(tmp_path)
    assert [forget_lessons(tmp_path), forget_lessons(tmp_path)] == [True, False]
    assert not list(folder.iterdir())
