"""The real models, on real photos. `dietbot vision fetch` downloads the naming model first."""

import csv
import os
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image

from bot.errors import SetupError
from bot.vision.detector import Detector
from bot.vision.files import read_photo
from bot.vision.menu import phrase
from bot.vision.portions import as_plate
from bot.vision.reader import Reader
from bot.vision.runtime import prepare
from bot.vision.setup import Setup
from bot.vision.siglip.pictures import Eye
from bot.vision.siglip.words import embed_phrases
from bot.vision.survey import reduced
from bot.vision.weights import find_namer

pytestmark = pytest.mark.vision

GROUPS = ("grain", "protein_meat", "protein_bean", "vegetable", "fruit", "dairy", "nuts", "other")


@pytest.fixture(scope="module")
def reader(menu, shared_cache):
    return Reader(Setup(menu, None, None, False, None, False, "cpu", 384, 2, shared_cache))


@pytest.fixture(scope="module")
def see(reader, menu, foods):
    return lambda *images: [as_plate(reading, menu, foods) for reading in reader.read(images)]


def sample(package, path):
    return read_photo(files(package) / path)


def labels(plate):
    return {sighting.guesses[0].label for sighting in plate.sightings}


def kcal(plate):
    best = (sighting.guesses[0] for sighting in plate.sightings)
    return sum(guess.grams / 100 * guess.food.per_100g["energy_kcal"] for guess in best)


def test_a_taiwanese_plate_is_named_and_weighs_the_same_at_any_resolution(see, photos):
    photo = read_photo(photos / "tw_buffet/images/train/tw081.jpg")
    plates = see(
        *(reduced(photo.resize((round(photo.width * n), round(photo.height * n)))) for n in (0.7, 6))
    )
    for plate in plates:
        assert labels(plate) >= {"fried egg", "stir fried bean sprouts", "stir fried cabbage"}
    assert kcal(plates[0]) == pytest.approx(kcal(plates[1]), rel=0.15)


def test_weighed_plates_are_estimated_better_than_by_their_mean(see, photos):
    with (photos / "nutrition5k/dishes.csv").open() as file:
        rows = list(csv.DictReader(file))[:8]
    truths = np.array([float(row["kcal"]) for row in rows])
    plates = see(*(read_photo(photos / f"nutrition5k/images/{row['dish_id']}.jpg") for row in rows))
    assert np.abs(truths - [*map(kcal, plates)]).mean() < 0.7 * np.abs(truths - truths.mean()).mean()


def test_a_picture_without_food_has_no_dishes(see):
    noise = np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8)
    pictures = [sample("sklearn", f"datasets/images/{name}.jpg") for name in ("china", "flower")]
    pictures += [sample("matplotlib", "mpl-data/sample_data/grace_hopper.jpg"), Image.fromarray(noise)]
    assert [labels(plate) for plate in see(*pictures, Image.new("RGB", (320, 240), "tan"))] == [set()] * 5


def test_the_int8_graph_agrees_with_the_layers_that_a_gpu_would_run(reader):
    from bot.vision.siglip.accelerated import load_layers

    folder, picture = find_namer(None, may_download=False), sample("sklearn", "datasets/images/flower.jpg")
    exact = Eye(folder, "cpu", 2)
    exact._layers, exact._head = load_layers(folder, "cpu")
    ours, theirs = (eye.embed(eye.look([picture])[1])[0] for eye in (reader.eye, exact))
    assert ours @ theirs > 0.97


def test_the_phrases_that_come_with_the_package_are_what_the_model_computes(reader):
    texts = [phrase("white rice"), "滷肉飯"]
    computed = embed_phrases(find_namer(None, may_download=False), texts, 2)
    assert (computed * reader._phrases.embed(texts)).sum(1).min() > 0.99


@pytest.fixture
def load(shared_cache):
    prepare(shared_cache, 2)
    return lambda weights: Detector(weights, "cpu", 384, 2)


def test_stock_weights_find_things_and_report_nothing_home(load, photos):
    open_image = Image.open
    [found] = load(photos / "yolov8n-dequant.pt").detect([sample("ultralytics", "assets/bus.jpg")])
    assert {each.name for each in found if each.is_stock and each.confidence > 0.5} == {"bus", "person"}

    from ultralytics import utils

    assert not (utils.ONLINE or utils.AUTOINSTALL or utils.SETTINGS["sync"])
    assert os.environ["ULTRALYTICS_SAFE_LOAD"] == "1"
    assert Image.open is open_image


@pytest.mark.parametrize("design", ["yolov8n.yaml", "yolo26n.yaml", "yolov8n-seg.yaml"])
def test_detect_and_segment_weights_with_the_food_groups_load(load, design, tmp_path):
    """Untrained, but biased so that they see grain everywhere."""
    import torch
    from ultralytics.nn.tasks import DetectionModel, SegmentationModel

    model = (SegmentationModel if "seg" in design else DetectionModel)(design, nc=8, verbose=False)
    model.names, head = dict(enumerate(GROUPS)), model.model[-1]
    with torch.no_grad():
        for branch in (*head.cv3, *getattr(head, "one2one_cv3", ())):
            branch[-1].bias[0] = 2
        if "seg" in design:
            head.proto.cv3.bn.bias.fill_(1)
            for branch in head.cv4:
                branch[-1].bias.fill_(1)
    torch.save(
        {"model": model, "train_args": {"task": "segment" if "seg" in design else "detect"}},
        tmp_path / "best.pt",
    )
    [found] = load(tmp_path / "best.pt").detect([sample("sklearn", "datasets/images/flower.jpg")])
    assert {(each.name, each.is_stock, bool(each.outline)) for each in found} == {
        ("grain", False, "seg" in design)
    }


def test_a_file_that_is_no_weights_is_refused(load, tmp_path):
    (tmp_path / "best.pt").write_text("<html>Not found</html>")
    with pytest.raises(SetupError, match="cannot be loaded as YOLO weights"):
        load(tmp_path / "best.pt")
