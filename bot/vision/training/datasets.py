"""Read labelled photos: a YOLO data set, or a folder of photos for each dish."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from bot.errors import SetupError
from bot.textfiles import read_text
from bot.vision.files import SUFFIXES
from bot.vision.menu import plain
from bot.vision.model import Box

MOST_PHOTOS = 5000
MOST_CLASSES = 500

_ONE_HELD_OUT_IN = 5
_HELD_OUT_FOLDERS = ("val", "valid", "validation", "test")


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    box: Box | None = None  # none where the whole photo is of the dish


@dataclass(frozen=True, slots=True)
class Photo:
    path: Path
    labels: tuple[Label, ...]


@dataclass(frozen=True, slots=True)
class DataSet:
    train: tuple[Photo, ...]
    held_out: tuple[Photo, ...]

    @property
    def names(self) -> list[str]:
        return sorted({label.name for photo in self.train for label in photo.labels})

    @property
    def has_boxes(self) -> bool:
        return any(label.box for photo in self.train for label in photo.labels)


def dish_name(text: object) -> str:
    return " ".join(str(text).replace("_", " ").split())


def _is_shown(path: Path) -> bool:
    return not path.name.startswith((".", "__MACOSX", "@eaDir"))


def _folders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_dir() and _is_shown(path))


def _pictures(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    return sorted(path for path in found if all(map(_is_shown, map(Path, path.relative_to(folder).parts))))


def _text(file: Path) -> str:
    try:
        return read_text(file)
    except UnicodeError as error:
        raise SetupError(f"Cannot read {file}: {error}.") from None


def parse_label(line: str, names: dict[int, str]) -> Label:
    """A class, then a box by its centre and size, or the corners of an outline. Raises ValueError."""
    try:
        number, *values = map(float, line.split())
    except ValueError:
        raise ValueError("it holds something that is not a number") from None
    if number not in names:
        raise ValueError(f"class {number:g} has no name")
    if len(values) < 4 or (len(values) > 5 and len(values) % 2):
        raise ValueError("it needs a class and four numbers, or the corners of an outline")
    if not all(-0.05 <= value <= 1.05 for value in values):
        raise ValueError("its numbers must be fractions of the picture, from 0 to 1")
    if len(values) <= 5:  # a fifth is the confidence of whatever made the label
        x, y, width, height = values[:4]
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    xs, ys = ([min(1, max(0, value)) for value in values[start::2]] for start in (0, 1))
    if min(xs) == max(xs) or min(ys) == max(ys):
        raise ValueError("its box is empty")
    return Label(names[int(number)], (min(xs), min(ys), max(xs), max(ys)))


def _labels(picture: Path, names: dict[int, str]) -> Iterator[Label]:
    head, found, tail = picture.as_posix().rpartition("/images/")
    places = [picture, Path(f"{head}/labels/{tail}")] if found else [picture]
    for file in [file for place in places if (file := place.with_suffix(".txt")).is_file()][-1:]:
        for number, line in enumerate(_text(file).splitlines(), 1):
            try:
                yield from [parse_label(line, names)] if line.strip() else []
            except ValueError as error:
                raise SetupError(f"{file}, line {number}: {error}.") from None


def _split(config: Path, content: dict[str, Any], key: str) -> Iterator[Path]:
    """`path` may be from the machine that made the set, and Roboflow starts its splits with a stray ../"""
    roots, listed = (config.parent / str(content.get("path") or ""), config.parent), content.get(key) or []
    for entry in map(str, listed if isinstance(listed, list) else [listed]):
        entry = entry.replace("\\", "/")
        places = [root / form for form in (entry.removeprefix("../"), entry) for root in roots]
        if (place := next(filter(Path.exists, places), None)) is None:
            if key == "train":
                raise SetupError(f"{config}: there is no {entry}, which it gives for {key}.")
        elif place.is_dir():
            yield from _pictures(place)
        else:
            yield from (place.parent / line.strip() for line in _text(place).splitlines() if line.strip())


def _from_config(config: Path) -> tuple[list[Photo], list[Photo]]:
    try:
        content = yaml.safe_load(_text(config))
        listed = content["names"]
        pairs = listed.items() if isinstance(listed, dict) else enumerate(listed)
        names = {int(number): dish_name(name) for number, name in pairs}
    except yaml.YAMLError as error:
        raise SetupError(f"{config} is not valid YAML: {' '.join(str(error).split())}") from None
    except (KeyError, TypeError, ValueError):
        raise SetupError(f"{config} needs `names`, the list of its classes.") from None

    def photos(key: str) -> list[Photo]:
        return [Photo(path, tuple(_labels(path, names))) for path in _split(config, content, key)]

    return photos("train"), photos("val") or photos("test")


def _from_class_list(file: Path, data: Path) -> list[Photo]:
    """As labelImg and Label Studio export it."""
    names = dict(enumerate(map(dish_name, _text(file).splitlines())))
    return [Photo(path, tuple(_labels(path, names))) for path in _pictures(data)]


def _from_folders(data: Path) -> tuple[list[Photo], list[Photo]]:
    def photos(root: Path) -> list[Photo]:
        return [Photo(p, (Label(dish_name(dish.name)),)) for dish in _folders(root) for p in _pictures(dish)]

    if (data / "labels").is_dir() or any((folder / "labels").is_dir() for folder in _folders(data)):
        raise SetupError(f"{data} has YOLO labels, but no data.yaml or classes.txt to name their classes.")
    if not (data / "train").is_dir():
        return photos(data), []
    held_out = next((data / name for name in _HELD_OUT_FOLDERS if (data / name).is_dir()), None)
    return photos(data / "train"), photos(held_out) if held_out else []


def hold_out(photos: Sequence[Photo]) -> list[Photo]:
    """The last fifth of each dish's photos. Not a sample, as shots taken one after another look alike."""
    by_dish = defaultdict(list)
    for photo in photos:
        if photo.labels:
            by_dish[photo.labels[0].name].append(photo)
    groups = (group for group in by_dish.values() if len(group) >= 3)
    return [photo for group in groups for photo in group[-math.ceil(len(group) / _ONE_HELD_OUT_IN) :]]


def _read(data: Path) -> tuple[list[Photo], list[Photo]]:
    if data.is_file():
        if data.suffix.lower() not in (".yaml", ".yml"):
            raise SetupError(f"{data} is not a folder or a data.yaml. Unpack an archive first.")
        return _from_config(data)
    configs = sorted(filter(_is_shown, [*data.glob("*.yaml"), *data.glob("*.yml")]))
    if configs:
        return _from_config(next((file for file in configs if file.stem.startswith("data")), configs[0]))
    if lists := [file for folder in (data, data / "labels") if (file := folder / "classes.txt").is_file()]:
        return _from_class_list(lists[0], data), []
    return _from_folders(data)


def read_data_set(data: Path) -> DataSet:
    try:
        train, held_out = _read(data.expanduser().absolute())
    except OSError as error:
        raise SetupError(f"Cannot read {error.filename or data}: {error.strerror}.") from None
    taught = {photo.path for photo in train}
    held_out = [photo for photo in held_out if photo.path not in taught] or hold_out(train)
    kept_back = set(held_out)
    found = DataSet(tuple(photo for photo in train if photo not in kept_back), tuple(held_out))
    if not found.names:
        raise SetupError(
            f"{data} has no labelled photos. Give a YOLO data set, or a folder of photos for each dish."
        )
    if len(found.train) + len(held_out) > MOST_PHOTOS or len(found.names) > MOST_CLASSES:
        raise SetupError(f"{data} is over the limit of {MOST_PHOTOS:,} photos and {MOST_CLASSES} dishes.")
    if len({plain(name) for name in found.names}) < len(found.names):
        twins = [name for name in found.names if [*map(plain, found.names)].count(plain(name)) > 1]
        raise SetupError(f"{data} spells one dish in two ways: {' and '.join(twins[:2])}.")
    return found
