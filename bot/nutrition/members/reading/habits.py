"""Activity, goal, units and nickname."""

from bot.nutrition.members.reading.patterns import AM, NOW
from bot.retrieval.language.numerals import in_digits
from bot.retrieval.language.script import rx

_LEVELS = {
    "very_active": r"(?:very|extremely|highly)[ _]active|an athlete|運動員|非常活躍|活動量(?:很|非常)[大高]"
    r"|高度活動量?|重度(?:活動|工作)量?",
    "low": r"(?:light(?:ly)?|somewhat|low|a little)[ _]active|活動量(?:稍低|偏低|不[大高多])|輕度活動量?"
    r"|偶爾運動",
    "inactive": r"(?:mostly )?sedentary|inactive|not (?:very |that )?active|(?:have |work )?(?:a )?desk job"
    r"|sit all day"
    r"|(?:don'?t|do not|never|rarely|barely|hardly) (?:exercise|work out)(?: much| at all)?"
    r"|久坐(?:不動|族|上班族|[沒不]在?運動)?|坐辦公室|(?:幾乎)?(?:不|沒有?在?|很少|不太)運動"
    r"(?:習慣)?|活動量很?[低少小]",
    "active": r"(?:moderately )?active|活動量(?:適度|中等|普通|[大高])|中度活動量?|[經常]?常運動|規律運動",
}
_NAMED_LEVELS = {
    "high|高|重度": "very_active",
    "light|low|稍低|輕度": "low",
    "none|低": "inactive",
    "moderate|medium|適度|中[度等]?": "active",
}
_EXERCISE = r"(?:exercise|work ?out|train|run|swim|cycle|lift|go to the gym)"
_EXERCISE_ZH = "(?:運動|健身|跑步|重訓|游泳)"
_TIMES = (
    rf"{_EXERCISE} (?:\d ?(?:-|to) ?)?(\d)(?: ?x| times| days) (?:a|per|each) week|[每1](?:週|星期"
    rf"|個?禮拜)會?去?{_EXERCISE_ZH}(?:\d[-~到])?(\d)[次天]"
)
_DAILY = rf"{_EXERCISE} (?:every day|daily)|[每天]天都?會?{_EXERCISE_ZH}"
_GOALS = {
    "lose": r"los(?:e|ing) (?:about |around )?\d+ ?(?:kgs?|kilos?|lbs?|pounds)"
    r"|los(?:e|ing)(?: some| a little| a bit of)?(?: weight| fat)?|(?:weight|fat) loss|slim down"
    r"|減[肥重脂]|瘦身|[瘦減]個? ?[\d一二兩三四五六七八九十]+ ?(?:公斤|kg)|瘦下來|變瘦",
    "gain": r"(?:gain(?:ing)?|put on)(?: some)?(?: weight)?|weight gain|bulk up|增[重胖]|變胖",
    "maintain": r"maint(?:ain(?:ing)?|enance)(?: my)?"
    r"(?: current)?(?: weight)?|維持(?:現在的|目前的)?(?:體重)?",
}
_WANTS = (
    rf"(?:(?:want|would like|'d like|need|{AM}(?:trying|looking|aiming)) to (?=.*(?:weight|fat|kg"
    rf"|kilo|lb|pound|down"
    rf"|up)$)|{NOW}(?:想要?|打算|正?在|要)(?!維持$))"
)
_NICKNAME = (
    r"(?:(?:you can |please )?call me|go by) (.+)|(?:你?可以|請|以後|就)*叫我(?!起|去"
    r"|[不要少多吃喝])(.+?)(?:就好|就可以了?|吧)?"
)
_NO_NAME = (
    r"\b(?:later|back|tomorrow|tonight|when|if|at|on|an?|in|crazy|maybe|what\w*|old|stupid|lazy)\b"
    r"|[了的]|外[送賣]|\d\d"
)
_UNITS = {"imperial": r"imperial|pounds|lbs?|英制|磅", "metric": r"metric|kg|kilos?|kilograms|公制|公斤"}
_PREFERS = (
    r"(?:use|prefer|switch to|show(?: me)?) (.+?)(?: units| system)?|(?:想?改?用|改成|換成"
    r"|習慣用)(.+?)(?:單位)?"
)


def _one_of(choices: dict[str, str], text: str) -> str | None:
    return next((name for name, pattern in choices.items() if rx(pattern).fullmatch(text)), None)


def activity(predicate: str, *, is_labelled: bool = False) -> str | None:
    text = rx(rf"^(?:{AM}|的?{NOW}[是有]?)").sub("", predicate)
    if is_labelled and (
        level := next((v for words, v in _NAMED_LEVELS.items() if rx(words).fullmatch(text)), None)
    ):
        return level
    if times := rx(_TIMES).fullmatch(in_digits(text).replace("twice", "2 times").replace("once", "1 times")):
        return "low" if int(times[1] or times[2]) < 3 else "active"
    return "active" if rx(_DAILY).fullmatch(text) else _one_of(_LEVELS, text)


def goal(predicate: str, *, is_labelled: bool = False) -> str | None:
    wants = rx("(?:to |要)?" if is_labelled else _WANTS).match(predicate)
    return _one_of(_GOALS, predicate[wants.end() :]) if wants else None


def units(predicate: str, *, is_labelled: bool = False) -> str | None:
    prefers = rx("(.+)()" if is_labelled else _PREFERS).fullmatch(predicate)
    return _one_of(_UNITS, prefers[1] or prefers[2]) if prefers else None


def nickname(words: str) -> str | None:
    """From a whole clause, since its "me" is no subject."""
    called = rx(rf"(?:i )?(?:{_NICKNAME})|我叫做?(\w{{1,3}}|[a-z]+)").fullmatch(words)
    name = called and next(filter(None, called.groups()))
    return name if name and len(name.split()) <= 3 and not rx(_NO_NAME).search(name) else None
