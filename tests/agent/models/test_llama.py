"""Against a real llama.cpp server. SmolLM2 answers poorly, which is what the checks are for."""

import asyncio
import json
from dataclasses import replace

import aiohttp
import pytest

from bot.agent.evaluation.scoring import unsupported
from bot.agent.models.wire import Request
from bot.agent.tools.foods import TOOLS
from bot.agent.wiring import assistant_with
from bot.messages import Incoming
from tests.agent.modelled import SALT, Heard, eaten
from tests.standins.llama import NOT_INSTALLED, TOOLS_TEMPLATE, is_installed, llama_server

pytestmark = [pytest.mark.llama, pytest.mark.skipif(not is_installed(), reason=NOT_INSTALLED)]


@pytest.fixture(scope="module")
def url():
    with llama_server() as url:
        yield url


@pytest.fixture
async def app(start, url):
    return await start(model={"api_url": url, "max_tokens": 64, "timeout_ms": 240_000})


def asking(request):
    return lambda _: asyncio.sleep(0, request)


@pytest.mark.parametrize(
    ("question", "fact"),
    [(SALT, "5 g"), ("how much vitamin C do I need?", "100 mg"), ("一天需要多少鈣", "1,000")],
)
async def test_whatever_it_writes_the_member_gets_the_fact_and_no_other_figure(app, say, question, fact):
    heard = Heard()
    reply = await say(question, listener=heard, one_off=True)
    plain = await assistant_with(app, None).handle(
        Incoming("terminal", "1", "1", text=question, one_off=True)
    )
    counts = app.model.counts
    assert (counts["calls"], counts["failures"]) == (1, 0) and counts["completion_tokens"] > 0
    assert counts["prompt_tokens"] < 2000
    assert fact in reply.text and reply.citations == plain.citations
    streamed = replace(plain, text=heard.text)
    assert unsupported(question, reply, plain, app.kb) == unsupported(question, streamed, plain, app.kb) == []


async def test_a_model_that_ignores_its_tools_changes_nothing_and_claims_nothing(app, say):
    reply = await say("please put whatever is left in the fridge in my diary")
    assert await eaten(app) == [] and "logged" not in reply.text.lower().replace("nothing was logged", "")


async def test_the_server_stops_when_the_client_leaves(start, url):
    model = (await start(model={"api_url": url, "timeout_ms": 240_000})).model
    started = asyncio.Event()

    class Sink:
        async def take(self, _):
            started.set()
            return True

    story = Request([{"role": "user", "content": "Write a very long story, in 20 chapters."}])
    call = asyncio.create_task(model.complete(asking(story), None, Sink()))
    await started.wait()
    call.cancel()
    async with aiohttp.ClientSession() as http:
        while True:
            (slot,) = await (await http.get(url.replace("/v1", "/slots"))).json()
            if not slot["is_processing"]:
                break
            await asyncio.sleep(0.05)
    progress = slot["next_token"]
    assert (progress[0] if isinstance(progress, list) else progress)["n_decoded"] < 150


async def test_its_refusal_of_a_long_prompt_is_understood(start, url):
    model = (await start(model={"api_url": url, "context_tokens": 32_000})).model
    assert await model.complete(asking(Request([{"role": "user", "content": "salt, " * 5000}])), None) is None
    assert model.providers[0].context_tokens < 32_000 and not model.counts["failures"]


async def test_its_refusal_of_a_picture_is_understood(app):
    assert await app.model.name_dishes(b"\xff\xd8\xff\xd9", None) is None
    assert not app.model.providers[0].has_vision


@pytest.mark.skipif(not TOOLS_TEMPLATE.exists(), reason="../shared/local-model is not beside the checkout")
async def test_a_streamed_tool_call_is_read_and_its_result_accepted(start):
    with llama_server("--chat-template-file", TOOLS_TEMPLATE, "--temp", 0) as url:
        model = (await start(model={"api_url": url, "timeout_ms": 240_000})).model
        messages, tools = [{"role": "user", "content": "Look up the food banana."}], [TOOLS[0].schema]
        step = await model.complete(asking(Request(messages, tools, 60)), None)
        (call,) = step.calls
        assert call.name == "search_foods" and "query" in json.loads(call.arguments)
        result = {"role": "tool", "tool_call_id": call.id, "content": "A banana has 105 kcal."}
        answer = await model.complete(asking(Request([*messages, step.as_message(), result], (), 20)), None)
    assert answer.text and not model.counts["failures"]
