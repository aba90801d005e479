"""Members, notices and a clock, for tests of what is sent unasked."""

import itertools
from datetime import date, datetime, timedelta

from bot.messages import Incoming
from bot.storage.notices import Draft

START = datetime.fromisoformat("2026-03-02T00:00+00:00")  # a Monday; 08:00 in Taipei
IN_GROUP = {"private": False, "chat_id": "club", "community_id": "server"}

_numbers = itertools.count(1)


async def publish(app, title, text="", kind="announcement", is_news=True, number=None):
    url = f"https://example.org/{number or next(_numbers)}"
    draft = Draft(url, "feed:example", kind, title, date(2026, 3, 1), url, text, "Food Agency", is_news)
    await app.notices.rows.put([draft])


class Platform:
    """A sender that keeps what it is given, or raises what a test has queued."""

    name = "telegram"
    is_ready = True

    def __init__(self):
        self.sent = []
        self.errors = []

    async def send(self, recipient, reply):
        if self.errors:
            raise self.errors.pop(0)
        self.sent.append((recipient, reply))


class World:
    def __init__(self, app):
        self.app = app
        self.now = START
        self.platform = Platform()
        app.assistant.clock = app.delivery.clock = lambda: self.now.timestamp()

    def wait(self, **time):
        self.now += timedelta(**time)

    async def say(self, text="", user="mei", **fields):
        self.wait(seconds=1)
        usual = {"channel": "telegram", "user_id": user, "chat_id": user, "text": text}
        return await self.app.assistant.handle(Incoming(**usual | fields))

    async def press(self, reply, label, **fields):
        [data] = [button.data for button in reply.buttons if button.label == label]
        return await self.say(button=data, **fields)

    async def settle(self, text, user="mei"):
        """Say something about oneself, and approve it."""
        await self.say(text, user)
        await self.say("/approve", user)

    async def delivered(self, at=None):
        """The texts that go out now, or at that time."""
        self.now = datetime.fromisoformat(at) if at else self.now
        before = len(self.platform.sent)
        await self.app.delivery.plan()
        postman = self.app.delivery.postman(self.platform)
        while await postman.send_next() is not None:
            self.wait(seconds=5)
        return [reply.text for _, reply in self.platform.sent[before:]]
