from datetime import date

import pytest

from bot.nutrition.members.reading import Reader
from bot.nutrition.members.reading.words import load_words
from bot.nutrition.members.zones import guess_zone
from bot.nutrition.profile import Profile
from bot.nutrition.safety import load_safety
from bot.retrieval.language.colloquial import plainer


@pytest.fixture(scope="module")
def heard(kb):
    safety = load_safety(kb)
    reader = Reader(kb.groups, load_words(None), lambda: safety)

    def heard(text):
        changes = reader.read(plainer(text), Profile(), date(2026, 3, 1)).changes
        return " ".join(f"{'-' * change.removes}{change.field}={change.value}" for change in changes)

    return heard


def test_a_disclosure_in_no_usual_shape(heard):
    expected = {
        "我是過敏體質，不能吃芒果": "allergies=mango",
        "對了 蝦子我不行 會過敏": "allergies=crustacean",
        "有過敏 花生跟芝麻": "allergies=peanut allergies=sesame",
        "奇異果我吃了喉嚨會癢": "allergies=奇異果",
        "oh and peanuts will literally kill me": "allergies=peanut",
        "im alergic to eggs": "allergies=egg",
        "牛奶喝了會拉肚子": "avoided=牛奶",
        "藥是吃metformin 早晚各一顆": "medicines=metformin",
        "im not on lisinopril anymore doc switched me to losartan": "-medicines=lisinopril "
        "medicines=losartan",
        "糖尿病十幾年了": "groups=diabetes",
        "got t2 diabetes n a tree nut allergy": "groups=diabetes allergies=tree-nut",
        "my gout is back": "other_conditions=gout",
    }
    assert {text: heard(text) for text in expected} == expected


def test_a_topic_another_person_or_a_coincidence_is_none(heard):
    texts = [
        "花生過敏",
        "我兒子吃蝦會起疹子",
        "蝦子會過敏嗎",
        "我鼻子過敏 午餐吃了蝦仁炒飯",
        "我今天皮膚很癢 喝了咖啡",
        "i love peanuts, no allergies here",
        "i heard peanuts can kill you",
        "metformin and grapefruit",
        "個案糖尿病十年了",
        "diabetes runs in my family",
    ]
    assert [text for text in texts if heard(text)] == []


def test_an_app_left_in_us_english_does_not_move_the_days():
    assert guess_zone("en-US", "en", "Asia/Taipei", None) == "Asia/Taipei"
    assert guess_zone("en-US", "zh-TW", None, None) == "Asia/Taipei"
    assert guess_zone("en-US", "en", None, None) == "America/New_York"


def test_chat_habits_are_read_plainly_and_foods_are_left_alone():
    assert plainer("wat abt rice n beans lol") == "what about rice and beans"
    assert plainer("芭樂勒") == "芭樂呢"
    assert [plainer(text) for text in ("羅勒", "vitamin U", "lol")] == ["羅勒", "vitamin U", "lol"]
