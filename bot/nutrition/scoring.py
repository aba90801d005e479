"""Score a meal out of 100. docs/photos.md states the formula; change the two together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.nutrition.model import Item
from bot.nutrition.safety.contents import Inspector
from bot.nutrition.targets import Target
from bot.nutrition.targets.guideline import Guidelines
from bot.retrieval.statements import Statement

PRODUCE, FREE_SUGAR, ENERGY = "produce_g", "free_sugar_g", "energy_kcal"
WEIGHTS = {
    PRODUCE: 25,
    "fibre_g": 10,
    "protein_g": 10,
    "sodium_mg": 20,
    "saturated_fat_g": 10,
    FREE_SUGAR: 15,
    ENERGY: 10,
}
CLINICIANS_WEIGHT = 20
REFERENCE_KCAL = 2000
MOST_OF_A_DAY = 0.4  # of its energy, in one meal
NOTHING_AT = 3  # times a limit
LEAST_KCAL, LEAST_PARTS, LEAST_KNOWN = 50, 3, 0.7

# The recommendation's point, and the calories in a gram where it is a share of energy.
_FROM_GUIDELINES = {
    PRODUCE: ("fruit-vegetable-intake", None),
    "fibre_g": ("fibre-intake", None),
    "saturated_fat_g": ("saturated-fat-limit", 9),
    FREE_SUGAR: ("sugars-limit", 4),
}
_GROUPS = ("grain", "protein", "dairy", "vegetable", "fruit", "fat", "nuts")


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    daily: float
    is_limit: bool
    source: Statement | str
    weight: int


@dataclass(frozen=True, slots=True)
class Part:
    rule: Rule
    amount: float
    fair: float  # this meal's share of the daily figure

    @property
    def points(self) -> int:
        ratio = self.amount / self.fair
        met = (NOTHING_AT - ratio) / (NOTHING_AT - 1) if self.rule.is_limit else ratio
        return round(self.rule.weight * max(0, min(1, met)))

    @property
    def lost(self) -> int:
        return self.rule.weight - self.points


@dataclass(frozen=True, slots=True)
class Score:
    parts: tuple[Part, ...]

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def possible(self) -> int:
        return sum(part.rule.weight for part in self.parts)

    @property
    def value(self) -> int:
        return round(100 * self.points / self.possible)

    @property
    def for_a_tip(self) -> Part | None:
        """A clinician's limit that is passed, or else the guideline that costs the most points."""
        passed = [p for p in self.parts if p.rule.source == "clinician" and p.rule.is_limit and p.lost]
        cited = [p for p in self.parts if isinstance(p.rule.source, Statement) and p.rule.name != ENERGY]
        return max(passed or cited, key=lambda part: part.lost, default=None)


def by_group(item: Item, inspector: Inspector) -> Iterator[tuple[str | None, Item]]:
    """A dish's ingredients, or a plain food, each with its food group."""
    for part in item.food.ingredients:
        yield from by_group(Item(part.food, item.grams * part.share), inspector)
    if not item.food.ingredients:
        contents = inspector.contents(item.food)
        yield next((name for name in _GROUPS if f"group:{name}" in contents), None), item


def amount_in(item: Item, name: str, inspector: Inspector) -> float | None:
    """Tables give total sugars, so free sugars are taken to be those outside whole produce and dairy."""
    if name not in (PRODUCE, FREE_SUGAR) or not item.food.per_100g:
        return item.nutrients.get(name)
    parts = list(by_group(item, inspector))
    produce = [p for group, p in parts if group in ("vegetable", "fruit") and "meal:drink" not in p.food.tags]
    if name == PRODUCE:
        return sum(part.grams for part in produce)
    others = [part for group, part in parts if part not in produce and group != "dairy"]
    if others and all("sugar_g" not in part.nutrients for part in others):
        return None
    return sum(part.nutrients.get("sugar_g", 0) for part in others)


def _guideline_rule(name: str, guidelines: Guidelines, daily_kcal: float) -> Rule | None:
    point, kcal_per_gram = _FROM_GUIDELINES[name]
    for statement in guidelines.on(point):
        amount = statement.written.amount if statement.written else None
        if amount and kcal_per_gram and amount.unit == "% of energy" and amount.max:
            return Rule(name, daily_kcal * amount.max / 100 / kcal_per_gram, True, statement, WEIGHTS[name])
        if amount and not kcal_per_gram and amount.unit == "g/day" and amount.min:
            return Rule(name, amount.min, False, statement, WEIGHTS[name])
    return None


def _target_rule(target: Target, *, limits_protein: bool) -> Rule | None:
    if target.source == "clinician" and target.name not in (ENERGY, "fluid_ml"):
        is_limit = limits_protein or target.name != "protein_g"
        return Rule(target.name, target.amount, is_limit, target.source, CLINICIANS_WEIGHT)
    if target.name not in WEIGHTS:
        return None
    daily = (target.low if target.name == "protein_g" else None) or target.amount
    return Rule(target.name, daily, target.name != "protein_g", target.source, WEIGHTS[target.name])


def rules_for(guidelines: Guidelines, targets: Sequence[Target], *, may_eat_less: bool) -> list[Rule]:
    """With kidney disease, more produce and fibre may mean too much potassium, so they earn nothing."""
    is_renal, kcal = "kidney-disease" in guidelines.person.groups, daily_energy(targets)
    skipped = (PRODUCE, "fibre_g") if is_renal else ()
    rules = [_guideline_rule(name, guidelines, kcal) for name in _FROM_GUIDELINES if name not in skipped]
    rules += [_target_rule(t, limits_protein=is_renal) for t in targets if may_eat_less or t.name != ENERGY]
    return [rule for rule in rules if rule]


def daily_energy(targets: Sequence[Target]) -> float:
    return next((target.amount for target in targets if target.name == ENERGY), REFERENCE_KCAL)


def score_meal(
    items: Sequence[Item], rules: Sequence[Rule], daily_kcal: float, inspector: Inspector
) -> Score | None:
    """None where too little is known. Each daily figure is scaled to the meal's share of the day's energy."""
    energies = [item.nutrients.get(ENERGY) for item in items]
    kcal = sum(filter(None, energies))
    if None in energies or kcal < LEAST_KCAL:
        return None
    parts = []
    for rule in rules:
        amounts = [amount_in(item, rule.name, inspector) for item in items]
        known = sum(energy or 0 for energy, found in zip(energies, amounts, strict=True) if found is not None)
        if known >= LEAST_KNOWN * kcal:
            share = MOST_OF_A_DAY if rule.name == ENERGY else known / daily_kcal
            parts.append(Part(rule, sum(filter(None, amounts)), rule.daily * share))
    return Score(tuple(parts)) if len(parts) >= LEAST_PARTS else None
