"""USDA's and Taiwan FDA's files, and importing them."""

import io
import json
import zipfile
from itertools import permutations

import pytest

from bot.nutrition.model import Portion
from bot.nutrition.pantry import Pantry
from bot.nutrition.tables.importing import import_tables
from bot.nutrition.tables.reading import read_tables
from tests.knowledge.sources import GUIDELINES
from tests.standins.food_tables import archive, fndds, keep_the_pantry_small, workbook

FOOD = ["fdc_id", "data_type", "description", "food_category_id"]
NUTRIENT = ["id", "fdc_id", "nutrient_id", "amount"]
PORTION = ["fdc_id", "amount", "measure_unit_id", "portion_description", "modifier", "gram_weight"]
FOUNDATION = {
    "food.csv": [
        FOOD,
        [1, "foundation_food", "Hummus", 16],
        [2, "foundation_food", "Hummus", 16],
        [3, "sample_food", "HUMMUS, LOT 3", 16],
    ],
    "foundation_food.csv": [["fdc_id"], [2]],
    "food_category.csv": [["id", "description"], [16, "Legumes"]],
    "food_nutrient.csv": [
        NUTRIENT,
        [1, 2, 2047, 240],
        [2, 2, 2048, 229],
        [3, 2, 1093, ""],
        [4, 2, 1003, "x"],
    ],
    "measure_unit.csv": [["id", "name"], [1001, "tablespoon"]],
    "food_portion.csv": [PORTION, [2, 2, 1001, "", "", 34]],
}
LEGACY = {
    "food.csv": [FOOD, [5, "sr_legacy_food", "Egg, whole, raw, fresh", 1], [6, "sr_legacy_food", "New", 1]],
    "sr_legacy_food.csv": [["fdc_id", "NDB_number"], [5, 1123], [6, 99999]],
}


@pytest.fixture
def pantry(app, tmp_path, monkeypatch):
    keep_the_pantry_small(monkeypatch)
    return Pantry(app.pantry.store, tmp_path / "cache")


@pytest.fixture
def add(pantry, tmp_path):
    async def add(**files):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        return await import_tables([tmp_path / name for name in files], pantry.store)

    return add


async def test_the_fndds_workbooks_join_in_any_order_and_separate_runs(pantry, add):
    files = fndds()
    for order in permutations(files):
        await pantry.store.remove("fndds")
        for name in order:
            await add(**{name: files[name]})
        foods = await pantry.foods()
        dal = foods.get("fndds:41000010")

        assert dal.per_100g == {"energy_kcal": 145, "sugar_g": 1.5, "vitamin_b12_ug": 0.2}
        assert (dal.aliases, dal.category) == (("dhal", "toor, split"), "Bean dishes")
        assert (dal.portions, dal.serving.grams) == ((Portion("cup", 240), Portion("bowl", 300)), 120)
        assert foods.get("fndds:11000000") is None
        assert await pantry.waiting() == {"fndds": 1}


@pytest.mark.parametrize("is_unpacked", [False, True])
def test_of_a_foundation_download_only_the_current_foods_count(tmp_path, is_unpacked):
    data = archive(FOUNDATION, "FoodData_Central/")
    if is_unpacked:
        zipfile.ZipFile(io.BytesIO(data)).extractall(tmp_path)
    else:
        (tmp_path / "fdc.zip").write_bytes(data)
    (report,) = read_tables([tmp_path])
    (hummus,) = report.records.values()

    assert (hummus.code, hummus.category, hummus.nutrients) == ("2", "Legumes", {"energy_kcal": 229})
    assert hummus.portions == [Portion("tablespoon", 17)]
    assert [(bad.part, bad.line) for bad in report.bad_rows] == [("food_nutrient.csv", 5)]


def test_the_survey_download_is_fndds_with_legacy_nutrient_numbers(only):
    files = {
        "food.csv": [FOOD, [9, "survey_fndds_food", "Dal, NFS", ""]],
        "survey_fndds_food.csv": [["fdc_id", "food_code", "wweia_category_number"], [9, 41000010, 3102]],
        "wweia_food_category.csv": [
            ["wweia_food_category", "wweia_food_category_description"],
            [3102, "Beans"],
        ],
        "food_nutrient.csv": [NUTRIENT, [1, 9, 208, 145], [2, 9, 205, 19]],
        "food_portion.csv": [PORTION, [9, "", 9999, "Quantity not specified", 90000, 120]],
    }
    dal = only(archive(files), "survey.zip")

    assert (dal.source, dal.code, dal.category, dal.serving.grams) == ("fndds", "41000010", "Beans", 120)
    assert dal.nutrients == {"energy_kcal": 145, "carbohydrate_g": 19}


async def test_sr_legacy_updates_the_built_in_food_and_does_not_repeat_it(pantry, add):
    async def eggs():
        return [(f.id, f.source, f.per_100g["energy_kcal"]) for f in await pantry.foods() if "Egg" in f.name]

    imported = await add(legacy=archive(LEGACY))
    assert "no food_nutrient.csv" in imported.reports[0].warnings[0]
    assert await eggs() == [("sr28:01123", "sr28", 143)]
    await add(legacy=archive(LEGACY | {"food_nutrient.csv": [NUTRIENT, [1, 5, 1008, 148]]}))
    assert await eggs() == [("sr28:01123", "fdc", 148)]
    await pantry.store.remove("fdc")
    assert await eggs() == [("sr28:01123", "sr28", 143)]


def test_a_download_that_cannot_be_unpacked_says_why(read):
    packed = archive({"food.csv": FOUNDATION["food.csv"]})
    data, method = packed.index(b"food.csv") + len("food.csv"), packed.index(b"PK\x01\x02") + 10
    damaged = packed[:data] + b"\xff" + packed[data + 1 :]
    deflate64 = packed[:method] + b"\x09" + packed[method + 1 :]
    assert "damaged" in read(damaged, "a.zip").error
    assert "unpack it first" in read(deflate64, "a.zip").error


def test_a_download_without_its_figures_is_refused(read):
    assert "no food_nutrient.csv" in read(archive({"food.csv": FOUNDATION["food.csv"]}), "a.zip").error


ABOUT = {
    "整合編號": "I01",
    "食品分類": "肉類",
    "樣品名稱": "雞排",
    "內容物描述": "樣品狀態:生",
    "俗名": "腿排,雞腿排",
}
FIGURES = [("修正熱量", "kcal", 180), ("熱量", "kcal", 183), ("鈉", "mg", ""), ("P/M/S", "", "1/2/1")]
LONG = [
    ABOUT
    | {
        "樣品英文名稱": "Chicken thigh",
        "每單位重": "121.0克",
        "分析項": n,
        "含量單位": u,
        "每100克含量": f" {v} ",
    }
    for n, u, v in FIGURES
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.xlsx",
            workbook(
                A=[
                    ["*註"],
                    [*ABOUT, *(f"{n}({u})" for n, u, _ in FIGURES)],
                    [*ABOUT.values(), *(f[2] for f in FIGURES)],
                ],
                B=[],
            ),
        ),
        ("a.zip", archive({"20_5.json": json.dumps(LONG).encode()})),
        ("a.json", json.dumps([[{key: value} for key, value in row.items()] for row in LONG])),
        ("a.zip", archive({"20_2.csv": [list(LONG[0]), *(list(row.values()) for row in LONG)]})),
    ],
    ids=["workbook", "json", "json of pairs", "csv"],
)
def test_taiwan_s_table_as_a_workbook_or_as_open_data(only, name, content):
    record = only(content, name)

    assert (record.source, record.code, record.name_zh) == ("tfda", "I01", "雞排")
    assert (record.aliases, record.category) == (["腿排", "雞腿排"], "肉類（生）")
    assert record.nutrients == {"energy_kcal": 183}
    if name != "a.xlsx":
        assert (record.name, record.portions) == ("Chicken thigh", [Portion("each", 121)])


async def test_one_failed_file_stores_nothing(pantry, add):
    imported = await add(good=b"name,kcal\nTofu,80", bad=fndds()["foods"][:500])
    assert (imported.counts, await pantry.store.revision(), await pantry.store.sources()) == ({}, 0, [])


async def test_importing_again_corrects_a_food_and_a_blanked_figure_is_unknown(pantry, add):
    await add(clinic=b"name,kcal,sodium\nTofu,80,7\nHam,145,1200")
    imported = await add(clinic=b"name,kcal,sodium\nTofu,85,\nHam,145,1200")

    assert imported.counts == {"clinic": {"new": 0, "changed": 1, "unchanged": 1}}
    assert (await pantry.foods()).get("clinic:tofu").per_100g == {"energy_kcal": 85}


async def test_every_food_of_a_long_table_is_kept(pantry, add):
    await add(big=b"name,kcal\n" + b"".join(b"food %d,1\n" % n for n in range(1203)))
    assert sum(food.source == "big" for food in await pantry.foods()) == 1203


@pytest.mark.corpus
async def test_the_real_downloads(app, tmp_path):
    if not (folder := GUIDELINES.parent / "foods").is_dir():
        pytest.skip("the food tables are not beside the checkout, in ../shared/foods")
    imported = await import_tables([folder], app.pantry.store)
    foods = await Pantry(app.pantry.store, tmp_path).foods()

    assert [len(report.records) for report in imported.reports] == [2180, 2213, 316, 7793, 5431, 5432, 5395]
    assert not any(report.bad_rows for report in imported.reports)
    assert sum(food.source == "fndds" and food.serving is not None for food in foods) >= 5325
    for text, region, kcal in [("香蕉", "tw", 85), ("白飯", "tw", 183), ("banana", "us", 89)]:
        assert round(foods.search(text, region)[0].food.per_100g["energy_kcal"]) == kcal
    assert foods.search("雞胸肉", "tw")[0].food.per_100g["energy_kcal"] > 140  # not Taiwan's raw cut
