"""Hand the outbox's messages to one platform, one at a time."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.agent.delivery.senders import Gone, Moved, Recipient, Refused, Sender, SlowDown
from bot.cancelling import seen_through
from bot.storage.delivery import Letter, Outbox

log = logging.getLogger(__name__)

IDLE_S = 2.0
PACE_S = 0.1  # a third of Telegram's 30 messages a second, which leaves room for answers
SEND_TIMEOUT_S = 45.0
CLAIM_LASTS = timedelta(seconds=90)
PERSON_GAP = timedelta(seconds=1)
GROUP_GAP = timedelta(seconds=4)  # Telegram allows a group 20 messages a minute
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
LONGEST_PAUSE_S = 60.0
MAX_REFUSALS = 8


class Postman:
    def __init__(self, outbox: Outbox, sender: Sender, now: Callable[[], datetime]) -> None:
        self._outbox = outbox
        self._sender = sender
        self._now = now
        self._failures = 0

    async def run(self) -> None:
        while True:
            pause_s = await seen_through(self.send_next())  # or the message in flight would be sent again
            await asyncio.sleep(IDLE_S if pause_s is None else pause_s)

    async def send_next(self) -> float | None:
        """How long to pause before the next, or None if there was nothing to send."""
        if not self._sender.is_ready:
            return None
        try:
            now = self._now()
            letter = await self._outbox.claim(self._sender.name, now, now + CLAIM_LASTS)
            return None if letter is None else await self._send(letter)
        except Exception as error:  # the database's; a claim that was made lapses by itself
            return self._failed(error)

    async def _send(self, letter: Letter) -> float:
        if letter.expires_at <= self._now():
            await self._outbox.remove(letter, self._now())
            return 0
        try:
            async with asyncio.timeout(SEND_TIMEOUT_S):
                await self._sender.send(Recipient(letter.recipient, letter.is_personal), letter.reply)
        except Exception as error:
            return await self._not_sent(letter, error)
        await self._outbox.remove(letter, self._now() + (PERSON_GAP if letter.is_personal else GROUP_GAP))
        if self._failures:
            log.info("Subscriptions are reaching %s again.", self._sender.name)
        self._failures = 0
        return PACE_S

    async def _not_sent(self, letter: Letter, error: Exception) -> float:
        now = self._now()
        retry_at = now + min(FIRST_RETRY * 2 ** min(letter.attempts - 1, 20), LONGEST_RETRY)
        match error:
            case Gone():
                await self._outbox.end_recipient(letter)
                log.info("A chat on %s is closed to the bot, so its subscriptions ended.", letter.channel)
            case Moved(recipient_id=recipient_id):
                await self._outbox.move_recipient(letter, recipient_id)
                await self._outbox.postpone(letter, now)
            case SlowDown(wait_s=wait_s):
                await self._outbox.postpone(letter, now + timedelta(seconds=wait_s))
                return min(wait_s, LONGEST_PAUSE_S)  # the platform doesn't say whether it means every chat
            case Refused() if letter.attempts >= MAX_REFUSALS:
                await self._outbox.remove(letter, now)
                log.warning("%s kept refusing a message (%s), so it was dropped.", letter.channel, error)
            case Refused():
                await self._outbox.postpone(letter, retry_at)
            case _:
                await self._outbox.postpone(letter, retry_at)
                return self._failed(error)
        return PACE_S

    def _failed(self, error: Exception) -> float:
        if not self._failures:
            # The kind only: its text may quote the message, or an address with a token in it.
            cause = type(error).__name__
            log.warning("Subscriptions are not reaching %s (%s); they wait.", self._sender.name, cause)
        self._failures += 1
        return min(IDLE_S * 2.0 ** min(self._failures - 1, 20), LONGEST_PAUSE_S)
