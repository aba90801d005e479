"""Corrections in words: another amount or food, something to remove or add, another day or meal."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from bot.nutrition.diary.words.patterns import NUMBER, Pattern
from bot.nutrition.diary.words.requests import only_when
from bot.nutrition.diary.words.when import UNSAID, When, read_when

Kind = Literal["change", "remove", "add", "move", "choose"]  # to choose, the member is shown the buttons

_ACTUALLY = Pattern(
    r"^(?:(?:no(?=,| it| that| i\b)|nope|oops|sorry|wait|correction|actually|i meant?"
    r"|wrong (?:day|meal|amount|food)|my (?:bad|mistake)|(?:that'?s|that is) wrong)\b[ ,:]*)+"
    r"|[ ,]*\bactually\b"
    r"|^(?:(?:不對|更正|修正|[記說打寫搞弄]錯(?:天|餐)?了?|我是說)[ ,:]*)+|其實|應該(?=是)"
    r"|[ ,]+(?:我?剛?剛?[記說打寫]錯了?|my (?:bad|mistake)|typo)$|才對$|[ ,]+sorry$"
)
POINTING = Pattern(
    r"\b(?:that|this|it|the|my|of|from|last|previous|entry|meal|diary|log|one$|whole|everything|all|both)\b"
    r"|^[把將]|我的?|剛[剛才]的?|[那這上](?:一?[筆餐]|[個碗杯份盤顆])|^[那這]$|最後一[筆餐]|[紀記]錄|全部|所有|的$"
)
_HALF = r"half|a (?:third|quarter)|(?:two thirds|three quarters)|\d/\d|[½¼¾⅓⅔]"


def _form(kind: Kind, source: str, *, is_plain: bool = False) -> tuple[Kind, bool, Pattern]:
    return kind, is_plain, Pattern(source)


# The first that matches is the one meant.
_FORMS = (
    _form("remove", r"(?:remove|delete|erase|take (?:out|off)|unlog) (?P<target>.+)", is_plain=True),
    _form("remove", r"(?:clear|wipe|清[空除掉]) ?(?P<target>.+)"),
    _form("remove", r"(?:drop|scratch|cancel|take) (?P<target>.+?)(?: (?:out|off))?"),
    _form("remove", r"i (?:didn'?t|did not|never) (?:have|eat|drink|had|ate) (?P<target>the .+)"),
    _form("remove", r"(?:刪[掉除]?|移除|拿掉|去掉|取消)(?P<target>.+)", is_plain=True),
    _form("remove", r"(?P<target>.+?)(?:刪[掉除了]|移除|拿掉|去掉|不要記|不算)了?", is_plain=True),
    _form("remove", r"(?P<target>.+?)我?[都有]*[挑撥夾](?:掉|出來|開|起來)了?"),
    _form("remove", r"(?:i )?(?:picked|took) (?:(?:out|off) )?(?P<target>the .+?)(?: out| off)?"),
    _form("remove", r"(?P<target>[^我今昨].*?)(?:後來|最後)?我?沒有?[吃喝]"),
    _form("change", r"(?:change|correct|move|update|fix) (?P<target>.+?) to (?P<new>.+)", is_plain=True),
    _form("change", r"(?:swap|replace|switch) (?P<target>.+?) (?:with|for|to) (?P<new>.+)"),
    _form("change", r"(?:put|log|count) (?P<target>that|it|this|the .+?) (?:under|as|in) (?P<new>.+)"),
    _form("change", r"(?:(?:scrap|scratch|forget) that,? )?(?:i )?(?:had|ate|drank) (?P<new>.+) instead"),
    _form("change", r"(?P<target>.*?)我?(?:後來)?改[吃喝]了?(?P<new>.+)"),
    _form("change", r"make (?P<target>that|it|this) (?P<new>.+)", is_plain=True),
    _form(
        "change", r"(?:(?:it|that) was(?:n'?t| not)|not) (?P<target>.+?)(?:,? but|,) (?:it was )?(?P<new>.+)"
    ),
    _form("change", r"(?:(?:it|that) was |i (?:had|ate) )?(?P<new>.+?),? (?:not|instead of) (?P<target>.+)"),
    _form(
        "change",
        rf"(?:i )?(?:only|just) (?:ate|had|drank|finished) (?P<new>{_HALF})"
        r"(?P<target>(?: of)? (?:the|it|that|my)\b.*|)",
    ),
    _form(
        "change",
        r"(?:i )?(?:ate|had|drank|left) (?:only )?(?P<new>half)(?P<target>(?: of)? (?:the|it|that)\b.*|)",
    ),
    _form("change", rf"(?:only|just) (?P<new>{_HALF})(?P<target>(?: of)? (?:the|it|that)\b.*|)"),
    _form("change", r"(?P<new>half)(?P<target>(?: of)? (?:the .+|that|it))"),
    _form(
        "change",
        r"(?P<target>that|it|this)(?:'?s| is) "
        r"(?P<new>(?:for |from )?(?:yesterday|today|breakfast|lunch|dinner|a snack).*)",
    ),
    _form(
        "change", r"(?P<target>.*?)(?:算[在是成]?|當[作成])(?P<new>(?:[昨前今]天|[早午晚]餐|點心|[宵消]夜).*)"
    ),
    _form("change", rf"(?:i )?only (?:had |ate |drank )?(?P<new>{NUMBER}.*)"),
    _form("remove", r"(?:(?:there was )?no |沒有(?![吃喝]))(?P<target>.+)"),
    _form(
        "change",
        r"(?P<target>it|that|this|they|those|there|the .+?|[a-z]+) (?:was|were|should be) "
        r"(?:only |just |more like |closer to )?(?P<new>.+)",
    ),
    _form("change", r"(?P<when>.*?)不是(?P<target>.+?)[ ,]*而?是(?P<new>.+)"),
    _form("change", r"是?(?P<new>.+?)[ ,]*不是(?P<target>.+)"),
    _form("change", r"(?P<target>.*?)(?:改[成為到]?|換成|[移搬挪]到|記[到在成])(?P<new>.+)", is_plain=True),
    _form("change", rf"(?P<target>.*?)我?只有?[吃喝]?了?(?P<new>{NUMBER}.*)"),
    _form("change", r"(?P<target>.*?)(?:[吃喝]了?|剩下?了?|留了?)(?P<new>一半)"),
    _form("change", r"(?P<target>.+?)(?P<new>減半|加倍)"),
    _form("change", r"(?P<target>[^ ,是]{0,6}?)(?P<new>(?:[全半微少無]|[一三五七]分)糖)的?"),
    _form("change", r"(?P<target>.*?)是(?P<new>.+)"),
    _form(
        "add", r"(?:(?:and )?also|add|(?:i )?forgot(?: to add)?)(?: i)?(?: had)? (?P<new>.+)", is_plain=True
    ),
    _form("add", r"(?:plus|and)(?: i)?(?: had)? (?P<new>.+?)(?: too| as well)?"),
    _form("add", r"(?P<when>.*?)我?(?:忘了[加記]|[少漏][記算寫]了?|漏了|補上)(?P<new>.+)", is_plain=True),
    _form("add", r"i also (?:had|ate|drank) (?P<new>.+)"),
    _form("add", r"(?P<when>.*?)我?(?:還有|再加上?|加上|^加|還[吃喝]了)(?P<new>.+)"),
)
# What "actually" turns into a correction.
_AFTER_ACTUALLY = (
    _form("remove", r"(?:no|without|i (?:didn'?t|did not) (?:have|eat|drink)|there was no) (?P<target>.+)"),
    _form("remove", r"我?沒有?[吃喝]?(?P<target>.+)"),
    _form("add", r"(?:i (?:had|ate) )?(?P<new>.+) (?:too|as well)"),
    _form("change", r"(?:(?:i )?(?:only )?(?:had|ate|drank) |only |just |我?[吃喝]了?)?(?P<new>.+)"),
)
_WRONG = Pattern(
    r"(?:that'?s|that is|it'?s) (?:wrong|not right|incorrect)|(?:edit|fix|correct|change) (?:that|it"
    r"|(?:the |my )?last \w+)|[記打寫搞弄]錯了|不對|我?要?修改(?:上一筆|剛[剛才]的)?"
)
# Second thoughts about the last entry, which name no food.
_NOT_THAT = Pattern(
    r"(?:(?:no|i didn'?t (?:eat|have|drink) (?:it|that)"
    r"|(?:that'?s|it'?s|that was) (?:the same one|a duplicate"
    r"|a mistake))[ ,.]*)*(?:(?:delete|remove) (?:it|that)"
    r"|don'?t (?:log|count) (?:it|that)(?: twice| again)?)"
    r"|(?:(?:我|後來|最後|結果|沒有?[吃喝]|重複了?|[多記打][記錯]了?)[ ,]*)*(?:刪[掉除了]|不[要用]記了?)"
)
_NONE_OF_IT = Pattern(r"那?個?我?(?:後來|最後)?沒有?[吃喝](?:[ ,]*[倒丟吐]掉了)?")
# Said just after a food was logged, these give its amount or leave it open.
_AMOUNT_AFTER = Pattern(rf"(?P<target>[^我剛今昨還又再也]+?)[吃喝]了(?P<new>{NUMBER}+[^\x00-\x7f]半?)")
_UNFINISHED = Pattern(
    r"(?P<target>.*?)我?(?:沒有?[吃喝]完|[吃喝]不完)|i (?:didn'?t|did not|couldn'?t) finish (?P<rest>.+)"
)
_OTHER_KIND = Pattern(r"the (?P<target>[a-z ]+?) (?:was|were) (?P<new>.+?),? not .+")
_MADE_WITH = Pattern(r"the (?P<target>[a-z ]+?) (?:was|were) (?:made )?with (?P<new>\w+ milk)")
_AN_AMOUNT = Pattern(rf"^(?:only |just |about )?(?:{NUMBER}|small|medium|large)")
_ONLY = Pattern(r"\b(?:only|just)\b|只")
_NO = Pattern("^(?:no |沒有)")


@dataclass(frozen=True, slots=True)
class Edit:
    kind: Kind
    among: When = UNSAID  # which entries it may be about
    target: str = ""  # the food that it is about; empty for the last entry
    new: str = ""
    to: When = UNSAID
    is_plain: bool = False  # it can be nothing but a correction
    is_faint: bool = False  # it is a correction only straight after the meal
    is_same_food: bool = False  # "只吃一碗飯" corrects rice, and otherwise tells of a new meal


def read_edit(text: str, today: date) -> Edit | None:
    if vague := _read_vague(text, today):
        return vague
    rest = _ACTUALLY.without(text)
    parts = _OTHER_KIND.whole(rest) or _MADE_WITH.whole(rest)
    if parts and not only_when(parts["new"], today):
        is_an_amount = _AN_AMOUNT.search(parts["new"])
        new = parts["new"] if is_an_amount else f"{parts['new']} {parts['target']}"
        return Edit("change", target=parts["target"], new=new)
    forms = _FORMS + (_AFTER_ACTUALLY if rest != text else ())
    for kind, is_plain, form in forms:
        if (parts := form.whole(rest)) is not None:
            among, target = read_when(f"{parts.get('when', '')} {parts.get('target', '')}", today)
            target, new = POINTING.without(target), parts.get("new", "")
            target = "" if target.lower() in ("they", "those", "there") else target
            if kind == "change" and (to := only_when(new, today)):
                return Edit("move", among, target, to=to, is_plain=is_plain or not (target or among))
            said, new = read_when(new, today)
            if kind == "change" and among and not (target or is_plain or rest != text):
                return None  # "lunch was a sandwich" is a new meal
            is_same_food = rest == text and bool(_ONLY.search(rest))
            is_faint = (is_same_food and not (target or among or said)) or bool(_NO.search(text))
            return Edit(kind, among.or_else(said), target, new, UNSAID, is_plain, is_faint, is_same_food)
    if parts := _AMOUNT_AFTER.whole(rest):
        said, target = read_when(parts["target"], today)
        return Edit("change", said, target, parts["new"], is_faint=True) if target else None
    return None


def _read_vague(text: str, today: date) -> Edit | None:
    if _NOT_THAT.whole(text) is not None:
        return Edit("remove", is_plain=True, is_faint=True)
    if _NONE_OF_IT.whole(text) is not None:
        return Edit("choose", is_faint=True)
    if _WRONG.whole(text) is not None:
        return Edit("choose", is_faint=True)
    if (parts := _UNFINISHED.whole(text)) is None:
        return None
    among, target = read_when(parts["target"] or parts["rest"], today)
    return Edit("choose", among, POINTING.without(target))
