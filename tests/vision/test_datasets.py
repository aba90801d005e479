import pytest

from bot.errors import SetupError
from bot.vision.training.datasets import Label, read_data_set
from bot.vision.training.matching import first_matches

CONFIG = "train: images/train\nval: images/val\nnames: [fried_egg, 排骨]\n"
BOX = "0.5 0.5 0.5 0.25"


@pytest.fixture
def read(tmp_path):
    """A file that is only named is empty: pictures are not opened until training."""

    def read(*empty, **texts):
        for name, text in (dict.fromkeys(empty, "") | texts).items():
            (path := tmp_path / "set" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        return read_data_set(tmp_path / "set")

    return read


def files(photos):
    return [photo.path.name for photo in photos]


def test_a_yolo_set_gives_boxes_for_boxes_and_for_outlines(read):
    labels = {"labels/train/a.txt": f"0 {BOX}\n\n1 0.1 0.2 0.4 0.2 0.3 0.6\n", "labels/val/c.txt": f"1 {BOX}"}
    pictures = ("images/train/a.jpg", "images/train/b.HEIC", "images/train/._a.jpg", "images/val/c.png")
    data = read(*pictures, **labels, **{"data.yaml": CONFIG})
    assert (files(data.train), files(data.held_out)) == (["a.jpg", "b.HEIC"], ["c.png"])
    boxes = (Label("fried egg", (0.25, 0.375, 0.75, 0.625)), Label("排骨", (0.1, 0.2, 0.4, 0.6)))
    assert [photo.labels for photo in data.train] == [boxes, ()]


@pytest.mark.parametrize(
    "naming",
    [
        {"data.yaml": "path: /elsewhere\ntrain: ../train/images\nval: ../valid/images\nnames: {0: egg}"},
        {"data.yaml": "train: list.txt\nnames: [egg]", "list.txt": "./train/images/a.jpg\n"},
        {"classes.txt": "egg\n"},
    ],
)
def test_the_layouts_of_labelling_tools_are_read(read, naming):
    data = read("train/images/a.jpg", **{"train/labels/a.txt": f"0 {BOX}"}, **naming)
    assert (data.names, data.has_boxes) == (["egg"], True)


def test_of_folders_the_last_fifth_of_each_dish_is_held_out(read):
    data = read(*(f"house_chop/{n}.jpg" for n in range(10)), "soup/x.jpg", "soup/y.jpg", "soup/notes.txt")
    assert (data.names, data.has_boxes) == (["house chop", "soup"], False)
    assert (len(data.train), files(data.held_out)) == (10, ["8.jpg", "9.jpg"])


def test_a_training_photo_is_never_held_out_as_well(read):
    labels = {f"labels/train/{n}.txt": f"0 {BOX}" for n in range(5)}
    config = {"data.yaml": CONFIG.replace("images/val", "images/train")}
    data = read(*(f"images/train/{n}.jpg" for n in range(5)), **labels, **config)
    assert (len(data.train), files(data.held_out)) == (4, ["4.jpg"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"7 {BOX}", "class 7 has no name"),
        (f"egg {BOX}", "not a number"),
        ("0 0.5 0.5", "four numbers"),
        ("0 320 240 80 60", "fractions"),
        ("0 nan 0.5 0.1 0.1", "fractions"),
        ("0 0.5 0.5 0 0.2", "empty"),
    ],
)
def test_a_bad_label_is_named_with_its_line(read, line, cause):
    with pytest.raises(SetupError, match=rf"a\.txt, line 2: .*{cause}"):
        read("images/train/a.jpg", **{"data.yaml": CONFIG, "labels/train/a.txt": f"0 {BOX}\n{line}"})


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({"loose.jpg": ""}, "no labelled photos"),
        ({"data.yaml": "names: [egg"}, "not valid YAML"),
        ({"data.yaml": "train: images"}, "needs `names`"),
        ({"data.yaml": CONFIG}, "there is no images/train"),
        ({"images/a.jpg": "", "labels/a.txt": ""}, "no data.yaml"),
        ({"Fried egg/a.jpg": "", "fried_egg/b.jpg": ""}, "two ways"),
        ({}, "Cannot read"),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(read, texts, cause):
    with pytest.raises(SetupError, match=cause):
        read(**texts)


def test_a_dish_takes_the_nutrients_of_its_namesake_or_of_the_operators_choice(menu, foods):
    names = ["fried egg", "滷肉飯", "house special", "chef's box"]
    taught = first_matches(names, {"House Special": "pork chop"}, menu, foods)
    found = [(one.food_id and foods.get(one.food_id).name, one.is_namesake) for one in taught]
    assert found == [("fried egg", True), ("braised pork rice", True), ("pork chop", False), ("", False)]
    with pytest.raises(SetupError, match="the dishes are: fried egg"):
        first_matches(names, {"soup": "miso soup"}, menu, foods)
    with pytest.raises(SetupError, match="no food is called zzyzx"):
        first_matches(names, {"fried egg": "zzyzx"}, menu, foods)
