import asyncio
import json
import time

import pytest
from typer.testing import CliRunner

from bot import cli
from bot.storage.usage import UsageStore
from tests.agent.modelled import PLAIN, WORDED


def salt(times):
    return "how much salt a day" + " please" * times


@pytest.mark.parametrize("limits", [{"user_daily_tokens": 1000, "daily_tokens": 2000}])
async def test_each_member_and_everyone_have_a_daily_budget(app, say, model):
    model.default, model.usage = WORDED, (990, 10)
    assert (await say(salt(0))).text == WORDED
    first, second = await say(salt(1)), await say(salt(2))
    assert first.text.startswith(PLAIN)
    assert ("allowance" in first.text, "allowance" in second.text) == (True, False)
    assert (await say(salt(3), user_id="2")).text == WORDED
    for text in ("/forget", "/forget confirm"):
        await say(text)
    assert (await say(salt(4), user_id="3")).text.startswith(PLAIN)
    (usage,) = await app.model.usage(1)
    assert (usage.model, usage.calls, usage.prompt_tokens, usage.completion_tokens) == ("small", 2, 1980, 20)
    app.model.budget.clock = lambda: time.time() + 86400
    assert (await say(salt(5), user_id="2")).text == WORDED


async def test_the_operator_sees_the_usage(app, say, model):
    model.default, model.usage = WORDED, (1200, 30)
    await say(salt(0))
    shown = await asyncio.to_thread(CliRunner().invoke, cli.app, ["usage"])
    assert "Today: 1,230 of 20,000,000 tokens\n  member 1: 1,230 of 500,000" in shown.stdout
    shown = await asyncio.to_thread(CliRunner().invoke, cli.app, ["usage", "--json"])
    assert json.loads(shown.stdout)["prompt_tokens"] == 1200


@pytest.mark.postgres
async def test_usage_adds_up_on_postgresql(start, postgres, say, model):
    app = await start(database_url=postgres, model={"api_url": model.url})
    model.default, model.usage = WORDED, (100, 10)
    for times in range(2):
        assert (await say(salt(times), to=app)).text == WORDED
    store, today = UsageStore(app.database), app.model.budget.today
    await store.add(today, "gemma", 99, 1, 1)  # a member who was erased meanwhile
    assert await store.spent(today, 1) == (220, 222)
