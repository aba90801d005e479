"""Set a web page's claims beside the guidelines."""

from collections.abc import Collection
from typing import Protocol

from bot.agent.skills.articles.reader import Reader
from bot.agent.turn import Turn
from bot.settings import Settings


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...


class ArticlesSkill:
    commands: Collection[str] = ()

    def __init__(self, services: Services) -> None:
        self.reader = Reader(is_offline=services.settings.offline)

    async def run(self, turn: Turn) -> Turn:
        raise NotImplementedError

    async def hear(self, turn: Turn) -> Turn | None:
        return None
