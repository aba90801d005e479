"""One daily target, and where it comes from."""

from dataclasses import dataclass
from typing import Literal

from bot.nutrition.profile import TargetName
from bot.retrieval.statements import Statement


@dataclass(frozen=True, slots=True)
class Target:
    name: TargetName
    low: float | None  # None for a limit
    high: float | None  # None for "at least"; equal to `low` for one figure
    source: Statement | Literal["clinician", "formula"]
    addition: Statement | None = None  # the source of what pregnancy or breastfeeding adds
    change: float = 0  # calories taken off or added for the member's goal
    is_raised: bool = False  # to the floor

    @property
    def amount(self) -> float:
        """The one figure to count a day against."""
        known = [figure for figure in (self.low, self.high) if figure is not None]
        return sum(known) / len(known)
