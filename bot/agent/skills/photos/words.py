"""Read a caption, or a message after a photo, as a time, fixes and a question."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from bot.nutrition.diary.words import cues, requests
from bot.nutrition.diary.words.edits import POINTING, read_edit
from bot.nutrition.diary.words.patterns import Pattern, trim
from bot.nutrition.diary.words.telling import is_question
from bot.nutrition.diary.words.when import UNSAID, NoSuchDay, When, read_when
from bot.retrieval.language.script import fold

MAX_FIXES = 12
_LONGEST_FIX = 120  # characters

LOG = Pattern(
    r"(?:(?:yes|ok|okay|sure|好的?|對)[ ,]*)?(?:(?:log|save|record|add|confirm)"
    r"(?: (?:it|this|that|the (?:photo|meal)))?"
    r"|looks? (?:good|right)|(?:that'?s )?(?:right|correct)"
    r"|(?:幫我)?(?:[記紀]錄|記)(?:下來|起來|這一?餐)?|確[認定]|沒錯)"
)
DISCARD = Pattern(
    r"(?:no[ ,]*)?(?:discard|delete|remove|cancel|don'?t log|never ?mind)(?: (?:it|this|that|the photo))?"
    r"|no thanks?|捨棄|丟掉|放棄|取消|算了|不[要用](?:記錄?)?了?|刪[掉除](?:這?張?照片)?"
)
# Words that can mean nothing else, even after talk of other things.
FOR_THE_PHOTO = Pattern(r"\b(?:discard|photo)\b|捨棄|照片")
FIX = Pattern(r"(?:fix|edit|change)(?: (?:it|this|that|an item))?|no|nope|wrong|修改(?:品項)?|不對|不是")

_SENTENCE = Pattern(r"[^?!。\n]+?(?:[?!。\n]+|\.(?!\d)|$)")
_CLAUSE = Pattern(
    r"(?<!\d),|,(?!\d)|[;、]|(?=\+)|\bbut\b|但是?|不過|(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])"
    r"|(?<=[^\x00-\x7f]{3}) ?(?=\d\d? ?號?(?:是|只|沒|改))"
    r"|\band (?=(?:no|half|only|plus|remove|double|without|log|i|it|how|what)\b|(?:the \w+|\d+) (?:is|was)\b)"
)
_DENIES = Pattern(r"^(?:not\b|instead of\b|而?不是)")
_ONLY_DENIES = Pattern(r"^(?:(?:it|this|that|the \w+|\d+)(?:'s| is| was) ?n[o']t|not)\b|^.{0,3}不是[^是]+$")
_AROUND_A_TIME = Pattern(
    r"\b(?:this|that|here|it)(?:'?s)?\b|\b(?:move|to|as|for|under|actually|no)\b"
    r"|[這那][張個份]?|[改記移算當][成到在是作]?|其實|照片"
)
_NUMBER = (
    r"(?:(?:number|item|dish|no\.) ?|#|第 ?|\()?"
    r"(?P<number>\d\d?|(?<=第)[一二三四五六七八九]|[一二三四五六七八九](?=號))(?: ?[號個道項樣)]菜?)?"
)
_NUMBERED = (
    Pattern(
        rf"(?P<before>(?:change |把 ?)?){_NUMBER} ?"
        r"(?P<after>(?:(?:is|was|should|to)\b|[=:是不只沒刪改換減加拿去應其]).*)"
    ),
    Pattern(
        r"(?P<before>(?:remove|delete|drop|no|without|double|(?:(?:only|just) )?half(?: of)?"
        rf"|刪[掉除]?|移除|拿掉|去掉|沒有|不要)) ?{_NUMBER}(?P<after>)"
    ),
)
_THE_DISH = "dish"
_PRESENT = Pattern(
    r"(?P<target>it|this|that|these|those|the [a-z ]+?|[a-z]+)"
    r"(?:'s|(?<=^it)s|(?<=^that)s| is| are| ?[=:])(?P<new>(?<=[=:]).+| .+)"
)
_POINTER = Pattern(r"^[這那][個道盤碗杯份塊張]?(?=其實|應該|不?是)")
_AMOUNTS = r"half|double|twice|a (?:third|quarter)|two thirds|three quarters"
_FORMS: tuple[tuple[Literal["change", "remove"], Pattern], ...] = (
    ("change", Pattern(rf"(?P<new>{_AMOUNTS})(?: an?)?(?: (?:portion|serving|plate))?")),
    ("change", Pattern(r"(?P<new>(?:a (?:bit|little) )?(?:less|more)|extra) (?P<target>.+)")),
    ("change", Pattern(r"(?P<target>.+?)(?P<new>(?:比較|再)?[多少]一?[點些])")),
    ("change", Pattern(rf"(?:(?:only|just) )?(?P<new>{_AMOUNTS})(?: of)? (?!an? )(?P<target>.+)")),
    ("change", Pattern(r"(?P<target>[^只吃喝剩留]*?) ?(?P<new>一半|兩倍|\bhalf)")),
    (
        "remove",
        Pattern(r"(?:without|minus|skip(?:ped)?|(?:i )?did(?:n'?t| not) (?:eat|have|drink)) (?P<target>.+)"),
    ),
    ("remove", Pattern(r"我?(?:不要|不吃|沒有?[吃喝加](?!完))(?P<target>.+)")),
)
_MISSED = Pattern(
    r"(?:\+|另外(?:還有)?|外加|你?漏[了掉]了?"
    r"|(?:there(?:'s| is| was| are| were) also|you (?:missed|forgot))\b) ?(?P<new>.+)"
)


@dataclass(frozen=True, slots=True)
class Fix:
    kind: Literal["change", "remove", "add", "choose", "name"]  # "name" is any other words
    said: str
    target: str = ""
    new: str = ""
    number: int | None = None
    when: When = UNSAID


@dataclass(frozen=True, slots=True)
class Remarks:
    when: When = UNSAID  # as said by itself, and not within a fix
    fixes: tuple[Fix, ...] = ()
    question: str = ""
    has_bad_day: bool = False


def _clauses(sentence: str) -> list[str]:
    """A comma parts two fixes, but not the halves of "it's pork, not chicken"."""
    clauses: list[str] = []
    for clause in filter(None, map(trim, _CLAUSE.split(sentence))):
        if clauses and (
            _DENIES.search(clause) or (_ONLY_DENIES.search(clauses[-1]) and "," not in clauses[-1])
        ):
            clauses[-1] += f", {clause}"
        else:
            clauses.append(clause)
    return clauses


def _numbered(clause: str) -> tuple[int | None, str]:
    for form in _NUMBERED:
        if parts := form.whole(clause):
            digits = fold(parts["number"])  # or it could be ②
            number = int(digits) if digits.isdigit() else "一二三四五六七八九".index(digits) + 1
            # Trimming takes a colon away.
            after = parts["after"] if ":" not in clause.replace("：", ":") else f"= {parts['after']}"
            return number, trim(f"{parts['before']} the {_THE_DISH} {after}")
    return None, clause


def _in_the_past(clause: str) -> str:
    """As the diary's corrections are worded: they are about a meal that is over."""
    parts = _PRESENT.whole(clause.replace("isn't", "is not"))
    if parts is None:
        return _POINTER.without(clause)
    new = parts["new"].replace(", it's ", ", ").replace(", it is ", ", ")
    subject = "it" if parts["target"].lower() in ("this", "these", "those") else parts["target"]
    return f"{subject} was {new}"


def _read_fix(clause: str, today: date) -> Fix:
    if parts := _MISSED.whole(clause):
        return Fix("add", clause, new=parts["new"])
    number, words = _numbered(clause)
    words = _in_the_past(words)
    fix = Fix("name", clause, new=cues.FILLER.without(clause))
    edit = read_edit(words, today)
    if edit and edit.kind != "move" and not (edit.kind == "choose" and number):
        fix = Fix(edit.kind, clause, edit.target, edit.new)
    else:
        for kind, form in _FORMS:
            if (parts := form.whole(words)) is not None:
                fix = Fix(kind, clause, POINTING.without(parts.get("target", "")), parts.get("new", ""))
                break
    if number is None or fix.kind == "name":
        return fix
    return replace(fix, number=number, target="", new=_without_the_dish(fix.new))


def _without_the_dish(words: str) -> str:
    return trim(words.removeprefix(f"the {_THE_DISH}").strip().removeprefix("was").removeprefix("是"))


def read_remarks(text: str, today: date) -> Remarks:
    when, fixes, questions, has_bad_day = UNSAID, list[Fix](), [], False
    for sentence in _SENTENCE.all(text):
        clauses = _clauses(sentence)
        asks_from = next((at for at, clause in enumerate(clauses) if is_question(clause)), len(clauses))
        questions += clauses[asks_from:]
        for clause in clauses[:asks_from]:
            try:
                said, rest = read_when(clause, today)
                is_a_time = said and requests.only_when(_AROUND_A_TIME.without(rest), today) is not None
            except NoSuchDay:
                has_bad_day = True
                continue
            if cues.AHEAD.search(clause):
                has_bad_day = True
                continue
            if is_a_time:
                when = when.or_else(said)
            elif len(rest) <= _LONGEST_FIX and len(fixes) < MAX_FIXES and (rest := requests.bare(rest)):
                fixes += [] if requests.is_yes(rest) else [replace(_read_fix(rest, today), when=said)]
    return Remarks(when, tuple(fixes), ", ".join(questions), has_bad_day)
