import asyncio

from bot.agent.answering.cache import Answer, AnswerCache
from bot.agent.models.wire import Completion
from tests.agent.modelled import SALT, WORDED, Heard
from tests.standins.model import HANG


async def test_identical_questions_share_one_call_in_flight_and_after(say, model):
    gate, heard = asyncio.Event(), Heard()
    model.replies = [[gate, WORDED]]
    turns = [asyncio.create_task(say(SALT, user_id=str(user))) for user in range(4)]
    await model.asked.wait()
    gate.set()
    replies = [*await asyncio.gather(*turns), await say(SALT.upper(), user_id="9", listener=heard)]
    assert {reply.text for reply in replies} == {WORDED} == {heard.text}
    assert len(model.requests) == 1


async def test_the_others_are_answered_if_the_first_asker_leaves(say, model):
    model.replies = [HANG, WORDED]
    first = asyncio.create_task(say(SALT))
    await model.asked.wait()
    second = asyncio.create_task(say(SALT, user_id="2"))
    await asyncio.sleep(0.05)
    first.cancel()
    assert (await second).text == WORDED


async def test_what_a_profile_or_an_earlier_turn_shaped_is_not_shared(say, model):
    model.default = WORDED
    await say("I'm allergic to shrimp", user_id="allergic", chat_id="elsewhere")
    await say("thanks", user_id="talkative")
    for calls, user in enumerate(("allergic", "talkative", "new"), 1):
        await say(SALT, user_id=user)
        assert len(model.requests) == calls
    await say(SALT, user_id="allergic", chat_id="afresh")
    await say("一天可以吃多少鹽", user_id="another")
    assert len(model.requests) == 5


async def test_a_refused_answer_is_not_kept(say, model):
    model.replies = ["Keep salt under 9 g a day [1].", WORDED]
    await say(SALT)
    assert (await say(SALT, user_id="2")).text == WORDED


def test_two_tiers_and_a_change_of_knowledge():
    now, answer = [0], Answer(Completion("local", WORDED))
    cache = AnswerCache(lambda: now[0])
    for key in (b"often", b"seldom"):
        cache.put(key, answer)
    assert cache.get(b"often") is cache.get(b"often") is cache.get(b"seldom") is answer
    now[0] = 21 * 60
    assert cache.get(b"seldom") is None
    for number in range(201):
        cache.put(b"%d" % number, answer)
    assert (cache.get(b"0"), cache.get(b"1"), cache.get(b"often")) == (None, answer, answer)
    now[0] = 61 * 60
    assert cache.get(b"often") is None
    cache.put(b"often", answer)
    cache.follow("another index")
    assert cache.get(b"often") is None
