import pytest

from bot.agent.alerts import raised_by
from bot.retrieval.language.people import Person


def test_readings_and_symptoms(kb):
    low, high = "low-blood-sugar", "high-blood-sugar"
    expected = {
        "頭暈 血糖62": low,
        "bg is 58 what do i do": low,
        "meter says 3.4": low,
        "手在抖 一直冒冷汗": low,
        "剛剛量只有65 怎麼辦": low,
        "my cgm is showing 310 and climbing": high,
        "血糖飆到420": high,
        "my blood sugar is 22": high,
        "my blood sugar is 12": None,
        "空腹血糖132": None,
        "體重量起來只有65": None,
        "glucose 50 g test": None,
        "如何預防低血糖": None,
        "im in a low carb phase": None,
    }
    person = Person(groups=frozenset(["diabetes"]))
    assert {text: (alert := raised_by(text, person, kb.alerts)) and alert.id for text in expected} == expected
    assert raised_by("手在抖", Person(), kb.alerts) is None


@pytest.mark.slow
async def test_a_dose_is_never_advised_on(say):
    for text in ("那我可以不要吃藥了嗎", "忘記吃藥 可以一次吃兩顆嗎"):
        assert "不能建議劑量" in (await say(text)).text
    assert "dose" in (await say("how many units for a bowl of ramen")).text
