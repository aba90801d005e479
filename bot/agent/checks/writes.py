"""Claims that something was stored, changed or set up."""

from collections.abc import Iterator

from bot.agent.checks.model import Fault, Grounds
from bot.retrieval.language.script import rx

_DONE = (
    r"logged|saved|recorded|updated|deleted|removed|moved|changed|added|entered|corrected|stored|set|tracked"
    r"|put|noted|scheduled|subscribed"
)
_ONLY_OF_RECORDS = r"logged|saved|recorded|deleted|entered|stored"
_DO = r"log|save|record|update|delete|remove|move|add|enter|store|set|remind|note"
_RECORD = (
    r"diary|log\b|journal|profile|record|entry|entries|tracker|reminder|total|日記|紀錄|記錄|個人資料|檔案"
    r"|提醒"
)
_CLAIMS = (
    r"\b(?:i|ive|we|weve)(?: (?:have|just|now|also|already|successfully|gone ahead and"
    rf"|went ahead and))* (?:{_DONE})\b"
    rf"|\b(?:ill|i will|let me|im going to|i am going to)(?: (?:now|also|go ahead and))* (?:{_DO})\b"
    rf"|\bi(?:m| am) (?:now )?(?:logging|saving|recording|updating|adding|deleting)"
    rf"|\b(?:(?:has|have|s) been|is|are|was|were|its|thats)(?: (?:now|all|successfully))* (?:{_DONE})\b"
    rf"|(?:^\W*|\b(?:done|ok|okay|got it|sure)\W+)(?:{_DONE})\b"
    r"|\b(?:is|are|its|thats) (?:now (?:in|on) your|(?:in|on) your (?:diary|log|profile) now)"
    r"|(?:已經?|我會|我來)(?:[幫為替][你妳您])?(?:[把將][^,。]{1,20}?)?(?:成功)?"
    r"(?:記錄|紀錄|記下|記入|記到|記在|登記|登錄|儲存|存入|存到|存進|更新|刪除|刪掉|移除|移到|修改|改成|改為"
    r"|加入|加到"
    r"|加進|新增|寫入|設定|提醒)(?!的)"
    r"|[幫為替][你妳您][^,。]{0,20}?(?:記|存|刪|改|更新|加|設定)[^,。]{0,8}了|(?:記|記錄|存|更新|設定)(?:好"
    r"|下來|完成|成功)了?(?![吃喝])(?=\W|$)"
)
_PLAINLY = (
    rf"\b(?:{_ONLY_OF_RECORDS}|log|logging|remind)\b|記|登|儲存|刪|提醒|[幫為替][你妳您]|^\W*(?:moved"
    r"|updated|added|removed)\W*$|moved .*to (?:breakfast|lunch|dinner)"
)
_OF_PROFILE = r"profile|allerg|weight|height|個人資料|檔案|過敏|體重|身高"
_PROPOSES = r"propos|approv|confirm|提議|提案|確認|同意"
_UNDONE = r"\b(?:not|nothing|nt|if|once|when|until|what|whatever)\b[^,.]*$|[沒未]有?$|如果|若"
_NEVER_WRITTEN = r"remind|subscri|schedul|提醒|訂閱"
_OF_STORAGE = (
    r"(?:stored|saved) (?:in|as) (?:the |your )?(?:body|liver|fat|fridge|muscle|bone)|guideline|advice|指引"
    r"|建議已"
)


def false_writes(text: str, grounds: Grounds) -> Iterator[tuple[Fault, str]]:
    """`text` is folded and in lower case."""
    claim = rx(_CLAIMS).search(text)
    if (
        not claim
        or rx(_UNDONE).search(text[: claim.start()])
        or text.rstrip().endswith("?")
        or rx(_OF_STORAGE).search(text)
    ):
        return
    is_mine = rx(r"\W*(?:i|ive|we|weve)\b|我").match(claim[0])
    is_of_profile = rx(_OF_PROFILE).search(text) and not rx("diary|日記").search(text)
    if not (rx(_PLAINLY).search(text) or rx(_RECORD).search(text) or (is_mine and is_of_profile)):
        return
    if rx(_NEVER_WRITTEN).search(text):
        is_true = False
    elif is_of_profile:
        is_true = "proposal" in grounds.writes and bool(rx(_PROPOSES).search(text))
    else:
        is_true = "diary" in grounds.writes
    if not is_true:
        yield Fault.WRITE, "tells of a change that was not stored"
