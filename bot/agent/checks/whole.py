"""Judge a finished answer."""

from bot.agent.checks.checker import check
from bot.agent.checks.model import Grounds, sources_of
from bot.messages import Reply


def accept(wording: str, draft: Reply) -> str | None:
    """The wording as it may be shown, or None if it strays from the draft that it was given."""
    verdicts = check(wording, Grounds(draft.language, sources_of(draft), (draft.text,)))
    if any(verdict.fault for verdict in verdicts):
        return None
    return "".join(verdict.text for verdict in verdicts) or None
