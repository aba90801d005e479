"""Judge a finished answer."""

from bot.agent.checks.checker import Checker, check
from bot.agent.checks.figures.model import Fact
from bot.agent.checks.figures.units import COUNT
from bot.agent.checks.model import Grounds, sources_of
from bot.messages import Reply


def _headline(facts: list[Fact], number: int) -> list[Fact]:
    own = [fact for fact in facts if fact.number == number and fact.figure.unit != COUNT]
    return [fact for fact in own if not fact.figure.is_age] or own


def keeps_the_point(text: str, grounds: Grounds) -> bool:
    """Whether a true answer is also an answer: it gives a figure from the leading evidence, or cites it.

    Where old and new advice were both supplied, it must do so for each.
    """
    checker = Checker(grounds)
    verdicts = checker.feed(text) + checker.finish()
    used = {fact.number for finding in checker.findings for way in finding.ways for fact in way.facts}
    cited = {number for verdict in verdicts for number in verdict.cited}
    leading = {source.status: source.number for source in reversed(grounds.sources)}
    return all(n in used if _headline(checker.facts, n) else n in cited for n in leading.values())


def accept(wording: str, draft: Reply) -> str | None:
    """The wording as it may be shown, or None if it strays from the draft that it was given."""
    verdicts = check(wording, Grounds(draft.language, sources_of(draft), (draft.text,)))
    if any(verdict.fault for verdict in verdicts):
        return None
    return "".join(verdict.text for verdict in verdicts) or None
