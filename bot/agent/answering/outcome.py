"""Make the reply: the model's text where it passed, and ours for everything that must be certain."""

from dataclasses import replace
from typing import Literal

from bot.agent.answering.routing import Kind, asks_for_a_change, is_a_decline
from bot.agent.answering.session import Session
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply

Outcome = Literal["kept", "repaired", "replaced", "unanswered"]

_LONGEST_ASIDE = 300  # characters of text that misses the point, and may still stand before our answer
_LONGEST_GREETING = 80  # if it draws on no evidence at all


def _is_whole(session: Session) -> bool:
    """Only a plan is of use without its end."""
    completion = session.completion
    if completion is None or completion.calls or completion.is_abandoned:
        return False
    return not completion.is_cut_off or (session.kind is Kind.PLAN and completion.finish_reason == "length")


def misses_the_point(session: Session) -> bool:
    return bool(session.body) and not session.relay.keeps_the_point


def _is_left_undone(session: Session) -> bool:
    is_asked = session.kind is Kind.OPEN and asks_for_a_change(session.turn.text)
    return is_asked and "diary" not in session.writes


def _may_pass_for_a_receipt(session: Session) -> bool:
    """After a request that changed nothing, even "All set" would mislead. A question back would not."""
    return _is_left_undone(session) and bool(session.receipts or not session.relay.text.endswith(("?", "？")))


def judge(session: Session) -> Outcome:
    relay = session.relay
    if session.completion is None:
        return "unanswered"
    if not (_is_whole(session) and relay.has_passed) or _may_pass_for_a_receipt(session):
        return "replaced"
    if relay.text.endswith("?") and " " not in relay.text and relay.text.isascii():  # "What?"
        return "replaced"
    if misses_the_point(session):
        longest = _LONGEST_ASIDE if any(v.cited for v in relay.verdicts) else _LONGEST_GREETING
        is_an_aside = sum(len(v.text) for v in relay.verdicts) <= longest
        return "repaired" if is_an_aside or session.kind is Kind.PLAN or session.steps else "replaced"
    is_altered = relay.faults or session.completion.is_cut_off or any(v.is_repaired for v in relay.verdicts)
    return "repaired" if is_altered else "kept"


def _worded(session: Session, outcome: Outcome) -> Reply:
    turn, relay, draft = session.turn, session.relay, session.fallback
    is_cut_off = session.completion is not None and session.completion.is_cut_off
    paragraphs = [
        *session.cautions,
        relay.text,
        session.body if outcome == "repaired" and misses_the_point(session) else None,
        say(turn.language, "model.left_out") if relay.faults else None,
        say(turn.language, "model.cut_off") if is_cut_off else None,
        *session.limits,
        turn.closing,
    ]
    own = draft if draft and session.body else Reply("")
    cited = {number for verdict in relay.verdicts if not verdict.fault for number in verdict.cited}
    sources = [(c, e) for c, e in session.sources if c.number in cited or c.number <= len(own.citations)]
    citations, evidence = tuple(c for c, _ in sources), tuple(e for _, e in sources)
    return Reply("\n\n".join(filter(None, paragraphs)), turn.language, citations, evidence, own.buttons)


def finished(session: Session, outcome: Outcome) -> Turn:
    turn, draft = session.turn, session.fallback
    if is_worded := outcome in ("kept", "repaired"):
        draft = _worded(session, outcome)
    elif draft and session.receipts and (session.kind is Kind.OPEN or is_a_decline(draft)):
        draft = None
    elif draft and _is_left_undone(session) and is_a_decline(draft):
        draft = Reply(say(turn.language, "model.not_changed"), turn.language)
    parts = [*filter(None, [draft]), *session.receipts, *turn.addenda]
    warnings = turn.warnings
    if not parts:
        *before, last = warnings
        warnings, parts = tuple(before), [last]
    is_private = parts[0].private or (session.is_private and (is_worded or bool(session.uses)))
    reply = replace(parts[0], private=is_private, tools=(*parts[0].tools, *session.uses))
    context = turn.context.model_copy(update={"was_private": turn.context.was_private or is_private})
    wording = session.completion.text if session.completion else None
    return replace(
        turn, reply=reply, warnings=warnings, addenda=tuple(parts[1:]), context=context, wording=wording
    )
