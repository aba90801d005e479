"""A member with diabetes and an allergy, who types as people do."""

import pytest

pytestmark = pytest.mark.slow


async def test_corrections_with_an_aside(me):
    await me.say("早餐 蛋餅+無糖豆漿", "啊豆漿是有糖的 打錯")
    assert "unsweetened soy milk" not in await me.eaten()
    await me.say("不過豆漿換成黑咖啡")
    assert "black coffee" in await me.eaten()
    await me.say("下午茶 一個蛋塔", "算了沒吃 刪掉")
    assert len(await me.entries()) == 1
    await me.say("false alarm im ok. undo that")
    assert len(await me.entries()) == 2


async def test_nothing_is_counted_twice(me):
    await me.say("早餐吃了茶葉蛋跟拿鐵", "拿鐵中杯 無糖")
    assert [len(entry.items) for entry in await me.entries()] == [2]
    await me.say("i had oatmeal", "forgot the milk in the oatmeal")
    assert [len(entry.items) for entry in await me.entries()] == [2, 2]
    receipt = await me.say("晚餐 自助餐 半碗飯 煎鯖魚 炒空心菜")
    assert "鯖魚" in receipt and "自助餐" not in receipt


async def test_what_was_left_comes_off_its_dish(me):
    me.is_(allergies=("crustacean",))
    assert "不喝湯" in await me.say("午餐 牛肉麵 湯沒喝")
    receipt = await me.say("晚餐 蝦仁炒飯半盤", "蝦仁我有挑掉啦")
    assert "已調整食材" in receipt and "甲殼類" in receipt


async def test_a_flavour_is_no_topic_and_water_is_no_meal(me):
    await me.say("a bag of salt and vinegar crisps", "喝水500cc")
    assert "potato chips" in await me.eaten()
    assert (await me.entries())[-1].slot == "snack"


async def test_a_meal_ends_a_look_up(me):
    await me.say("一碗飯有多少醣", "中午吃雞腿便當", "還有一碗味噌湯")
    assert "miso soup" in await me.eaten()


async def test_too_much_is_asked_of_the_diary_only_after_a_meal(me):
    assert "今天" not in await me.say("鈉會不會超標")
    assert (await me.say("午餐 牛肉麵", "鈉會不會超標")).startswith("今天：鈉")


async def test_figures_from_one_page_share_a_citation(me):
    me.is_(country="TW", sex="female", weight_kg=60)
    await me.say("午餐 牛肉麵", "/today")
    labels = [citation.label for citation in me.reply.citations]
    assert len(labels) == len(set(labels)) > 0


async def test_diabetes_is_answered_in_carbohydrate(me):
    me.is_(groups=("diabetes",), allergies=("crustacean",))
    assert "碳水化合物" in await me.say("早餐 蛋餅")
    assert "130" not in await me.say("我一天可以吃幾份醣") and "醫療團隊" in me.reply.text
    assert (await me.say("糖尿病可以吃水果嗎", "芭樂勒")).startswith("芭樂 1 份")
    assert "白飯的碳水化合物比較高" in await me.say("地瓜跟白飯哪個比較不會升血糖")
    assert "回答的對象" not in await me.say("纖維一天要多少")
    assert "甲殼類" not in await me.say("我先生也有糖尿病 他可以吃蝦嗎")
    assert "甲殼類" in await me.say("那我呢")


async def test_other_ideas_are_other_foods(me):
    first = await me.say("whats a good snack that wont spike my sugar")
    second = await me.say("anything else")
    lists = [{line for line in text.splitlines() if line.startswith("•")} for text in (first, second)]
    assert all(lists) and lists[0].isdisjoint(lists[1])


async def test_a_profile_does_not_hide_what_is_new_in_an_edition(me):
    me.is_(groups=("diabetes",))
    assert "The main changes" in await me.say("what's new in the 2025 US guidelines?")
