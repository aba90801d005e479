"""The ways in which model servers fail and differ."""

import asyncio
import time
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agent.models.reasoning import Reasoning
from bot.agent.models.wire import Completion
from tests.agent.modelled import DECLINED, PLAIN, SALT, UNCOVERED, WORDED, Heard, eaten
from tests.standins.model import BREAK, HANG, Refuse, call, model_server

SIGNED = {"google": {"thought_signature": "c2lnbmVk"}}
SEARCH = {"query": "how much salt a day"}


@pytest.fixture
async def google():
    async with model_server() as server:
        server.needs_signatures = True
        yield server


@pytest.fixture
def both(start, model, google):
    async def both(**more):
        return await start(model={"api_url": model.url, "google_key": "g", "google_url": google.url} | more)

    return both


async def test_reasoning_is_neither_shown_nor_stored(app, say, model):
    heard = Heard()
    model.replies = [
        ["<thi", "nk>user seems overweight. Say so.</think>", "Try oats."],
        "<think>never closed",
    ]
    reply = await say(UNCOVERED, listener=heard, channel="web")
    assert reply.text.startswith("Try oats.")
    assert (await say("and for frying?", channel="web")).text
    assert "overweight" not in reply.text + heard.text + model.prompt
    assert "Try oats." in model.prompt


@given(st.lists(st.integers(0, 60), max_size=8))
def test_reasoning_is_removed_wherever_the_stream_is_cut(cuts):
    text, reasoning = "<think>a < b</think>Salt <5 g <thought>x</thought>a day <th", Reasoning()
    edges = [0, *sorted(cuts), len(text)]
    shown = "".join(reasoning.feed(text[a:b]) for a, b in pairwise(edges))
    assert shown + reasoning.finish() == "Salt <5 g a day <th"


async def test_a_block_that_the_template_opened_is_dropped_and_then_held_back(say, model):
    model.default, heard = ["They may eat 90 g of salt. Salt adds up. ", "Hmm.</think>", WORDED], Heard()
    assert (await say(SALT)).text == WORDED
    assert (await say(SALT + " please", listener=heard)).text == heard.text == WORDED


async def test_a_model_without_tools_is_found_out_once_and_gets_foods(app, say, model, caplog):
    refusal = Refuse(400, "registry.ollama.ai/library/gemma:2b does not support tools")
    model.default = lambda request: refusal if "tools" in request else "I have logged that for you."
    reply = await say("could you pop the apple I ate in my diary when you get a moment?")
    assert "logged that" not in reply.text
    assert await eaten(app) == []
    await say("is milk a good way to get calcium?")
    assert ["tools" in request for request in model.requests] == [True, False, False]
    assert "Evidence:" in model.prompt
    assert model.prompt.partition("Foods, from the tables:")[2].count("• ") == 3
    assert caplog.text.count("no tool support") == 1


@pytest.mark.parametrize("streams", [True, False])
async def test_a_thought_signature_goes_back_unchanged(say, both, google, model, streams):
    google.streams = streams
    for _ in range(2):  # the second time, after a restart
        google.replies = [[call("search_guidelines", SEARCH, extra_content=SIGNED)], WORDED]
        reply = await say(UNCOVERED, to=await both())
        assert (reply.text, reply.evidence[0].document) == (WORDED, "who_sodium_2012")
        assert google.requests[-1]["messages"][-2]["tool_calls"][0]["extra_content"] == SIGNED
    assert (google.keys[0], model.requests) == ("Bearer g", [])


def test_parallel_calls_that_share_an_index_stay_apart():
    completion = Completion("google")
    for name in "ab":
        part = {"index": 0, "id": "", "function": {"name": name, "arguments": "{}"}}
        completion.add({"choices": [{"delta": {"tool_calls": [part]}}]})
    assert [(c.id, c.name, c.parsed()) for c in completion.calls] == [
        ("call_0", "a", {}),
        ("call_1", "b", {}),
    ]


async def test_the_next_model_takes_over_with_the_results_so_far(say, both, google, model):
    google.replies = [[call("search_guidelines", SEARCH, extra_content=SIGNED)], 503]
    model.replies = [WORDED]
    assert (await say(UNCOVERED, to=await both())).text == WORDED
    assert [message["role"] for message in model.requests[0]["messages"]] == ["system", "user"]
    assert "under 5 g a day" in model.prompt


@pytest.mark.parametrize(("setting", "asked"), [("auto", "local"), ("local", "google"), ("local", None)])
async def test_local_means_that_no_hosted_model_is_contacted(say, both, google, model, setting, asked):
    reply = await say(SALT, to=await both(source=setting), model_source=asked)
    assert reply.text.startswith(PLAIN)
    assert (len(model.requests), google.requests) == (1, [])


async def test_a_failing_server_is_paused_and_then_tried_again(app, say, model, caplog):
    caplog.set_level("INFO")
    for _ in range(5):
        assert (await say(SALT)).text.startswith(PLAIN)
    assert len(model.requests) == 3
    app.model.providers[0].breaker.clock = lambda: time.monotonic() + 31
    model.replies = [WORDED]
    assert (await say(SALT)).text == WORDED
    assert (caplog.text.count("failed (HTTP 500)"), caplog.text.count("is back.")) == (1, 2)


@pytest.mark.parametrize("limits", [{"turn_timeout_ms": 200}])
@pytest.mark.parametrize("ending", [BREAK, HANG])
async def test_an_answer_that_stops_halfway_is_not_used(app, say, model, ending):
    await app.model.warm_up()
    model.replies = [[WORDED, " That is", ending]]
    assert (await say(SALT)).text.startswith(PLAIN)


@pytest.mark.parametrize("reason", ["length", "tool_calls"])
async def test_cut_off_arguments_are_never_run(app, say, model, reason):
    cut = call("log_meal", '{"items": [{"food": "lentils", "unit": "g", "quantity": 15')
    model.replies = [([cut], reason), "NO_ANSWER"]
    assert (await say("could you put the 150 g of lentils in my diary?")).text
    assert model.requests
    assert await eaten(app) == []


@pytest.mark.parametrize(
    ("refusal", "is_mended"),
    [
        (
            "Use 'max_completion_tokens' instead.",
            lambda r: "max_tokens" not in r and r["max_completion_tokens"],
        ),
        ("Unknown field: stream_options", lambda r: "stream_options" not in r and r["max_tokens"]),
        ("System role not supported", lambda r: r["messages"][0]["role"] == "user"),
        ('"auto" tool choice requires --enable-auto-tool-choice', lambda r: "tools" not in r),
    ],
)
async def test_what_a_server_refuses_is_left_out(say, model, refusal, is_mended):
    model.replies = [Refuse(400, refusal), WORDED]
    assert (await say(SALT)).text == WORDED
    assert is_mended(model.requests[1])


async def test_after_an_overflow_the_prompt_is_smaller(say, model):
    overflow = Refuse(400, "request exceeds the available context size")
    model.default = lambda request: overflow if "tools" in request else WORDED
    assert (await say(SALT)).text == WORDED


@pytest.mark.parametrize("limits", [{"context_tokens": 1024}])
async def test_a_prompt_that_would_be_cut_is_not_sent(say, model):
    assert (await say("which oil has the highest smoke point, " * 90)).text.startswith(DECLINED)
    assert model.requests == []


async def test_the_model_is_stopped_when_the_client_leaves(app, say, model):
    model.replies, spoken = [[WORDED, " That is", HANG]], asyncio.Event()

    async def listener(_):
        spoken.set()

    turn = asyncio.create_task(say(SALT, listener=listener))
    await asyncio.wait_for(spoken.wait(), 20)
    turn.cancel()
    await asyncio.wait_for(model.left.wait(), 20)
    await asyncio.wait([turn])
    assert turn.cancelled()
    assert (await app.model.usage())[0].prompt_tokens > 0
    assert app.model.counts["failures"] == 0


async def test_a_listener_that_is_gone_stops_the_model(say, model):
    async def listener(_):
        raise ConnectionResetError

    model.replies = [[WORDED, " That is", HANG]]
    assert (await say(SALT, listener=listener)).text.startswith(PLAIN)
    await asyncio.wait_for(model.left.wait(), 20)


async def test_dishes_are_named_until_the_model_proves_blind(app, model):
    listed = '```json\n[{"name": "fried rice", "grams": 300, "kcal": 5}, {"name": "tea", "grams": 9e9}]\n```'
    model.replies = [listed, "A nice photo!", Refuse(500, "image input is not supported")]
    assert await app.model.name_dishes(b"jpeg", None) == [("fried rice", 300), ("tea", None)]
    assert "data:image/jpeg;base64," in model.prompt
    assert [await app.model.name_dishes(b"jpeg", None) for _ in range(3)] == [None] * 3
    assert (len(model.requests), app.model.counts["failures"]) == (3, 0)


async def test_a_title_may_hold_no_figure_of_its_own(app, model):
    model.replies = ['Title: "Daily salt limit"', "Eat 20 g of salt", 500]
    assert [await app.assistant.title(SALT) for _ in range(3)] == ["Daily salt limit", SALT, SALT]
