"""Decide whether each figure of a sentence is borne out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.agent.checks.figures.arithmetic import Derived, Scene, combined, converted, ratios, scaled
from bot.agent.checks.figures.model import Bound, Fact, Figure
from bot.agent.checks.figures.reading import Reading, read
from bot.agent.checks.figures.repeating import is_an_aside, may_be_repeated
from bot.agent.checks.figures.units import COUNT, YEARS
from bot.agent.checks.model import Fault
from bot.agent.checks.terms import SALT_AND_SODIUM
from bot.retrieval.language.script import rx

_TINY = 1e-9
_UNIT_LEFT_OUT = r" ?(?:[,.;:)\[。、]|$|(?:from|for|in|if|when|while|and|or|at|a day|per day|daily)\b)"
_LATER_CLAUSE = r"[,;] ?(?!for |in |if |when |while |of )(?:(?:[a-z]+ ){3}|[^\x00-\x7f]{5})"
_HOLDS = r"(?:\b(?:has|contains?|holds?|provides?|packs?|gives you)|含有?|有)(?: about| around|大?約)? ?$"
_DOSES = r"(?:\b(?:take|supplement with)|補充)(?: about| around|大?約)? ?$"
_PERMITS = r"\b(?:can|may|if|limit|ceiling|most)\b|可以|如果|上限|最多"


class Finding(NamedTuple):
    figure: Figure
    fault: Fault | None = None
    ways: tuple[Derived, ...] = ()  # each way in which it is borne out; none for a mere count or portion

    @property
    def holders(self) -> set[int]:
        return {fact.number for way in self.ways for fact in way.facts if fact.number is not None}

    @property
    def is_replaced(self) -> bool:
        return bool(self.ways) and all(way.is_replaced for way in self.ways)


def _is_close(claimed: float, claim: Figure, value: float, item: Derived) -> bool:
    """A figure may be rounded at its last digit, and further the more it is hedged or worked out."""
    error = max(value - claimed, claimed - value * item.slack, 0)
    if error <= _TINY * claimed:
        return True
    if claim.per == "l":  # a cutoff in the blood is never rounded
        return False
    if claim.unit.name == "days":  # 6 months is 180 days, but never 5 months
        return claim.unit != item.figure.unit and error <= 0.02 * value
    if claim.unit.name in ("tsp", "cube", "fold", "time") and not item.is_exact:
        return error <= 0.5 * claim.unit.size and error <= (0.2 if claim.is_hedged else 0.1) * value
    is_rounded = error <= claim.step / 2 * (1 + _TINY)
    is_small = claim.step <= claim.unit.size
    most = (
        (0.1 if is_small else 0.06) if claim.is_hedged else 0.02 if item.is_exact and not is_small else 0.04
    )
    return (is_rounded and error <= most * value) or (claim.is_hedged and error <= 0.015 * value)


def _ends(claim: Figure, claimed: float, item: Derived) -> Iterator[Bound | None]:
    """The bound of each end of `item` that has the claimed value."""
    figure = item.figure
    if not figure.is_range and _is_close(claimed, claim, figure.low, item):
        yield figure.bound
    elif figure.is_range:
        if _is_close(claimed, claim, figure.low, item):
            yield Bound("above", "above") if not figure.bound else figure.bound
        if _is_close(claimed, claim, figure.high, item):
            yield Bound("below", "below") if not figure.bound else figure.bound


def _is_on_subject(claim: Figure, item: Derived, scene: Scene) -> bool:
    own, theirs = claim.subjects, item.figure.subjects
    if claim.unit.name in ("kcal", "days") or not (own and theirs) or claim.per == item.figure.per == "each":
        return True
    glossary = scene.glossary
    is_a_limit = claim.bound and item.facts[0].origin == "source" and any(map(glossary.is_nutrient, theirs))
    if is_a_limit and not any(map(glossary.is_nutrient, own)) and " of " not in claim.clause:
        return True  # in "counting soy sauce, stay under 5 g", the food is not what is weighed
    if own | theirs >= SALT_AND_SODIUM:
        return bool(own & theirs)
    weighs_no_food = claim.unit.name == "iu" or (claim.unit.name == "g" and claim.unit.size < 1)
    if weighs_no_food and item.facts[0].origin != "user" and not any(map(glossary.is_nutrient, own)):
        return True  # in "babies on formula need 400 IU", the food only stands near
    return glossary.are_related(own, theirs) or (theirs == {""} and not any(map(glossary.is_nutrient, own)))


def _just_before(claim: Figure, reading: Reading) -> str:
    """As in "208 kcal against the tofu's 76 kcal", where nothing parts the two."""
    lead = rx(r"(?:[a-z]+s |[^\W\d]{2,4}[的有是佔]) ?$").search(reading.text, 0, claim.start)
    return f"{lead[0].rstrip().removesuffix('s')} " if lead else ""


def _names_the_plain_food(claim: Figure, fact: Fact, scene: Scene) -> bool:
    """Where the tables gave both, "salt" is not "low sodium salt", though the sentence speaks of sodium."""
    row, *others = (
        frozenset(word for word in each.row if word[0] != "#")
        for each in (fact, *scene.facts)
        if each.portion
    )
    said = scene.words - scene.glossary.words(" ".join(claim.subjects))
    return any(plain and plain < row and said & row == plain for plain in others)


def _is_of_its_row(claim: Figure, item: Derived, reading: Reading, scene: Scene) -> bool:
    """A food's figure may not be given to another food."""
    fact = item.facts[0]
    if len(item.facts) > 1 or not (fact.portion and fact.row):
        return True
    if _names_the_plain_food(claim, fact, scene):
        return False
    near = replace(scene, words=scene.glossary.words(_just_before(claim, reading) + claim.clause))
    if near.names(fact):
        return True
    if any(other.portion and near.names(other) for other in scene.facts):
        return False
    return (
        scene.names(fact)
        or not (reading.foods and fact.foods)
        or scene.glossary.are_related(reading.foods, fact.foods)
    )


def _is_for_others(claim: Figure, item: Derived, scene: Scene) -> bool:
    """Beside a figure for everyone, one for pregnancy or for children has to be given as such."""
    fact = item.facts[0]
    apart = fact.figure.who.set_apart if len(item.facts) == 1 and fact.origin == "source" else frozenset()
    if not apart or apart & (claim.who.set_apart | scene.people) or claim.who.ages:
        return False
    same = (fact.number, fact.figure.kind, fact.figure.subjects)
    return any(
        (other.number, other.figure.kind, other.figure.subjects) == same and not other.figure.who.set_apart
        for other in scene.facts
    )


def _mistakes_a_rule(claim: Figure, item: Derived, reading: Reading) -> bool:
    """A day's amount is not what a food holds, and a ceiling is not a dose."""
    rule, before = item.figure, reading.text[: claim.start]
    if item.facts[0].origin != "source" or len(item.facts) > 1 or claim.bound:
        return False
    if rule.period == "day" and not claim.period and rx(_HOLDS).search(before):
        return any(name.kind == "food" and 0 < claim.start - name.end < 20 for name in reading.named)
    is_a_ceiling = rule.bound is not None and rule.bound.advised == "below" and not rule.is_range
    return is_a_ceiling and bool(rx(_DOSES).search(before)) and not rx(_PERMITS).search(reading.text)


def _fits(claim: Figure, item: Derived, reading: Reading, scene: Scene) -> bool:
    figure = item.figure
    if claim.is_age or claim.unit == COUNT:
        is_theirs = len({claim.who.body, figure.who.body} - {None}) < 2
        return is_theirs and not (claim.period and figure.period and claim.period != figure.period)
    periods = {claim.period or figure.period, figure.period or claim.period}
    is_spread = figure.period in ("week", "meal") and not item.is_exact
    return (
        _is_on_subject(claim, item, scene)
        and not claim.who.opposes(figure.who)
        and (claim.unit.name == "%" or (len(periods) == 1 and not (is_spread and not claim.period)))
        and not (item.facts[0].origin == "source" and claim.period in ("week", "meal") and not figure.period)
        and not (figure.is_extra and not claim.is_extra and len(item.facts) == 1 and item.facts[0].number)
        and _is_of_its_row(claim, item, reading, scene)
        and not (figure.per == "each" and claim.period and claim.bound)
        and not (claim.per == "each" and item.is_multiplied)
        and not _is_for_others(claim, item, scene)
        and not _mistakes_a_rule(claim, item, reading)
    )


def _candidates(claim: Figure, facts: Sequence[Fact], scene: Scene) -> Iterator[Derived]:
    others = replace(scene, figures=[figure for figure in scene.figures if figure is not claim])
    items = [item for fact in facts for item in scaled(fact, others)]
    forms = [form for item in items for form in converted(item, claim.unit.name)]
    loosely = claim.unit.name in ("count", "piece")
    kinds = {
        claim.kind,
        *([("count", None), ("piece", None), ("serving", None), ("drink", None)] if loosely else []),
    }
    if claim.unit.name in ("cup", "drink", "serving"):
        kinds |= {("count", None)}
    if claim.unit.name == "time" and claim.period:  # fish twice a week is two servings
        kinds |= {("serving", None)}
    yield from (form for form in forms if form.figure.kind in kinds)
    plain = [f for f in forms if f.figure.period not in ("week", "meal") and _is_on_subject(claim, f, scene)]
    yield from combined(claim, [form for form in plain if form.figure.kind == claim.kind], scene)
    if claim.unit.name in ("%", "fold", "time"):
        yield from ratios(claim, [form for form in plain if form.figure.unit.name in ("g", "kcal")], scene)


def _ways(
    claim: Figure, items: Sequence[Derived], reading: Reading, scene: Scene
) -> tuple[list[Derived], bool]:
    """The ways in which the claim holds, and whether its number was found at all."""
    each_end, is_found = [], True
    for claimed in dict.fromkeys((claim.low, claim.high)):
        found = [(item, bound) for item in items for bound in _ends(claim, claimed, item)]
        is_found = is_found and any(item.is_exact for item, _ in found)
        own = None if claim.is_range else claim.bound
        each_end.append(
            [
                item
                for item, bound in found
                if not (own and bound and own.opposes(bound)) and _fits(claim, item, reading, scene)
            ]
        )
    if not all(each_end):
        return [], is_found
    whole = [item for item in each_end[0] if any(item is other for other in each_end[-1])]
    if whole:
        return whole, is_found
    pairs = [(a, b) for a in each_end[0] for b in each_end[1] if a.facts[0].number == b.facts[0].number]
    return [
        a._replace(facts=a.facts + b.facts, premises=a.premises + b.premises) for a, b in pairs[:20]
    ], is_found


def quoted(claim: Figure, reading: Reading, scene: Scene) -> Finding | None:
    """For a figure that is in force and given as it stands, as most are. It needs no arithmetic."""
    as_given = [
        Derived(fact.figure, (fact,))
        for fact in scene.facts
        if fact.origin in ("source", "result") and fact.figure.kind == claim.kind
    ]
    found = Finding(claim, ways=tuple(_ways(claim, as_given, reading, scene)[0]))
    is_as_cited = not scene.cited or found.holders & scene.cited
    return found if found.ways and is_as_cited and not found.is_replaced else None


def _judge(claim: Figure, reading: Reading, scene: Scene) -> Finding:
    if found := quoted(claim, reading, scene):
        return found
    facts = [fact for fact in scene.facts if fact.origin != "hearsay"]
    items = list(_candidates(claim, facts, scene))
    ours = [item for item in items if any(fact.origin != "user" for fact in item.facts)]
    ways, is_found = _ways(claim, ours, reading, scene)
    if ways:
        return Finding(claim, ways=tuple(ways))
    said = [item for item in items if all(fact.origin == "user" for fact in item.facts)]
    said += _candidates(claim, [fact for fact in scene.facts if fact.origin == "hearsay"], scene)
    repeated = _ways(replace(claim, bound=None), said, reading, scene)[0]
    if repeated and may_be_repeated(claim, repeated, reading, scene):
        return Finding(claim, ways=(repeated[0],))
    if is_an_aside(claim, reading, scene):
        return Finding(claim)
    return Finding(claim, Fault.ENDORSED if repeated else Fault.MISAPPLIED if is_found else Fault.FIGURE)


def _with_its_unit(claim: Figure, reading: Reading, scene: Scene) -> Finding:
    """In "260 kcal, 155 from the eggs" and "between 19 and 50", the unit goes without saying."""
    finding = _judge(claim, reading, scene)
    if not (finding.fault and claim.unit == COUNT and rx(_UNIT_LEFT_OUT).match(reading.text, claim.end)):
        return finding
    before = [f for f in (*scene.stated[-1:], *reading.figures) if f.unit != COUNT and not f.is_age]
    before = [f for f in before if f.start < claim.start or f not in reading.figures]
    for unit in (*(figure.unit for figure in before[-1:]), YEARS):
        low, high, step = (value * unit.size for value in (claim.low, claim.high, claim.step))
        meant = replace(claim, low=low, high=high, step=step, unit=unit, is_age=unit == YEARS)
        if (second := _judge(meant, reading, scene)).ways:
            return second
    return finding


def _in_its_clause(finding: Finding, reading: Reading, scene: Scene) -> Finding:
    """What a later clause names may have nothing to do with the figure, so it is read again without that."""
    claim = finding.figure
    rest = rx(_LATER_CLAUSE).search(reading.text, claim.end) if finding.fault is Fault.MISAPPLIED else None
    if rest is None:
        return finding
    shorter = read(reading.text[: rest.start()], scene.glossary)
    alone = next((figure for figure in shorter.figures if figure.start == claim.start), claim)
    meant = replace(claim, who=alone.who._replace(body=claim.who.body), subjects=alone.subjects)
    return second if (second := _judge(meant, reading, scene)).ways else finding


def judge(reading: Reading, scene: Scene) -> list[Finding]:
    findings = [_with_its_unit(claim, reading, scene) for claim in reading.figures]
    findings = [_in_its_clause(finding, reading, scene) for finding in findings]
    # "On 1,800 kcal that is 45 g" supposes the one figure to work out the other.
    supposed = [
        premise
        for finding in findings
        if finding.ways and not any(way.is_exact for way in finding.ways)
        for way in finding.ways
        for premise in way.premises
    ]
    return [
        Finding(f.figure) if f.fault and f.figure in supposed and not f.figure.bound else f for f in findings
    ]
