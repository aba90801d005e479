"""Messages that are not questions for the guidelines."""

import re

from bot.retrieval.language.script import fold

_GREETING = (
    r"(?:h+i+|hello+|he+y+|hiya|howdy|yo|good (?:morning|afternoon|evening|day)|morning|afternoon|evening"
    r"|how are you(?: doing)?|[你您妳]好|哈[啰罗喽]|嗨|安安|[早午]安|早上好|早|大家好|在吗)"
    r"(?: there| bot| dietbot| everyone|[啊呀吗])?"
)
_HELP = (
    r"help(?: me)?|what (?:else )?(?:can|do) you (?:do|know|help (?:me )?with)(?: for me)?|who are you"
    r"|what are you|what is this(?: bot)?|how (?:do i use|does) (?:this|you|it)(?: bot)?(?: work)?"
    r"|what can i ask(?: you)?(?: about)?|(?:how )?can you help(?: me)?|are you an? \w+"
    r"|[你妳您](?:是谁|是不?是?(?:真人|人|机器人|ai)|是什么|有(?:什么|哪些)功能)"
    r"|[你妳您](?:会|能|可以)(?:帮我)?(?:做|帮|回答)?些?(?:什么|啥|哪些)(?:事|忙|问题)?"
    r"|我?可以问你?(?:什么|哪些)(?:问题)?|要?怎么使?用|如何使用|使用说明|说明|帮助|功能"
)
_THANKS = (
    r"ok(?:ay)?|great|cool|got it|i see|nice|perfect|thanks?(?: you)?(?: so much| very much| a lot)?|thx"
    r"|ty|ta"
    r"|cheers|好的?|了解了?|知道了|懂了|收到|太好了|[谢感]谢[你妳您]?|多谢|谢啦|感恩|3q"
    r"|(?:非常|真的|太)[谢感]谢[你妳您]?|辛苦了|明白了?|原来如此|没问题|嗯"
    r"|(?:i ?m|i am) (?:fine|ok|okay|better|good)(?: now)?|all good(?: now)?|没事了|好多了"
    r"|that helps|that s helpful|makes sense"
)
_PARTICLES = "[喔哦唷哟啦啊呀啰耶欸]{0,2}"
_LAUGH = r"哈{2,}|呵{2,}|嘿{2,}|笑死|(?:ha){2,}h?|(?:he){2,}|lol|lmao|xd+"
_GOODBYE = (
    r"(?:good ?)?bye(?: bye)?|see (?:you|ya)|(?:good ?)?night|have an? (?:good|great|nice) (?:night"
    r"|day|one|evening|weekend)"
    r"|再见|掰掰|拜拜|晚安"
)
_KINDS = {
    "greeting": re.compile(rf"(?:(?:营养师|老师|小帮手) ?)?(?:{_GREETING} ?)+(?:营养师|老师)?"),
    "help": re.compile(rf"(?:{_GREETING} ?)?(?:请问)?(?:{_HELP})[呢啊吗]?"),
    "thanks": re.compile(rf"(?:(?:{_LAUGH}) ?)?(?:(?:{_THANKS}){_PARTICLES} ?)+"),
    "laugh": re.compile(rf"(?:{_LAUGH})(?: (?:{_LAUGH}))*"),
    "wishes": re.compile(
        rf"(?:happy (?:new year|holidays|\w+day)|merry (?:christmas|xmas)|\w{{2,4}}快乐|恭喜发财"
        rf"|新年好){_PARTICLES}"
    ),
    "go_on": re.compile(
        r"(?:(?:u+[mh]+|hm+|er+m?|so|wait|(?:i have a |quick |one more )?question"
        r"|can i ask(?: you)?(?: something)?"
        rf"|那个|[欸诶呃]|就是|等等|我?[想要]?请?问(?:一下|个问题|你)?|我有(?:一?个)?问题"
        rf"|不好意思){_PARTICLES} ?)++"
    ),
    "goodbye": re.compile(rf"(?:(?:{_THANKS}) ?)?(?:{_GOODBYE}){_PARTICLES}"),
}
# A longer pleasantry has one of these signs, and otherwise only words that name nothing.
_SIGNS = {
    "goodbye": rf"\b(?:{_GOODBYE}|(?:talk|speak|chat)(?: to you)? (?:later|soon|tomorrow)|ttyl|gotta go)\b"
    r"|再见|掰掰|拜拜|晚安|(?:明天|下次|改天|晚点)(?:见|再?[聊记问说])|去[睡忙]|上班去|先这样",
    "cheer": r"\b(?:will do|(?:ll|will) (?:try|do my best|give it a (?:go|try|shot))|wish me luck)\b"
    r"|加油|努力|试试看?|会注意",
    "thanks": r"\b(?:thank\w*|thx|appreciate\w*|helpful|useful|awesome|amazing|brilliant|the best|love it"
    r"|good (?:to know|job|bot|idea)|sounds (?:good|great)|got it|makes sense|understood|noted|alright)\b"
    r"|[谢感]谢|谢[啦了]|多谢|感恩|辛苦|有帮助|[好很真超太](?:棒|厉害|实用|有用|清楚|赞)|知道了|了解|懂了|明白|原来如此",
}
_ANY_SIGN = re.compile("|".join(_SIGNS.values()))
_NAMES_NOTHING = re.compile(
    r"\b(?:ok|okay|oh|ah|wow|great|good|cool|nice|perfect|so|very|really|super|much|a|lot|ton|you"
    r"|re|are|youre"
    r"|your|i|ll|m|it|its|s|that|thats|this|is|was|for|the|all|help|helps|info|tips?|advice|ideas?|again|and"
    r"|then|now|today|tomorrow|bot|man|mate|buddy|anyway|everything)\b"
    r"|营养师|帮忙|建议|说明|回答|资讯|[好的喔哦唷哟啦啊呀啰耶嗯我你妳您会了太很真非常那就先再继续来去要 ]"
)
_DECISIONS = {
    "approve": re.compile(
        r"(?:yes|yeah|yep|yup|ya|y|ok|okay|sure|approved?|confirm|correct)(?: please| thanks)?|(?:好的?"
        r"|是的?|对|要|同意|确[认定]|可以|没错|嗯+|恩+|对对+|好好+|没问题)[啊呀喔哦啦]?"
    ),
    "reject": re.compile(r"(?:no|nope|n|reject|cancel)(?: thanks)?|不[要用对是]?了?|拒绝|取消"),
}
_ON_ALL = re.compile(
    r"(?:(?P<approve>(?:approve|yes to) (?:them )?(?:all|both)|(?:全部|全|都)+同意)"
    r"|(?P<reject>(?:reject|no to) (?:them )?(?:all|both)|(?:全部|全|都)+拒绝))\W*"
)
_LONGEST = 60


def decision_in(text: str) -> str | None:
    """approve or reject, if the message is a plain yes or no."""
    words = " ".join(re.findall(r"[^\W_]+|\?", fold(text).lower()))
    return next((name for name, pattern in _DECISIONS.items() if pattern.fullmatch(words)), None)


def decision_on_all(text: str) -> str | None:
    found = _ON_ALL.fullmatch(fold(text[:_LONGEST]).lower())
    return found and found.lastgroup


def is_a_firm_yes(text: str) -> bool:
    """Unlike "ok", which may only mean that the message was read."""
    return bool(re.fullmatch(r"(?:yes(?: please)?|confirm|是的?|确[认定])\W*", fold(text).lower()))


def small_talk(text: str) -> str | None:
    """The kind of small talk, if that is all the message says; wordless if it has no words."""
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"<a?:\w+:\d+>", "", fold(text)).lower()))
    if not words:
        return "wordless"
    if len(words) > _LONGEST:
        return None
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(words)), None)
    return kind or (None if "?" in fold(text) else _pleasantry(words))


def _pleasantry(words: str) -> str | None:
    rest, signs = _ANY_SIGN.subn(" ", words)
    if not signs or _NAMES_NOTHING.sub("", rest):
        return None
    return next(kind for kind, sign in _SIGNS.items() if re.search(sign, words))
