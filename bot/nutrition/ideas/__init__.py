"""Ideas for what to eat, from the everyday foods."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from bot.knowledge.base import Folder, built_in_folder
from bot.nutrition.ideas.day import Day, plan_day
from bot.nutrition.ideas.menu import Heading, Section, offered
from bot.nutrition.ideas.ranking import rank
from bot.nutrition.ideas.wishes import Wish, read_wish
from bot.nutrition.model import Food
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety

if TYPE_CHECKING:
    from bot.nutrition.pantry import Foods

__all__ = ["LACTOSE_INTOLERANCE", "Ideas", "Wish", "load_ideas", "read_wish"]

LACTOSE_INTOLERANCE = "lactose intolerance"


class Ideas:
    def __init__(self, menu: Mapping[Heading, Section], safety: Safety) -> None:
        self.menu = menu
        self._safety = safety

    def _allowing(self, wish: Wish, profile: Profile, today: date | None) -> Callable[[Food], bool]:
        groups = (*profile.groups, *(["vegetarian"] if wish.is_vegetarian else []))
        milk = ("milk",) if LACTOSE_INTOLERANCE in profile.other_conditions else ()
        narrowed = profile.model_copy(
            update={"avoided": profile.avoided + wish.without + milk, "groups": groups}
        )
        check = self._safety.checker(narrowed, today)
        return lambda food: not any(found.bars_suggesting for found in check(food))

    def for_a_day(
        self, wish: Wish, foods: "Foods", profile: Profile, region: str | None, today: date, kcal: float
    ) -> Day | None:
        """It differs from one day to the next, and each time that others are asked for."""
        is_allowed = self._allowing(wish, profile, today)

        def choices(part: str) -> list[Food]:
            return list(filter(is_allowed, offered(self.menu, Wish(kinds=(part,)), foods, region)))

        variation = today.toordinal() + wish.lists_seen
        return plan_day(choices, kcal, variation=variation, keeps_carbohydrate="diabetes" in profile.groups)

    def for_wish(
        self,
        wish: Wish,
        foods: "Foods",
        profile: Profile,
        region: str | None = None,
        today: date | None = None,
    ) -> list[Food]:
        """Up to five. Whatever would draw a warning is left out, as is what the profile avoids."""
        is_allowed = self._allowing(wish, profile, today)
        if wish.is_for_slimming:
            wish = replace(wish, nutrients={**wish.nutrients, "energy_kcal": False})
        candidates = [
            food
            for food in dict.fromkeys(offered(self.menu, wish, foods, region))
            if wish.is_to_avoid or is_allowed(food)
        ]
        for _ in range(wish.lists_seen):
            seen = rank(wish, candidates)
            candidates = [food for food in candidates if food not in seen]
        return rank(wish, candidates)

    def suggest(
        self, text: str, foods: "Foods", profile: Profile | None = None, region: str | None = None
    ) -> list[Food] | None:
        """None unless `text` asks for ideas, as "good sources of protein" does."""
        wish = read_wish(text)
        return None if wish is None else self.for_wish(wish, foods, profile or Profile(), region)


def load_ideas(safety: Safety, path: Path | None = None) -> Ideas:
    """A knowledge base with no ideas.yaml borrows the built-in one."""
    folders = (Folder(root) for root in filter(None, (path, built_in_folder())))
    return Ideas(
        next(menu for folder in folders for menu in folder.read("ideas", dict[Heading, Section])), safety
    )
