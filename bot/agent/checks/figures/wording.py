"""What the words around a figure say: which way it points, what it is per, and whom it is for."""

import re

from bot.agent.checks.figures.model import Bound, Side
from bot.retrieval.language.script import rx

_HEDGE = r"about|around|roughly|approx\w*\.?|nearly|almost|some|close to|just|~|≈|大?約|將近|接近|差不多|大概"
_FILL = (
    rf"(?: ?(?:{_HEDGE}|of|is|at|to|be|only|an? extra|[為是在到吃喝有要需:]|攝取|佔|(?:總?熱量)的|應該?"
    r"|每[天日]|建議))* ?$"
)
_FLOOR = r"at least|minimum(?: [a-z]+){0,3}|no (?:less|fewer) than|≥|>=|至少|最少|起碼|下限"
_CEILING = (
    r"at most|(?<!add )(?<!adds )up to|max(?:imum)?(?: [a-z]+){0,3}|limit(?: [a-z]+){0,3}|ceiling|cap|within"
    r"|keep (?:it )?to"
    r"|≤|<=|最多|至多|上限"
)
_ABOVE = (
    r"over|above|more than|greater than|higher than|exceed(?:s|ing)?|beyond|past|>|超過|高於|多於|大於|超出"
)
_BELOW = r"under|below|less than|fewer than|lower than|<|低於|少於|小於|不到|未滿|未達"
_NEED = r"needs?|requires?|需要"
_DENIAL = (
    r"(?:\b(?:no|not|never|dont|shouldnt|mustnt|avoid|without|cant)\b(?: [a-z]+){0,3} |[不別勿][^,;]{0,3}"
    r"|避免.{0,4})$"
)
_AFTER = r"(?: ?(?:of [a-z]+(?: [a-z]+)?|(?:a|per|each) day|daily|的?[^\x00-\x7f]{0,3}?)){0,2} ?"
_FLOOR_AFTER = r"or (?:more|above|over|higher)|at least|minimum|以上"
_CEILING_AFTER = (
    r"or (?:less|fewer|below|under|lower)|at most|max(?:imum)?\b|limit|ceiling|以[內下]|之內|上限"
)
_IS_BAD = (
    r"too (?:much|many|high|little|low|few)|not enough|an(?:a?e)mi|deficien|harm|excess|unhealthy"
    r"|(?:raise|increase)s? (?:[a-z]+ ){0,3}(?:risk|pressure)|higher risk|cut (?:down|back)|should (?:reduce"
    r"|lower|cut)"
    r"|(?:under|over)weight|太[多少高低輕重胖瘦]|過[多量高少低輕重]|不[夠足]|貧血|缺乏|減量|有害|超標"
    r"|偏[高低]|[增提][加高].{0,8}風險"
    r"|就[要該應]"
)

_URGES = r"(?:should|must|need to|aim (?:for|to)|try to) (?:[a-z]+ )?(?:more than|over|above) $"
_WAIVES = (
    r"(?:no need|(?:dont|do not|doesnt|does not) (?:need|have)) to [^,;]*$|不[必用需]要?(?:控制|限制)[^,;]*$"
)

_SLIGHTLY = r"(?:bit|little|slightly) (?:over|under|more than) $"
_PER = {
    "kg": r"(?:/ ?|per |(?:for )?(?:each|every) |a )(?:kg|kilo)",
    "l": r"(?:/ ?|per )(?:d?l\b|(?:deci)?lit)",
    "100g": r"(?:/ ?|per |in (?:every )?)100 ?(?:g|ml)",
    "each": r"each\b(?! day| week| meal)|(?:per|a) (?:serving|portion|unit)",
}
_PER_BEFORE = {
    "kg": r"每公斤|per (?:kg|kilo)[a-z ]*,",
    "l": r"每公升",
    "each": r"每[份杯]|每單位|, each(?= $)"
    r"|(?:\ba|each|1) (?:serving|portion|unit|drink|cup) (?:is|being|weighs)"
    r"|1 ?(?:[份杯]|個?單位)(?=以|[^\d,]{0,4}(?:是|約))",
}
_PERIODS = {
    "week": r"(?:\b(?:a|per|each|every|in a|over a|the) |/)week|weekly|[每一]個?(?:週|星期)",
    "meal": r"(?:\b(?:a|per|each|every) |/)meal|[每一]餐",
    "day": r"(?:\b(?:a|per|each|every) |/)day|daily|[每一][天日]",
}
_GROUPS = {
    "male": r"\b(?:m[ae]n|males?|boys?)\b|男",
    "female": r"\b(?:wom[ae]n|females?|girls?)\b|女",
    "pregnant": r"pregnan|\bexpect(?:ing|ant)\b|孕|準媽媽",
    "breastfeeding": r"breastfeeding|you breastfeed|nursing|lactat|哺乳|餵母[奶乳]",
    "adult": r"\badults?\b|grown-?ups?|成人|成年|大人",
    "child": r"\b(?:child|children|kids?|toddlers?|boys?|girls?)s?\b|[兒幼學]童|孩|幼兒|小朋友",
    "teen": r"\bteen|adolescen|青少年",
    "baby": r"\b(?:bab(?:y|ies)|infants?)\b|嬰|寶寶",
    "trimester1": r"\b(?:first|1st)\b(?=.*trimester)|第一(?=.{0,5}孕期)|孕初期",
    "trimester2": r"\b(?:second|2nd)\b(?=.*trimester|[, ]*(?:at |$|\.))|第二(?=.{0,5}孕期)|孕中期",
    "trimester3": r"\b(?:third|3rd)\b(?=.*trimester)|(?:last|final) trimester|第三孕?期|孕[後晚]期",
}


def _flip(side: Side) -> Side:
    return "above" if side == "below" else "below"


def _said_before(before: str) -> tuple[Side, bool] | None:
    """The side, and whether the words leave no doubt that it is the side advised."""
    sides: tuple[tuple[str, Side, bool], ...] = (
        (_FLOOR, "above", True),
        (_CEILING, "below", True),
        (_ABOVE, "above", False),
        (_BELOW, "below", False),
    )
    for words, side, is_firm in sides:
        if match := rx(rf"(?<![a-z])(?:{words}){_FILL}").search(before):
            lead = before[: match.start()]
            if not is_firm and rx(_DENIAL).search(lead):
                return _flip(side), True
            return None if not is_firm and rx("已經?$|就會?$").search(lead) else (side, is_firm)
    return None


def bound_of(before: str, after: str, sentence: str) -> Bound | None:
    said = _said_before(before)
    if not (said and said[1]) and rx(f"{_AFTER}(?:{_CEILING_AFTER})").match(after):
        said = "below", not rx("以下").search(after[:6])
    elif not said and rx(f"{_AFTER}(?:{_FLOOR_AFTER})").match(after):
        said = "above", False
    elif not said and (lead := rx(r"(至少|最多)[^\x00-\x7f、。]{1,8} ?$").search(before)):
        said = "above" if lead[1] == "至少" else "below", True
    elif not said and rx(rf"(?:{_NEED})[^\x00-\x7f]{{0,4}}{_FILL}").search(before):
        said = "above", True
    if said is None:
        return None
    side, is_firm = said
    if rx(_WAIVES).search(before):
        return Bound(side, _flip(side), is_firm=True)
    if rx(r"\b(?:unless|except)\b|除非").search(before):
        return None
    is_firm = is_firm or bool(rx(_URGES).search(before))
    return Bound(side, _flip(side) if not is_firm and rx(_IS_BAD).search(sentence) else side, is_firm)


def is_hedged(before: str, after: str) -> bool:
    is_led = rx(rf"(?<![a-z])(?:{_HEDGE})(?: (?:over|under)|.{{0,3}}) ?$|{_SLIGHTLY}").search(before)
    return bool(is_led or rx(r" ?(?:or so|左右|上下|多)").match(after))


def is_extra(before: str, after: str) -> bool:
    return bool(
        rx(
            r"(?:\+|\bextra|\badd(?:s|ing|itional)?|another|多加|增加|額外|(?<![最至不很太大])[再多][加吃]?|加)[^\d,]{0,6}$"
        ).search(before)
        or re.match(r" (?:more|extra)\b(?! than)", after)
    )


def per_of(before: str, after: str) -> str | None:
    tail = r"(?: of(?: [a-z]+){1,2}?)?(?: a day|/day)? ?"
    return next(
        (name for name, words in _PER.items() if rx(tail + f"(?:{words})").match(after)), None
    ) or next(
        (name for name, words in _PER_BEFORE.items() if rx(f"(?:{words})[^\\d;]{{0,14}}$").search(before)),
        None,
    )


def period_of(before: str, after: str) -> str | None:
    opening = "".join(re.findall(r"(?:^\W*|: )((?:each|every|per) \w+),", before))
    for near in (re.split(r"[,;(\d]", after)[0], re.split(r"[,;]", before)[-1], opening):
        if name := next((name for name, words in _PERIODS.items() if rx(words).search(near)), None):
            return name
    return None


def groups_in(text: str) -> frozenset[str]:
    return frozenset(name for name, words in _GROUPS.items() if rx(words).search(text))
