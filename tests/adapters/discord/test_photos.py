from bot.i18n import say
from bot.messages import Reply
from tests.adapters.test_files import picture
from tests.channels.discord import connect


async def test_several_attachments_are_one_turn(server, core):
    files = [("a.jpg", b"rice"), ("IMG_2.HEIC", b"fish"), ("noname", b"soup")]
    await server.alice.send(server.channel, f"{server.bot} my lunch", attachments=files)
    [asked] = core.asked
    assert asked.text == "my lunch"
    assert [(file.media_type, file.size_bytes, await file.read()) for file in asked.attachments] == [
        ("image/jpeg", 4, b"rice"),
        ("image/heic", 4, b"fish"),
        (None, 4, b"soup"),
    ]


async def test_log_takes_a_photo_with_no_words(server, core):
    await server.alice.slash(server.channel, "log", photo=("lunch.png", b"rice"))
    [asked] = core.asked
    assert (asked.command, asked.text, await asked.attachments[0].read()) == ("log", "", b"rice")


async def test_the_text_arrives_when_the_picture_is_too_large(chat, core):
    core.reply = Reply("Your lunch.", files=(picture(),))
    chat.env.inject_error("POST", "/channels/*/messages", status=413, code=40005)
    seen = await chat.say("lunch")
    assert (seen.text, seen.files) == ("Your lunch.\n" + say("en", "channel.file_lost"), {})


async def test_every_shard_is_answered(core):
    async with connect(core, shard_count=2) as chat:
        for shard in range(2):
            guild = chat.env.create_guild(shard_id=shard)
            channel, alice = guild.create_text_channel("general"), guild.add_member(chat.user)
            await chat.env.settle()
            await alice.slash(channel, "ask", question="salt?")
            assert [m.content for m in chat.from_bot(channel)] == ["Under 5 g a day."]
        assert (await chat.say("salt?")).text == "Under 5 g a day."
