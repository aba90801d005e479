"""The stored notices, and keeping them up to date."""

from bot.jobs import Job


class Notices:
    def __init__(self, services: object) -> None:
        self._services = services

    @property
    def jobs(self) -> list[Job]:
        return []
