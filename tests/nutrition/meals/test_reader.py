"""Whole messages, read against the built-in table."""

import math

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.nutrition.meals import MAX_CHARS, find_foods, is_absurd, read_amount, read_meal, resize
from bot.nutrition.meals.reader import MAX_PHRASES
from bot.nutrition.model import Food, Portion


@pytest.fixture
def read(foods):
    return lambda text, **more: read_meal(text, foods, None if text.isascii() else "tw", **more)


@pytest.fixture
def one(read):
    def only_item(text):
        meal = read(text)
        assert (len(meal.items), meal.unmatched, meal.doubtful) == (1, (), ()), meal
        return meal.items[0]

    return only_item


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 eggs and half an avocado", [("egg", 2), ("avocado", 0.5)]),
        ("banana x2, rice, 2 cups", [("banana", 2), ("rice", 2)]),
        ("chicken 150g rice 200g broccoli", [("chicken", 150), ("rice", 200), ("broccoli", None)]),
        ("a banana and a half", [("banana", 1.5)]),
        ("two 30g granola bars", [("granola bar", 60)]),
        ("2 cans of beer 330ml", [("beer", 660)]),
        ("2 slices of toast (60 g)", [("toast", 60)]),
        ("a three-egg omelette", [("omelette", 165)]),
        ("omelette (2 eggs)", [("omelette", 110)]),
        ("一杯700的珍奶QQ", [("珍奶", 700)]),
        ("水餃10顆蝦仁的", [("蝦仁", None), ("水餃", 10)]),
        ("chicken breast 150", [("chicken breast", 150)]),
        ("chiken brest and brocoli", [("chicken breast", None), ("broccoli", None)]),
        ("mac and cheese", [("macaroni and cheese", None)]),
        ("coffee with half and half", [("coffee", None), ("half and half", None)]),
        ("bacon and eggs", [("bacon", None), ("egg", None)]),
        ("a turkey sandwich on rye with mustard", [("turkey sandwich", 1), ("mustard", None)]),
        ("had a big mac at 12:30 with my sister at the mall", [("big mac", 1)]),
        ("For a sweet treat, I savored a crisp, juicy apple to keep my energy up.", [("apple", 1)]),
        ("an apple instead of fries", [("apple", 1)]),
        ("skipped breakfast and had a banana", [("banana", 1)]),
        ("I didn't eat the fries, just the burger", [("hamburger", None)]),
        ("tea, no milk no sugar", [("tea", None)]),
        ("午餐一碗滷肉飯加燙青菜", [("滷肉飯", 1), ("燙青菜", None)]),
        ("雞胸150g 飯半碗", [("雞胸肉", 150), ("白飯", 0.5)]),
        ("兩顆蛋一根香蕉", [("雞蛋", 2), ("香蕉", 1)]),
        ("蛋兩顆香蕉一根", [("雞蛋", 2), ("香蕉", 1)]),
        ("蛋餅 兩顆茶葉蛋", [("蛋餅", None), ("茶葉蛋", 2)]),
        ("三杯雞、四神湯、三杯豆漿", [("三杯雞", None), ("四神湯", None), ("豆漿", 3)]),
        ("蘋果跟香蕉各兩個", [("蘋果", 2), ("香蕉", 2)]),
        ("飯1，5顆蛋", [("白飯", 1), ("雞蛋", 5)]),
        ("晚上7點半跟朋友在水果店買了80元的芭樂", [("芭樂", None)]),
        ("早餐沒吃 中午吃滷肉飯", [("滷肉飯", None)]),
        ("白飯換成地瓜", [("地瓜", None)]),
        ("漢堡跟薯條，薯條沒吃", [("漢堡", None)]),
        ("豆漿無糖一杯", [("無糖豆漿", 1)]),
        ("豆將一杯", [("豆漿", 1)]),
        ("鸡蛋两个", [("雞蛋", 2)]),
        ("a bowl of 滷肉飯 and 2個bagel", [("滷肉飯", 1), ("bagel", 2)]),
    ],
)
def test_foods_and_their_amounts(read, one, text, expected):
    meal = read(text)
    assert [(item.food.name, item.count) for item in meal.items] == [
        (one(name).food.name, count) for name, count in expected
    ]
    assert not meal.unmatched and not meal.doubtful


@pytest.mark.parametrize(
    "text", ["", "good morning", "I had a really long day", "今天好累喔", "沒吃早餐", "0 eggs"]
)
def test_talk_is_neither_food_nor_unmatched(read, text):
    meal = read(text)
    assert not (meal.items or meal.unmatched or meal.doubtful)


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        ("a bowl of Zorblax and an apple", "Zorblax"),
        ("an apple, chicken zorblax", "chicken zorblax"),
        ("zorblax stew and an apple", "zorblax stew"),
        ("an apple and 2 slices of unicorn", "unicorn"),
        ("蘋果跟一碗恐龍肉", "恐龍肉"),
        ("蘋果、咕嚕嚕羹", "咕嚕嚕羹"),
    ],
)
def test_an_unknown_food_is_named_as_typed_and_counts_for_nothing(read, text, unknown):
    meal = read(text)
    assert ([item.food.name for item in meal.items], meal.unmatched) == (["apple"], (unknown,))


@pytest.mark.parametrize(
    "text", ["100 eggs", "一百碗飯", "9 kg of rice", "-2 eggs", "1e99 g milk", "200 g of salt"]
)
def test_an_absurd_amount_is_doubtful(read, text):
    meal = read(text)
    assert (len(meal.doubtful), meal.items, meal.total.amounts) == (1, (), {})


def test_a_portion_is_converted_to_grams_once(read):
    own = [Food("member:1", "red lentils", "member", {"energy_kcal": 351}, serving=Portion("serving", 100))]
    assert round(read("75 g red lentils", own=own).total.amounts["energy_kcal"]) == 263
    assert [item.grams for item in read("75 x 100 g red lentils", own=own).doubtful] == [7500]


def test_a_members_own_food_wins(read):
    own = [
        Food(f"member:{i}", name, "member", {"energy_kcal": 100}, serving=Portion("serving", 50))
        for i, name in enumerate(["Oatmeal", "two-minute rice and beans", "阿嬤的滷肉飯"])
    ]
    meal = read("2 oatmeals, two-minute rice and beans, 阿嬤的滷肉飯一份", own=own)
    assert [(item.food, item.grams) for item in meal.items] == list(zip(own, (100, 50, 50), strict=True))


def test_a_drink_is_as_large_and_as_sweet_as_ordered(one):
    full, half, small = one("大杯珍奶"), one("大杯珍奶半糖少冰"), one("小杯珍奶")
    assert small.grams < full.grams == half.grams
    assert half.nutrients["sugar_g"] < 0.75 * full.nutrients["sugar_g"]
    assert one("large bubble tea, half sugar").food.id == half.food.id


@pytest.mark.parametrize("text", ["炒飯不加蛋", "fried rice without egg"])
def test_what_is_left_out_is_not_counted_and_still_warned_of(one, text):
    whole, without = one("炒飯"), one(text)
    assert without.nutrients["cholesterol_mg"] < whole.nutrients["cholesterol_mg"] / 2
    assert "egg" in without.food.tags


def test_half_the_rice_is_the_dishs_own(one):
    whole, less = one("雞腿便當"), one("雞腿便當，飯只吃一半")
    rice = next(part.share for part in whole.food.ingredients if part.food.name == "white rice")
    assert less.grams == pytest.approx(whole.grams * (1 - rice / 2))


@pytest.mark.parametrize("text", ["蝦仁蛋餅", "a muffin filled with shrimp"])
def test_a_filling_is_small_and_keeps_its_allergen(read, text):
    filling, dish = read(text).items
    assert "crustacean" in filling.food.tags and filling.grams < dish.grams / 4


def test_milk_in_coffee_is_less_than_a_glass(read, one):
    assert read("coffee with milk").items[1].grams < one("milk").grams / 3
    assert read("coffee and milk").items[1].grams == one("milk").grams


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("a burrito bowl with rice and beans", ["burrito bowl"]),
        ("burrito bowl with guacamole, rice, beans and cheese", ["burrito bowl", "guacamole"]),
        ("poke bowl with rice and salmon", ["poke bowl"]),
        ("burrito bowl with 2 cups of rice", ["burrito bowl", "white rice"]),
        ("burrito bowl and rice", ["burrito bowl", "white rice"]),
        ("poke bowl with extra salmon", ["poke bowl", "salmon"]),
        ("pho with rice", ["pho", "white rice"]),
        ("tonkatsu with egg", ["tonkatsu", "egg"]),
    ],
)
def test_what_a_recipe_already_holds_is_counted_once(read, text, names):
    assert [item.food.name for item in read(text).items] == names


@pytest.mark.parametrize(
    ("text", "name"),
    [("ramen with egg", "ramen"), ("almonds with milk", "almonds"), ("pasta with sauce", "pasta")],
)
def test_a_food_is_not_lost_in_the_name_of_what_comes_with_it(read, text, name):
    assert read(text).items[0].food.name == name


def test_less_rice_applies_whichever_table_the_rice_is_from(one):
    assert one("burrito bowl with less rice").grams == pytest.approx(one("burrito bowl").grams - 75)


@pytest.mark.parametrize(
    ("text", "grams"),
    [("三到五百克白飯", 400), ("八十到一百克白飯", 90), ("two or three hundred grams of rice", 250)],
)
def test_the_ends_of_a_range_share_their_hundreds(one, text, grams):
    assert one(text).grams == grams


def test_a_piece_is_a_slice_and_a_slice_weighs_the_same_in_both_languages(one):
    assert one("a piece of pizza").grams == one("披薩一片").grams < one("half a pizza").grams
    assert one("2 slices of french bread").grams == one("法國麵包兩片").grams


def test_corrections(foods, one):
    def grams(item, text):
        return resize(item, read_amount(text), foods).grams

    eggs, rice = one("2 eggs"), one("兩碗飯")
    assert grams(eggs, "3") == 1.5 * eggs.grams
    assert grams(eggs, "make it 80 g") == 80
    assert grams(rice, "只吃一半") == rice.grams / 2
    assert grams(rice, "半碗") == rice.grams / 4
    assert is_absurd(resize(eggs, read_amount("-3"), foods))


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("how much protein is in 2 eggs?", ["egg"]),
        ("how much sugar in a banana", ["banana"]),
        ("apple or banana?", ["apple", "banana"]),
        ("蘋果比香蕉好嗎", ["apple", "banana"]),
    ],
)
def test_the_foods_in_a_question(foods, question, names):
    assert [item.food.name for item in find_foods(question, foods)] == names


def test_what_lies_past_the_limits_is_reported(read):
    too_long = read("egg " * MAX_CHARS)
    assert not too_long.items and len(too_long.unmatched) == 1
    many = read("an egg; " * MAX_PHRASES + "a banana")
    assert (len(many.items), many.unmatched) == (MAX_PHRASES, ("banana",))


FRAGMENTS = """
    a an half of and with no or for x 2 0 1/2 1/0 ½ 1,5 -3 9e99 . , ( % g ml cup large egg rice meat
    zorb dozen 一 兩 半 零 十 分之 點 碗 大杯
    克 蛋 飯 便當 加 不加 沒吃 換成 的 各 一半 半糖 炒 恐 ， ٣ ² İ \u0301 \u200b
    """.split()  # noqa: SIM905


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([*FRAGMENTS, *" " * 20, "\n"]) | st.characters(), max_size=14).map("".join))
def test_any_text_gives_finite_weights_and_quotes_only_itself(foods, text):
    meal = read_meal(text, foods)
    assert all(math.isfinite(item.grams) and item.grams > 0 for item in (*meal.items, *meal.doubtful))
    assert all(said in " ".join(text.split()) for said in meal.unmatched)
