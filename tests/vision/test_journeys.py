"""What a member and an operator do, with the real models in their own process."""

import io
import json
import subprocess
import sys

import pillow_heif
import pytest
from PIL import Image

from tests.agent.skills.diary.conftest import Diarist
from tests.standins.vision import attached, picture

pytestmark = pytest.mark.vision


async def test_a_photo_goes_through_the_chat_to_the_diary(start, photos):
    me = Diarist(await start(vision={"enabled": True, "detector": str(photos / "yolov8n-dequant.pt")}))
    me.is_(allergies=("egg",))
    lunch = Image.open(photos / "tw_buffet/images/train/tw362.jpg")
    pillow_heif.from_pillow(lunch).save(heic := io.BytesIO())

    assert await me.send(attachments=(attached(picture()),)) == "I don't see any food in that picture."
    text = await me.send(text="half the rice", attachments=(attached(heic.getvalue(), "image/heic"),))
    assert all(words in text.lower() for words in ("white rice", "fried egg", "kcal", "allerg", "score"))
    assert [file.media_type for file in me.reply.files] == ["image/jpeg"]
    assert await me.entries() == []

    await me.say("no egg")
    await me.press("Log it")
    eaten = await me.eaten()
    assert set(eaten) == {"white rice", "stir fried bean sprouts"}
    assert 70 < eaten["white rice"] < 190


def dietbot(*arguments):
    command = [sys.executable, "-m", "bot", *arguments, "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_dish_is_learned_from_a_yolo_set_and_named_from_then_on(photos, tmp_path):
    """Its name means nothing to the model, so only the photos can teach it."""
    source, data = photos / "tw_buffet", tmp_path / "set"
    rows = {
        file.stem: [row[2:] for row in file.read_text().splitlines() if row.startswith("8 ")]
        for file in sorted((source / "labels/train").iterdir())
    }
    stems = [stem for stem, boxes in rows.items() if boxes][::4][:10]
    for folder in ("images", "labels"):
        (data / folder).mkdir(parents=True)
    for stem in stems:
        (data / f"images/{stem}.jpg").symlink_to(source / f"images/train/{stem}.jpg")
        (data / f"labels/{stem}.txt").write_text("".join(f"0 {box}\n" for box in rows[stem]))
    (data / "images/broken.jpg").write_bytes(b"\xff\xd8\xff")
    (data / "classes.txt").write_text("number seven\n")

    tuning = ("--from", photos / "yolov8n-dequant.pt", "--minutes", "0.05")
    [report] = dietbot("vision", "train", data, "--food", "number seven=hash brown", *tuning)
    assert (report["photos"], report["held_out"], report["skipped"]) == (8, 2, 1)
    assert report["f1_before"] < report["f1"] >= 0.5
    assert report["detector"]

    held_out = [data / f"images/{stem}.jpg" for stem in stems[-2:]]
    items = [item for plate in dietbot("photo", *held_out) for item in plate["items"]]
    assert ("number seven", report["dishes"][0]["id"]) in {(item["label"], item["id"]) for item in items}
    assert dietbot("vision", "forget") == [{"forgotten": True}]


def test_a_dish_is_learned_from_a_folder_and_takes_the_nutrients_of_what_it_looks_like(photos, tmp_path):
    (folder := tmp_path / "set" / "下午點心盤").mkdir(parents=True)
    for name in ("dish_1558115867.jpg", "dish_1558637393.jpg"):
        (folder / name).symlink_to(photos / "nutrition5k/images" / name)
    [report] = dietbot("vision", "train", tmp_path / "set")
    assert [(dish["name"], dish["food"]) for dish in report["dishes"]] == [("下午點心盤", "almonds")]
    assert report["accuracy"] is None
