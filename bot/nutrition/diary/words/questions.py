"""Questions about one's own diary, as opposed to what anyone should eat."""

from dataclasses import dataclass
from datetime import date

from bot.nutrition.diary.words import cues
from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.diary.words.when import UNSAID, When, read_when

_SUBJECTS = {
    "energy_kcal": r"calories?|k?cals?|energy|熱量|卡路里|大?卡",
    "protein_g": "protein|蛋白質",
    "carbohydrate_g": "carb(?:ohydrate)?s?|碳水(?:化合物)?|醣類?|澱粉",
    "fat_g": "fat|脂肪",
    "sugar_g": "sugars?|糖分?",
    "fibre_g": "fib(?:re|er)|(?:膳食)?纖維",
    "sodium_mg": "sodium|salt|鈉|鹽分?",
    "potassium_mg": "potassium|鉀",
    "phosphorus_mg": "phosphorus|磷",
    "fluid_ml": "water|fluids?|水分?(?!果)",
    "vegetable": "veg(?:gies|etables)?|蔬菜|青菜",
    "fruit": "fruits?|水果",
}
FOOD_GROUPS = frozenset(["vegetable", "fruit"])
_SUBJECT = Pattern("|".join(f"(?<![a-z])(?P<{name}>{words})(?![a-z])" for name, words in _SUBJECTS.items()))
_WEEK = Pattern(
    r"\b(?:(?:in|over) )?(?:this week|the (?:last|past) (?:week|7 days|seven days))\b"
    r"|(?:[本這]一?個?(?:週|星期|禮拜)(?![一二三四五六日天])|(?:最近|這|過去)[7七]天)的?"
)
_THAT = Pattern(r"\b(?:was|were) (?:in )?(?:that|it)\b|\b(?:that|this) meal\b|[這那]一?餐|剛[剛才]")
# Straight after a meal, these ask how the day stands.
_JUDGES = Pattern(
    r"[這那](?:樣|一?餐).*(?:ok|可以|還好|好嗎|健康|太多|太高|超[過標]|夠)|(?:會(?:不會)?|是不是)吃?(?:超標|太[多高])"
    r"|\b(?:is|was) (?:that|this)(?: meal)? (?:too|ok|okay|alright|bad|healthy)\b"
)
_ENOUGH = Pattern(
    rf"(?:am i (?:getting|eating) enough |我?的?)(?:{'|'.join(_SUBJECTS.values())})"
    r"(?:(?<=[a-z])|(?:有|吃得?)?(?:夠|超[標過]|太多)了?[嗎沒]|夠不夠|有沒有(?:超[標過]|吃?夠))\??"
)
_A_MEAL = Pattern(r"餐|這樣(?:吃|算?健康)|\bmeal\b")
_VERDICT = Pattern(r"\b(?:ok|okay|alright|bad|healthy)\b|[這那]樣|算|是不是|會不?會?|可以|還?好|健康|太高")
_MINE = Pattern(r"\bmy\b|我")
_LOOKS_BACK = Pattern(
    r"\b(?:(?:did|have) i|am i (?:over|under|within|doing)|i(?:'ve| have)? (?:had|ate|eaten)|was my|left"
    r"|remaining|so far|my (?:\w+ )?total)\b|[吃喝]多少.{0,4}了|[吃喝取][了得]|有沒有[吃喝]"
    r"|我.*超[過標]了|還(?:剩|差|可以吃|能吃)"
)
_AND_THE_TARGET = Pattern(r",? and (?:how (?:much|many) (?:more )?(?:do|should) i \w+|what'?s my \w+)\??$")
_WHAT = Pattern(r"^what (?:did|have) i (?:eat|log)|^我吃了(?:什麼|哪些|啥)")
_ROOM = Pattern(r"還(?:可以|能)吃多少|\bhow much (?:more )?can i (?:still )?eat\b")
_ASKS = Pattern(r"\b(?:left|remaining|so far|total|intake|show)\b|超標|[夠了]沒|還[剩差]|總|查|看")
# A question to the diary has no words but these, a time and what it asks about.
_AROUND = Pattern(
    r"\b(?:how|much|many|what'?s?|did|do|have|has|had|am|is|are|was|were|i(?:'ve)?|my|me|the|of|in|on|for|at"
    r"|eat|ate|eaten|drink|drunk|drank|get|got|gotten|consumed?|log|logged|hit|reach(?:ed)?|met|meet|gone|go"
    r"|over|under|within|enough|too|left|remaining|so far|yet|already|still|total|intake|limit|target|goal"
    r"|budget|grams?|servings?|average|show|tell|doing|any(?:thing)?|that|this|it|meal)\b"
    r"|[這那]一?[餐個]|剛[剛才]|多少|什麼|哪些|總共|一共|已經|目前|到現在|為止|攝取量?|超[過標]|上限|目標"
    r"|平均|太多|足?夠|不夠|達標|還(?:可以|能)|怎麼?樣|如何|毫?克|[我的得吃喝了有沒是還剩差下幾份量總啥嗎呢查看?]"
)
_ABOUT_A_FOOD = Pattern(
    r"when (?:did i last|was the last time i) (?:eat|have|drink|ate|had|drank) (?P<last>.+?)\??"
    r"|我?上一?次[吃喝](?P<before>.+?)是?(?:什麼時候|哪一?天)\??"
)


@dataclass(frozen=True, slots=True)
class Query:
    when: When = UNSAID
    subjects: tuple[str, ...] = ()  # nutrients and food groups
    is_week: bool = False
    is_last_entry: bool = False
    is_after_a_meal: bool = False  # otherwise it is a question for the guidelines
    is_if_logged: bool = False  # so is this, on a day with nothing in the diary
    food: str = ""  # of which the last time is asked for


def subjects_in(text: str) -> tuple[tuple[str, ...], str]:
    """The nutrients and food groups that `text` names, and the rest of it."""
    found = (_SUBJECT.search(word) for word in _SUBJECT.all(text))
    names = dict.fromkeys(match.lastgroup for match in found if match and match.lastgroup)
    return tuple(names), _SUBJECT.without(text)


def read_query(text: str, today: date) -> Query | None:
    """Raises NoSuchDay."""
    if parts := _ABOUT_A_FOOD.whole(text):
        return Query(food=parts["last"] or parts["before"])
    text = _AND_THE_TARGET.without(text) if _AND_THE_TARGET.search(text) else text
    if not (cues.QUESTION.search(text) or _ASKS.search(text)):
        return None
    is_week, is_last = bool(_WEEK.search(text)), bool(_THAT.search(text))
    when, rest = read_when(_WEEK.without(text) if is_week else text, today)
    looks_back, judges = bool(_LOOKS_BACK.search(text)), bool(_JUDGES.search(text))
    if _ENOUGH.whole(text) is not None and (named := subjects_in(text)[0]):
        return Query(subjects=named, is_if_logged=True)
    if when.day == today and _ROOM.whole(rest.strip(" ?")) is not None:
        return Query(when, ("energy_kcal",))
    if not (looks_back or judges or when or is_week or is_last):
        return None
    subjects, others = subjects_in(rest)
    if judges:
        others = _VERDICT.without(others)
    if set(_AROUND.without(others).replace("and", "")) - set(" ,、和跟"):
        return None
    if judges and not (when or is_week) and (subjects or _A_MEAL.search(text)):
        return Query(subjects=subjects, is_after_a_meal=True)
    if judges and subjects and when.slot and _MINE.search(text):
        return Query(when, subjects)
    if not subjects and _ROOM.search(text):
        subjects = ("energy_kcal",)
    if subjects:
        is_asked = bool(looks_back or when.day or is_week or is_last or (when and _MINE.search(text)))
    else:
        is_asked = looks_back and bool(when or is_week or _WHAT.search(text))
    return Query(when, subjects, is_week, is_last and not when) if is_asked else None
