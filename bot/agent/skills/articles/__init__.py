"""Set a web page's claims beside the guidelines."""

from collections.abc import Collection

from bot.agent.turn import Turn


class ArticlesSkill:
    commands: Collection[str] = ()

    def __init__(self, services: object) -> None:
        self._services = services

    async def run(self, turn: Turn) -> Turn:
        raise NotImplementedError

    async def hear(self, turn: Turn) -> Turn | None:
        return None
