import discord
import pytest

from bot.agent.delivery.senders import Gone, Recipient, Refused
from bot.messages import Button, Reply
from tests.channels.discord import labels

NEWS = Reply("@everyone pizza is recalled", buttons=(Button("Stop these", "unsubscribe:en:me notices"),))


async def test_who_manages_a_channel_is_known_for_commands_and_messages(chat, server, core):
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    mod = server.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.env.settle()
    for member in (mod, server.bob):
        await member.slash(server.channel, "subscribe")
        await member.send(server.channel, f"{server.bot} /subscribe now")
    assert [asked.manages_chat for asked in core.asked] == [True, True, False, False]


async def test_a_message_reaches_a_person_and_a_channel_and_pings_nobody(chat, server):
    assert chat.adapter.is_ready
    await chat.adapter.send(Recipient(str(chat.user.id), is_person=True), NEWS)
    await chat.adapter.send(Recipient(str(server.channel.id), is_person=False), NEWS)
    for [message] in (chat.from_bot(), chat.from_bot(server.channel)):
        assert (message.content, message.mention_everyone, labels(message)) == (
            NEWS.text,
            False,
            ["Stop these"],
        )


@pytest.mark.parametrize(
    ("status", "code", "error"), [(403, 50007, Gone), (404, 10003, Gone), (403, 50013, Refused)]
)
async def test_a_refusal_is_named_for_the_outbox(chat, status, code, error):
    chat.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    with pytest.raises(error):
        await chat.adapter.send(Recipient(str(chat.user.id), is_person=True), NEWS)
