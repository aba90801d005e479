"""Read a question about what particular foods hold, such as "how many calories in a banana"."""

import re
from dataclasses import dataclass, replace

from bot.nutrition.ideas.words import ANY_NUTRIENT, nutrients_in, pattern
from bot.retrieval.language.script import fold, fold_in_place

_N = rf"(?:{ANY_NUTRIENT}(?:(?:, ?| and | or |[和跟與、]){ANY_NUTRIENT}){{0,4}})"
_ALL = r"(?:nutrition(?:al)?(?: facts| info\w*| values?| content)?|nutrients|macros)"
_ALL_ZH = "(?:營養(?:成[分份]|價值|素|標示)?)"
_ROUGHLY = "(?:[裡中][面頭]?|的|大[概約]|約|總共|到底|會|[是有含量 ]){0,8}"
_HOW_MUCH = "(?:多少|幾)(?:毫克|公?克|mg|g)?的?"
_GLUCOSE = "血糖|升糖|blood sugar|diabetes"
_ADJECTIVE = "(?:healthier|better|worse|more fattening)"

# These say outright that a food is meant.
_OUTRIGHT = (
    rf"how (?:many|much) (?:(?:grams?|g|mg) of )?{_N}(?: (?:is|are|would be))?(?: there)? in (?P<a>.+)",
    rf"how (?:many|much) (?:(?:grams?|g|mg) of )?{_N} (?:does|do) (?P<a>.+) (?:have|contain|provide)"
    rf"(?: in it)?",
    r"how many (?:calories|k?cals?) (?:is|are) (?P<a>.+)",
    rf"(?:what(?:'?s| is| are) )?(?:the )?(?:{_N} (?:content|count)|{_ALL}) (?:in|of|for) (?P<a>.+)",
    rf"(?P<a>.+?){_ROUGHLY}{_HOW_MUCH}(?:{_N}|卡)",
    rf"(?P<a>.+?){_ROUGHLY}{_N}{_ROUGHLY}{_HOW_MUCH}(?:大?卡)?",
)
# These do only if the words are an everyday food's name.
_IF_A_FOOD = (
    rf"(?P<a>.+?)(?:跟|和|與|還是| )(?P<b>.+?)[ ,]*哪一?[個種樣].{{0,5}}(?:{_GLUCOSE}).{{0,4}}",
    rf"(?:which is|is|what'?s) (?:better|worse) for (?:my )?(?:{_GLUCOSE})[ ,:]+(?P<a>.+?) or (?P<b>.+)",
    rf"(?P<a>.+?) (?:or|vs) (?P<b>.+?),? for (?:my )?(?:{_GLUCOSE})",
    r"(?:compare )?(?P<a>.+?) (?:vs\.?|versus|compared (?:to|with)) (?P<b>.+?)"
    rf"(?: (?:for )?(?:{_N}|{_ALL}))?",
    rf"compare (?:the )?(?:{_N} (?:in|of) )?(?P<a>.+?) (?:and|with|to) (?P<b>.+)",
    rf"(?:which|what)(?: one)?(?: has (?:more|less|fewer) {_N}|(?:'?s| is) (?:{_ADJECTIVE}(?: for me)?|"
    rf"(?:higher|lower) in {_N}))"
    r"[ ,:]+(?P<a>.+?) or (?P<b>.+)",
    rf"(?:is|are) (?P<a>.+?) (?:{_ADJECTIVE}|(?:higher|lower) in {_N}) than (?P<b>.+)",
    rf"(?:is|are) (?P<a>.+?) or (?P<b>.+?) {_ADJECTIVE}(?: for (?:me|you))?",
    r"[吃喝]?(?P<a>.+?)(?:比較)?(?:好|健康)[ ,]*還是[吃喝]?(?P<b>.+?)(?:比較)?(?:好|健康)",
    rf"(?:does|do) (?P<a>.+?) have (?:more|less|fewer) {_N} than (?P<b>.+)",
    rf"(?P<a>.+?) or (?P<b>.+?)[ ,:?]+which(?: one)? (?:has (?:more|less|fewer)|is (?:higher|lower) in) {_N}",
    r"(?P<a>.+?) ?vs\.? ?(?P<b>.+)",
    rf"(?:比較)?(?P<a>.+?)(?:跟|和|與|還是| )(?P<b>.+?)[ ,的]*{_N}?(?:哪一?[個種樣]|誰)的?{_N}?含?量?"
    rf"(?:比較|較|更)?"
    "(?:高|低|多|少|健康|好|胖|營養)",
    rf"比較(?P<a>.+?)[跟和與](?P<b>.+?)的?(?:{_N}|{_ALL_ZH})?",
    rf"(?P<a>.+?)[跟和與 ](?P<b>.+?)[ 的]?(?:{_N}|{_ALL_ZH})(?:比較|差多少|差別)",
    rf"(?P<a>.+?)的?{_N}有?比(?P<b>.+?)[高低多少]",
    rf"(?:what(?:'?s| is| are) )?(?:the )?{_N} (?:in|of) (?P<a>.+)",
    rf"(?:is|are) (?P<a>.+?) (?:(?:very |too )?(?:high|low|rich) in|a good source of|high|low) {_N}",
    rf"(?:does|do) (?P<a>.+?) (?:have|contain) (?:a lot of |lots of |much |many |any )?{_N}",
    rf"(?P<a>.+?)[ ,]+(?:(?:has|have|is) )?how (?:many|much) {_N}",
    rf"(?P<a>.+?) (?:{_N}(?: content)?|{_ALL})",
    rf"(?P<a>.+?){_ROUGHLY}(?:{_N}|{_ALL_ZH}){_ROUGHLY}(?:很?[高低多](?:不[高低多])?|如何|什麼|哪些)?",
    rf"(?P<a>.+?)(?:是|算)(?:不是)?[高低]{_N}(?:食物|水果|蔬菜)?",
    rf"(?P<a>.+?)有(?:什麼|哪些){_ALL_ZH}",
)
_FORMS = [(re.compile(fold(form)), form in _OUTRIGHT) for form in (*_OUTRIGHT, *_IF_A_FOOD)]
_WORTH_READING = pattern(
    ANY_NUTRIENT, r"vs|versus|compar|nutri|macros|health|better|worse|fatten|diabetes|營養|哪|誰|比較|還是"
)
_OPENING = pattern(
    r"^(?:\W|(?:hi|hey|ok|so|and|please|roughly|about|"
    r"(?:can you )?tell me|do you know)\b|請問|想問|我想知道|幫我?[查算]一?下?|那)*"
)
_ENDING = pattern(r"(?:\W|\b(?:please|roughly)|[嗎呢啊呀]){1,12}$")
# What belongs to a question about a person's needs, not to the name of a food.
_NOT_A_FOOD = pattern(
    r"\b(?:days?|daily|weeks?|diet|should|needs?|i|you|we|my|it|that|this|blood|pregnan\w+|too|safe|ok"
    r"|okay|enough"
    r"|recommended|allowed|how|what|why|does|is|ate|had|drank|today|yesterday|left)\b",
    "[一每][天日週]|今天|昨天|需要|建議|應該|可以|最多|上限|攝取|[我你他她該能要補]|懷孕|孕婦|寶寶|小孩"
    "|成人|老人|歲|[吃喝]了|以前|什麼|哪",
    "[佔占]|每公斤|嬰兒",
    r"^(?:[早午晚]餐|宵夜|breakfast|lunch|dinner|supper)$",  # the diary's to answer
)
_FOLLOW_UP = pattern(r"(?:(?:and|what about|how about|in|the|ok|so)\b\W*|那|跟)*(.{1,80}?)(?:比?呢)?\W*")
_LEVEL = pattern(r"\b(?:high|low|rich|source|lots?|much)\b(?<!how much)|[高低]|多(?!少)")
_BETTER = pattern("healthier|better|worse|健康|好")
_PLAINLY = {"energy_kcal": "calories"}
_LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Lookup:
    foods: tuple[str, ...]  # as they were typed, with their amounts; two for a comparison
    nutrients: tuple[str, ...] = ()  # none: the main ones
    is_outright: bool = True
    asks_level: bool = False  # "is it high in sodium?"
    asks_which_is_better: bool = False  # which is more than a table can say
    asks_of_blood_sugar: bool = False

    def as_text(self) -> str:
        """Words that `read_lookup` reads as the same foods and nutrients."""
        asked = " and ".join(
            _PLAINLY.get(n) or n.rpartition("_")[0].replace("_", " ") for n in self.nutrients
        )
        if len(self.foods) == 1:
            return f"{asked} content of {self.foods[0]}" if asked else f"nutrition of {self.foods[0]}"
        return f"{' vs '.join(self.foods)} {asked}".strip()


def read_follow_up(text: str, last: Lookup) -> Lookup | None:
    """Another nutrient of the same food, or the same nutrient of what may be another food."""
    match = _FOLLOW_UP.fullmatch(fold_in_place(text.strip()))
    if not match or _NOT_A_FOOD.search(match[1]):
        return None
    if re.fullmatch(fold(_N), match[1]):
        return replace(last, nutrients=nutrients_in(match[1]))
    return Lookup((text.strip()[match.start(1) : match.end(1)],), last.nutrients, False, last.asks_level)


def read_lookup(text: str) -> Lookup | None:
    """Of the whole text, or else of its last sentence."""
    folded = fold_in_place(text)
    if not _WORTH_READING.search(folded):
        return None
    end = len(_ENDING.sub("", folded.rstrip()))
    breaks = [match.end() for match in re.finditer(r"[.!?;,](?!\d)|。", folded[:end])]
    for start in dict.fromkeys([0, *breaks[-1:]]):
        if end - start <= 3 * _LONGEST_NAME:
            start = end - len(_OPENING.sub("", folded[start:end]))
            if lookup := _read(text[start:end], folded[start:end]):
                return lookup
    return None


def _read(text: str, folded: str) -> Lookup | None:
    for form, is_outright in _FORMS:
        if match := form.fullmatch(folded):
            spans = [match.span(name) for name in match.groupdict()]
            names = [folded[start:end] for start, end in spans]
            if any(_NOT_A_FOOD.search(name) or len(name) > _LONGEST_NAME for name in names):
                continue
            around = folded
            for start, end in spans:
                around = around[:start] + " " * (end - start) + around[end:]
            foods = tuple(text[start:end].strip() for start, end in spans)
            if re.search(_GLUCOSE, around):
                return Lookup(foods, ("carbohydrate_g", "fibre_g"), is_outright, asks_of_blood_sugar=True)
            asked = (bool(_LEVEL.search(around)), bool(_BETTER.search(around)))
            return Lookup(foods, nutrients_in(around), is_outright, *asked)
    return None
