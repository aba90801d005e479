"""Requests to the diary that are a whole message: show, undo, repeat, and answers to its questions."""

from dataclasses import dataclass
from datetime import date

from bot.nutrition.diary.words.cues import CLAUSE
from bot.nutrition.diary.words.patterns import Pattern, trim
from bot.nutrition.diary.words.when import When, read_when
from bot.retrieval.language.numerals import to_digits
from bot.retrieval.language.script import fold

_POLITE = Pattern(
    r"^(?:(?:please|can you|could you|oops|sorry|wait|ok|okay|oh|hey|ugh|hmm+|never ?mind|nvm"
    r"|but)\b[ ,.]*)+|[ ,]*\b(?:please|pls|thanks"
    r"|for me)\??$|^(?:請問?|麻煩你?|可以|幫我|抱歉|不好意思|啊|喔|欸|不過|但是|對了|算了|等等|,| )+"
    r"|(?:謝謝|好?嗎|一下"
    r"|[吧啦喔哦呢?])+$"
)
_ASKING_NICELY = Pattern(
    r"^(?:can|could) you (?:please )?(?:log|add|remove|delete|change|move|save)\b|幫我(?:記|刪|改|存|移|把)"
)
_DIARY = r"(?:food )?(?:diary|log|meals|entries|totals?|summary|intake)"
_JOURNAL = "(?:飲食)?(?:日記|[紀記]錄|總計|統計|摘要)"
_AMOUNT = (
    r"(?:calories|kcal|protein|carbs|sodium|salt|potassium|phosphorus|sugar|fib(?:re|er)|fat|water|fluid)"
)
_SHOW = r"(?:(?:show|see|view|list|check|open|what'?s in)(?: me)? )"
_COMMANDS = {
    "undo": Pattern(
        r"undo(?: (?:that|it|this|(?:the |my )?last(?: \w+)?))?|take that back|scra(?:tch|p) that"
        r"|(?:復原|還原|撤銷|撤回|收回)(?:剛[剛才]的?|上一[步筆個])?|取消(?:剛[剛才]的?|上一[步筆個])"
        r"(?:那筆|[紀記]錄)?"
    ),
    "week": Pattern(
        rf"{_SHOW}?(?:my (?:week|weekly \w+)|this week(?:'s {_DIARY})?|weekly (?:summary|chart|report))"
        r"|how (?:was|is) my week|(?:how|what) (?:did|have) i (?:do|done|eat|eaten) this week"
        rf"|(?:查?看)?我?(?:[本這一]個?(?:週|星期|禮拜))的?(?:{_JOURNAL}|圖表|吃[得的]?(?:怎麼樣|如何)"
        r"|吃了(?:什麼|多少))|週報"
    ),
    "export": Pattern(
        rf"(?:export|download)(?: my)? {_DIARY}(?: (?:as|to) \w+)?|(?:匯出|下載)(?:我的)?{_JOURNAL}|匯出"
    ),
    "myfoods": Pattern(
        rf"(?:{_SHOW}|what are )?my (?:own |saved |usual |custom )?foods|(?:{_SHOW}|what are )?my "
        r"(?:saved|usual) meals"
        r"|(?:查?看|列出)?(?:我的(?:食物|常吃餐點|自訂食物)|自訂食物|常吃餐點)(?:清單|有哪些)?"
    ),
}
_ANY_DAY = Pattern(rf"{_SHOW}?my {_DIARY}|{_SHOW}(?:the )?{_DIARY}|(?:查?看我?的?|我的){_JOURNAL}")
_SO_FAR = Pattern(
    rf"(?:how (?:many|much) )?{_AMOUNT} (?:do i have |have i got |are |is )?(?:left|remaining|so far)"
    rf"|how (?:many|much) {_AMOUNT} have i (?:had|eaten|logged)(?: so far)?|what have i (?:eaten|logged)"
    r"(?: so far)?|how(?:'?s| is| was) (?:my day|today)(?: looking| going| so far)*"
    r"|how am i doing(?: so far)?"
    r"|我?還(?:剩下?|可以吃|能吃)(?:多少|幾)(?:熱量|大?卡|卡路里)"
)
_NAMED_DAY = Pattern(
    rf"{_SHOW}(?:my)?|(?:my )?{_DIARY}|how am i doing|how did i do|am i (?:on track|doing (?:ok|okay|well))"
    r"|did i (?:do|eat) (?:ok|okay|well)"
    rf"|(?:what|how (?:many|much)(?: {_AMOUNT})?) (?:did|have) i (?:eat|eaten|have|had|log|logged|drink)"
    r"(?: so far)?"
    rf"|(?:查?看)?我? ?{_JOURNAL}"
    rf"|我? ?(?:總共|一共|已經)?(?:吃|喝|攝取)(?:了(?:什麼|哪些|啥|多少|幾).{{0,4}}|多少了)"
    r"|我? ?(?:總熱量|熱量多少|還(?:可以|能)吃多少"
    r"|吃?[得的](?:怎麼?樣|如何|還|還?(?:好|可以|ok|健康)(?:不好)?))"
)
_SAME = Pattern(
    r"(?P<to>.*?)\b(?:the )?same(?P<both>.*?) as (?:i had )?(?P<source>.+)|(?:repeat"
    r"|copy) (?P<copied>.+?)(?: (?:to|for|as) (?P<onto>.+))?|(?P<again>.+) again"
    r"|(?P<meal>.*?)吃?的?[跟和與](?P<like>.+?)吃?的?(?:一樣|相同)的?(?P<after>.*)|(?P<before>.*?)(?:同|照"
    r"|複製)(?P<as>[昨前].+)"
)
_AROUND_SAME = Pattern(
    r"\b(?:i|just|had|ate|have|log|was|is|my|the|thing|meals?|food|again)\b|[我吃了的也是都,:]"
)
_NUMBERED = Pattern(
    r"(?:option |number |no\.? ?|#|選|第|选第)*(?P<number>[1-9一二三四五]|one|two|three|four)(?:個|號|項)?"
)
_ORDINALS = ("first", "second", "third", "fourth")
_ORDINAL = Pattern(rf"(?:the )?(?P<place>{'|'.join(_ORDINALS)})(?: one)?")
_YES = Pattern(r"(?:(?:yes|yeah|yep|y|sure|log (?:it|that|this)|是的?|對|要|沒錯|記錄|記下來?|記)[ ,]*)+")
_NO = Pattern(
    r"no|nope|n|none(?: of (?:them|these|those))?|neither|cancel|don'?t log it|不[要用是]了?|都不是|取消|算了"
)


@dataclass(frozen=True, slots=True)
class Repeat:
    source: When
    to: When


def bare(text: str) -> str:
    """Without the courtesies around a request."""
    return _POLITE.without(trim(text))


def is_polite(text: str) -> bool:
    """An order in the form of a question."""
    return bool(_ASKING_NICELY.search(text))


def command_in(text: str) -> str | None:
    """An undo may follow its reason: "false alarm, undo that"."""
    named = (name for name, pattern in _COMMANDS.items() if pattern.whole(text) is not None)
    return next(
        named, "undo" if _COMMANDS["undo"].whole(CLAUSE.split(text)[-1].strip()) is not None else None
    )


def day_asked_for(text: str, today: date) -> date | None:
    when, rest = read_when(text, today)
    if when.day and not (when.slot or rest):
        return when.day
    patterns = (_ANY_DAY, _SO_FAR, *([_NAMED_DAY] if when else []))
    is_asked = any(pattern.whole(words) is not None for pattern in patterns for words in (rest, rest + " "))
    return (when.day or today) if is_asked else None


def only_when(text: str, today: date) -> When | None:
    """None if `text` says more than a day and a meal."""
    when, rest = read_when(text, today)
    return None if _AROUND_SAME.without(rest) else when


def read_repeat(text: str, today: date) -> Repeat | None:
    if (parts := _SAME.whole(text)) is None:
        return None
    source = only_when(" ".join(parts[name] for name in ("source", "copied", "again", "like", "as")), today)
    to = only_when(" ".join(parts[name] for name in ("to", "both", "onto", "meal", "after", "before")), today)
    return Repeat(source, to) if source and to is not None else None


def read_choice(text: str) -> int | None:
    """The number of an option: 1 for a yes, and 0 for a no."""
    if parts := _NUMBERED.whole(text):
        return int(to_digits(fold(parts["number"]).lower()))
    if parts := _ORDINAL.whole(text):
        return _ORDINALS.index(fold(parts["place"]).lower()) + 1
    return 1 if is_yes(text) else 0 if _NO.whole(text) is not None else None


def is_yes(text: str) -> bool:
    return _YES.whole(text) is not None
