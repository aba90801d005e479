import asyncio

import pytest

from bot.agent.models.wire import Request
from bot.agent.plans import asks_for_a_plan
from bot.storage.history import Place
from tests.agent.modelled import DECLINED, PLAIN, PLAN, SALT, UNCOVERED, WORDED, Heard
from tests.standins.model import call

MENU = "Here is tomorrow.\n- Breakfast: oatmeal\n- Lunch: tofu and rice\n- Dinner: cod\n- Snack: an apple\n"


def tokens(request):
    return Request(request["messages"], request.get("tools", ())).tokens


@pytest.mark.parametrize("question", [SALT, "has the advice on total fat changed?", "孕婦一天要吃多少鈣"])
async def test_an_ordinary_question_is_one_call_under_2000_tokens(say, model, question):
    model.default = "Hmm."
    for _ in range(4):
        await say(question)
    assert len(model.requests) == 4
    assert max(map(tokens, model.requests)) < 2000
    assert "search_guidelines" in model.tools


async def test_sentences_are_heard_as_they_pass_and_a_false_one_never(app, say, model):
    heard, first = Heard(), asyncio.Event()

    async def listener(progress):
        await heard(progress)
        first.set()

    model.replies = [[WORDED, " But", first, " 9 g of salt is fine [1]. Enjoy it."]]
    assert (await say(SALT, listener=listener)).text.startswith(PLAIN)
    assert heard.text.strip() == WORDED
    assert (app.model.counts["replaced"], app.model.counts["fault_figure"]) == (1, 1)


async def test_the_facts_are_added_to_a_wording_without_them(app, say, model):
    model.replies = ["Good question."]
    assert (await say(SALT)).text.startswith(f"Good question.\n\n{PLAIN}")
    assert app.model.counts["repaired"] == 1


async def test_a_group_hears_nothing_private(say, model):
    model.default, group = f"{WORDED} That is the limit.", {"private": False, "chat_id": "group"}
    await say(SALT, listener=(heard := Heard()), **group)
    assert heard.text.startswith(WORDED)
    await say("I had fried rice for lunch", **group)
    model.default = MENU
    assert (await say(PLAN, listener=(heard := Heard()), **group)).private
    assert heard == []
    model.default = "Keep sugar low."
    assert not (await say("how much sugar a day?", **group)).private
    assert "rice" not in model.prompt.lower()


async def test_a_plan_has_the_diary_targets_and_ideas_at_hand(say, model):
    for text in (
        "I'm a 35 year old woman, 165 cm, 60 kg, allergic to peanuts",
        "/approve",
        "I had chicken for lunch",
    ):
        await say(text)
    assert model.requests == []
    model.replies = [MENU + "- Supper: toast with peanut butter\n", "- Dinner: tofu"]
    reply = await say(PLAN)
    diary, _, ideas = model.requests[0]["messages"][-1]["content"].partition("Ideas:")
    assert "239 / 1,990–2,280 kcal" in diary
    assert "Breakfast" in ideas
    assert "hicken" not in ideas.partition("Question:")[0]
    assert ("tofu and rice" in reply.text, "peanut" in reply.text, "left out" in reply.text) == (
        True,
        False,
        True,
    )
    assert "Dinner: tofu" in (await say("swap the last one")).text
    assert "Ideas:" in model.prompt


async def test_a_plan_that_fails_still_gives_ideas(say, model):
    reply = await say("I'm pregnant, plan my meals for the week", user_id="2")
    assert reply.text.index("**Breakfast**") < reply.text.index("Update your profile?")
    reply = await say("幫我規劃明天的三餐，雞肉吃膩了")
    assert "早餐" in reply.text
    assert "雞肉" not in reply.text


async def test_a_meal_is_logged_once_before_the_rest_of_the_day_is_planned(say, model):
    model.replies = [MENU]
    reply = await say("I had two eggs for breakfast. Plan my meals for the rest of the day")
    assert reply.text.startswith("Logged breakfast")
    assert "tofu and rice" in reply.text
    assert "log_meal" not in model.tools


async def test_emergencies_commands_and_refusals_stay_with_the_rules(say, model):
    messages = (
        "my throat is closing up after eating shrimp, plan my meals",
        "/today",
        "make me a 600 kcal a day meal plan",
        "I'm 15 years old",
        "/approve",
        "make me a meal plan to lose weight",
    )
    for text in messages:
        await say(text)
        assert model.requests == [], text


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("can you put together three dinners for this week", True),
        ("what should I eat tonight given what I had for lunch?", True),
        ("根據我今天吃的，晚餐吃什麼好", True),
        ("I plan to get pregnant, do meals matter?", False),
        ("does salt make meals taste better?", False),
        ("what should I eat for more iron?", False),
    ],
)
def test_requests_for_a_plan(text, is_one):
    assert asks_for_a_plan(text) is is_one


async def test_general_knowledge_is_labelled_and_not_for_those_at_risk(say, model):
    model.default = "Avocado oil is a good choice for frying."
    reply = await say(UNCOVERED)
    assert "general knowledge" in reply.text.lower()
    assert not reply.evidence
    await say("I have kidney disease", user_id="2")
    assert "Avocado" not in (await say(UNCOVERED, user_id="2")).text
    model.default = "NO_ANSWER"
    assert (await say("can you write me a poem about trains?", user_id="3")).text.startswith(DECLINED)


async def test_the_style_settings_reach_the_model(say, start, model):
    app = await start(
        model={"api_url": model.url},
        response_style={"allow_markdown_tables": True, "paragraph_style": "long"},
    )
    await say(SALT, to=app)
    assert ("Explain fully" in model.prompt, "no tables" in model.prompt) == (True, False)


@pytest.mark.parametrize("limits", [{"history_turns": 2}])
async def test_a_long_conversation_is_trimmed_by_whole_turns_into_a_summary(app, say, model):
    model.default = "NO_ANSWER"
    await say("my canteen is called the Blue Whale")
    for number in range(7):
        model.replies = [[call("read_diary")], "All noted."]
        assert (await say(f"what is behind door {number}?")).text == "All noted."
    assert [m["role"] for m in model.requests[-2]["messages"]] == [
        "system",
        *["user", "assistant"] * 2,
        "user",
    ]
    assert "Blue Whale" in (await app.history.room(Place(1, "terminal", "1"))).summary
    assert "Blue Whale" in model.prompt
    for elsewhere in ({"user_id": "2"}, {"chat_id": "2"}):
        await say(UNCOVERED, **elsewhere)
        assert "Blue Whale" not in model.prompt
    await say("/new")
    await say("what is behind the curtain?")
    assert "Blue Whale" not in model.prompt


async def test_a_turn_stopped_after_a_call_leaves_nothing_to_repair(say, model):
    model.replies = [[call("read_diary")], "Fine."]

    async def listener(_):
        turn.cancel()
        await asyncio.sleep(0)

    turn = asyncio.create_task(say(UNCOVERED, listener=listener))
    await asyncio.wait([turn])
    assert turn.cancelled()
    assert (await say(UNCOVERED)).text == "Fine."


async def test_a_room_with_a_long_first_message_gets_its_title_from_the_model(app, say, model):
    model.replies = [WORDED, "Daily salt limit"]
    await say(f"{SALT} I have been wondering about that for ages and ages", channel="web")
    assert (await app.history.room(Place(1, "web", "1"))).title == "Daily salt limit"


async def test_a_plan_serves_nothing_that_the_member_is_tired_of(say, model):
    lines = [
        "Today was heavy on chicken.",
        "Breakfast: oatmeal.",
        "Lunch: chicken salad.",
        "Dinner: baked cod.",
    ]
    model.replies = ["\n".join([*lines, "Snack: an apple."])]
    text = (await say(PLAN)).text
    assert [line in text for line in lines] == [True, True, False, True]


async def test_a_change_to_a_plan_is_no_question_for_the_guidelines(say, model):
    model.replies = ["Dinner: baked salmon.", "Dinner: tofu with broccoli."]
    await say(PLAN)
    reply = await say("swap the salmon for something vegetarian")
    assert reply.text.startswith("Dinner: tofu") and not reply.citations
