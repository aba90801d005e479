"""One person in a private Telegram chat, through the real adapter and library."""

import asyncio
import contextlib

from bot.adapters.telegram import TelegramAdapter
from bot.settings import TelegramSettings
from tests.channels.seen import Seen
from tests.standins.telegram import PATIENCE_S, TOKEN, bot_api


class _Watched:
    """Notes the task of each turn. When that ends, the whole reply has been sent."""

    def __init__(self, core, turns):
        self._core, self._turns = core, turns

    async def handle(self, message):
        self._turns.append(asyncio.current_task())
        return await self._core.handle(message)


class Driver:
    def __init__(self, api):
        self.api = api
        self.announced = []
        self.running = None
        self._turns = []

    async def say(self, text) -> Seen:
        return _seen(await self.answers(self.api.write(text)))

    async def press(self, label) -> Seen:
        offers = [sent for sent in self.api.sent if label in sent.buttons]
        assert offers, f"no button is labelled {label!r}"
        return _seen(await self.answers(self.api.press(offers[-1], label)))

    async def restart(self, core):
        await self.stop()
        settings = TelegramSettings(token=TOKEN, api_url=self.api.url)
        self.adapter = TelegramAdapter(_Watched(core, self._turns), settings, self.announced.append)
        self.running = asyncio.create_task(self.adapter.run())

    async def stop(self):
        if self.running and self.running.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await self.running

    async def answers(self, update_id):
        """The messages that the bot sends from now until it is done with this update."""
        before = len(self.api.sent)
        await self.api.until(lambda: self.api.confirmed(update_id))
        turns, self._turns[:] = self._turns[:], []
        await asyncio.wait_for(asyncio.gather(*turns), PATIENCE_S)
        return self.api.sent[before:]


def _seen(messages):
    text = "\n".join(sent.text for sent in messages if sent.text).replace("\u2060", "")
    files = {sent.upload.name: sent.upload.data for sent in messages if sent.upload}
    return Seen(text, [label for sent in messages for label in sent.buttons], files)


@contextlib.asynccontextmanager
async def connect(core):
    async with bot_api() as api:
        driver = Driver(api)
        await driver.restart(core)
        try:
            yield driver
        finally:
            await driver.stop()
