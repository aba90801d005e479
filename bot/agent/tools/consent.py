"""What a member's own message allows a model to write or fetch. Nothing that it read can add to this."""

import re

from bot.agent.plans import REQUEST
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.words import cues
from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.diary.words.telling import is_not_eaten, is_question
from bot.retrieval.language.numerals import to_digits
from bot.retrieval.language.script import fold

_LOG = Pattern(
    rf"{REQUEST}(?:(?:log|record|jot|note down|write down)\b"
    r"|(?:note|write|put|pop) (?:it|that|this) (?:down|in)"
    r"|(?:add|put|pop|stick|enter|save|get)\b[^.?!]{0,80}\b(?:diary|log|journal|logged)\b)"
    r"|(?:幫我|請(?!問)|麻煩|替我)[^。?]{0,30}(?:[登紀]記|紀錄|記(?![得憶])|加[到進入][^。?]{0,4}日[記誌])"
    r"|記(?:一下|下來|起來|上去)"
)
_EDITS = {
    "move": Pattern(
        rf"{REQUEST}(?:move|shift|switch|file|change)\b|\bbelongs? (?:to|under|in)\b|[移搬挪改][到去至]"
    ),
    "remove": Pattern(
        rf"{REQUEST}(?:remove|delete|erase|drop|scrap|get rid of|take|cross)\b|刪|移除|拿掉|去掉"
    ),
    "correct": Pattern(rf"{REQUEST}(?:change|correct|fix|update|amend|adjust)\b|改[成為]|更正|修[正改]"),
}
_OF_THE_DIARY = Pattern(
    r"\b(?:diary|log|logged|entry|journal|(?:my|today'?s|yesterday'?s|to|under) (?:breakfast|lunch|dinner))\b"
    r"|日[記誌]|[紀記]錄|[那這一]筆|剛[剛才]|[到去至][早午晚]餐"
)
_DECLINES = Pattern(
    r"\b(?:don'?t|do not|never|no need to) (?:\w+ )?(?:log|record|add|save)|(?:不[要用必]|別|先不).{0,6}記"
)
_POINTS_BACK = Pattern(r"\b(?:it|that|this|those|them|suggest\w*|plan)\b|[這那它]|剛[剛才]|建議|推薦")
_OF_THEMSELVES = Pattern(r"\b(?:i'm|im|i am|i've|i (?!(?:eat|need|get|should|can)\b)\w+|my|me)\b|我")
_OF_THE_PROFILE = Pattern(r"\bmy profile\b|個人(?:資料|檔案)|我的資料")
_SMALL_WORDS = frozenset(("a", "an", "the", "of", "and", "with", "my", "in", "to", "for", "的", "了", "我"))


def asks_to_log(text: str) -> bool:
    return bool(_LOG.search(text)) and not _DECLINES.search(text)


def tells_of_eating(text: str) -> bool:
    """Enough to offer an entry, and not to write one."""
    clauses = (
        clause for clause in cues.CLAUSE.split(text) if not (is_question(clause) or is_not_eaten(clause))
    )
    return not _DECLINES.search(text) and any(cues.ATE.search(c) or cues.HAD.search(c) for c in clauses)


def edits_asked_for(text: str) -> set[str]:
    return {kind for kind, cue in _EDITS.items() if cue.search(text)} if _OF_THE_DIARY.search(text) else set()


def tells_of_themselves(text: str) -> bool:
    return any(
        _OF_THEMSELVES.search(clause) and not is_question(clause) for clause in cues.CLAUSE.split(text)
    )


def speaks_of_the_profile(text: str) -> bool:
    return bool(_OF_THE_PROFILE.search(text))


def points_back(text: str) -> bool:
    return bool(_POINTS_BACK.search(text))


def numbers_in(text: str) -> set[float]:
    digits = re.sub(r"(?<=\d),(?=\d{3})", "", to_digits(fold(text).lower()))
    return {float(number) for number in re.findall(r"\d+(?:\.\d+)?", digits)}


def _words(text: str) -> set[str]:
    return set(terms(text)) - _SMALL_WORDS


def says(text: str, words: str) -> bool:
    """Whether every word and number of `words` is in the text."""
    return _words(words) <= _words(text) and numbers_in(words) <= numbers_in(text)


def touches_on(text: str, words: str) -> bool:
    return bool(_words(words) & _words(text))
