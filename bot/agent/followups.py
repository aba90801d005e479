"""How a message leans on the question before it."""

import re
from dataclasses import replace

from bot.retrieval.language.intent import Intent
from bot.retrieval.language.question import Question
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold

CARRIED_OVER = 0.7  # how much the earlier question's words count beside the new ones

_CONTINUES = re.compile(
    r"^\W*(?:(?:ok(?:ay)?|thanks|so|but)\W+)*(?:and|also|what about|how about|what if|same for|then)\b"
    r"|^\W*(?:那|还有|另外|如果|换成)|呢\W*$"
)
_REFERS_BACK = re.compile(
    r"\b(?:it|that|they|them|those|these)\b|(?:^|\b(?:is|are|s|about|of|to) )its\b"
    r"|\bthis\b(?! (?:week|month|morning|evening|afternoon))"
    r"|这(?!一?个?(?:[周餐月]|礼拜|星期|几天))|那|它"
)
_ASKS_WHAT_TO_EAT = re.compile(
    r"\b(?:what|which)\b(?! about| if).*\b(?:eat|avoid|drink|feed|foods?)\b|\bdiet\b"
    r"|怎么[吃办喂]|[吃喝补意免缺充](?:什么|哪些|啥)|饮食|禁忌|忌口"
)
_STATES = re.compile(r"\d|\b(?:on|have|has|got|with|diagnosed)\b|[中了在有]|第.期")
_GIVES_A_SIZE = re.compile(
    r"^\W*(?:(?:i|he|she)(?: weighs?| am| is|'?m|'?s)|[我他她]?(?:的?体重|身高)?是?)"
    r"(?:[ ,]*(?:about |and |大约|体重|身高)?\d+(?:\.\d+)? ?"
    r"(?:kgs?|kilos?|lbs?|pounds|cm|公斤|公分)){1,2}\W*$"
)
_OF_A_CASE = re.compile(
    r"\b(?:can|could|should|ok|okay|safe|avoid|restrict\w*|eat|drink)\b|可以|能|适合|[要需该][不要]*限|避|禁|抓"
)
_OF_THE_RULE = re.compile(
    r"\b(?:rda|dris?|recommend\w*|guidelines?|upper limit|(?:per|a) day|daily|in general)\b"
    r"|建议|上限|参考|指[引南]|一般|[一每][天日]"
)
_A_DOCUMENT = re.compile(r"\b(?:guidelines|dga|edition)\b|指[引南标]")


def asks_for_the_rule(text: str, question: Question) -> bool:
    """What the guidelines say, and not what someone may do."""
    folded = fold(text).lower()
    if question.authorities or question.timing.intent is not Intent.CURRENT:
        return True
    return bool(_OF_THE_RULE.search(folded)) and not _OF_A_CASE.search(folded)


def continues(text: str) -> bool:
    return bool(_CONTINUES.search(fold(text).lower()))


def asks_what_to_eat(text: str) -> bool:
    return bool(_ASKS_WHAT_TO_EAT.search(fold(text).lower()))


def is_a_fact(text: str, question: Question) -> bool:
    """Whether a message only tells us about someone. A condition's name alone is a topic instead."""
    folded, about = fold(text).lower(), question.about
    if _GIVES_A_SIZE.search(folded):
        return True
    if (about.allergies or about.outgrown) and about.role in (Role.RELATIVE, Role.PRONOUN):
        return not question.asks
    if not question.is_only_a_description or _CONTINUES.search(folded) or folded.startswith("for "):
        return False
    is_someone = about.referent is not None and about.referent.is_particular
    return bool(is_someone or about.denied or _STATES.search(folded))


def is_follow_up(text: str, question: Question) -> bool:
    """Whether a message has no subject of its own, and nothing else to be about but the last one."""
    folded = fold(text).lower()
    if question.own_subjects or (question.person and _ASKS_WHAT_TO_EAT.search(folded)):
        return False
    if _CONTINUES.search(folded):
        return True
    if question.authorities and question.timing.intent is Intent.HISTORY and _A_DOCUMENT.search(folded):
        return bool(_REFERS_BACK.search(folded))
    # A remark of some length has an "it" or a "that" of its own.
    if _REFERS_BACK.search(folded) and (question.asks or question.aspects or len(question.words) < 2):
        return True
    signals = (
        question.person
        or (question.about.referent and not question.words)
        or question.authorities
        or question.aspects
        or question.timing.intent is not Intent.CURRENT
    )
    return bool(signals) and question.says_little_else


def merge(earlier: Question, follow_up: Question) -> Question:
    """The earlier question, asked again with what the follow-up adds."""
    is_for_another = bool(follow_up.person or follow_up.about.referent)
    carried = {
        term: weight if term.startswith("#") and term[1:] in earlier.topics else weight * CARRIED_OVER
        for term, weight in earlier.weights.items()
        if not (is_for_another and term in earlier.person_terms)
    }
    return replace(
        follow_up,
        weights=carried | dict(follow_up.weights),
        subjects={**earlier.subjects, **follow_up.subjects},
        topics={**earlier.topics, **follow_up.topics},
        own_subjects=earlier.own_subjects,
        words=earlier.words + follow_up.words,
        wants_amount=follow_up.wants_amount or (earlier.wants_amount and not follow_up.aspects),
        authorities=follow_up.authorities or earlier.authorities,
    )


def asked_again(earlier: Question) -> Question:
    """The earlier question without the words for whom it was about."""
    weights = {term: weight for term, weight in earlier.weights.items() if term not in earlier.person_terms}
    return replace(earlier, weights=weights)
