import io

import pytest
from PIL import Image

from bot.adapters.terminal import save
from bot.i18n import say
from bot.messages import MAX_FILE_BYTES, Button, File, Reply
from tests.channels import discord, telegram, terminal, web
from tests.standins.scripted_core import ScriptedCore
from tests.standins.telegram import ALICE, BOB, GROUP, Refusal, flood


def picture(width=40, height=30):
    Image.new("RGB", (width, height)).save(buffer := io.BytesIO(), "PNG")
    return File("chart.png", "image/png", buffer.getvalue(), "A chart")


TABLE = File("diary.csv", "text/csv", "\ufeff日期\r\n".encode())
FILES = {file.name: file.data for file in (picture(), TABLE)}


@pytest.fixture
def core(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    core = ScriptedCore()
    core.reply = Reply("Your week.", buttons=(Button("More", "m"),), private=True, files=(picture(), TABLE))
    return core


@pytest.mark.parametrize("channel", [discord, telegram, terminal, web])
async def test_files_arrive_whole(channel, core):
    async with channel.connect(core) as member:
        for text in ("my week", "/help"):
            seen = await member.say(text)
            assert "Your week." in seen.text
            assert list(seen.files.values()) == list(FILES.values())


async def test_telegram_keeps_private_files_out_of_a_group(core):
    async with telegram.connect(core) as chat:
        await chat.say("hello")
        chat.api.refuse("sendPhoto", flood(0.01))
        sent = await chat.answers(chat.api.write("/help", chat=GROUP))
        assert [(s.chat_id, bool(s.upload)) for s in sent] == [
            *[(ALICE["id"], has_file) for has_file in (True, True, False)],
            (GROUP["id"], False),
        ]
        [told] = await chat.answers(chat.api.write("/help", chat=GROUP, user=BOB))
        assert "open a chat" in told.text


async def test_the_text_arrives_when_telegram_refuses_the_picture(core):
    core.reply = Reply("Your week.", files=(picture(2100, 100),))
    async with telegram.connect(core) as chat:
        seen = await chat.say("my week")
    assert (seen.text, seen.files) == ("Your week.\n\n" + say("en", "channel.file_lost"), {})


async def test_pictures_go_one_by_one_when_telegram_refuses_their_album(core):
    core.reply = Reply("Your lunch.", files=(picture(), picture()))
    async with telegram.connect(core) as chat:
        chat.api.refuse("sendMediaGroup", Refusal(400, "Bad Request: failed to send message #2"))
        sent = await chat.answers(chat.api.write("lunch"))
    assert [(bool(s.upload), s.text) for s in sent] == [(True, ""), (True, ""), (False, "Your lunch.")]


async def test_discord_keeps_private_files_out_of_a_server(core):
    async with discord.connect(core) as chat:
        guild = chat.env.create_guild()
        channel, alice = guild.create_text_channel("general"), guild.add_member(chat.user)
        bob = guild.add_member(chat.env.create_user("bob"))
        await chat.env.settle()
        await alice.send(channel, f"{chat.env.bot.user.mention} my week")
        await alice.slash(channel, "help")
        assert [file.filename for file in chat.from_bot()[0].attachments] == list(FILES)
        assert [len(message.attachments) for message in chat.from_bot(channel, alice)] == [0, 2]
        assert [len(message.attachments) for message in chat.from_bot(channel, bob)] == [0]


def test_the_terminal_overwrites_nothing_and_lets_nobody_else_read(tmp_path):
    (tmp_path / "diary.csv").write_text("mine")
    path = save(TABLE)
    assert (path.name, path.read_bytes(), path.stat().st_mode & 0o077) == ("diary-2.csv", TABLE.data, 0)
    assert (tmp_path / "diary.csv").read_text() == "mine"


@pytest.mark.parametrize(("name", "size"), [("../a.csv", 1), ("a.csv", 0), ("a.csv", MAX_FILE_BYTES + 1)])
def test_a_file_that_no_channel_could_take_is_refused(name, size):
    with pytest.raises(ValueError, match="file"):
        File(name, "text/csv", b"x" * size)
