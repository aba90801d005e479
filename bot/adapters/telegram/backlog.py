"""Each update is stored before Telegram hears that it came, so that any process can finish it, in order."""

import asyncio
import hashlib
import json
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from sqlalchemy.exc import SQLAlchemyError
from telegram import Bot, Update

from bot.adapters.telegram import albums, incoming
from bot.adapters.telegram.session import Session
from bot.storage.inbox import Arrival, Event, Inbox
from bot.storage.outages import cause_of

log = logging.getLogger(__name__)

TEND_EVERY_S = 5.0
LOOK_AHEAD_EVERY_S = 0.1
MAX_ATTEMPTS = 3  # an update that brings a process down must not do so for ever


def read_update(payload: str, bot: Bot) -> Update:
    return Update.de_json(json.loads(payload), bot)


def is_ours(update: Update) -> bool:
    return bool(incoming.album_of(update) or update.callback_query or incoming.from_update(update))


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


class Backlog:
    def __init__(self, inbox: Inbox, session: Session) -> None:
        self.inbox = inbox
        self.session = session
        self._held: dict[int, asyncio.Event] = {}  # each is set when its turn ends
        self._answered: set[int] = set()  # and not yet marked so
        self._marking = asyncio.Lock()  # those who wait for it share the next commit

    @asynccontextmanager
    async def tended(self, *, is_alone: bool) -> AsyncIterator[None]:
        """Updates stay held until their turns end. A process that `is_alone` waits for no hold to lapse."""
        if is_alone:
            with suppress(SQLAlchemyError):  # they will lapse
                self._resume(await self.inbox.take_all())
        tending = asyncio.create_task(self._tend())
        try:
            yield
        finally:
            try:
                await self.session.turns.stop()
            finally:
                tending.cancel()
                await asyncio.wait([tending])

    async def accept(self, update: Update, payload: str) -> None:
        """Returns once it is stored. It is answered in the background."""
        await self._accept_all([update], [payload])

    async def accept_polled(self, updates: Sequence[Update]) -> Sequence[Update]:
        """Gives back those that cannot be stored, which are still to be answered, if only to say why.

        With a commit for each, a busy service would fall further behind at every poll.
        """
        waiting = [update for update in updates if is_ours(update)]
        with suppress(SQLAlchemyError):
            if len(waiting) > 1 and await self._accept_all(waiting, [each.to_json() for each in waiting]):
                return []
            while waiting:
                await self.accept(waiting[0], waiting[0].to_json())
                del waiting[0]
        return waiting

    async def _accept_all(self, updates: Sequence[Update], payloads: Sequence[str]) -> bool:
        """False, with nothing stored, if any is a repeat."""
        events = await self.inbox.add(list(map(self._arrival, updates, payloads)))
        if events and not self.session.turns.is_stopping:
            for event, update in zip(events, updates, strict=True):
                if incoming.album_of(update):
                    self.session.turns.start(self._gather(event))
                else:
                    self._start([event], [update])
        return bool(events)

    def _arrival(self, update: Update, payload: str) -> Arrival:
        event_id, album = f"{self.session.bot.id}:{update.update_id}", incoming.album_of(update)
        line = _digest(str(incoming.sender_of(update)))
        return Arrival(event_id, _digest(album or event_id), line, payload, is_taken=not album)

    async def _gather(self, event: Event) -> None:
        """Whichever process got an album's last part answers all of it."""
        await asyncio.sleep(albums.QUIET_S)
        if events := await self.inbox.take_batch(event):
            await asyncio.wait([self._start(events)])

    def _start(self, events: Sequence[Event], updates: Sequence[Update] = ()) -> asyncio.Task[None]:
        self._held |= {event.id: asyncio.Event() for event in events}
        return self.session.turns.start(self._answer(events, updates))

    async def _answer(self, events: Sequence[Event], updates: Sequence[Update]) -> None:
        attempts = max(event.attempts for event in events)
        try:
            if not await self._reaches_the_front(events[0]):
                return
            try:
                if attempts <= MAX_ATTEMPTS:
                    updates = updates or [read_update(event.payload, self.session.bot) for event in events]
                    await self.session.answer(updates, was_interrupted=attempts > 1)
            except Exception:  # trying again would fare no better, and hold up the rest of its line
                log.exception("An update could not be answered.")
            self._answered.update(event.id for event in events)
        finally:
            for event in events:
                self._held.pop(event.id).set()
        with suppress(SQLAlchemyError):  # left to `_tend`
            await self._mark_answered()

    async def _reaches_the_front(self, event: Event) -> bool:
        """False if we are stopping, and what is ahead of it is another process's."""
        with suppress(SQLAlchemyError):  # its turn will say what is wrong
            while ahead := [each for each in await self.inbox.ahead_of(event) if each not in self._answered]:
                if ahead[0] in self._held:
                    await self._held[ahead[0]].wait()
                elif self.session.turns.is_stopping:
                    return False
                else:
                    await asyncio.sleep(LOOK_AHEAD_EVERY_S)
        return True

    async def _mark_answered(self) -> None:
        async with self._marking:
            if ids := set(self._answered):
                await self.inbox.finish(ids)
                self._answered -= ids

    async def _tend(self) -> None:
        """Keep hold of our own updates, and take over those of a process that died."""
        while True:
            try:
                await self._mark_answered()
                if self._held:
                    await self.inbox.renew(set(self._held))
                if not self.session.turns.is_stopping:
                    self._resume(await self.inbox.take_lapsed())
            except Exception as error:
                if not cause_of(error):
                    log.exception("Stored updates could not be read.")
            await asyncio.sleep(TEND_EVERY_S)

    def _resume(self, events: Sequence[Event]) -> None:
        batches = defaultdict(list)
        for event in events:
            if event.id not in self._held and event.id not in self._answered:
                batches[event.batch].append(event)
        for batch in batches.values():
            self._start(batch)
