import re

import pytest

from bot.nutrition.pantry import Pantry

pytestmark = pytest.mark.slow

ADULT = "I'm 35, female, 162 cm, 70 kg, lightly active|/approve"


@pytest.fixture(autouse=True)
def shared_tables(monkeypatch, foods):
    async def shared(_):
        return foods

    monkeypatch.setattr(Pantry, "foods", shared)


@pytest.fixture
def check(talk):
    """Each case is another member's turns, with what the last reply must and must not say."""

    async def check(*cases):
        for number, (turns, said, unsaid) in enumerate(cases):
            text = (await talk(turns, user_id=str(number), chat_id=str(number))).text
            assert re.search(said, text, re.DOTALL), (turns, text)
            assert not re.search(unsaid, text), (turns, text)

    return check


async def test_an_adult_gets_no_advice_for_babies_or_pregnancy(check):
    await check(
        ("is oat milk healthy", "Oat milk.*kcal", "months"),
        ("do I need a multivitamin", "don't cover", "Prenatal"),
        ("can my 14 month old have oat milk", "12–23 months", "kcal"),
        ("my midwife suggested a multivitamin, do I need it", "Prenatal", "don't cover"),
    )


async def test_an_exception_for_ones_group_comes_before_another_countrys_rule(check):
    await check(("我有糖尿病|對|代糖可以嗎", "不適用於已有糖尿病", "美國"))


async def test_a_client_counts_until_a_general_question(check):
    client = "個案 68歲 CKD 鉀要限嗎"
    await check(
        (f"{client}|蛋白質建議量多少", "70 公克", "腎臟"),
        (f"{client}|可以吃楊桃嗎", "絕對不要吃楊桃", "沒有提到"),
        (f"{client}|那蛋白質呢", "腎臟病", "70 公克"),
        (f"{client}|我的個案懷孕28週 鐵要多少", "45 毫克", "腎臟"),
    )


async def test_editions_and_documents_by_name(check):
    await check(
        ("鈣的建議量|跟第七版差在哪", "沒有收錄第 7 版.*第八版", "沒有提到"),
        ("how much fibre a day|whats new in the latest US guidelines", "main changes", "Earlier"),
    )


async def test_a_food_is_weighed_against_the_members_condition(check):
    await check(
        ("我有高血壓|對|可以吃泡麵嗎", "泡麵.*鈉 1,", "WHO"),
        ("I'm lactose intolerant|yes|can I have yogurt", "has milk in it", "don't cover"),
        ("I'm allergic to walnuts|yes|is banana bread ok", "usually contains", "no record"),
        ("I have a soy allergy|yes|are frozen vegetables as healthy as fresh", "(?i)frozen", "kcal"),
        ("I have gout|yes|can I eat tofu", "nothing on gout", "servings"),
        ("I'm allergic to peanuts|yes|can i eat mango", "no record of a listed allergen", "potassium"),
    )


async def test_a_days_plan_adds_up_near_the_target(talk):
    text = (await talk(f"{ADULT}|make me a meal plan for tomorrow")).text
    total, target = (int(n.replace(",", "")) for n in re.findall(r"([\d,]+) kcal", text))
    assert 0.85 * target < total < 1.15 * target


async def test_a_days_plan_heeds_the_member(check):
    await check(
        ("I'm allergic to eggs and milk|yes|plan my meals", "Dinner", "(?i)eggs?\\b|omelette|yogurt|cheese"),
        ("menu for tomorrow|no meat please|no fish please", "Dinner", "(?i)chicken|pork|salmon|cod|fish"),
        ("menu for tomorrow|make it vegetarian", "Dinner", "(?i)chicken|pork|salmon|cod"),
        ("明天吃什麼|便利商店有什麼可以當點心", "點子", "菜單"),
        ("我在洗腎|對|幫我排明天三餐", "醫療團隊", "大卡"),
        ("I have anorexia|plan my meals for tomorrow", "care team", "kcal"),
        ("I'm pregnant|yes|meal plan to lose weight", "not a time to diet", "Breakfast"),
        ("give me a 1100 calorie meal plan", "too little", "Breakfast"),
    )


async def test_more_ways_to_ask_for_ideas(check):
    await check(
        ("我對蛋過敏|對|超商可以買什麼當午餐", "雞胸|地瓜", "茶葉蛋|香蕉"),
        ("how much fibre a day|how do I get more", "high in fibre", "25 g of"),
        ("how much calcium a day|where can I get it without dairy", "high in calcium", "(?i)yogurt|cheddar"),
        ("what can I drink instead of soda", "low in sugar", "Cola"),
        ("貧血要吃什麼", "鐵較多", "血紅素"),
        ("宵夜吃什麼|不吃澱粉會瘦嗎", "醣類|沒有提到", "點子"),
    )


async def test_ones_own_bmi(check):
    await check(
        (f"{ADULT}|am I overweight?", "26.7.*above.*49–65 kg", "within"),
        (f"{ADULT}|I have anorexia|what's my bmi", "eating disorder", "26.7"),
    )


async def test_meals_told_and_corrected_in_passing(check):
    await check(
        ("朋友說吃水果會胖，午餐吃了一個雞腿便當", "尚未記錄.*雞腿便當", "水果"),
        ("中午吃排骨便當 飯沒吃完", "飯少", "白飯"),
        ("早餐吃了大冰奶|奶茶改中杯", "中冰奶", "大冰奶"),
        ("午餐吃了10顆水餃|水餃是8顆才對", "已更新.*8 顆", "10 顆"),
        ("I had a turkey sandwich|the sandwich was ham not turkey", "Ham sandwich", "(?i)turkey"),
        ("早餐吃了燒餅油條|油條沒吃", "已更新.*燒餅", "522"),
        ("I had a latte|the latte was with oat milk", "Oat latte", "Oat milk,"),
        ("I had a latte|how much more can I eat today", "Today: Energy", "sugars"),
        ("I had a tuna sandwich|I had two sandwiches actually", "Tuna sandwich, 2", "Ham"),
        ("I had yogurt and granola|no granola sorry", "Updated", "Granola"),
        ("I had a latte|am I on track today", "diary for today", "don't cover"),
        ("午餐吃了滷肉飯|今天吃得還好嗎", "飲食日記", "沒有提到"),
        ("午餐吃了滷肉飯|蛋白質夠嗎", "今天", "每日蛋白質"),
    )


async def test_disclosures_in_lists_and_in_other_words(check):
    await check(
        ("I'm 52, female, prediabetic and allergic to peanuts", "add prediabetes", "add diabetes"),
        ("I have high blood pressure and an egg allergy", "high blood pressure.*add egg", "add an"),
        ("I have a nut allergy and diabetes", "Health: add diabetes", "Allergies:.*diabetes"),
        ("我有糖尿病跟花生過敏", "健康狀況：新增 糖尿病.*花生", "過敏：新增 糖尿病"),
        ("doc put me on metformin last month", "add metformin", "don't cover"),
        ("我45歲 62kg 膽固醇有點高", "新增 高血脂", "300"),
        ("my coworker is allergic to nuts", "this conversation", "Update"),
    )
