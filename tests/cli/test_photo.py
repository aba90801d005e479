import pytest

from tests.standins.vision import ScriptedVision, picture


@pytest.fixture
def lunch(tmp_path):
    (tmp_path / "lunch.jpg").write_bytes(picture())
    (tmp_path / "cut.jpg").write_bytes(picture()[:200])
    return "lunch.jpg"


@pytest.fixture
def vision(monkeypatch, foods):
    scripted = ScriptedVision(foods)
    monkeypatch.setattr("bot.vision.service.Vision.analyse", lambda _, images: scripted.analyse(images))
    return scripted


async def test_each_file_gets_a_line_and_a_bad_one_its_cause(dietbot, lunch, vision):
    cut, missing, meal = await dietbot("photo", "--json", "cut.jpg", "missing.jpg", lunch)
    assert "damaged" in cut["error"]
    assert "No such file" in missing["error"]
    assert cut["items"] == missing["items"] == []
    rice, chicken, *_ = meal["items"]
    assert (rice["label"], rice["grams"], rice["is_doubtful"]) == ("white rice", 200, False)
    assert [other["label"] for other in chicken["alternatives"]] == ["pork chop", "shrimp"]
    low, high = meal["energy_range_kcal"]
    assert 400 < low < meal["total"]["energy_kcal"] < high < 1500


async def test_a_person_reads_numbered_dishes_or_that_there_is_no_food(dietbot, lunch, vision):
    vision.plates.append(())
    text = await dietbot("photo", lunch, lunch)
    assert "1. white rice: 200 g" in text
    assert "(or pork chop, shrimp)" in text
    assert text.endswith("No food was found in this picture.\n")
    await dietbot("photo", "cut.jpg", status=1)


@pytest.mark.parametrize("command", [("photo", "lunch.jpg"), ("vision", "fetch"), ("vision", "train", ".")])
async def test_without_the_extra_the_operator_is_told_the_command(dietbot, lunch, monkeypatch, command):
    monkeypatch.delenv("DIETBOT_VISION", raising=False)
    monkeypatch.setattr("bot.vision.runtime.find_spec", lambda _: None)
    assert 'pip install ".[vision]"' in await dietbot(*command, status=2)


@pytest.mark.parametrize("command", [("photo", "lunch.jpg"), ("vision", "fetch")])
async def test_turned_off_nothing_is_read_or_fetched(dietbot, lunch, monkeypatch, command):
    monkeypatch.setenv("DIETBOT_VISION", "0")
    monkeypatch.setenv("YOLO_MODEL", "none")
    assert "turned off, by DIETBOT_VISION" in await dietbot(*command, status=2)


async def test_with_nothing_learned_or_shared_the_commands_say_so(dietbot, tmp_path):
    assert await dietbot("vision", "forget", "--json") == [{"forgotten": False}]
    assert "nothing was written" in await dietbot("vision", "export", "out")
    assert not (tmp_path / "out").exists()
