import pytest

PROFILE = "/api/user/profile"


async def test_the_form_shows_what_was_typed_and_the_assistant_heeds_what_it_means(web):
    form = {
        "nickname": "<b>美</b>",
        "height": 160.5,
        "weight": 55,
        "age": 34,
        "gender": "Female",
        "taboo": ["蝦", "no pork", "香菜"],
        "disease": ["腎臟病第3期", "高血壓", "偏頭痛"],
    }
    await web.member.json("PUT", PROFILE, form)
    await web.member.json("PUT", PROFILE, dict.fromkeys(form) | {"height": ""})
    assert (await web.member.json("GET", PROFILE)).items() >= form.items()
    profile = (await web.app.members.load(web.member.user_id)).profile
    assert (profile.allergies, profile.avoided, profile.kidney_stage) == (
        ("crustacean",),
        ("pork", "香菜"),
        3,
    )
    assert "kidney" in (await web.member.chat("how much protein?"))[1]["content"]
    assert (await web.other.json("GET", PROFILE))["disease"] == []

    saved = await web.member.json("PUT", PROFILE, form | {"disease": ["高血壓"], "taboo": None})
    assert (saved["disease"], saved["taboo"]) == (["高血壓"], form["taboo"])
    assert (await web.app.members.load(web.member.user_id)).profile.kidney_stage is None
    assert len(await web.app.members.weights(web.member.user_id)) == 1

    await web.member.chat("/profile remove shrimp")
    await web.member.chat("/approve")
    assert (await web.member.json("GET", PROFILE))["taboo"] == ["no pork", "香菜"]


@pytest.mark.slow
async def test_a_refused_field_saves_nothing_and_a_form_lifts_no_caution_that_it_did_not_show(web):
    for field, value in (
        ("height", 17),
        ("age", 200),
        ("gender", "x"),
        ("nickname", "n" * 41),
        ("taboo", [1]),
    ):
        answer = await web.member.json("PUT", PROFILE, {"weight": 60, "disease": ["gout"], field: value}, 400)
        assert list(answer["details"]["fieldErrors"]) == [field]
    shown = await web.member.json("GET", PROFILE)
    assert (shown["weight"], shown["disease"]) == (None, [])
    await web.member.chat("I'm allergic to peanuts")
    await web.member.json("PUT", PROFILE, shown)
    assert (await web.app.members.load(web.member.user_id)).heeded.allergies == ("peanut",)
