import asyncio
from datetime import timedelta

from bot.messages import Incoming
from tests.standins.model import model_server


async def test_corrections_in_english(me):
    await me.say("2 fried eggs, 150 g of rice and a glass of milk")
    first = await me.eaten()
    assert "Updated lunch" in await me.say("actually 3 eggs")
    await me.say("it was brown rice", "remove the milk", "also a banana")
    eggs = first["fried egg"] * 1.5
    assert await me.eaten() == {"fried egg": eggs, "brown rice": 150, "banana": 118}
    await me.say("I only ate half the rice")
    assert (await me.eaten())["brown rice"] == 75
    await me.say("/undo", "undo", "/undo", "undo that", "/undo")
    assert await me.eaten() == first
    assert "Removed from lunch" in await me.say("/undo")
    assert "nothing to undo" in await me.say("/undo")


async def test_corrections_as_they_slip_out(me):
    await me.say("200 g salmon, some broccoli and 2 apples")
    await me.say(
        "the salmon was more like 150g", "wait, no broccoli", "only 1 apple", "put that under dinner"
    )
    assert (await me.eaten(), await me.places()) == ({"salmon": 150, "apple": 182}, [(11, "dinner")])
    me.now += timedelta(hours=3)
    await me.say("no salmon", "I only had 1 apple")
    assert [len(entry.items) for entry in await me.entries()] == [2, 1]


async def test_corrections_in_chinese(me):
    await me.say("午餐吃了一碗滷肉飯、一顆茶葉蛋跟一杯珍奶")
    [before] = await me.entries()
    await me.say("飯只吃一半", "茶葉蛋是兩顆", "珍奶是微糖")
    [after] = await me.entries()
    assert [new.grams / old.grams for old, new in zip(before.items, after.items, strict=True)][:2] == [0.5, 2]
    assert after.items[2].nutrients["sugar_g"] < before.items[2].nutrients["sugar_g"]
    await me.say("把茶葉蛋刪掉", "那是昨天的晚餐")
    assert (len(await me.eaten()), await me.places()) == (2, [(10, "dinner")])


async def test_half_the_rice_in_a_lunch_box_leaves_the_chicken(me):
    await me.say("午餐一個雞腿便當")
    [before] = await me.entries()
    assert "已調整食材" in await me.say("飯只吃一半")
    [after] = await me.entries()
    share = {
        name: after.total.amounts[name] / before.total.amounts[name] for name in ("fat_g", "carbohydrate_g")
    }
    assert share["fat_g"] > 0.95 and 0.5 < share["carbohydrate_g"] < 0.7


async def test_an_unclear_or_absurd_correction_is_asked_about(me):
    await me.say("2 eggs and an apple")
    assert "Which do you mean?" in await me.say("make that 3")
    await me.press("1")
    assert "looks wrong" in await me.say("actually 100 eggs")
    await me.say("none")
    assert await me.eaten() == {"egg": 150, "apple": 182}


async def test_words_that_only_look_like_corrections_change_nothing(me):
    await me.say("2 eggs and a glass of milk")
    before = await me.versions()
    await me.say("remove salt from my diet", "the eggs were delicious", "should I remove the milk?")
    await me.say(
        "actually I love bananas", "actually my son had 3 eggs", "牛奶是乳牛生產的", "I didn't eat any eggs"
    )
    assert "don't see “sushi”" in await me.say("remove the sushi")
    me.now += timedelta(days=3)
    assert "no recent entry" in await me.say("delete that")
    assert await me.versions() == before


async def test_each_button_works_once_and_only_for_its_owner(me):
    await me.say("2 eggs and a banana")
    for label in ("Halve egg", "Remove banana", "Move to dinner", "Move to yesterday", "Log again today"):
        await me.press("Edit")
        data, before = me.buttons[label], await me.versions()
        await me.app.assistant.handle(Incoming("terminal", "stranger", "chat", button=data))
        await me.say("/today")
        assert await me.versions() == before
        # From two chats at once, so that no lock on a conversation stands between them.
        presses = (me.app.assistant.handle(Incoming("terminal", "1", chat, button=data)) for chat in "ab")
        assert sum("Nothing changed" in reply.text for reply in await asyncio.gather(*presses)) == 1, label
    assert (await me.eaten(), await me.places()) == ({"egg": 50}, [(10, "dinner"), (11, "dinner")])


async def test_an_undo_button_undoes_its_own_change_or_nothing(me):
    await me.say("an apple")
    apple = me.buttons["Undo"]
    await me.say("2 eggs")
    eggs = me.buttons["Undo"]
    await me.say("actually 3 eggs")
    assert "Nothing changed" in await me.send(button=eggs)
    assert "Removed from lunch: apple" in await me.send(button=apple)
    assert "Nothing changed" in await me.send(button=apple)
    assert await me.eaten() == {"egg": 150}


async def test_only_stored_changes_are_confirmed_whatever_a_model_says(me, start):
    async with model_server() as model:
        model.replies = ["Moved!"] * 3
        me.use(await start(model={"api_url": model.url}))
        assert "nothing changed" in await me.say("move that to dinner")
        await me.say("chicken and rice for lunch")
        assert "Moved to dinner" in await me.say("move that to dinner")
        await me.say("move the rice to lunch")
    for data in ("delete entry_uuid_here", "delete 99 1 0", f"edit {2**70}", "", "half 1 3 9", "slot 1 3 4"):
        assert "Nothing changed" in await me.send(button=f"diary:en:{data}")
    assert await me.places() == [(11, "lunch"), (11, "dinner")]


async def test_moves_and_removals_as_people_word_them(me):
    await me.say("I had fried rice", "not fried rice, noodles")
    assert list(await me.eaten()) == ["noodles"]
    steps = {
        "oops wrong day, it was yesterday": (10, "lunch"),
        "that's today's": (11, "lunch"),
        "算晚餐": (11, "dinner"),
    }
    for text, place in steps.items():
        await me.say(text)
        assert await me.places() == [place], text
    assert "Choose a change" in await me.say("that's wrong")
    await me.say("一杯豆漿", "豆漿喝了兩杯")
    assert [item.count for entry in await me.entries() for item in entry.items] == [2, None]
    await me.say("2 eggs", "remove both eggs")
    assert "egg" not in await me.eaten()
    await me.say("刪掉今天全部")
    assert await me.entries() == []
    assert "沒有變更" in await me.say("改成兩碗")


async def test_removing_an_ingredient_that_was_named_with_its_dish_keeps_the_dish(me):
    await me.say("I ate a burrito bowl with rice and beans")
    assert await me.eaten() == {"burrito bowl": 510}
    await me.say("remove the beans")
    assert await me.eaten() == {"burrito bowl": 400}
