"""What the skill draws on. Nothing is loaded until a message needs it."""

import asyncio
from typing import TYPE_CHECKING, Protocol

from bot.agent.turn import Turn
from bot.nutrition.ideas import Ideas
from bot.nutrition.ideas.words import pattern
from bot.nutrition.model import Meal
from bot.nutrition.names import shared_names
from bot.nutrition.safety import Safety
from bot.nutrition.safety.phrases import Key, Phrases, Span, key_of
from bot.nutrition.targets import Targets
from bot.retrieval.language.script import fold_in_place
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.nutrition.pantry import Foods, Pantry

_AMOUNT_AT_THE_END = pattern(r" ?(?:\d[\d.]* ?|[一兩半])(?:g|ml|oz|公?克|[大中小]?[碗杯份顆根片個盤])$")


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...
    @property
    def pantry(self) -> "Pantry": ...
    @property
    def safety(self) -> Safety: ...
    @property
    def targets(self) -> Targets: ...
    @property
    def ideas(self) -> Ideas: ...


class Kitchen:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._names: Phrases[str] | None = None

    @property
    def safety(self) -> Safety:
        return self._services.safety

    @property
    def targets(self) -> Targets:
        return self._services.targets

    @property
    def ideas(self) -> Ideas:
        return self._services.ideas

    def _everyday_names(self) -> Phrases[str]:
        return Phrases((name, name) for name in shared_names(self._services.settings.knowledge_base).phrases)

    async def foods(self) -> "Foods":
        return await self._services.pantry.foods()

    async def read(self, text: str, turn: Turn) -> Meal:
        from bot.nutrition.meals import read_meal

        return await asyncio.to_thread(read_meal, text, await self.foods(), turn.region)

    async def _named_in(self, words: Key) -> list[Span]:
        """No table is needed to find the names of everyday foods."""
        if self._names is None:
            self._names = await asyncio.to_thread(self._everyday_names)
        return [span for span, _ in self._names.find(words)]

    async def has_a_food(self, text: str) -> bool:
        return bool(await self._named_in(key_of(text)))

    async def names_a_food(self, text: str) -> bool:
        """Whether the text ends in a food's name, or in that and an amount."""
        words = key_of(_AMOUNT_AT_THE_END.sub("", fold_in_place(text)))
        return any(span.end == len(words) for span in await self._named_in(words))
