import asyncio
import io
import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.agent.skills.photos.words import MAX_FIXES, read_remarks
from bot.errors import DownloadError, SetupError
from bot.messages import Incoming
from bot.vision.model import BusyError
from tests.standins.model import model_server
from tests.standins.vision import LUNCH, attached, picture

SEEN = {1: ("white rice", 200), 2: ("fried chicken", 120), 3: ("cabbage", 80), 4: ("sausage", 40)}


async def test_a_photo_comes_back_outlined_and_is_logged_once_on_confirmation_even_after_a_restart(me, start):
    text = await me.show("my lunch", private=False)
    assert "about 760 kcal (likely 530–1,060)" in text and "Protein 41 g" in text and "Score " in text
    assert "may be pork chop, shrimp" in text and me.reply.private and len(me.reply.citations) == 1
    assert list(me.buttons)[:4] == ["Log it", "Fix an item", "Discard", "2 is pork chop"]
    [file] = me.reply.files
    assert file.name == "photo-1.jpg" and file.data == await me.app.album.photo(me.id, 1)
    assert len(Image.open(io.BytesIO(file.data)).getcolors(2**24)) > 100 and await me.entries() == []
    me.use(await start())
    stranger = await me.app.assistant.handle(Incoming("terminal", "2", "chat", button=me.buttons["Log it"]))
    assert "isn't yours" in stranger.text and await me.app.album.photo(me.id, 1) is None
    presses = (Incoming("terminal", "1", chat, button=me.buttons["Log it"]) for chat in "ab")
    replies = await asyncio.gather(*map(me.app.assistant.handle, presses))
    assert sum("Logged lunch" in reply.text for reply in replies) == 1
    assert await me.eaten() == dict(SEEN.values()) and len(await me.entries()) == 1
    assert "already logged" in await me.say("log it")


@pytest.mark.slow
async def test_buttons_fix_a_dish_and_an_old_log_button_shows_the_meal_again(me):
    await me.show()
    old = me.buttons["Log it"]
    for label in ("2 is pork chop", "Fix an item", "(1) white rice", "Half as much"):
        await me.press(label)
    assert "Nothing changed" in await me.press("Half as much")
    assert "has changed" in await me.send(button=old) and await me.entries() == []
    assert await me.listed() == SEEN | {1: ("white rice", 100), 2: ("pork chop", 100)}
    assert "Which dish" in await me.say("no")
    assert "Discarded" in await me.press("Discard") and await me.app.album.photo(me.id, 1) is None
    for data in ("log 1 2", "log", "is 1 2 99", "half x", "log 99999999999999999999 0"):
        assert "Nothing changed" in await me.send(button=f"photo:en:{data}")


async def test_typed_fixes_count_in_both_languages_and_a_plain_yes_logs(me):
    await me.show("yesterday's dinner, no sausage and plus a latte")
    await me.say("2 is tofu", "rice was 99999 g", "9 is egg", "飯只吃一半")
    listed = await me.listed()
    assert listed.pop(5)[0] == "latte"
    assert listed == {1: ("white rice", 100), 2: ("tofu", 120), 3: ("cabbage", 80)}
    assert "已記錄" in await me.say("好") and await me.places() == [(10, "dinner")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("half the rice", {1: ("white rice", 100)}),
        ("double the cabbage", {3: ("cabbage", 160)}),
        ("飯 100 克", {1: ("white rice", 100)}),
        ("第一道只吃一半", {1: ("white rice", 100)}),
        ("it's pork chop, not chicken", {2: ("pork chop", 100)}),
        ("這是豆腐不是雞排", {2: ("tofu", 120)}),
        ("不是炸雞，是豆腐", {2: ("tofu", 120)}),
        ("2: salmon", {2: ("salmon", 120)}),
        ("2 tofu", {2: ("tofu", 120)}),
        ("pork chop", {2: ("pork chop", 100)}),
        ("2 是豆腐 4 沒吃", {2: ("tofu", 120), 4: None}),
        ("2是豆腐", {2: ("tofu", 120)}),
        ("the rice is brown rice", {1: ("brown rice", 200)}),
        ("刪掉 4", {4: None}),
        ("飯一半 沒有香腸", {1: ("white rice", 100), 4: None}),
    ],
)
async def test_the_same_words_work_as_a_caption_and_afterwards(me, words, changes):
    expected = {number: dish for number, dish in (SEEN | changes).items() if dish}
    await me.show(words)
    assert await me.listed() == expected
    await me.show()
    await me.say(words)
    assert await me.listed() == expected and await me.entries() == []


@pytest.mark.slow
async def test_a_caption_that_names_the_meal_or_says_nothing_counts_no_food_twice(me):
    for caption in ("雞腿便當", "yum!", "rice and cabbage"):
        await me.show(caption)
        assert await me.listed() == SEEN


@pytest.mark.slow
async def test_a_question_in_the_caption_is_answered(me):
    assert (await me.show("how much protein?")).startswith("This meal: protein 41 g")
    assert "無法排除" in await me.show("這個有花生嗎？")
    text = await me.show("how much salt a day is too much?")
    assert "under 5 g a day" in text and "(1) White rice" in text and me.reply.files
    assert ["Sodium" in citation.label for citation in me.reply.citations] == [True]


@pytest.mark.slow
async def test_bare_questions_straight_after_a_photo_are_about_it(me):
    await me.show()
    assert (await me.say("how much protein?")).startswith("This meal: protein 41 g")
    assert (await me.say("熱量多少？")).startswith("這一餐")
    assert "under 5 g" in await me.say("how much salt a day?")
    assert "This meal" not in await me.say("how much protein?")
    await me.show()
    assert "This meal" not in await me.say("how much protein is in an egg?")


@pytest.mark.slow
async def test_a_renamed_dish_keeps_its_cooking_and_a_missed_one_is_added(me):
    me.vision.plates = [("stir fried spinach:80|stir fried water spinach:80",)]
    await me.show()
    await me.say("1 is water spinach", "there was also a miso soup", "漏了一根香蕉")
    assert [name for name, _ in (await me.listed()).values()] == [
        "stir fried water spinach",
        "miso soup",
        "banana",
    ]
    await me.say("how much salt a day?", "discard")
    assert await me.app.album.store.meal(me.id) is None


@pytest.mark.slow
async def test_later_turns_are_not_taken_for_fixes_or_for_a_yes(me):
    await me.show()
    assert "5 g" in await me.say("how much salt a day?")
    assert "free sugars" in await me.say("ok", "yes", "and sugar") and await me.entries() == []
    await me.say("I had a banana", "actually 2 bananas")
    assert list(await me.eaten()) == ["banana"] and await me.listed() == SEEN
    me.now += timedelta(hours=2)
    await me.say("log it")
    assert len(await me.entries()) == 1


@pytest.mark.slow
async def test_a_yes_beside_a_proposal_logs_nothing(me):
    text = await me.show("I'm allergic to shrimp")
    assert "(1) White rice" in text and "Update your profile?" in text
    assert "Two things" in await me.say("yes") and await me.entries() == []
    assert "Logged" in await me.say("log it")


@pytest.mark.slow
async def test_a_question_costs_no_look_at_the_album(me):
    me.app.album.store = None
    assert "5 g" in await me.say("how much salt a day is too much?")


@given(
    st.lists(
        st.sampled_from([*"2 ,.?是不沒一半#(:=+", "half", "no ", " is ", "rice", "lunch", "99"]), max_size=12
    )
)
def test_any_caption_is_read_within_the_limits(pieces):
    remarks = read_remarks("".join(pieces), date(2026, 3, 11))
    assert len(remarks.fixes) <= MAX_FIXES and all(fix.said for fix in remarks.fixes)


async def test_allergens_are_checked_in_what_a_doubtful_dish_may_be_and_never_ruled_out(me):
    me.is_(allergies=("crustacean", "gluten"))
    text = await me.show()
    assert "Fried chicken: contains gluten" in text and "can't rule out" in text
    assert "In case (2) is something else. Shrimp" in text and "safe" not in text


async def test_a_minor_gets_no_score_and_an_eating_disorder_no_figures(me):
    me.is_(born=date(2012, 1, 1))
    text = await me.show()
    assert "Score" not in text and "half" not in text and "vegetables and fruit every day" in text
    me.is_(born=None, groups=("eating-disorder",))
    text = await me.show("how many calories?") + await me.app.album.describe(me.id, "en")
    assert "White rice" in text and not any(word in text for word in ("kcal", "Score", "Tip", "Protein"))


async def test_several_files_are_one_meal_and_a_bad_one_loses_nothing_else(me):
    me.vision.plates = [LUNCH[:2], (), ("banana:100", "white rice:50")]
    files = [picture(), picture()[:300], picture("blue"), DownloadError("gone"), picture("red"), picture()]
    text = await me.show("", *map(attached, files))
    assert "File 2: That photo is damaged" in text and "File 3: I don't see any food" in text
    assert "File 4: I couldn't download" in text and "(1) and (4) look alike" in text
    await me.say("yes")
    [entry] = await me.entries()
    assert (
        len(entry.items) == 4
        and len(await me.app.album.store.picture_ids(me.id, 1, me.app.album.since())) == 2
    )


async def test_what_cannot_be_analysed_gets_its_cause_and_keeps_nothing(me, caplog):
    me.vision.plates = [()]
    assert await me.show("my cat") == "I don't see any food in that picture."
    assert "21.0 MB" in await me.show("午餐", attached(AssertionError("fetched"), size_bytes=21_000_000))
    text = await me.show("how much salt a day?", attached(b"%PDF-1.7", "application/pdf"))
    assert "can't read that file" in text and "under 5 g" in text
    for me.vision.failure, expected in (
        (BusyError(), "Too many photos"),
        (SetupError("no weights"), "just now"),
    ):
        assert expected in await me.show()
    me.vision.is_available = False
    assert "isn't turned on" in await me.show()
    assert 'pip install ".[vision]"' in caplog.text and "no weights" in caplog.text
    assert await me.app.album.store.records(me.id, 10) == []


@pytest.mark.slow
async def test_a_language_model_names_dishes_but_the_tables_count_them(me, start):
    named = [
        {"name": "pork chop", "grams": 90, "kcal": 1},
        {"name": "xyzzy"},
        {"name": "banana", "grams": 1e9},
    ]
    async with model_server() as model:
        me.use(await start(model={"api_url": model.url, "name": "small"}))
        model.replies, me.vision.plates = [json.dumps(named)] * 2, [LUNCH[1:2]]
        await me.show()
        assert await me.listed() == {1: ("pork chop", 100)}
        me.vision.is_available = False
        assert "Xyzzy, 100 g · not in my food tables" in await me.show()
        assert await me.listed() == {1: ("pork chop", 90), 2: ("xyzzy", 100), 3: ("banana", 118)}
        await me.say("log it")
        assert (await me.entries())[0].unknown == ("xyzzy",)
        assert "isn't turned on" in await me.show()  # the model now fails


async def test_a_circled_number_and_a_second_impossible_day_are_read(me):
    assert "can't use that day" in await me.show("lunch yesterday or feb 30")
    await me.say("② tofu")
    assert "Removed (4)" in await me.say("remove ④")
    assert "tofu" in (await me.listed())[2][0]
