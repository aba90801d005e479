"""Decide what is sent to whom without their asking."""

from bot.jobs import Job


class Delivery:
    def __init__(self, services: object) -> None:
        self._services = services

    @property
    def jobs(self) -> list[Job]:
        return []
