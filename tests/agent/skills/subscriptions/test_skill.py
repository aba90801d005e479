import pytest

from bot.agent.delivery.senders import Recipient
from bot.i18n import say
from tests.standins.subscribers import IN_GROUP, World, publish


async def test_buttons_start_and_stop_each_kind(world):
    menu = await world.say("/subscribe", locale="en-GB")
    assert "08:00 (Europe/London)" in (await world.press(menu, "Daily digest")).text
    assert "no alert can match" in (await world.press(menu, "Allergy alerts")).text
    await world.press(await world.press(menu, "Meal reminder"), "All three")
    left = await world.press(await world.say("/subscribe"), "Stop lunch reminder")
    assert left.text.startswith("Stopped: lunch reminder.") and len(left.buttons) == 4
    assert "breakfast reminder, dinner reminder" in (await world.say("stop reminders")).text
    assert (await world.say("/unsubscribe")).text == "Stopped: notices, allergy alerts."


@pytest.mark.slow
async def test_asking_for_everything_keeps_the_times_already_chosen(world):
    await world.say("/subscribe dinner 19:00")
    assert "dinner" not in (await world.say("/subscribe all")).text
    assert "19:00" in (await world.say("/subscribe")).text


@pytest.mark.slow
async def test_what_cannot_be_done_changes_nothing(world):
    await world.say("/subscribe now")
    before = (await world.say("/subscribe")).text
    for text, cause in [
        ("/subscribe daily 25:00", "time of day"),
        ("/subscribe lunch dinner 13:00", "one thing at once"),
        ("/subscribe lunch on monday", "Only the weekly"),
        ("/subscribe alerts daily", "at once"),
        ("/subscribe daily 9:00 Tokyo", "Asia/Tokyo"),
        ("/subscribe channel daily", "an admin"),
        ("/unsubscribe **notcies**", r"\*\*notcies\*\*"),
    ]:
        assert cause in (await world.say(text)).text
    assert (await world.say("/subscribe")).text == before


async def test_only_an_admin_changes_what_a_group_gets(world, app):
    admin = IN_GROUP | {"user": "ann", "manages_chat": True}
    assert "Only an admin" in (await world.say("/subscribe now", **IN_GROUP)).text
    assert "never post them" in (await world.say("/subscribe channel alerts", **admin)).text
    assert "who you are" in (await world.say("/subscribe alerts", user="server", **IN_GROUP)).text
    started = await world.say("/subscribe daily 9:00 Tokyo", **admin)
    assert not started.private and "09:00 (Asia/Tokyo)" in started.text
    assert "Only an admin" in (await world.press(started, "Stop notices", **IN_GROUP)).text
    assert (await world.say("/subscribe", **IN_GROUP)).private
    assert "10:00 (Asia/Tokyo)" in (await world.say("/subscribe 10:00", **admin)).text
    for text in ("/forget", "/forget confirm"):
        await world.say(text, user="ann")
    await publish(app, "News")
    await world.delivered("2026-03-02T10:00+09:00")
    [(recipient, digest)] = world.platform.sent
    assert recipient == Recipient("club", is_person=False)
    assert "Stopped" in (await world.press(digest, "Stop these", **admin)).text


@pytest.mark.parametrize("channel", ["web", "terminal"])
async def test_where_the_bot_cannot_write_first_it_says_so(start, channel):
    world = World(await start(telegram={"token": "1:a"}))
    reply = await world.say("/訂閱 每日", channel=channel)
    assert reply.text == say("zh-TW", "subscription.cannot_reach", platforms="Telegram")
    assert "沒有任何訂閱" in (await world.say("/取消訂閱", channel=channel)).text


async def test_an_admin_who_wants_no_more_messages_stops_only_their_own(world):
    admin = IN_GROUP | {"manages_chat": True}
    await world.say("/subscribe daily", **admin)
    await world.say("/subscribe lunch", **admin)
    offer = await world.say("I don't want any more notifications", **admin)
    assert (await world.press(offer, "Stop all messages", **admin)).text == "Stopped: lunch reminder."
