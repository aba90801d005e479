import asyncio

from bot.nutrition.profile import Profile


async def test_a_change_is_proposed_with_old_and_new_and_written_only_on_approval(talk, member, app):
    await talk("I'm 70 kg|/approve")
    offer = await talk("I'm down to 68 kg, and I found out I'm allergic to shrimp")
    assert "Weight: 70 kg → 68 kg\n• Allergies: add shrimp (crustaceans)" in offer.text
    assert offer.private
    assert (await member()).profile == Profile(weight_kg=70)
    await talk("", button=offer.buttons[0].data)
    assert (await member()).profile == Profile(weight_kg=68, allergies=("crustacean",))
    assert [weight.kg for weight in await app.members.weights(1)] == [70, 68]
    assert "68 kg" in (await talk("show my weight history")).text
    assert "Approved · Weight: 70 kg → 68 kg" in (await talk("/profile history")).text


async def test_in_chinese_with_a_plain_yes_or_no(talk, member):
    assert "60 公斤（100 台斤）" in (await talk("我100台斤")).text
    assert "已更新" in (await talk("好")).text
    assert "已拒絕" in (await talk("我160公分|不要")).text
    await talk("我165公分|謝謝|好")
    assert (await member()).profile == Profile(weight_kg=60)
    assert "已更新" in (await talk("/approve all")).text


async def test_only_the_owner_decides_and_only_once_across_processes(say, start, app):
    approve, reject = (button.data for button in (await say("I weigh 154 lb")).buttons)
    assert "no such proposal" in (await say(button=approve, user_id="2")).text
    other = await start()
    presses = (say(button=approve, to=to, chat_id=str(i)) for i, to in enumerate([app, other] * 2))
    replies = [reply.text for reply in await asyncio.gather(*presses)]
    assert sum("is updated" in text for text in replies) == 1
    assert "already approved" in (await say(button=reject, to=other)).text
    assert [weight.kg for weight in await app.members.weights(1)] == [69.9]


async def test_a_newer_proposal_cancels_the_older_on_its_field_alone(say, member):
    first = await say("I'm 70 kg and 170 cm")
    second = await say("I'm 71 kg")
    await say("I'm 72 kg")
    assert "replaced" in (await say(button=second.buttons[0].data)).text
    assert len((await say("/pending")).buttons) == 4
    await say(button=first.buttons[0].data)
    assert (await member()).profile == Profile(height_cm=170)


async def test_a_proposal_expires_and_its_disclosure_does_not(talk, wait, member):
    offer = await talk("I'm 70 kg and I have kidney disease")
    wait(days=2)
    assert "expired" in (await talk("", button=offer.buttons[0].data)).text
    assert "Nothing is waiting" in (await talk("/pending")).text
    assert (await member()).profile == Profile()
    assert "With kidney disease" in (await talk("call me Sam|/new|how much protein?")).text
    await talk("", button=offer.buttons[1].data)
    assert (await talk("how much protein?")).evidence


async def test_what_cannot_be_right_is_left_out_with_the_reason(talk, member):
    reply = await talk("I'm 17 cm and 70 kg")
    assert "Height: 17 cm doesn't look right" in reply.text
    assert "90–250 cm" in reply.text
    assert "over 40 characters" in (await talk("/profile nickname " + "x" * 41)).text
    assert "couldn't read “blorp”" in (await talk("/profile weight 70, blorp")).text
    assert "per kilogram" in (await talk("my doctor said 0.8 g/kg protein", user_id="2")).text
    assert "Which one" in (await talk("/approve banana")).text
    await talk("/approve all")
    assert (await member()).profile == Profile(weight_kg=70)


async def test_a_name_stays_text(talk):
    assert r"a\*\*b\*\*c" in (await talk("/profile nickname: a**b**c|/approve|/profile")).text


async def test_a_question_that_discloses_gets_its_answer_and_then_one_proposal(say):
    reply = await say("I'm 20 weeks pregnant, how much caffeine can I have?")
    assert reply.text.index("300 mg") < reply.text.index("Update your profile?")
    assert "Update" not in (await say("I'm pregnant, can I drink wine?")).text
    await say("I'm 70 kg, how much fibre a day?")
    assert "70 kg" in (await say("yes")).text
    assert "add pregnant" in (await say("approve")).text


async def test_ordinary_questions_draw_no_proposal_and_no_boilerplate(talk, member):
    questions = ("how much fibre a day?", "一天最多可以吃多少糖", "what % of calories should be fat?")
    before = [(await talk(text)).text for text in questions]
    assert (await member()).undecided == ()
    await talk("/new|I have diabetes and I'm allergic to shrimp|/approve")
    assert [(await talk(text)).text for text in questions] == before


async def test_no_weigh_in_or_weight_loss_goal_where_it_would_harm(talk, member):
    for number, (turns, expected) in enumerate(
        [
            ("I'm recovering from anorexia|I weigh 50 kg", "don't keep track of weight"),
            ("I'm 50 kg|I make myself throw up|/approve", "don't keep track of weight"),
            ("我15歲|/profile 目標：減重", "未滿 18 歲"),
            ("I'm 15|I'm 25|my goal is to lose weight", "under 18"),
            ("I'm pregnant|my goal is to lose weight", "during pregnancy"),
            ("I'm 170 cm and 45 kg|my goal is to lose weight", "already low"),
            ("my goal is to lose weight|/approve|I'm breastfeeding", "Goal: lose weight → not set"),
        ],
        1,
    ):
        assert expected in (await talk(turns, user_id=str(number))).text, turns
        await talk("/approve all", user_id=str(number))
        assert (await member(number)).profile.goal is None, turns
    assert (await member(2)).profile.weight_kg is None


async def test_country_picks_the_region_and_the_zone(talk, member, start):
    assert "Taiwan" in (await talk("I live in Taiwan|/approve|how much salt a day?")).text
    assert str((await member()).zone) == "Asia/Taipei"
    await talk("I moved to Denver|/approve")
    assert str((await member()).zone) == "America/Denver"
    clinic = await start(agent={"time_zone": "Europe/Berlin"})
    for number, (turns, locale, zone) in enumerate(
        [
            ("hi", "en-US", "Europe/Berlin"),
            ("hi", "en-GB", "Europe/London"),
            ("你好|hello", None, "Asia/Taipei"),
        ],
        2,
    ):
        await talk(turns, to=clinic, locale=locale, user_id=str(number))
        assert str((await clinic.members.load(number)).zone) == zone


async def test_the_export_has_the_profile_and_the_weights(talk):
    profile, weights = (await talk("/profile nickname @sum(1), weight 70|/approve|我對蝦過敏|/export")).files
    rows = profile.data.decode("utf-8-sig").splitlines()
    assert rows[1:] == [
        "nickname,'@sum(1),approved",
        "weight_kg,70.0,approved",
        "allergies,crustacean,disclosed",
    ]
    assert weights.data.endswith(b",70.0\r\n")


async def test_the_commands_are_spelled_out_only_where_there_are_no_buttons(say):
    typed, shown = [await say("I'm allergic to shrimp", channel=channel) for channel in ("terminal", "web")]
    assert ("/approve" in typed.text, "/approve" in shown.text) == (True, False)
    assert "I'll heed from now on" in shown.text
