"""Questions about particular foods, ideas for meals, warnings, and a member's own targets."""

from collections.abc import Collection

from bot.agent.skills.foods.allergens import hear_allergen
from bot.agent.skills.foods.day import hear_day
from bot.agent.skills.foods.ideas import hear_wish
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.lookups import hear_lookup, look_up
from bot.agent.skills.foods.medicines import hear_medicine
from bot.agent.skills.foods.reviewing import with_warnings
from bot.agent.skills.foods.slimming import hear_slimming
from bot.agent.skills.foods.suitability import hear_may_i
from bot.agent.skills.foods.targets import hear_target, show_targets
from bot.agent.skills.foods.weight import hear_weight
from bot.agent.turn import Turn

__all__ = ["FoodsSkill", "Kitchen", "TargetsSkill"]


class FoodsSkill:
    """What a food holds, and what to eat."""

    commands: Collection[str] = ("food",)

    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen

    async def run(self, turn: Turn) -> Turn:
        return await hear_wish(turn, self._kitchen) or await look_up(turn, self._kitchen)

    async def hear(self, turn: Turn) -> Turn | None:
        for hear in (hear_wish, hear_day, hear_lookup):
            if heard := await hear(turn, self._kitchen):
                return heard
        return None


class TargetsSkill:
    """How much a member should eat, and what goes badly with their allergies, conditions or medicines."""

    commands: Collection[str] = ("targets",)

    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen

    async def run(self, turn: Turn) -> Turn:
        return show_targets(turn, self._kitchen)

    async def hear(self, turn: Turn) -> Turn | None:
        for hear in (hear_medicine, hear_slimming, hear_weight, hear_target, hear_allergen, hear_may_i):
            if heard := await hear(turn, self._kitchen):
                return heard
        return None

    def review(self, turn: Turn) -> Turn:
        return with_warnings(turn, self._kitchen)
