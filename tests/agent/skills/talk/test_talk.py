import pytest

pytestmark = pytest.mark.slow


async def test_a_wish_to_share_gets_a_button_and_shares_nothing(start, say):
    app = await start(access={"dietitians": "terminal:9"})
    reply = await say("要怎麼讓營養師看到我的紀錄", to=app)
    assert "個案 1" not in (await say("我的個案有誰", to=app, user_id="9")).text
    await say(button=reply.buttons[0].data, to=app)
    assert "個案 1" in (await say("我的個案有誰", to=app, user_id="9")).text
    await say(button=(await say("我不想給營養師看了", to=app)).buttons[0].data, to=app)
    assert "個案 1" not in (await say("/clients", to=app, user_id="9")).text


async def test_a_command_that_only_shows_is_carried_out(say):
    await say("午餐吃了滷肉飯")
    assert (await say("把紀錄匯出給我")).files
    assert "7 天" in (await say("這週表現如何")).text
    assert "/forget" in (await say("who can see my data")).text


async def test_what_is_not_recorded_is_said_not_to_be(say):
    reading = await say("my a1c came back 7.9", private=False)
    assert reading.private and "don't record" in reading.text
    assert "只記飲食" in (await say("剛剛走路30分鐘")).text
    assert "沒有記錄或修改" in (await say("我家的冷氣壞掉了")).text
    assert "don't cover" in (await say("smoke point")).text


async def test_a_reading_beside_a_question_leaves_the_question(say):
    assert (await say("血壓150 鹽一天可以吃多少")).citations
