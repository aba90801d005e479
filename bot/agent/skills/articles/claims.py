"""The sentences of a page that tell people what to eat, how much, or what it does to them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.agent.checks.figures.model import Figure
from bot.agent.checks.figures.reading import Reading, read
from bot.agent.checks.figures.units import COUNT
from bot.agent.checks.form import LINK
from bot.agent.checks.sentences import sentences
from bot.agent.checks.sourcing import stances
from bot.agent.checks.terms import Glossary
from bot.retrieval.language.script import rx

MAX_CLAIM_CHARS = 400

_PRESCRIBES = (
    r"\b(?:should|must|needs?|recommend\w*|advis\w+|aim|limit|target|goal|allowance|guidelines?|safe(?:ly)?"
    r"|fine|healthy|ideal)\b"
    r"|(?:^\W*|\bso )(?:eat|take|get|keep|drink|give|stay|stick|cut|use|start|breastfeed)\b"
    r"|建議|應|需要|要[吃喝攝]|上限|不[要宜]|最好|可以(?:放心)?[吃喝攝]|控制在|目標|標準"
)
_DESCRIBES = (
    r"\b(?:contains?|provides?|packs?|delivers?|on average|average \w+ (?:eats|consumes|gets))\b|含有?|平均"
)
_DISOWNS = (
    r"\b(?:myths?|used to|no longer|previously|formerly|misconception|not true|wrongly)\b"
    r"|迷思|謠言|以前|過去|舊版|誤以為|不再"
)
_HAS_AN_EFFECT = (
    r"\b(?:cur(?:e[sd]?|ing)|prevents?|causes?|treats?|reverses?|heals?|kills?|fights?|burns?|melts?|detox\w*"
    r"|boosts?|helps? (?:\w+ )?lose|protects?|(?:lower|raise|reduce|increase|cut)s? (?:\w+ ){0,2}risk)\b"
    r"|治[療癒好百]|根治|預防|導致|造成|致癌|[抗防]癌|排毒|燃脂|逆轉|風險"
)
_EXTREME = (
    r"\b(?:only|all|nothing but|unlimited|as much|completely|entirely|raw)\b|只[吃喝]|完全|無限|所有|生[吃食]"
)


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    reading: Reading
    figures: tuple[Figure, ...]  # those that are given as advice
    stances: Mapping[str, bool]
    tells_of_an_effect: bool

    @property
    def is_qualified(self) -> bool:
        """Neither "eat fish to cure cancer" nor "eat only fish" is the advice to eat fish."""
        return bool(self.reading.figures or self.tells_of_an_effect or rx(_EXTREME).search(self.reading.text))

    @property
    def is_plain(self) -> bool:
        """Otherwise it only sounds like advice, and counts if a guideline speaks of it."""
        return bool(self.figures or self.stances or self.tells_of_an_effect)


def _is_advice(figure: Figure, text: str) -> bool:
    if figure.is_age or figure.unit == COUNT or figure.unit.name == "days" or not figure.subjects:
        return False
    is_a_rule = figure.bound and (figure.period or figure.unit.name == "%")
    return bool(is_a_rule or rx(_PRESCRIBES).search(text)) and not rx(_DESCRIBES).search(figure.clause)


def claims_in(text: str, glossary: Glossary) -> Iterator[Claim]:
    """What the page only asks, or itself gives as a myth or as history, is not its claim."""
    for sentence in dict.fromkeys(" ".join(LINK.sub("", each).split()) for each in sentences(text)):
        if len(sentence) > MAX_CLAIM_CHARS or sentence.endswith(("?", "？", ":", "：")):
            continue
        reading = read(sentence, glossary)
        if not glossary.concepts_in(sentence) or rx(_DISOWNS).search(reading.text):
            continue
        figures = tuple(figure for figure in reading.figures if _is_advice(figure, reading.text))
        advice, has_effect = stances(sentence, glossary), bool(rx(_HAS_AN_EFFECT).search(reading.text))
        has_effect = has_effect and bool(reading.foods or reading.nutrients)
        if figures or advice or has_effect or rx(_PRESCRIBES).search(reading.text):
            yield Claim(sentence, reading, figures, advice, has_effect)
