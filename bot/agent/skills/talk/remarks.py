"""What members mention that nothing here records: a test result, a walk, a missed meal, a bad day."""

from dataclasses import replace

from bot.agent.citations import cite
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.retrieval.language.script import rx

_TEST = (
    r"\b(?:a1c|hba1c|bg|cgm|glucose|(?:blood|my|fasting) sugars?|bp|blood pressure|ldl|hdl|triglycerides"
    r"|uric acid"
    r"|creatinine)\b|血糖|糖化(?:血色素)?|血壓|三酸甘油[酯脂]|尿酸|肌酸?酐"
)
_REMARKS = {
    "reading": rf"(?:{_TEST})[^\d,。?]{{0,14}}\d|^\W*(?:飯[前後]|空腹)(?:.小時)? ?\d\d+\W*$",
    "exercise": r"^\W*(?:i )?(?:just )?(?:walked|ran|jogged|swam|cycled|worked out"
    r"|went (?:for a (?:walk|run|swim)"
    r"|to the gym)|did (?:a )?\d+ ?(?:k|min\w*))\b"
    r"|^我?(?:今天|剛剛?|早上|晚上|下午|飯後|有|去)*(?:走路?|散步|快走|跑步?|慢跑|游泳|騎車|運動"
    r"|重訓)了?.{0,2}"
    r"[\d一二兩三四五半].{0,5}(?:分|小時|公里|步|k)",
    "missed_meal": r"^\W*(?:i )?(?:skipped|missed|didn'?t (?:eat|have)|no) (?:breakfast|lunch"
    r"|dinner)(?: today)?\W*$"
    r"|^我?(?:今天)?我?(?:[早午中晚]餐(?:沒有?|來不及|忘[了記])吃|(?:沒有?|來不及|忘[了記])吃[早午中晚]餐)\W*$",
    "regret": r"\b(?:feel(?:ing)? (?:so |really )?(?:guilty|bad about)|blew (?:it|my diet)"
    r"|went over my calories"
    r"|fell off the wagon|overate"
    r"|pigged out|(?:ate|eaten) (?:way |far |so )?too much(?= today| tonight| again|\W*$))\b"
    r"|罪惡|破戒|吃太[多撐飽]了|又?失控了|好後悔",
    "craving": r"^\W*i(?:'?m| am| keep| always| get)* crav(?:e|ings?)(?: for)? (?:sweets?|sugar|junk|snacks?"
    r"|something|chocolate)\b[a-z ]*\W*$"
    r"|^我?(?:晚上|最近|一直|都|好|很)*(?:嘴饞|想吃(?:甜食|甜的|零食|宵夜))\W*$",
    "weight_change": r"^\W*(?:i(?:'?ve| have|'?m)? )?(?:lost|gained|put on|down|up) (?:about "
    r"|another )?[\d.]+ ?"
    r"(?:lbs?|pounds?|kgs?|kilos?)(?: (?:this|last) \w+| so far| already)?\W*$"
    r"|^我?(?:這\w{1,3}|最近|已經|又)*[瘦胖]了 ?[\d.一二兩三四五半]+ ?(?:公斤|kg)[了耶欸]?\W*$",
    "introduction": r"介紹我?來|叫我來|第一次用|\b(?:sent|referred) me\b|\bnew here\b"
    r"|\b(?:told|asked) me to (?:use|try) (?:this|you)\W*$"
    r"|\bjust (?:started|joined|signed up)(?: with my \w+| here)?\W*$|可以問.{0,4}問題喔",
    "wrong": r"^\W*(?:不對|不是這個|你?(?:搞|弄|答)錯了|答非所問"
    r"|(?:that'?s )?(?:wrong|not what i (?:asked|meant)))[啦喔吧]?\W*$",
    "source": r"^\W*(?:(?:what'?s (?:the|your) )?sources?|which page"
    r"|(?:資料)?(?:來源|出處)(?:是|在)?(?:哪一?[頁裡]?|什麼|呢)?)\W*$",
}
_PRIVATE = ("reading", "missed_meal", "regret", "weight_change", "craving")
_ABOUT_FOOD = r"\b(?:eat\w*|ate|drink|drank|had|diet|foods?|breakfast|lunch|dinner)\b|[吃喝]|飲食|[早午晚]餐"
_PERSONAL = r"\b(?:i|i'?m|i'?ve|my|that'?s|we)\b|我|[了啦喔耶欸]|剛|今天|昨天|好\w+$|很"


def is_a_remark(folded: str) -> bool:
    """Unlike a few words to search for."""
    return bool(rx(_PERSONAL).search(folded))


def _is_all(kind: str, turn: Turn, folded: str) -> bool:
    """Whether the message holds nothing that the diary or the guidelines should have."""
    question = turn.question
    if kind == "reading":
        rest = turn.retriever.read(rx(_TEST).sub(",", folded))
        return not (rest.own_subjects or rx(_ABOUT_FOOD).search(folded))
    if kind == "exercise" and rx(_ABOUT_FOOD).search(folded):
        return False
    if kind == "regret" and rx(r"\b(?:ate|had|drank)\b|[吃喝]了").search(rx(_REMARKS[kind]).sub("", folded)):
        return False
    if kind == "wrong":
        return bool(turn.context.statement)
    return kind == "source" or not (question and question.asks)


def hear_remark(turn: Turn, folded: str) -> Turn | None:
    kind = next((kind for kind, sign in _REMARKS.items() if rx(sign).search(folded)), None)
    if kind is None or not _is_all(kind, turn, folded):
        return None
    if kind == "source":
        statement = turn.retriever.statement(turn.context.statement or "")
        if statement is None:
            return None
        citations = cite([statement], turn.language)
        reply = Reply(
            say(turn.language, "remark.source"), turn.language, citations, private=turn.context.was_private
        )
        return replace(turn, reply=reply)
    lines = [say(turn.language, f"remark.{kind}")]
    if kind == "missed_meal" and "diabetes" in turn.me.groups:
        lines.append(say(turn.language, "remark.missed_with_diabetes"))
    return replace(turn, reply=Reply("\n".join(lines), turn.language, private=kind in _PRIVATE))
