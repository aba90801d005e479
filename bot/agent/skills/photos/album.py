"""Look at meal photos, and keep what was seen."""

from bot.jobs import Job


class Album:
    def __init__(self, services: object) -> None:
        self._services = services

    @property
    def jobs(self) -> list[Job]:
        return []
