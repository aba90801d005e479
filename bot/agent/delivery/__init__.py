"""Decide what is sent to whom without their asking."""

import asyncio
import logging
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

from bot.agent.delivery.senders import Sender
from bot.agent.delivery.sending import Postman
from bot.jobs import Job
from bot.storage.delivery import Outbox

if TYPE_CHECKING:
    from bot.agent.delivery.planning import Services

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, services: "Services") -> None:
        self.clock = time.time
        self.outbox = Outbox(services.database)
        self._services = services

    @property
    def jobs(self) -> list[Job]:
        return [
            Job("subscriptions", timedelta(minutes=1), self.plan, at_start=True),
            Job("outbox-sweep", timedelta(hours=6), self.sweep),
        ]

    async def plan(self) -> None:
        """Put whatever is due in the outbox. Running it twice, or in two processes at once, adds nothing."""
        from bot.agent.delivery.planning import plan

        await plan(self._services, self._now())

    async def sweep(self) -> None:
        if dropped := await self.outbox.sweep(self._now()):
            log.warning("%s subscribed messages could not be sent in time, and were dropped.", dropped)

    def postman(self, sender: Sender) -> Postman:
        return Postman(self.outbox, sender, self._now)

    async def run(self, senders: Iterable[object]) -> None:
        """Work the outbox until cancelled. An adapter that is no `Sender` is passed over."""
        async with asyncio.TaskGroup() as group:
            for sender in senders:
                if isinstance(sender, Sender):
                    group.create_task(self.postman(sender).run())
            await asyncio.Event().wait()

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC)
