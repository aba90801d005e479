"""Lead from a wish in plain words to the command that meets it.

A command that only shows something is carried out. One that shares, links or subscribes gets a button.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Button, Reply
from bot.retrieval.language.script import rx


class Signpost(NamedTuple):
    name: str
    signs: tuple[str, ...]  # all must be there, in any order
    command: str = ""
    argument: str = ""
    is_harmless: bool = False


_DIETITIAN = r"\b(?:dieti[ct]ian|nutritionist)\b|營養師"
_SEEING = r"\b(?:shar(?:e|ing)|see(?:ing)?|access|send)\b|看|分享|傳給"
_MY_DATA = r"\b(?:data|diary|logs?|records?|profile|info\w*|messages?|history)\b|資料|[紀記]錄|日記|訊息|個資"
_THIS_WEEK = r"\b(?:this|my|the|past|next) week\b|[這本上下]一?個?(?:[週周]|禮拜|星期)(?![一二三四五六日天])"
_SEND_ME = r"\b(?:notify|alert|tell|send|message|ping|let|remind) me\b|通知我|告訴我|提醒我|給我|傳給?我"
_STOP = r"\b(?:stop|don'?t|no longer|no more|turn off|quit)\b|不[想要用]|別再?|停止|取消|關掉"
_SIGNPOSTS = (
    Signpost("unshare", (_DIETITIAN, _SEEING, _STOP), "share", "off"),
    Signpost(
        "privacy",
        (rf"\bwho\b.*(?:{_SEEING})|\bprivate\b|(?:誰|別人|其他人|大家).*看|外[流洩]|保密", _MY_DATA),
    ),
    Signpost("privacy", (r"^\W*(?:privacy|隱私權?)\W*$",)),
    Signpost(
        "privacy",
        (r"^(?:can|does|will) (?:my|the) (?:dieti[ct]ian|nutritionist) see|營養師會?看(?:得到|不看得到)",),
    ),
    Signpost("share", (_DIETITIAN, _SEEING, rf"{_MY_DATA}|\bshare\b|分享|[給讓]營養師看"), "share", "on"),
    Signpost(
        "clients",
        (r"\b(?:my|track|list) clients\b(?! \w+ \w)|(?:我的|追蹤|哪些|所有|看)個案(?!.{4})|個案[名清]單",),
        "clients",
        "",
        True,
    ),
    Signpost("set_targets", (r"幫(?!我|忙)\w{1,6}(?:設定?|訂)|\bset\b.*\bfor (?:my |a )?client", r"\d")),
    Signpost(
        "link",
        (
            r"\b(?:computer|laptop|website|browser|telegram|discord"
            r"|(?:another|other|new) (?:account|device|phone))\b"
            r"|電腦|網頁|換手機|另一個帳號|其他帳號",
            r"\b(?:link|sync|connect|(?:use|get) (?:you|this|it)|log)\b|連結|綁定|同步|登入"
            r"|也(?:可以|能)|怎麼[用弄]",
        ),
        "link",
    ),
    Signpost("export", (r"\b(?:export|download|csv|excel)\b|匯出|下載|備份", _MY_DATA), "export", "", True),
    Signpost(
        "unsubscribe", (_STOP, r"\b(?:remind\w*|notif\w+|messag\w+ me)\b|提醒|通知|推播"), "unsubscribe", "me"
    ),
    Signpost(
        "alerts", (_SEND_ME, r"\brecall|回收|下架", r"\b(?:if|when\w*)\b|的話|如果|時"), "subscribe", "alerts"
    ),
    Signpost(
        "weekly",
        (
            _SEND_ME,
            r"\b(?:every|each) (?:week|sunday)|每個?(?:[週周]|禮拜|星期)",
            r"summary|report|報|摘要|總結|統計",
        ),
        "subscribe",
        "weekly",
    ),
    Signpost(
        "reminders",
        (r"\bremind me\b(?! (?:of|what|how|why|about|again))|提醒我(?!一下)|叫我記|設定?一?個?提醒",),
        "subscribe",
        "me",
    ),
    Signpost(
        "week",
        (
            _THIS_WEEK,
            r"\b(?:how (?:am|is|did|was|have) (?:i|my)|work on|improve|progress)\b"
            r"|^我?[這本下].{1,3}我?的?(?:表現|狀況|成績|吃[得的]|控制得|還好|要改|有進步)",
        ),
        "week",
        "",
        True,
    ),
    Signpost(
        "news",
        (
            r"\b(?:latest|recent|any) (?:food )?(?:safety )?news\W*$"
            r"|(?:食安|食品安全|最新)的?(?:新聞|消息|公告).{0,2}$",
        ),
        "news",
        "",
        True,
    ),
    Signpost(
        "others",
        (
            r"^(?![我今昨前這本那早午晚中上])\w{2,3}(?:今天|昨天|最近|[這本上]個?(?:[週周]|禮拜|星期))吃(?:了(?:什麼|啥|多少)|[得的](?:怎|如何))"
            r"|^what did (?!i\b|we\b|you\b)\w+ (?:eat|log) (?:today|yesterday|this week)",
        ),
    ),
)
_ANY = "|".join(signpost.signs[0] for signpost in _SIGNPOSTS)


def hear_wanted(turn: Turn, folded: str) -> Turn | None:
    if not rx(_ANY).search(folded):
        return None
    found = next((post for post in _SIGNPOSTS if all(rx(sign).search(folded) for sign in post.signs)), None)
    if found is None or (found.name == "week" and turn.question and turn.question.own_subjects):
        return None
    if found.is_harmless:
        return replace(turn, command=found.command, text=found.argument)
    language, key = turn.language, f"signpost.{found.name}"
    data = f"{found.command}:{language}:{found.argument}"
    buttons = (Button(say(language, f"{key}.button"), data),) if found.command else ()
    # In a group, anyone could press the button, and it would act for them or for the group.
    return replace(
        turn, reply=Reply(say(language, f"{key}.text"), language, buttons=buttons, private=bool(buttons))
    )
