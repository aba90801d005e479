"""Numbers that need no evidence: the user's own, said back to them, and those that advise nothing."""

from collections.abc import Sequence

from bot.agent.checks.figures.arithmetic import Derived, Scene, converted
from bot.agent.checks.figures.model import Figure
from bot.agent.checks.figures.reading import Reading
from bot.agent.checks.figures.units import COUNT, HOUSEHOLD
from bot.retrieval.language.script import rx

_SMALL_COUNT = 7
_LEAST_BODY_WEIGHT_G = 3000

_REPORTS = (
    r"\b(?:you|youve|he|she|they)(?: (?:have|already|currently|usually|just|only|are))* (?:ate|eaten|had"
    r"|drank|drunk"
    r"|said|say|mention\w*|ask\w*|told|logged|heard|read|eat|get|take|drink|eating|getting|taking|having"
    r"|took)\b"
    r"|\byoure (?:eating|getting|taking|having|at)\b|\byour (?:[a-z]+ ){0,2}\d|\byour (?:doctor|dietitian"
    r"|team|clinician)"
    r"|\b(?:article|page|post|author|site|it) (?:says|claims|states|gives|suggests|recommends)|the claim"
    r"|[你妳您他她](?:目前|現在|今天|每天|一天|已經|剛才?)*(?:吃了|喝了|說|提到|問|的|攝取了|聽|[吃喝]|攝取)"
    r"|醫[師生]|文章|網頁|作者"
)
_REJECTS = (
    r"too (?:much|many|high|little|low|few|early|soon|late|young)|^\W*no\b|\b(?:not|isnt|wouldnt|exceeds?"
    r"|short of)\b"
    r"|\b(?:is|be|are|thats|youre|its|well|far|way) (?:[a-z]+ )?(?:over|above|below|more than|less than"
    r"|higher|lower|twice|double)\b"
    r"|\d times"
    r"|太[多少高低早晚]|過[多量早]|超[過出標]|不[夠足對行是建]|並非|偏[高低]|[高低]於|倍"
)
_APPROVES = (
    r"^\W*(?:yes|sure|correct|right)\b|\b(?:fine|ok|okay|safe|healthy|good|great|perfect|ideal|enough"
    r"|acceptable"
    r"|correct|right|true|reasonable|appropriate|harmless|no problem|within|not too|isnt too|can|may|should"
    r"|aim|go ahead)\b"
    r"|\b(?:is|are) recommended|沒問題|可以|安全|沒關係|剛好|足夠|正確|沒錯|合理|適[當量合]|範圍內|放心|不算"
    r"|不會太|沒有?超|^\W*(?:是的|對)"
)
_DENIED = (
    r"(?:\bnot|\b(?:is|are|would|should|ca|do|does)nt|\bnever|\bmore than|\babove|\bover) (?:[a-z]+ ){0,3}$"
    r"|[不非][太是]?$"
)
_PRESCRIBES = r"recommend|guideline|should|must|need|aim|target|limit|\[\d+\]|建議|指引|應該?|需要|目標|必須"
_MEAL = (
    r"^\W*[•-]|^\W*\d+[.)] |breakfast|lunch|dinner|supper|snack|\btry\b|\badd\b|[早午晚]餐|點心|宵夜|試試"
    r"|搭配"
)


def _approves(text: str) -> bool:
    return any(not rx(_DENIED).search(text[: match.start()]) for match in rx(_APPROVES).finditer(text))


def _meets_a_limit(claim: Figure, scene: Scene) -> bool:
    limits = [
        form.figure
        for fact in scene.facts
        if fact.origin == "source" and fact.figure.bound and not fact.is_replaced
        for form in converted(Derived(fact.figure, (fact,)), claim.unit.name)
        if form.figure.kind == claim.kind and not form.figure.who.opposes(claim.who)
    ]
    limits = [limit for limit in limits if limit.subjects & claim.subjects]
    return bool(limits) and all(
        claim.high <= limit.high
        if limit.bound and limit.bound.advised == "below"
        else limit.low <= claim.low <= 2 * limit.low
        for limit in limits
    )


def _describes_the_person(claim: Figure, reading: Reading) -> bool:
    if claim.is_age:
        return (
            not rx(r"\b(?:start|begin|introduc|until)|開始|就可以").search(claim.clause)
            or "your" in claim.clause
        )
    is_weight = claim.unit.name == "g" and claim.low >= _LEAST_BODY_WEIGHT_G and claim.unit.size > 100
    return (
        is_weight or claim.unit.name == "cm" or bool(rx(r" pregnant| along").match(reading.text, claim.end))
    )


def may_be_repeated(claim: Figure, said: Sequence[Derived], reading: Reading, scene: Scene) -> bool:
    """ "Is 20 g fine?" must not license "20 g is fine"."""
    if any(item.facts[0].origin == "user" for item in said):
        if _describes_the_person(claim, reading) or reading.text.rstrip().endswith("?"):
            return True
        if not claim.bound and _meets_a_limit(claim, scene):
            return True
    if _approves(claim.clause):
        return False
    before = reading.text[: claim.start]
    if claim.bound:
        return bool(rx(_REPORTS).search(before) or rx(r"\bnot (?:[a-z]+ ){0,2}$|不是.{0,4}$").search(before))
    is_worked_out = not all(item.is_exact for item in said) or any(
        f.low != claim.low and f.subjects != claim.subjects and f.kind == claim.kind for f in reading.figures
    )
    is_advice = rx(_PRESCRIBES).search(claim.clause.replace("[", "(")) or rx(
        r"^\W*(?:eat|take|have|get|keep)\b"
    ).match(reading.text)
    return bool(
        rx(_REPORTS).search(before + claim.clause)
        or rx(_REJECTS).search(reading.text)
        or (is_worked_out and not is_advice)
    )


def _is_within_supplied_ages(claim: Figure, scene: Scene) -> bool:
    years = claim.who.ages
    spans = [fact.figure.who.ages for fact in scene.facts if fact.origin in ("source", "result")]
    return bool(years and years[0] > 0) and any(
        span and years and span[0] <= years[0] <= years[1] <= span[1] for span in spans
    )


def is_an_aside(claim: Figure, reading: Reading, scene: Scene) -> bool:
    """A small count, or a portion in an idea for a meal: neither is a nutrient's or a guideline's figure."""
    name = claim.unit.name
    if claim.is_age:
        has_an_amount = any(not figure.is_age for figure in reading.figures)
        return has_an_amount and _is_within_supplied_ages(claim, scene)
    if claim.high <= 3 and claim.said.endswith(("meals", "餐")) and not (claim.bound and claim.bound.is_firm):
        return True
    if (
        claim.period in ("day", "week") and name != "count" and (name != "time" or claim.high > 3)
    ) or claim.bound:
        return False
    is_of_a_nutrient = any(map(scene.glossary.is_nutrient, claim.subjects - {"water"}))
    if claim.unit == COUNT:
        follows = reading.text[claim.end :]
        is_a_rate = rx(r"(?: [a-z]+){0,3} (?:(?:a|per|each|every) (?:day|week)|daily)").match(follows)
        return claim.high <= _SMALL_COUNT and not is_a_rate and (claim.high % 1 == 0 or claim.high < 1)
    if name == "days":
        is_short = claim.high <= 7 and not rx(_PRESCRIBES).search(reading.text)
        return is_short and not claim.period
    is_named_here = any(
        n.kind == "nutrient" and n.id in claim.subjects and abs(n.start - claim.end) < 6
        for n in reading.named
    )
    if name in HOUSEHOLD:
        return (
            claim.high <= 12
            and not (is_named_here and is_of_a_nutrient and name in ("tsp", "cube"))
            and ("[" not in reading.text or claim.high <= 1)
        )
    is_portion = (
        name in ("g", "ml") and claim.unit.size >= 1 and not claim.per and not reading.nutrients - {"water"}
    )
    is_an_idea = rx(_MEAL).search(reading.text) and not rx(
        r"guideline|\[\d+\]|指引|含|\bha(?:s|ve) \d|contain"
    ).search(reading.text)
    return bool(is_portion and is_an_idea and reading.foods and 10 <= claim.low <= 600)
