import pytest

from bot.agent.delivery.senders import Gone, Moved, Recipient, Refused, SlowDown
from bot.messages import Reply
from tests.channels.telegram import connect
from tests.standins.subscribers import World, publish
from tests.standins.telegram import ALICE, BOB, GROUP, Refusal, flood, mentions
from tests.standins.waiting import until

FORUM = GROUP | {"is_forum": True}
CHANNEL = {"id": -1002, "type": "channel", "title": "Food news"}


async def test_an_admin_is_looked_up_only_where_it_matters(chat, api, core):
    api.admins = {ALICE["id"]}
    for text, fields in [
        ("/ask salt?", {"chat": GROUP}),
        ("/subscribe", {}),
        ("/subscribe@Diet_Bot now", {"chat": GROUP}),
        ("/訂閱", {"chat": GROUP, "user": BOB}),
        ("/unsubscribe", {"chat": GROUP, "sender_chat": GROUP}),
        ("/unsubscribe", {"chat": GROUP, "sender_chat": CHANNEL}),
        ("/subscribe daily", {"chat": CHANNEL, "sender_chat": CHANNEL, "kind": "channel_post"}),
    ]:
        count = len(api.sent)
        api.write(text, **fields)
        await api.until(lambda count=count: len(api.sent) > count)
    assert [asked.manages_chat for asked in core.asked] == [False, False, True, False, True, False, True]
    assert len(api.requests("getChatMember")) == 2


@pytest.mark.parametrize(
    ("refusal", "error"),
    [
        (Refusal(403, "Forbidden: bot was blocked by the user"), Gone),
        (Refusal(400, "Bad Request: chat not found"), Gone),
        (Refusal(400, "Bad Request: not enough rights to send text messages"), Refused),
        (Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=-1009), Moved),
        (flood(30), SlowDown),
    ],
)
async def test_a_refusal_is_named_for_the_outbox(chat, api, refusal, error):
    await until(lambda: chat.adapter.is_ready)
    api.refuse("sendMessage", refusal, refusal)
    with pytest.raises(error):
        await chat.adapter.send(Recipient("7", is_person=True), Reply("News"))


async def test_nothing_personal_is_sent_to_someone_who_wrote_as_a_group(chat, api):
    await chat.answers(api.write("/help", chat=GROUP))
    with pytest.raises(Gone):
        await chat.adapter.send(Recipient(str(GROUP["id"]), is_person=True), Reply("Peanuts"))
    assert len(api.sent) == 1


@pytest.mark.slow
async def test_a_notice_reaches_a_topic_and_follows_a_group_that_moves(app):
    world = World(app)
    async with connect(app.assistant) as chat:
        api, world.platform.send = chat.api, chat.adapter.send
        api.admins = {ALICE["id"]}
        api.write("/subscribe now", chat=FORUM, is_topic_message=True, message_thread_id=5)
        await api.until(lambda: api.sent)
        await publish(app, "Ask @alice about oil <5 g")
        await world.delivered()
        sent = api.sent[-1]
        assert "oil <5 g" in sent.text and not mentions(sent.text, sent.entities)
        assert (sent.message["message_thread_id"], list(sent.buttons)) == (5, ["Stop these"])

        api.write("hello", chat=GROUP | {"id": -1009})
        api.refuse("sendMessage", Refusal(400, "Bad Request: upgraded", migrate_to_chat_id=-1009))
        await publish(app, "More")
        await world.delivered()
        assert api.sent[-1].chat_id == -1009
