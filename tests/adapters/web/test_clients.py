from tests.adapters.web.test_diary import tell


async def test_a_nutritionist_sees_only_the_week_of_those_who_share(web):
    member, nutritionist = web.member, web.nutritionist
    path, targets = f"/api/clients/{member.user_id}", {"targets": {"protein_g": 60}}
    await tell(web, member, "/profile 70 kg", "/approve", "/log 100 g of banana")
    assert await nutritionist.json("GET", "/api/clients") == {"total": 0, "items": []}
    await nutritionist.json("GET", path, status=404)

    assert (await member.json("PUT", "/api/sharing", {"sharing": True}))["sharing"]
    (client,) = (await nutritionist.json("GET", "/api/clients"))["items"]
    assert (client["id"], client["facts"], client["logged_days"]) == (member.user_id, ["Weight: 70 kg"], 1)
    week = (await nutritionist.json("GET", path))["week"]
    assert week["days"][-1]["total"]["amounts"]["energy_kcal"] == 89
    assert "banana" not in str(week).lower()
    assert week["weights"] == []
    await nutritionist.json("GET", f"/api/clients/{web.other.user_id}", status=404)

    refusal = await nutritionist.json("POST", f"{path}/targets", {"targets": {"protein_g": 6}}, status=400)
    assert "15–300 g" in refusal["details"]["fieldErrors"]["targets"][0]
    proposed = (await nutritionist.json("POST", f"{path}/targets", targets))["proposed"]
    assert proposed == ["Protein a day: not set → 60 g"] == (await nutritionist.json("GET", path))["proposed"]
    assert (await member.json("GET", "/api/sharing"))["waiting"] == 1
    assert (await web.app.members.load(member.user_id)).profile.limits == {}

    assert (await member.json("PUT", "/api/sharing", {"sharing": False}))["waiting"] == 0
    await nutritionist.json("GET", path, status=404)
    await nutritionist.json("POST", f"{path}/targets", targets, status=404)


async def test_the_nutritionist_sees_the_clients_targets_whatever_their_own_language(web):
    await web.member.chat("/share", headers=(taiwan := {"Accept-Language": "zh-TW"}))
    own = await web.member.json("GET", "/api/diary", headers=taiwan)
    path = f"/api/clients/{web.member.user_id}"
    seen = (await web.nutritionist.json("GET", path, headers={"Accept-Language": "en-GB"}))["week"]
    limits = [
        [n["target"]["high"] for n in week["nutrients"] if n["name"] == "sodium_mg"] for week in (own, seen)
    ]
    assert limits[0] == limits[1] != [2000]
