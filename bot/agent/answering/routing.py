"""Which turns go to a model. Emergencies, commands, buttons, approvals, refusals and receipts never do."""

from enum import Enum, auto

from bot.agent.plans import asks_for_a_plan
from bot.agent.tools import consent
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.diary.words.patterns import Pattern
from bot.retrieval.language.intent import Intent

_YOUNGEST_MONTHS = 24  # feeding a baby is for the guidelines
_REWORDS = Pattern(
    r"\b(?:simpl\w+|shorter|briefly|rephrase|reword|summari[sz]e|in (?:plain|other) words|say that again)\b"
    r"|簡單(?:一?點|說|講)|白話|[說講]短|再[說講]一[次遍]|換個[說講]法"
)
_REVISES = Pattern(
    r"^\W*(?:(?:please|can you|could you) )?(?:swap|replace|change|make (?:it|that|them))\b"
    r"|\bsomething else\b"
    r"|換[成掉個一別]|改[成吃]"
)
_CHANGES_SOMETHING = (":undo ", ":pick ", "approve:")


class Kind(Enum):
    GROUNDED = auto()  # the guidelines answer it
    PLAN = auto()  # what to eat, in the light of the diary, targets and ideas
    OPEN = auto()  # nothing answers it, or it asks for something to be done


def is_a_receipt(reply: Reply) -> bool:
    """Or a question about one, or a proposal: it is shown whatever else is."""
    return any(sign in button.data for button in reply.buttons for sign in _CHANGES_SOMETHING)


def is_a_decline(reply: Reply) -> bool:
    return reply.text.startswith(say(reply.language, "answer.no_evidence"))


def asks_for_a_change(text: str) -> bool:
    return consent.asks_to_log(text) or bool(consent.edits_asked_for(text))


def asks_for_rewording(turn: Turn) -> bool:
    return turn.context.subject != turn.text and bool(_REWORDS.search(turn.text))


def follows_a_plan(turn: Turn) -> bool:
    """With no subject of its own, as in "swap the last one". What retrieval finds for that is chance."""
    return (
        turn.context.subject != turn.text and turn.command is None and asks_for_a_plan(turn.context.subject)
    )


def revises_a_plan(turn: Turn) -> bool:
    """If one is in hand. "Swap the fish for something vegetarian" is no question about vegetarians."""
    return bool(_REVISES.search(turn.text))


def _is_for_a_baby(turn: Turn) -> bool:
    ages = turn.question.person.ages if turn.question else None
    return bool(ages and ages.high <= _YOUNGEST_MONTHS)


def may_be_planned_for(turn: Turn) -> bool:
    question = turn.question
    if question is None or question.authorities or question.timing.intent is not Intent.CURRENT:
        return False
    return not _is_for_a_baby(turn)


def _gives_way(turn: Turn, reply: Reply) -> bool:
    """A skill's list of ideas or view of the diary is material for a plan. Its refusal is final."""
    is_a_list = "food" in turn.answered_by and "\n• " in reply.text
    return turn.findings is not None or is_a_list or "today" in turn.answered_by or is_a_receipt(reply)


def kind_of(turn: Turn) -> Kind | None:
    reply, findings = turn.reply, turn.findings
    is_a_message = turn.command in (None, "ask", "changes") and turn.message.button is None
    if not (reply and turn.question and is_a_message) or turn.is_alert or turn.action:
        return None
    if "check" in turn.answered_by:  # a verdict on an article
        return None
    if asks_for_a_plan(turn.text) and may_be_planned_for(turn) and _gives_way(turn, reply):
        return Kind.PLAN
    if findings is None or is_a_receipt(reply):
        return None
    if asks_for_a_change(turn.text):
        return Kind.OPEN
    if follows_a_plan(turn) and not _is_for_a_baby(turn):
        return Kind.PLAN
    if is_a_decline(reply) or asks_for_rewording(turn):
        return Kind.OPEN
    return Kind.GROUNDED if findings and reply.evidence else None
