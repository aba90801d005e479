"""What may go into a profile, what follows from it, and what is heeded before it is approved."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bot.knowledge.schema import Group
from bot.nutrition.members.changes import ADULT_AGE, LISTS, Change, age_of, applied
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety

KIDNEY = "kidney-disease"
EATING_DISORDER = "eating-disorder"

MAX_LISTED = 30
MAX_TEXT_CHARS = 40
RANGES: dict[str, tuple[int, int]] = {
    "height_cm": (90, 250),
    "weight_kg": (20, 400),
    "born": (5, 120),
    "kidney_stage": (1, 5),
    "energy_kcal": (800, 6000),
    "protein_g": (15, 300),
    "carbohydrate_g": (20, 800),
    "sodium_mg": (500, 6000),
    "potassium_mg": (500, 6000),
    "phosphorus_mg": (300, 3000),
    "fluid_ml": (300, 6000),
}


class Refusal(NamedTuple):
    change: Change
    reason: str


def is_plausible(change: Change, today: date) -> bool:
    if change.field not in RANGES or change.value is None:
        return True
    low, high = RANGES[change.field]
    return low <= (age_of(change.value, today) if change.field == "born" else float(change.value)) <= high


class Rules:
    def __init__(self, groups: Mapping[str, Group], safety: Callable[[], Safety]) -> None:
        self._groups = groups
        self._safety = safety

    def bears_on_safety(self, change: Change, today: date) -> bool:
        if change.takes_away:
            return False
        if change.field == "groups":
            group = self._groups.get(str(change.value))  # a waiting proposal may outlive its group
            return group is not None and any(self._groups[n].sensitive for n in (group.id, *group.implies))
        if change.field == "medicines":
            return bool(self._safety().medicines_in(str(change.value)))
        if change.field == "born":
            return age_of(change.value, today) < ADULT_AGE
        if change.field == "other_conditions":
            return bool(self._safety().allergen_named(str(change.value)))  # coeliac disease
        return change.field in ("allergies", "kidney_stage", "on_dialysis")

    def completed(self, changes: Sequence[Change], known: Profile) -> list[Change]:
        """With what follows from them, such as the end of a trimester."""
        following = [implied for change in changes for implied in self._implied(change, known)]
        said = {change.key for change in changes}
        return [*changes, *{c.key: c for c in following if c.key not in said}.values()]

    def _implied(self, change: Change, known: Profile) -> Iterator[Change]:
        if (
            change.field in ("kidney_stage", "on_dialysis")
            and not change.takes_away
            and KIDNEY in self._groups
        ):
            yield Change(field="groups", value=KIDNEY)
        if change.field != "groups" or not (group := self._groups.get(str(change.value))):
            return
        for other in filter(None, map(self._groups.get, known.groups)):
            is_ended = group.id in other.implies if change.removes else group.weeks and other.weeks
            if is_ended or (not change.removes and other.id in group.ends):
                yield Change(field="groups", value=other.id, removes=True)
        if change.removes and group.id == KIDNEY:
            yield from (Change(field="kidney_stage"), Change(field="on_dialysis", value=False))

    def vetted(
        self, changes: Sequence[Change], known: Profile, today: date
    ) -> tuple[list[Change], list[Refusal]]:
        """`known` is all that is heeded. Nothing that only waits to be removed from it counts as gone."""
        after = applied(known, (c for c in changes if is_plausible(c, today) and not c.takes_away))
        if self.bears_on_safety(
            Change(field="born", value=known.born.isoformat() if known.born else None), today
        ):
            after = after.model_copy(update={"born": known.born})
        verdicts = [(change, self._objection(change, after, today)) for change in changes]
        accepted = [change for change, reason in verdicts if not reason]
        is_news = any(self.bears_on_safety(change, today) for change in accepted)
        if is_news and known.goal == "lose" and not self._safety().may_lose_weight(after, today):
            accepted = [*(change for change in accepted if change.field != "goal"), Change(field="goal")]
        return accepted, [Refusal(change, reason) for change, reason in verdicts if reason]

    def _objection(self, change: Change, after: Profile, today: date) -> str | None:
        if change.takes_away:
            return "needs_weight" if change.value is None and change.words else None
        if change.field == "weight_kg" and EATING_DISORDER in after.groups:
            return "no_weigh_ins"
        if not is_plausible(change, today):
            return "implausible"
        if len(str(change.value)) > MAX_TEXT_CHARS:
            return "too_long"
        if change.field in LISTS and change.value in getattr(after, change.field)[MAX_LISTED:]:
            return "too_many"
        if change.field == "goal" and change.value == "lose":
            reason = self._safety().why_no_deficit(after, today)
            return reason and f"no_loss.{reason}"
        return None
