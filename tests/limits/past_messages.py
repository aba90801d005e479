"""Messages just past each limit, and the most awkward ones just within."""

import itertools

import pytest

from bot.agent.skills.foods.lookups import MOST_FOODS
from bot.agent.skills.photos.looking import MAX_PHOTOS
from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.nutrition.diary import own
from bot.nutrition.meals import read_meal
from bot.nutrition.meals.items import MOST_GRAMS, MOST_GRAMS_OF_DRINK
from bot.nutrition.meals.reader import MAX_CHARS, MAX_PHRASES
from bot.nutrition.members import rules
from bot.nutrition.members.accounts import MAX_WRONG_CODES
from tests.standins.vision import ScriptedVision, attached

WORDS = ["zor" + "".join(letters) for letters in itertools.product("bdgkmpt", "aiou", "bdgkmpt")]
FOODS = ["apple", "banana", "egg", "guava", "milk", "tofu", "salmon", "carrot", "spinach", "onion"]


async def test_a_message(say):
    assert "4,000" in (await say("鹽" * (MAX_MESSAGE_CHARS + 1))).text


@pytest.mark.parametrize(
    "piece",
    ["9", "1,", "一", "a ", "I had ", "我對", "「聽說", "((", "蛋加", "is it true ", "\ufdfa", "e\u0301"],
)
async def test_the_longest_message_of_one_piece(say, piece, caplog):
    await say((piece * MAX_MESSAGE_CHARS)[:MAX_MESSAGE_CHARS])
    assert "failed" not in caplog.text


async def test_messages_in_a_minute(app, say):
    most = app.settings.access.messages_per_minute
    replies = [await say("thanks", channel="telegram") for _ in range(most + 1)]
    assert ["try again in" in reply.text for reply in replies] == [False] * most + [True]


def test_a_meal(foods):
    assert not read_meal("egg".ljust(MAX_CHARS - 2) + "egg", foods).items
    meal = read_meal("an egg; " * MAX_PHRASES + "a banana", foods)
    assert (len(meal.items), meal.unmatched) == (MAX_PHRASES, ("banana",))
    for most, food in ((MOST_GRAMS, "cucumber"), (MOST_GRAMS_OF_DRINK, "water")):
        assert read_meal(f"{most} g {food}", foods).items
        assert read_meal(f"{most + 1} g {food}", foods).doubtful


async def test_foods_in_a_look_up(say):
    assert f"{MOST_FOODS} foods" in (await say("/food " + ", ".join(FOODS[: MOST_FOODS + 1]))).text


async def test_own_foods(say):
    assert "don't add up" in (await say(f"my big pie is {own.MOST_SERVING_KCAL + 1} kcal")).text
    replies = [(await say(f"my {word} bar is 90 kcal")).text for word in WORDS[: own.MAX_OWN + 1]]
    assert ["Delete one" in text for text in replies[-2:]] == [False, True]


async def test_a_list_in_the_profile(say):
    for word in WORDS[: rules.MAX_LISTED]:
        await say(f"I'm allergic to {word}")
        await say("/approve")
    assert f"{rules.MAX_LISTED} at most" in (await say("I'm allergic to zorzor")).text


async def test_wrong_link_codes(say):
    replies = [(await say("/link AAAAA-AAAAA", channel="telegram")).text for _ in range(MAX_WRONG_CODES + 1)]
    assert ["Too many" in text for text in replies[-2:]] == [False, True]


async def test_photos_in_a_message(app, say, foods):
    app.vision = ScriptedVision(foods)
    assert f"first {MAX_PHOTOS} files" in (await say(attachments=(attached(),) * (MAX_PHOTOS + 1))).text
