import pytest

pytestmark = pytest.mark.slow


async def test_a_remark_that_may_be_a_disclosure_is_asked_about(say, member):
    reply = await say("eggs mess me up bad")
    assert reply.private and not reply.citations and not (await member()).heeded.allergies
    await say(button=reply.buttons[0].data)
    await say(button=(await say("我這高血壓真麻煩")).buttons[-1].data)
    await say("approve all")
    profile = (await member()).profile
    assert (profile.allergies, profile.groups) == (("egg",), ("hypertension",))
    for text in ("eggs are bad", "i read that eggs are bad for me"):
        assert all(":allergies" not in button.data for button in (await say(text, user_id="2")).buttons)


async def test_linking_keeps_the_older_account_s_days(say, member):
    await say("你好", locale="zh-TW")
    code = (await say("/link", user_id="2", locale="en-US")).text.split("/link ")[1][:11]
    await say(f"/link {code}")
    assert (await member(2)).guessed_zone == "Asia/Taipei"
