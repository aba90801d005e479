import pytest

from bot.adapters.discord.formatting import render
from bot.adapters.turns import visible_spans
from bot.agent.delivery.senders import Recipient
from tests.standins.subscribers import IN_GROUP, World, publish


async def test_only_news_from_after_subscribing_is_sent_and_only_once(world, app):
    await publish(app, "Earlier")
    await world.say("/subscribe now")
    await publish(app, "From the first sync", is_news=False)
    assert await world.delivered() == []
    await publish(app, "Oil *limits* [updated]", "Limits change in May.")
    [text] = await world.delivered()
    assert r"Oil \*limits\* \[updated\]" in text and "[Food Agency](https://example.org/" in text
    assert await world.delivered() == []


@pytest.mark.slow
async def test_a_burst_is_a_short_list_and_each_letter_one_message(world, app):
    await world.say("/subscribe now")
    for number in range(23):
        await publish(
            app, f"{number} " + "*長" * 200, "很_" * 400, "recall" if number == 22 else "announcement"
        )
    texts = await world.delivered()
    assert "23 new notices" in texts[0] and "Recall: **22" in texts[0] and "3 more" in texts[-1]
    assert all(len(render(visible_spans(reply))) == 1 for _, reply in world.platform.sent)


async def test_a_digest_comes_at_the_local_time_with_edits_applied(world, app):
    await world.say("/訂閱 每天早上九點半")
    await publish(app, "食用油公告", "五月起實施。", number="oil")
    await publish(app, "食用油公告", "六月起實施。", number="oil")
    assert await world.delivered("2026-03-02T09:29+08:00") == []
    [digest] = await world.delivered("2026-03-02T09:30+08:00")
    assert "每日公告摘要**（1 則）" in digest and "六月" in digest and "五月" not in digest
    assert await world.delivered("2026-03-03T09:30+08:00") == []
    await publish(app, "停機期間的公告")
    assert len(await world.delivered("2026-03-07T15:00+08:00")) == 1


@pytest.mark.slow
async def test_a_rumour_never_stands_as_a_finding(world, app):
    await world.say("/subscribe now")
    await publish(app, "Cola cures colds", kind="rebuttal")
    [text] = await world.delivered()
    assert text.startswith("Rumour checked: “Cola cures colds”") and "may be the rumour itself" in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("allergy", "title", "is_named"),
    [
        ("I'm allergic to milk", "Acme Recalls Dairy-Free Vegan Bars Due to Undeclared Milk", True),
        ("I'm allergic to shrimp", "Allergy Alert on Undeclared Shellfish in Dumplings", True),
        ("I'm allergic to peanuts", "某牌湯圓未標示花生，業者回收", True),
        ("我對芝麻過敏", "Acme Recalls Crackers for Undeclared Sesame", True),
        ("I'm allergic to kiwi", "Frozen Kiwi Recalled for Listeria", True),
        ("I'm allergic to milk", "Peanut Butter Recalled for Salmonella", False),
        ("I'm allergic to eggs", "Eggplant Dip Recalled for Listeria", False),
    ],
)
async def test_a_recall_alerts_those_whose_allergen_it_names(world, app, allergy, title, is_named):
    await world.say(allergy)
    await world.say("/subscribe alerts")
    await publish(app, title, kind="recall")
    assert len(await world.delivered()) == is_named


@pytest.mark.slow
async def test_an_alert_asked_for_in_a_group_goes_to_the_person_alone(world, app):
    await world.say("I'm allergic to peanuts")
    await world.say("/subscribe alerts", user="bob")
    reply = await world.say("/subscribe alerts", manages_chat=True, **IN_GROUP)
    assert reply.private and "peanut" in reply.text
    await publish(app, "Peanuts are nutritious")
    await publish(app, "Cookies recalled", "They contain undeclared peanuts.", "recall")
    [text] = await world.delivered()
    assert "allergic to: peanut" in text and world.platform.sent[0][0] == Recipient("mei", is_person=True)


@pytest.mark.slow
async def test_a_reminder_goes_by_the_member_s_day_and_is_skipped_once_logged(world):
    await world.settle("my time zone is Los Angeles")
    await world.say("/subscribe dinner 23:45")
    assert "Had dinner?" in (await world.delivered("2026-03-01T23:45-08:00"))[0]
    assert await world.delivered("2026-03-02T23:30-08:00") == []
    await world.say("/log an apple for dinner")
    assert await world.delivered("2026-03-03T00:10-08:00") == []
    assert await world.delivered("2026-03-04T06:00-08:00") == []  # too late to be of use


async def test_a_reminder_follows_a_new_time_zone_and_a_change_of_the_clocks(world):
    await world.say("/subscribe breakfast 02:30", locale="en-GB")
    assert await world.delivered("2026-10-24T12:00+00:00") == []
    await world.settle("my time zone is Berlin")
    assert await world.delivered() == []
    assert len(await world.delivered("2026-10-25T02:30+02:00")) == 1
    assert await world.delivered("2026-10-25T02:30+01:00") == []


@pytest.mark.slow
async def test_an_eating_disorder_ends_figures_and_prompts_to_record(world):
    await world.say("/language en")
    await world.say("/subscribe weekly monday 10:00", locale="zh-TW")
    await world.say("/subscribe lunch")
    await world.say("/log an apple for breakfast")
    [summary] = await world.delivered("2026-03-02T10:00+08:00")
    assert "kcal" in summary
    assert (await world.press(world.platform.sent[0][1], "See the chart")).files
    await world.say("I have an eating disorder")
    await world.delivered("2026-03-09T08:00+08:00")
    await world.say("/log an apple for breakfast")
    texts = await world.delivered("2026-03-09T13:30+08:00")
    assert len(texts) == 2 and "no need to record" in " ".join(texts) and "kcal" not in " ".join(texts)


@pytest.mark.slow
async def test_nothing_goes_to_someone_taken_off_the_allow_list(world, app, start):
    await world.say("/subscribe now")
    await world.say("/subscribe now", user="bob")
    await publish(app, "News")
    later = World(await start(access={"allow": ["telegram:1"]}))
    later.wait(hours=1)
    await later.say("/subscribe now", user="1")
    await publish(app, "More news")
    assert len(await later.delivered()) == 1 and later.platform.sent[0][0].id == "1"
