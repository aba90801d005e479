"""What follows from supplied figures. Each rule needs its operands named, so that chance explains little."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.agent.checks.figures.model import Fact, Figure
from bot.agent.checks.figures.units import HOUSEHOLD, Unit
from bot.agent.checks.terms import SALT, SALT_AND_SODIUM, Glossary
from bot.retrieval.language.script import rx

_FATS = ("total-fat", "saturated-fat", "trans-fat", "unsaturated-fat", "omega-3", "omega-6", "cooking-oil")
_KCAL_IN_A_GRAM = {"sugars": 4, "carbohydrate": 4, "protein": 4, "alcohol": 7} | dict.fromkeys(_FATS, 9)
_GRAMS_IN: dict[str, dict[str, tuple[float, float]]] = {
    "tsp": {SALT: (5, 6), "sugars": (4, 5)} | dict.fromkeys(_FATS, (4.5, 5)),
    "cube": {"sugars": (4, 5)},
    "iu": {"vitamin-d": (25e-9, 25e-9)},
    "mmol": {"sodium": (0.023, 0.023), "potassium": (0.039, 0.0391)},
}
_SALT_FOR_SODIUM = (2.5, 2.54)
_MAX_TERMS = 6  # of a sum whose terms are picked from those named

_SUM = (
    r"total|together|combined|add(?:s|ed|ing)? up|in all|plus|\+|=|\bsum\b|makes?\b|comes? to|brings?|both"
    r"|\b(?:and|with)\b|共|合計|總計|加|總和|和|配"
)
_DIFFERENCE = (
    r"left|remain|to go|to spare|room for|short|\bover\b|\bunder\b|above|below|\b(?:more|less|fewer"
    r"|another)\b"
    r"|\bextra\b|additional|\bby\b|increase|[降升減][了低高]|higher|lower|differ|gap|exceed|sav|剩"
    r"|還[有能可差]|差|超[過出標]|[多少高低][了出]|[多少](?:需要|吃"
    r"|攝取)?大?約? ?\d|\badds?\b|增加|減少"
)
_IN_ALL = r"total|together|combined|in all|共|合計|加起來"
_ONE_MORE = r"\b(?:another|second|extra|1 more)\b|再[加來吃喝]|多[加吃喝]"
_SUPPOSES = r"\b(?:if|on|say|usually|normally)\b|如果|假[如設]|若|原本"
_SHARE = r"\bof\b|%的|佔|的 ?\d"
_MULTIPLE = r"\d times|倍"


class Derived(NamedTuple):
    """`low` and `high` are those of `figure`; conversions that vary may reach `slack` times as far."""

    figure: Figure
    facts: tuple[Fact, ...]
    slack: float = 1
    premises: tuple[Figure, ...] = ()  # figures of the sentence that were taken as given
    is_exact: bool = True
    is_a_difference: bool = False
    is_multiplied: bool = False  # by a number of servings

    @property
    def is_replaced(self) -> bool:
        """How far an old figure is from the new one is not itself out of date."""
        old = [fact.is_replaced for fact in self.facts]
        return any(old) and (all(old) or not self.is_a_difference)

    def times(self, low: float, high: float | None = None, *given: Figure, **changes: object) -> "Derived":
        figure = replace(self.figure, low=self.figure.low * low, high=self.figure.high * low, **changes)  # type: ignore[arg-type]
        return Derived(figure, self.facts, self.slack * (high or low) / low, self.premises + given, False)


@dataclass(frozen=True, slots=True)
class Scene:
    """What is at hand for one sentence."""

    text: str
    words: frozenset[str]  # of the sentence, or of the last one that named a row
    figures: Sequence[Figure]  # its own
    facts: Sequence[Fact]
    stated: Sequence[Figure]  # in the answer so far, and found to hold
    glossary: Glossary
    cited: frozenset[int] = frozenset()  # the sentence's marks
    people: frozenset[str] = frozenset()  # what sets apart those whom the question or the answer is about

    def givens(self, unit: str, least: float, most: float) -> list[Figure]:
        """Those of the sentence if it has any: "on 1,800 kcal" leaves no room for another."""
        supplied = [fact.figure for fact in self.facts if fact.origin != "hearsay"]
        for figures in (self.figures, [*self.stated, *supplied]):
            found = [
                f for f in figures if f.kind == (unit, None) and least <= f.low <= most and not f.is_range
            ]
            if found:
                return list({figure.low: figure for figure in found}.values())
        return []

    def names(self, fact: Fact) -> bool:
        others = {word for other in self.facts if other.row != fact.row for word in other.row}
        return bool(self.words & (fact.row - others or fact.row))


def _of_energy(item: Derived, scene: Scene) -> Iterator[Derived]:
    figure = item.figure
    for kcal in {_KCAL_IN_A_GRAM[name] for name in figure.subjects if name in _KCAL_IN_A_GRAM}:
        if figure.kind == ("g", None):
            yield item.times(kcal, unit=Unit("kcal"))
        for energy in scene.givens("kcal", 800, 5000):
            if figure.unit.name == "%":
                yield item.times(energy.low / 100, None, energy, unit=Unit("kcal"))
                yield item.times(energy.low / 100 / kcal, None, energy, unit=Unit("g"))
            elif figure.kind == ("g", None) and item.facts[0].origin != "source":
                yield item.times(100 * kcal / energy.low, None, energy, unit=Unit("%"))


def _portions(item: Derived, scene: Scene) -> Iterator[Derived]:
    """A row's figure for the amount that the sentence or the user names."""
    fact = item.facts[0]
    if fact.origin != "result" or not (fact.portion or item.figure.per == "100g"):
        return
    asked = [*scene.figures, *(fact.figure for fact in scene.facts if fact.origin == "user")]
    weight = next((f.low for f in fact.portion if f.unit.name in ("g", "ml")), None)
    weight = 100 if item.figure.per == "100g" else weight
    count = next((f.low for f in fact.portion if f.unit.name in HOUSEHOLD), None)
    for amount in (f for f in asked if f.low and not f.is_range and not f.is_age):
        if amount.unit.name in HOUSEHOLD and count and amount.low <= 20 and amount.low != count:
            yield item.times(amount.low / count, None, amount, per=None)
        elif amount.unit.name in ("g", "ml") and weight and item.figure not in fact.portion:
            is_of_food = amount.low >= 100 or not any(map(scene.glossary.is_nutrient, amount.subjects))
            yield from [item.times(amount.low / weight, None, amount, per=None)] if is_of_food else ()
    if rx(r"\bhalf|halv|一半|減半").search(scene.text):
        yield item.times(0.5)
    if rx(r"double|twice|加倍").search(scene.text):
        yield item.times(2)


def _helpings(item: Derived, scene: Scene) -> Iterator[Derived]:
    """What one serving weighs, times as many as the answer or the same source speaks of."""
    figure, fact = item.figure, item.facts[0]
    is_a_helping = (
        fact.origin == "source"
        and figure.unit.name in ("g", "ml")
        and not (figure.period or figure.bound or figure.per)
    )
    if not (figure.per == "each" or is_a_helping):
        return
    is_drawn_on = figure.per and (fact.number in scene.cited or not scene.cited)
    beside = (other.figure for other in scene.facts if is_drawn_on and other.number == fact.number)
    for count in (*scene.figures, *(scene.stated if figure.per else ()), *beside):
        if count.unit.name in ("serving", "drink", "cup") and count.low:
            whole = replace(
                figure,
                low=figure.low * count.low,
                high=figure.high * count.high,
                per=None,
                bound=None,
                period=None,
            )
            whole = replace(whole, subjects=frozenset(), who=count.who) if figure.per else whole
            yield Derived(
                whole,
                (fact,),
                premises=() if count.period or count.bound else (count,),
                is_exact=False,
                is_multiplied=True,
            )


def scaled(fact: Fact, scene: Scene) -> Iterator[Derived]:
    figure = fact.figure
    item = Derived(figure, (fact,))
    yield item
    yield from _of_energy(item, scene)
    yield from _portions(item, scene)
    if figure.per == "kg":
        for weight in scene.givens("g", 3000, 300_000):
            yield item.times(weight.low / 1000, None, weight, per=None)
    yield from _helpings(item, scene)
    for days in scene.givens("days", 2, 7) if figure.period == "week" else ():
        yield item.times(1 / days.low, None, days, period="day")
    if figure.unit.name not in ("%", "days") and not figure.per and fact.origin == "source":
        if figure.period == "week":
            yield item.times(1 / 7, period="day")
        else:
            yield item.times(7, period="week")
            yield item.times(1 / 3, period="meal")


def converted(item: Derived, unit: str) -> Iterator[Derived]:
    """As it stands, as salt for sodium or the reverse, and each of those in `unit`."""
    forms, subjects = [item], item.figure.subjects
    for own, sizes in _GRAMS_IN.items():
        if item.figure.unit.name == own:
            forms += [item.times(*sizes[name], unit=Unit("g")) for name in subjects & sizes.keys()]
    for form in [form for form in forms if form.figure.unit.name == "g"]:
        low, high = _SALT_FOR_SODIUM
        if subjects & SALT_AND_SODIUM == {"sodium"}:
            forms.append(form.times(low, high, subjects=frozenset({SALT})))
        elif subjects & SALT_AND_SODIUM == {SALT}:
            forms.append(form.times(1 / high, 1 / low, subjects=frozenset({"sodium"})))
    for form in forms:
        yield form
        sizes = _GRAMS_IN.get(unit, {}) if form.figure.unit.name == "g" else {}
        for low, high in (sizes[name] for name in form.figure.subjects & sizes.keys()):
            yield form.times(1 / high, 1 / low, unit=Unit(unit))


def _joined(value: float, like: Figure, items: Sequence[Derived]) -> Derived:
    figure = replace(
        items[0].figure, low=value, high=value, unit=like.unit, bound=None, who=like.who, period=None
    )
    facts = tuple(fact for item in items for fact in item.facts)
    return Derived(figure, facts, premises=sum((item.premises for item in items), ()), is_exact=False)


def _is_stated(item: Derived, scene: Scene, claim: Figure) -> bool:
    figures = (*scene.stated, *(figure for figure in scene.figures if figure is not claim))
    return any(f.kind == item.figure.kind and abs(f.low - item.figure.low) <= 0.01 * f.low for f in figures)


def _sums(claim: Figure, items: Sequence[Derived], scene: Scene) -> Iterator[Derived]:
    eaten = [item for item in items if item.facts[0].origin != "source"]
    rows: dict[frozenset[str], list[Derived]] = {}
    for item in eaten:
        if scene.names(item.facts[0]):
            rows.setdefault(item.facts[0].row, []).append(item)
    stated = [item for item in eaten if _is_stated(item, scene, claim)][-_MAX_TERMS:]
    listed = [item for item in eaten if item.is_exact and item.facts[0].portion]
    choices: list[Sequence[Derived]] = [
        *itertools.islice(itertools.product(*rows.values()), 200),
        *(picked for size in range(2, len(stated) + 1) for picked in itertools.combinations(stated, size)),
        listed,
        [item for item in listed if item.figure.subjects & claim.subjects],
        [item for item in eaten if item.is_exact and item.facts[0].origin == "user"],
    ]
    for terms in choices if rx(_SUM).search(scene.text) or len(rows) > 1 else ():
        if len({id(term.facts[0]) for term in terms}) == len(terms) > 1:
            yield _joined(sum(term.figure.low for term in terms), claim, terms)
    for item in itertools.chain(*rows.values()) if listed and rx(_ONE_MORE).search(scene.text) else ():
        one = [item] if item.facts[0].portion else []
        yield _joined(sum(term.figure.low for term in listed + one), claim, listed + one)
    theirs = [item for item in items if item.is_exact and not item.figure.who.opposes(claim.who)]
    for pair in (
        itertools.combinations(theirs, 2)
        if claim.unit.name == "serving" and rx(_IN_ALL).search(scene.text)
        else ()
    ):
        if (
            pair[0].facts[0].number == pair[1].facts[0].number
            and pair[0].figure.subjects != pair[1].figure.subjects
        ):
            yield _joined(pair[0].figure.low + pair[1].figure.low, claim, pair)
    for extra, base in itertools.product([item for item in theirs if item.figure.is_extra], theirs):
        if not base.figure.is_extra:
            yield _joined(base.figure.low + extra.figure.low, claim, (base, extra))
    supposed = [f for f in scene.figures if f.kind == claim.kind and f.start < claim.start]
    for extra, given in itertools.product([item for item in theirs if item.figure.is_extra], supposed):
        if rx(_SUPPOSES).search(scene.text, 0, given.start):
            total = _joined(given.low + extra.figure.low, claim, (extra,))
            yield total._replace(figure=replace(total.figure, is_extra=False), premises=(given,))


def _pairs(claim: Figure, items: Sequence[Derived], scene: Scene) -> Iterator[tuple[Derived, Derived]]:
    """Among many figures, only those that the answer names, and totals and limits, are compared."""
    values = {item.figure.low for item in items}
    kept = [
        item
        for item in items
        if len(values) <= 3
        or not item.facts[0].portion
        or scene.names(item.facts[0])
        or _is_stated(item, scene, claim)
    ]
    pairs = itertools.permutations(kept[:30], 2)
    return (
        (a, b) for a, b in pairs if a.facts[0] is not b.facts[0] and a.figure.subjects == b.figure.subjects
    )


def combined(claim: Figure, items: Sequence[Derived], scene: Scene) -> Iterator[Derived]:
    """Sums and differences of `items`, which measure the same thing as the claim."""
    items = [item for item in items if not item.figure.is_range]
    yield from _sums(claim, items, scene)
    if rx(_DIFFERENCE).search(scene.text[max(claim.start - 8, 0) : claim.start] + claim.clause) and not (
        claim.bound and claim.bound.advised == "below" and claim.period
    ):
        for a, b in _pairs(claim, items, scene):
            # Sodium and the salt that holds it are one limit, with no difference between them.
            is_one_source = a.facts[0].number == b.facts[0].number and not (a.is_exact and b.is_exact)
            if a.figure.low > b.figure.low and not (is_one_source and a.facts[0].number):
                yield _joined(a.figure.low - b.figure.low, claim, (a, b))._replace(is_a_difference=True)


def ratios(claim: Figure, items: Sequence[Derived], scene: Scene) -> Iterator[Derived]:
    """What was eaten as a share, or a multiple, of a limit."""
    is_share = claim.unit.name == "%"
    if not rx(_SHARE if is_share else _MULTIPLE).search(claim.clause):
        return
    for part, whole in _pairs(claim, [item for item in items if not item.figure.is_range], scene):
        is_a_limit = whole.facts[0].origin != "user" and not (is_share and whole.facts[0].portion)
        are_alike = (part.figure.kind, part.figure.subjects) == (whole.figure.kind, whole.figure.subjects)
        if part.facts[0].origin != "source" and is_a_limit and are_alike and whole.figure.low:
            yield _joined(part.figure.low / whole.figure.low * (100 if is_share else 1), claim, (part, whole))
