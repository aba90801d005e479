"""A food as a message names it, before it is weighed."""

from dataclasses import dataclass

from bot.nutrition.meals.amounts import Amount
from bot.nutrition.model import Food


@dataclass(frozen=True, slots=True)
class Mention:
    food: Food | None  # None if no table has it
    start: int
    end: int
    amount: Amount | None = None
    words: frozenset[str] = frozenset()  # English terms that may choose a portion
    modifiers: tuple[str, ...] = ()  # as typed: 半糖, less rice
    left_out: tuple[str, ...] = ()  # folded names of what it was ordered without
    tags: frozenset[str] = frozenset()  # allergens that its flavour brings
    is_filling: bool = False  # part of the dish that follows, whose entry lacks it
    is_added: bool = False  # said to come with the food before
    is_amount_after: bool = False
    is_listed: bool = False  # in the list after an English "with", which may spell out what a dish holds
