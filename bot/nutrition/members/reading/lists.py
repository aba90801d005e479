"""Allergies, foods left out and medicines."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.nutrition.members.changes import Change
from bot.nutrition.members.reading.patterns import AM, NOW
from bot.nutrition.members.reading.words import Words
from bot.nutrition.safety import Safety
from bot.retrieval.language.script import is_chinese, rx

_ANY_MORE = r"(?: any ?more| any longer| after all)?"
_NOT = r"(?:not|no longer) "
_DONT = r"(?:don'?t|do not|no longer) "
_VERY = "(?:會|有點|有|很|非常|(?:嚴重|重度|輕微)的?)*"
_ALLERGY = r"(?:an? )?(?:(?:severe|serious|bad|mild|life[- ]threatening) )?"
_FOUND = rf"{NOW}(?:發現|驗出|檢查出|確診)?{NOW}"
_STOPPED = "(?:不用再?|不再|沒有?在?|不)"
_REACTION = (
    r"(?:get |go into |(?:break|come) out in )?(?:hives|an? (?:\w+ )?rash|anaphylaxis|anaphylactic shock"
    r"|an allergic reaction)|(?:my (?:throat|lips|tongue|face|mouth) )?(?:swell|close)(?: up)?"
    r"|my (?:throat|lips|tongue|mouth) itchy?"
)
_REACTION_ZH = "(?:[就會都]|全身|身體|皮膚|喉嚨|嘴[巴唇]|眼睛|臉)+(?:[起長出發](?:紅?疹|蕁麻疹)|發?癢|腫起?)"


class Frame(NamedTuple):
    field: str
    pattern: str  # its group is the things named
    removes: bool = False
    needs_i: bool = False
    is_vague: bool = False  # so it counts only of a known allergen


FRAMES = (
    Frame("allergies", rf"{AM}?{_NOT}allergic to (.+?){_ANY_MORE}", removes=True),
    Frame(
        "allergies",
        rf"(?:{_DONT}have|(?:have )?(?:outgr[eo]wn?|gr[eo]wn? out of)) (?:an? |my |the )?(.+) allerg"
        rf"(?:y|ies){_ANY_MORE}",
        True,
    ),
    Frame("allergies", r"my (.+) allergy (?:is gone|has gone|went away|was a mistake)", removes=True),
    Frame("allergies", rf"{NOW}對(.+?){NOW}(?:不會?再?|沒有?)過敏了?", removes=True),
    Frame("allergies", rf"{NOW}(?:不會?再?(?![行能敢可])|沒有?|不是)對?(.+?)過敏了?", removes=True),
    Frame("allergies", rf"的?(.+?)過敏{NOW}好了", removes=True),
    Frame(
        "allergies",
        rf"(?:{AM}|(?:have )?(?:been|became|become) |found out )?(?:allergic|anaphylactic)(?: to:?|:) (.+)",
    ),
    Frame(
        "allergies", rf"(?:have |got |developed )*{_ALLERGY}(?:allerg(?:y|ies)|allergic reactions?) to (.+)"
    ),
    Frame(
        "allergies",
        rf"(?:have |got |developed |(?:was |been )?diagnosed with |with )+{_ALLERGY}(.+) allerg(?:y|ies)\b.*",
    ),
    Frame("allergies", rf"(?:從小)?{_FOUND}{_VERY}[對吃喝碰](?:到|了)?(.+?){NOW}{_VERY}過敏(?![原源的]).*"),
    Frame("allergies", rf"{_FOUND}{_VERY}(\w{{1,12}}?){NOW}{_VERY}過敏了?", needs_i=True),
    Frame("allergies", rf"(.+) (?:gives?|causes?|makes?) (?:me |(?=my ))(?:{_REACTION})"),
    Frame("allergies", r"(?:have|get) (?:an? )?(?:severe|serious|bad) reactions? to (.+)", is_vague=True),
    Frame("allergies", rf"(?:{_REACTION}) (?:from|after(?: eating)?) (.+)", needs_i=True),
    Frame("allergies", rf"{NOW}(?:只要|每次)?一?[吃喝碰]到?(.+?)(?:{_REACTION_ZH}).{{0,2}}", needs_i=True),
    Frame("allergies", rf"{NOW}會?過敏的(?:食物|東西)?[是有](.+)"),
    Frame(
        "avoided", rf"(?:can eat|eat|{AM}eating|started eating) (.+?)(?: again)?", removes=True, needs_i=True
    ),
    Frame("avoided", r"(?:現在|已經|又)+(?:可以|開始|會|能)吃(.+?)了?", removes=True),
    Frame(
        "avoided",
        rf"(?:(?:don'?t|do not|never|can'?t|cannot|no longer) (?:eat|drink)|can'?t have|avoid|{AM}avoiding|"
        rf"(?:have )?(?:gave|given) up) (.+?){_ANY_MORE}",
        needs_i=True,
    ),
    Frame("avoided", rf"{AM}(\w+)[- ]free", needs_i=True),
    Frame("avoided", r"(?:平常|一直|從來?|也|都|還)*(?:不能?|不敢)[吃喝](.+?)的?", needs_i=True),
    Frame(
        "medicines",
        rf"(?:{_DONT}(?:take|use)|(?:have )?(?:stopped|quit|finished)(?: taking| using)?|{AM}{_NOT}"
        rf"(?:on|taking)|(?:{AM}|came |have come )off) (.+?){_ANY_MORE}",
        True,
    ),
    Frame("medicines", rf"{NOW}(?:{_STOPPED}(?:吃|服用|打)|停[用掉吃了]?)(.+?)了?", removes=True),
    Frame(
        "medicines",
        rf"(?:{AM}|have |been |was (?=prescribed|put)|started |have to |need to )*(?:take|taking|on"
        rf"|put on|prescribed|use|using|inject|started) (.+)",
    ),
    Frame(
        "medicines",
        rf"(?:{NOW}(?:每天|固定|需要|正在|開始|[有在要]))*{NOW}(?:吃|服用|使用|用|打|注射)(?![了過完]|藥[有是])(.+)",
    ),
)

_SEPARATORS = r" or |/|[和跟與及或]|還有|以及"
_AROUND = (
    r"^(?:(?:to|an?|all|any|some|the(?! pill)|my|also|both|kinds of|types of|especially)\b ?)+|(?: "
    r"(?:since|for|from|at|which|that|when|as|in|every|daily|twice|once|because|unfortunately"
    r"|with|last|this|yesterday)\b.*|[等了啊]+|給我)$"
)
_NO_FOOD = (
    r"\b(?:am|is|are|it|its|it's|that|this|these|those|them|what|nothing|anything|everything"
    r"|another|something|much|many|enough|lots?|well|out|late|often"
    r"|after|before|until|at|on|during|breakfast|lunch|dinner|supper|meals?|snacks?|regularly"
    r"|healthy|healthily|properly|right|more|less|too|water|day|no|none|not"
    r"|ha(?:ve|d|s)|ate|eat|want|need|love|like|feel|get|got|would|can|thanks?|you|help|please"
    r"|trying|carry)\b|\d"
    r"|[早午晚正三]餐|[早午晚]飯|宵夜|^[飯水下完多少飽]|[這那很太會想要了我你他她的是在沒不吃喝就]"
    r"|什麼|容易|常|謝|今天"
)
_LONGEST = 3, 8  # words, and Chinese characters
_DOSE = r" ?\d+(?:\.\d+)? ?(?:mg|mcg|units?|iu|毫克|單位|顆)(?: of)? ?"
_TIMED = r" (?:after|before|during|following|until)\b.*"
_MISTAKEN = r"\b(?:too|off|out|not|no|instead|care|advice|about)\b|[不沒]"


class ListReader:
    def __init__(self, words: Words, safety: Callable[[], Safety]) -> None:
        self._words = words
        self._safety = safety

    def framed(self, predicate: str, *, says_i: bool) -> Iterator[tuple[Frame, str]]:
        for frame in FRAMES:
            if (says_i or not frame.needs_i) and (match := rx(frame.pattern).fullmatch(predicate)):
                if frame.is_vague and not self.allergens(match[1]):
                    continue
                yield frame, match[1]

    def items(
        self, field: str, text: str, *, removes: bool = False, is_explicit: bool = False
    ) -> list[Change]:
        """With `is_explicit`, the member has named the list, so a word is taken as it comes."""
        names = [rx(_AROUND).sub("", part.strip()).strip() for part in rx(_SEPARATORS).split(text)]
        found = []
        for name in filter(None, names):
            if field == "medicines":
                name = rx(f"{_DOSE}|{_TIMED}").sub(" ", name).strip()
                if is_explicit or self._is_medicine(name):
                    found.append(Change(field=field, value=name, removes=removes))
            elif allergens := self.allergens(name) if field == "allergies" else []:
                found += [
                    Change(field=field, value=id_, words=word, removes=removes) for id_, word in allergens
                ]
            elif is_explicit or self._could_be_a_food(name):
                found.append(Change(field=field, value=name, removes=removes))
        return found

    def allergens(self, name: str) -> list[tuple[str, str]]:
        """Several, where they are listed with nothing between them: 花生芝麻, "shrimp crab"."""
        if whole := self._safety().allergen_named(name):
            return [(whole, name)]
        if len(name) <= _LONGEST[1] * 3:
            for cut in range(len(name) - 1, 0, -1):
                head = (is_chinese(name) or name[cut] == " ") and self._safety().allergen_named(name[:cut])
                if head and (others := self.allergens(name[cut:].strip())):
                    return [(head, name[:cut]), *others]
        return []

    def is_known(self, field: str, name: str) -> bool:
        return self._is_medicine(name) if field == "medicines" else bool(self.allergens(name))

    def _is_medicine(self, name: str) -> bool:
        if not _is_short(name, slack=2) or rx(_MISTAKEN).search(name):
            return False
        return bool(rx(self._words.medicine).search(name) or self._safety().medicines_in(name))

    def _could_be_a_food(self, name: str) -> bool:
        return _is_short(name) and not rx(f"{_NO_FOOD}|{self._words.not_a_food}").search(name)


def _is_short(name: str, slack: int = 0) -> bool:
    if is_chinese(name):
        return len(rx("[a-z]+").sub("x", name)) <= _LONGEST[1] + slack
    return len(name.split()) <= _LONGEST[0] + slack
