import pytest

from bot.nutrition.model import Food, Portion
from bot.nutrition.names.measures import Measures
from bot.nutrition.names.schema import Measure


@pytest.mark.parametrize(
    ("word", "unit", "grams"),
    [
        ("白飯", "碗", 160),
        ("白飯", "Bowls", 160),
        ("白飯", "大碗", 224),
        ("rice", "cup", 158),
        ("雞蛋", "個", 50),
        ("雞胸肉", "個", 120),
        ("雞胸肉", "兩", 37.5),
        ("葡萄", "斤", 600),
        ("葡萄", "顆", 5),
        ("香蕉", "條", 118),
        ("香蕉", "片", 12),
        ("banana", "large", 136),
        ("水餃", "粒", 25),
        ("水餃", "份", 250),
        ("pizza", "個", 850),
        ("pizza", "pieces", 107),
        ("apple", "piece", 182),
        ("almonds", "handful", 28),
        ("olive oil", "tbsp.", 13.6),
        ("珍珠奶茶", "中杯", 500),
        ("珍珠奶茶", "cup", 700),
        ("拿鐵", "大杯", 480),
        ("豆漿", "ml", 1),
        ("糖", "份", 4.2),
    ],
)
def test_a_measure_depends_on_the_food(names, named, word, unit, grams):
    assert names.grams(named(word), unit) == pytest.approx(grams)


def test_a_table_food_is_measured_by_its_own_portions(names):
    portions = (Portion("cup, chopped", 118.5), Portion("slice, thin", 5), Portion("slice, medium", 9))
    food = Food("x:1", "Something", "x", {}, portions=portions)
    assert names.grams(food, "片") == 9
    assert names.grams(food, "碗") == pytest.approx(150)
    assert names.grams(food, names.measure("tbsp")) == pytest.approx(7.5)


def test_no_weight_is_made_up_for_a_piece_of_a_food_without_portions(names):
    food = Food("x:1", "Something", "x", {})
    assert [names.grams(food, unit) for unit in ("顆", "份", "大顆", "barrow", "")] == [None] * 5
    assert names.measure("barrow") is None


def test_every_measure_of_every_dish_has_a_weight(names, foods):
    measures = set(names.measure_words.values())
    for recipe in names.recipes[::10]:
        assert all(names.grams(foods.get(recipe.id), measure) > 0 for measure in measures), recipe.id


def test_labels_are_shown_in_the_readers_language(names):
    assert [names.unit_name(label, "en") for label in ("顆", "碗", "tbsp")] == ["piece", "bowl", "tbsp"]
    assert [names.unit_name(label, "zh-TW") for label in ("顆", "slice", "leg")] == ["顆", "片", "leg"]


def test_a_similar_measure_may_be_named_in_any_form_that_loading_accepts():
    piece = Measure(en=("piece",), zh=("塊",), kind="piece", like=("slices",))
    measures = Measures([piece, Measure(en=("slice",), zh=("片",), kind="piece")])
    assert measures.grams(Food("own:1", "cake", "own", {}, portions=(Portion("片", 80),)), piece) == 80
