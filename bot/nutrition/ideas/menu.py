"""The format of ideas.yaml, and the foods that it offers for a wish."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from bot.knowledge.schema import Model
from bot.nutrition.ideas.wishes import TO_LIMIT, Wish
from bot.nutrition.model import Food
from bot.nutrition.names import key
from bot.nutrition.safety.schema import Words

if TYPE_CHECKING:
    from bot.nutrition.pantry import Foods

Plate = Literal["plate:protein", "plate:cereal", "plate:staple", "plate:oil", "plate:snack"]
Heading = Literal[
    Plate, "staples", "to_watch", "meal:breakfast", "meal:main", "meal:snack", "meal:drink", "meal:store"
]
_SITTINGS = frozenset({"meal:breakfast", "meal:main"})


class Section(Model):
    everywhere: Words = ()
    regions: dict[str, Words] = Field(default_factory=dict)
    elsewhere: Words = ()

    def names(self, region: str | None) -> tuple[str, ...]:
        return self.everywhere + self.regions.get(region or "", self.elsewhere)


def offered(
    menu: Mapping[Heading, Section], wish: Wish, foods: "Foods", region: str | None
) -> Iterator[Food]:
    """Without any name that the knowledge base's foods don't have."""
    meals = [kind for kind in wish.kinds if kind.startswith(("meal:", "plate:"))]
    kinds = set(wish.kinds).difference(meals)
    headings = set(meals) if meals and not kinds else {"staples"}
    if "meal:store" in meals:
        headings = {"meal:store"}
    is_a_warning = wish.is_to_avoid or any(wish.nutrients.get(name) for name in TO_LIMIT)
    for heading, section in menu.items():
        if heading in headings or (heading == "to_watch" and is_a_warning):
            for name in section.names(region):
                food = foods.get(foods.names.phrases.get(key(name), ""))
                fits = food and (heading != "to_watch" or not meals or not food.tags.isdisjoint(meals))
                if food and heading == "meal:store" and not _SITTINGS.isdisjoint(meals):
                    fits = food.tags.isdisjoint(("group:fruit", "group:nuts"))
                if food and fits and (not kinds or food.tags & kinds):
                    yield foods.in_region(food, region)
