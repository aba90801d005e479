"""Every food that is known: the built-in table, imported ones, and the knowledge base's everyday foods."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.nutrition.model import Food
from bot.nutrition.names import Names, shared_names
from bot.nutrition.search import FoodSearch, Match
from bot.nutrition.tables.records import as_food
from bot.nutrition.tables.sr28 import load_sr28
from bot.storage.foods import FoodStore


class Foods:
    def __init__(
        self, imported: Iterable[Food] = (), names: Names | None = None, cache: Path | None = None
    ) -> None:
        self.names = names or shared_names()
        table = {**load_sr28(), **{food.id: food for food in imported}}
        self._by_id = table | {food.id: food for food in self.names.foods(table)}
        self._search = FoodSearch(list(self), self.names, cache)

    def __iter__(self) -> Iterator[Food]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, food_id: str) -> Food | None:
        return self.names.by_id(food_id, self._by_id.get)

    def in_region(self, food: Food, region: str | None) -> Food:
        """The same food from the region's own table, if that has it in the same state."""
        return self.names.in_region(food, region, self._by_id.get)

    def search(self, text: str, region: str | None = None, limit: int = 10) -> list[Match]:
        return self._search.find(text, region, limit)


class Pantry:
    def __init__(self, store: FoodStore, cache_folder: Path, knowledge_base: Path | None = None) -> None:
        self._knowledge_base = knowledge_base
        self.store = store
        self._cache = cache_folder / "foods.npz"
        self._held: tuple[int, Foods] | None = None
        self._waiting: Counter[str] = Counter()
        self._building = asyncio.Lock()

    async def foods(self) -> Foods:
        """Checked on every call, because another process may have imported or removed a table."""
        revision = await self.store.revision()
        async with self._building:
            if self._held is None or self._held[0] < revision:
                self._held = (revision, await self._build())
            return self._held[1]

    async def waiting(self) -> Counter[str]:
        """For each table, how many foods have a name or portions and no nutrients yet."""
        await self.foods()
        return self._waiting

    async def _build(self) -> Foods:
        built_in = await asyncio.to_thread(load_sr28)
        imported, self._waiting = [], Counter()
        async for rows in self.store.batches():
            for source, code, fields in rows:
                if food := as_food(source, code, fields, built_in):
                    imported.append(food)
                else:
                    self._waiting[source] += 1
        names = (
            self._held[1].names if self._held else await asyncio.to_thread(shared_names, self._knowledge_base)
        )
        return await asyncio.to_thread(Foods, imported, names, self._cache)
