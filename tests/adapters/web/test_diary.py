from datetime import date, timedelta

import pytest

from bot.messages import Incoming


async def tell(web, who, *messages):
    for text in messages:
        reply = await web.app.assistant.handle(
            Incoming("web", who.account.identity, "room", text=text, locale="en-GB")
        )
    return reply


async def test_the_diary_has_the_meals_and_figures_of_the_chat(web):
    receipt = await tell(
        web, web.member, "yesterday I had 100 g of banana for lunch", "/log 2 eggs for breakfast"
    )
    diary = await web.member.json("GET", "/api/diary")
    *earlier, yesterday, today = diary["days"]
    assert [day["is_logged"] for day in earlier] == [False] * 5
    assert earlier[0]["total"]["amounts"] == {}
    assert yesterday["entries"][0]["items"][0]["portion"] == "100 g"
    assert today["date"] == diary["today"]
    assert f"{today['total']['amounts']['energy_kcal']:.0f} kcal" in receipt.text
    assert (diary["average"], diary["averaged_days"]) == (yesterday["total"], 1)
    sodium = next(nutrient for nutrient in diary["nutrients"] if nutrient["name"] == "sodium_mg")
    assert sodium["target"]["low"] is None
    assert "in force" in sodium["target"]["sources"][0]

    before = await web.member.json("GET", f"/api/diary?days=1&end={yesterday['date']}")
    assert before["days"] == [yesterday]
    future = date.fromisoformat(diary["today"]) + timedelta(days=9)
    assert (await web.member.json("GET", f"/api/diary?days=1&end={future}"))["days"] == [today]
    for stranger in (web.other, web.guest):
        assert not any(day["entries"] for day in (await stranger.json("GET", "/api/diary"))["days"])


async def test_an_eating_disorder_hides_figures_and_an_allergy_is_pointed_out(web):
    await tell(
        web,
        web.member,
        "/profile 60 kg",
        "/approve",
        "I have anorexia",
        "I'm allergic to eggs",
        "/log 2 eggs",
    )
    diary = await web.member.json("GET", "/api/diary?days=1")
    (today,) = diary["days"]
    assert today["entries"][0]["items"][0]["energy_kcal"] is None
    assert (today["total"]["amounts"], diary["nutrients"], diary["weights"]) == ({}, [], [])
    assert "allerg" in today["warnings_html"].lower()


@pytest.mark.parametrize(("query", "field"), [("days=93", "days"), ("end=0001-01-01", "end")])
async def test_a_bad_period_is_named(web, query, field):
    refusal = await web.member.json("GET", f"/api/diary?{query}", status=400)
    assert list(refusal["details"]["fieldErrors"]) == [field]
