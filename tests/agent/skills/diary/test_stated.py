import pytest


async def energies(me):
    return [round(item.nutrients["energy_kcal"]) for entry in await me.entries() for item in entry.items]


async def test_typed_calories_count_for_the_food_beside_them(me):
    assert "your calorie figure" in await me.say("I had an apple and a sandwich (450 calories)")
    await me.say("I had a 210 kcal protein bar and an apple", "I ate 2 cookies, 80 kcal each")
    await me.say("I ate 150 g yogurt, 60 kcal per 100 g", "晚餐大概700大卡")
    assert await energies(me) == [95, 450, 210, 95, 160, 90, 700]


async def test_a_figure_after_a_list_is_its_total_and_can_be_corrected(me):
    await me.say("egg and toast for lunch, 250 kcal")
    assert sum(await energies(me)) == pytest.approx(250, abs=1)
    await me.say("it was 300 kcal", "half of that")
    assert sum(await energies(me)) == pytest.approx(150, abs=1)


async def test_what_a_figure_cannot_tell_stays_unknown_and_allergens_are_kept(me):
    me.is_(allergies=("peanut",))
    assert "check it against" in await me.say("I ate a zorblax bar 180 kcal, 12 g protein")
    assert "contains peanut" in await me.say("I ate 1 tbsp peanut butter, 900 kcal")
    nutrients = [entry.items[0].nutrients for entry in await me.entries()]
    assert nutrients == [{"energy_kcal": 180, "protein_g": 12}, {"energy_kcal": pytest.approx(900)}]


async def test_impossible_figures_and_figures_of_no_meal_log_nothing(me):
    for text in ("I ate an apple 99999 kcal", "I ate an apple, -50 kcal"):
        assert "don't add up" in await me.say(text)
    await me.say("I burned 300 kcal", "I ate 1200 calories today", "1500大卡 六大類", "一顆蛋有78大卡")
    assert await me.entries() == []


async def test_the_calories_of_an_ingredient_do_not_replace_those_of_its_dish(me):
    await me.say("I ate a burrito bowl")
    before = await energies(me)
    await me.say("the rice was 200 kcal")
    assert await energies(me) == before
