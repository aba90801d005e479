"""Recognise an open question about what someone should eat or avoid."""

import re
from dataclasses import dataclass, replace

from bot.knowledge.base import KnowledgeBase
from bot.retrieval.language.cues import any_of
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.people import Person
from bot.retrieval.language.question import Question
from bot.retrieval.language.script import fold
from bot.retrieval.language.tokens import tokenize, word_terms

_WHAT = r"\b(?:whats?|which|anything|any (?:foods?|drinks?)|(?:are|is) there)\b[^.?!]{0,70}?"
_CONSUME = r"(?:eat(?:ing|en)?|have|having|drink(?:ing)?|give|giving|feed(?:ing)?)"
_WHAT_ZH = "(?:什么|甚么|哪些|啥)"
_MUST_NOT_ZH = "(?:不能|不可以?|不要|不宜|不该|不应该?|不适合|不建议|别|少|忌)(?:吃|喝|碰)"

_TO_AVOID = any_of(
    rf"{_WHAT}\b(?:avoid\w*|away from|steer clear|cut (?:out|down|back)|give up|off.limits|(?:to|i) limit)\b",
    rf"{_WHAT}\b(?:cant|cannot|shouldnt|mustnt|not|never|stop)\b[^.?!]{{0,45}}?\b{_CONSUME}\b",
    r"\b(?:what|which) (?:\w+ )?(?:is|are) (?:bad|unsafe|not safe|harmful|dangerous)\b",
    r"\b(?:foods?|drinks?|things) (?:to avoid|not to eat|to limit)|\bworst foods?\b",
    rf"(?:{_MUST_NOT_ZH}|避免|避开)[吃喝]?{_WHAT_ZH}|{_WHAT_ZH}.{{0,8}}(?:{_MUST_NOT_ZH}|避免|避开)|禁忌|忌口",
)
_TO_EAT = any_of(
    r"\b(?:what|which)(?: (?:kinds?|sorts?|types?) of)?(?: foods?)? (?:should|can|could|must|do|does|to)\b"
    r"(?:(?!\b(?:not|never|avoid)\b)[^.?!]){0,50}?\b(?:eat|eating|feed)\b",
    r"\b(?:what|which) (?:foods? (?:\w+ ){1,3}(?:start|begin|offer|introduce|give)\b"
    r"|(?:\w+ ){1,3}(?:start (?:him|her) on|(?:give|offer) (?:him|her))(?: first| next)?\W*$)",
    r"\b(?:best|good) (?:foods?|things to eat)\b|\b(?:what|which) foods? (?:are good|are best|help)",
    rf"(?<![不少别忌])(?<!不[能要宜该可])(?<!不可以|不应该|不适合|不建议)(?<!避免)(?:吃|喂)[些点]?{_WHAT_ZH}",
)
_EITHER = any_of(
    r"\bdiet(?:ary)? (?:for|with|advice|tips)\b|\bhow (?:should|do|to)\b[^.?!]{0,40}?\beat\b",
    r"\b(?:what|which) diet\b|\bdos and donts\b",
    "(?:怎么|怎样|如何)(?:吃|饮食)|饮食.{0,5}(?:注意|原则|建议|调整)",
)

# Any other word makes the question narrower than a list of main points can answer.
_OPEN = """
    eat eating eaten food foods drink drinks thing things feed give diet dietary advice tips kind sort type
    someone somebody anyone person people patient client mum mom mother dad father wife husband friend grandma
    grandpa woman allowed need best good bad worst better help lower steer clear cut stay completely never
    unsafe dos donts high diagnosed living tell list general generally during
    start begin offer introduce first next
    先,开始,食物,东西,饮食,禁忌,忌口,注意,原则,调整,适合,不宜,比较,患者,病人,平常,日常,事项,降低,控制,改善,妈妈,
    爸爸,老婆,老公,家人,期间,时候,现在,少吃,多吃,避开,尽量,吃喝,哪些,不能,不要,不可,应该,
    吃,喝,喂,碰,忌,少,别,多,好,人,高,家,该,降,点,些,得,患,者,期,能,要,可,应,不,没,对,给,才,比
"""
_OPEN_WORDS = frozenset(word_terms(tokenize(_OPEN)))
_OPEN_ASPECTS = frozenset(
    {
        "avoidance",
        "benefit",
        "comparison",
        "increase",
        "prevention",
        "reduction",
        "risk",
        "safety",
        "source",
        "start",
        "stop",
        "treatment",
        "upper-limit",
    }
)
_ABOUT_BEHAVIOUR = re.compile(r"\bwhat if\b|\b(?:i|we|to) do\b|\b(?:doing|get|make|wont|refus\w+)\b")
_RARE = 0.6


@dataclass(frozen=True, slots=True)
class Request:
    person: Person
    conditions: frozenset[str]  # glossary ids
    to_eat: bool
    to_avoid: bool
    to_prevent: bool = False  # the person does not have the conditions
    authorities: tuple[str, ...] = ()
    subjects: frozenset[str] = frozenset()  # the conditions, and what describes the person

    def for_groups(self, groups: frozenset[str]) -> "Request":
        return replace(self, person=replace(self.person, groups=self.person.groups | groups))


def _is_open(question: Question, kb: KnowledgeBase) -> bool:
    asked = [word for word in question.words if word.is_asked]
    return (
        question.timing.intent is Intent.CURRENT
        and question.aspects <= _OPEN_ASPECTS
        and all(
            name == kb.profile.whole_field or kb.concepts[name].kind == "condition"
            for name in question.own_subjects
        )
        and all(_OPEN_WORDS.issuperset(word.terms) for word in asked)
        and all(word.rarity < _RARE for word in question.words if not _OPEN_WORDS.issuperset(word.terms))
    )


def read_request(text: str, question: Question, kb: KnowledgeBase) -> Request | None:
    plain = re.sub("'", "", fold(text).lower())
    either = bool(_EITHER.search(plain))
    to_eat, to_avoid = either or bool(_TO_EAT.search(plain)), either or bool(_TO_AVOID.search(plain))
    if not (to_eat or to_avoid) or _ABOUT_BEHAVIOUR.search(plain) or not _is_open(question, kb):
        return None
    conditions = frozenset(name for name in question.subjects if kb.concepts[name].kind == "condition")
    if not (conditions or question.person):
        return None
    to_prevent = "prevention" in question.aspects
    return Request(
        question.person,
        conditions,
        to_eat,
        to_avoid,
        to_prevent,
        question.authorities,
        frozenset(question.subjects),
    )
