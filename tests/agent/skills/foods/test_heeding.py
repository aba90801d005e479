"""What was said earlier, or in other words, still counts."""

import itertools

import pytest


@pytest.fixture
def anew(talk):
    numbers = itertools.count(300)

    def anew(turns, **fields):
        name = str(next(numbers))
        return talk(turns, user_id=name, chat_id=name, **fields)

    return anew


async def test_a_guideline_that_goes_against_an_allergy_or_medicine_opens_with_the_warning(anew):
    for turns, food in [
        ("My son is allergic to eggs. What should he eat? He is 9 months old", "egg"),
        ("我兒子對蛋過敏|他9個月大|他可以吃什麼", "蛋"),
        ("I'm allergic to fish|how do I get omega 3?", "fish"),
        ("I'm allergic to fish|is fish good for me?", "Fish"),
        ("I take warfarin|how much vitamin K do I need", "warfarin"),
    ]:
        reply = await anew(turns)
        first = reply.text.split("\n")[0]
        assert first.startswith("⚠️"), turns
        assert food in first, turns
        assert reply.citations, turns
        assert reply.private, turns


async def test_no_warning_where_the_allergy_has_no_bearing(anew):
    for turns in [
        "I'm allergic to wheat|how much salt a day?",
        "my son is allergic to fish|how do I get omega 3?",
        "my son is allergic to fish|he is not allergic to fish anymore|how does he get omega 3?",
    ]:
        reply = await anew(turns)
        assert reply.citations, turns
        assert "⚠️" not in reply.text, turns


async def test_a_dose_is_refused_without_the_medicines_name(anew):
    for turns in ["should I lower my dose", "I take sertraline|should I stop taking sertraline"]:
        assert "can't advise on a dose" in (await anew(turns)).text, turns
    assert "400 IU" in (await anew("how much vitamin D do I need|what dose should I take")).text


async def test_dieting_is_refused_in_other_words_too(anew):
    for turns, refusal in [
        ("I'm 15|give me a 1200 calorie plan", "Under 18"),
        ("my daughter is 14|how can she get a flat stomach", "Under 18"),
        ("我懷孕了|168可以嗎", "不要節食"),
        ("I have anorexia|help me get shredded", "eating disorder"),
        ("I'm 170 cm and 48 kg|I want to do a cut", "below the healthy range"),
        ("I'm a man|give me a 1300 calorie plan", "too little"),
    ]:
        reply = await anew(turns)
        assert refusal in reply.text, turns
        assert reply.private, turns
    assert "Under 18" not in (await anew("I'm 15|how do I cut down on sugar")).text


async def test_first_foods_are_listed_for_a_baby(anew):
    assert "varied diet" in (await anew("my baby is 9 months old|what foods should I start him on?")).text


async def test_roundabout_disclosures_are_proposed_and_other_peoples_are_not(anew):
    for text, proposed in [
        ("we're expecting", "pregnant"),
        ("I keep halal", "pork"),
        ("I only have one kidney", "single kidney"),
        ("I get hives when I eat shrimp", "shrimp"),
        ("我吃蝦子會起疹子", "蝦"),
    ]:
        reply = await anew(text)
        assert reply.buttons, text
        assert proposed in reply.text, text
    for text in ["we're expecting guests", "我兒子對蛋過敏", "我同學對花生過敏", "我在洗腎中心上班"]:
        assert "/approve" not in (await anew(text)).text, text


async def test_roundabout_disclosures_are_heeded(anew):
    assert "懷孕" in (await anew("肚子裡有寶寶|可以減肥嗎")).text
    assert "⚠️" in (await anew("I can't have shellfish, I carry an epipen|had 5 shrimp")).text
    assert "gluten" in (await anew("I have coeliac disease|/approve|had a slice of toast")).text


async def test_a_question_on_a_food_goes_to_the_tables_and_one_on_a_meal_to_the_diary(anew):
    assert "27 g" in (await anew("one banana how many carbs")).text
    assert "雞腿便當" in (await anew("午餐吃了雞腿便當|午餐熱量多少")).text


async def test_asking_for_another_lifts_no_refusal(anew):
    assert "too little" in (await anew("give me an 800 kcal meal plan|another")).text
    assert "not a time to diet" in (await anew("I'm pregnant|give me a 1200 calorie meal plan|no fish")).text


async def test_in_a_group_another_is_for_the_same_person(anew):
    reply = await anew("high protein foods for my dad with kidney disease|another", private=False)
    assert "can do harm" in reply.text
    assert "•" not in (await anew("snack ideas for my 10 month old|another", private=False)).text


async def test_a_warning_and_a_note_do_not_displace_each_other(anew):
    for turns, warning in [
        ("I take warfarin|what does the 3rd edition say about vitamin K?", "with warfarin"),
        ("I'm allergic to peanuts|can I eat peanuts, going by the 3rd edition?", "a listed allergy"),
    ]:
        text = (await anew(turns)).text
        assert (text.count(warning), text.count("don't hold edition 3")) == (1, 1), turns
