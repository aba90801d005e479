"""Messages as people type them: no commas, flavours, idioms and words that no table has."""

import pytest

from bot.nutrition.meals import read_meal


@pytest.mark.parametrize(
    ("text", "names", "unmatched"),
    [
        ("unicorn steak", ["steak"], ["unicorn"]),
        ("獨角獸牛排", ["steak"], ["獨角獸"]),
        ("澎湖絲瓜", ["loofah"], []),
        ("pumpkin spice latte", ["latte"], ["pumpkin spice"]),
        ("eggs toast zorblax", ["egg", "toast"], ["zorblax"]),
        ("chicken zorblax", [], ["chicken zorblax"]),
        ("cookies and cream ice cream", ["ice cream"], []),
        ("salt & vinegar crisps", ["potato chips"], []),
        ("steak with salt and pepper", ["steak", "salt", "black pepper"], []),
        ("beef hot pot", ["beef hot pot"], []),
        ("a hot pot of tea", ["black tea"], []),
        ("1 cup noodles", ["noodles"], []),
        ("rice, milk", ["white rice", "whole milk"], []),
        ("peppers", ["bell pepper"], []),
        ("2 strips bacon", ["bacon"], []),
        ("一杯微糖綠茶", ["sweetened green tea (30% sugar)"], []),
        ("一杯無糖綠茶", ["green tea"], []),
        ("火鍋 牛肉 高麗菜", ["beef", "cabbage"], []),
        ("火鍋，宵夜牛肉、高麗菜", ["hot pot", "beef", "cabbage"], []),
        ("糖尿病 蛋白質 水腫 加油 鹽分 糖化血色素", [], []),
    ],
)
def test_foods_and_unknown_words(foods, text, names, unmatched):
    meal = read_meal(text, foods)
    assert ([item.food.name for item in meal.items], list(meal.unmatched)) == (names, unmatched)


@pytest.mark.parametrize(
    ("text", "grams"),
    [
        ("a salad", [100]),
        ("a blueberry muffin", [113]),
        ("2 eggs toast", [100, 27]),
        ("半條吐司", [225]),
        ("half a loaf of bread", [225]),
        ("一個吐司", [30]),
        ("車輪餅紅豆口味兩個", [24, 160]),
        ("三杯花枝", [70]),
    ],
)
def test_weights(foods, text, grams):
    assert [item.grams for item in read_meal(text, foods).items] == pytest.approx(grams)


def test_clams_are_cooked_in_taiwan_too(foods):
    cooked, raw = (read_meal(text, foods, "tw").items[0].food for text in ("蛤蜊", "生蛤蜊"))
    assert cooked.per_100g["water_g"] < raw.per_100g["water_g"] - 10


def test_a_flavour_brings_its_allergens(foods):
    plain, flavoured = (read_meal(text, foods).items[0] for text in ("crisps", "cheese and onion crisps"))
    assert "milk" in flavoured.food.tags - plain.food.tags


def test_two_things_of_one_kind_are_two_items(foods):
    assert [item.food.name for item in read_meal("whole milk and soy milk", foods).items] == [
        "whole milk",
        "soy milk",
    ]
