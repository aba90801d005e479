import pytest

from bot.agent.context import Context
from bot.agent.skills.diary.tools import DiaryTools
from bot.agent.turn import Turn
from bot.messages import Incoming
from bot.storage.conversations import Preferences


@pytest.fixture
async def tools(me, app):
    await me.say("/today")
    member, retriever = await app.members.load(me.id), await app.library.retriever()
    message = Incoming("terminal", "1", "chat")
    return DiaryTools(Turn(message, retriever, Preferences(), Context(), member, me.now.timestamp()), app)


async def test_a_tool_logs_moves_corrects_reads_and_deletes_by_name(me, tools):
    assert (await tools.log("75 g lentils, 2 eggs", "yesterday lunch")).has_written
    assert "Moved to yesterday's dinner" in (await tools.move("last", "dinner")).reply.text
    await tools.correct("the eggs", "3")
    assert await me.places() == [(10, "dinner")] and sorted((await me.eaten()).values()) == [75, 150]
    read = await tools.read("yesterday")
    assert "75 g" in read.reply.text and not read.has_written
    await tools.delete("lentils")
    assert await me.eaten() == {"egg": 150}


async def test_an_invented_id_or_an_absurd_amount_changes_nothing(me, tools):
    await tools.log("2 eggs")
    before = await me.versions()
    tries = [await tools.delete(what) for what in ("entry_uuid_here", "17", "")]
    tries += [await tools.move("last", "somewhere"), await tools.log("7500 g lentils")]
    assert not any(done.has_written for done in tries) and await me.versions() == before
