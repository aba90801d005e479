"""What changed from one edition to another, in words."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from bot.i18n import say
from bot.knowledge.schema import Link, Relation
from bot.retrieval.added import AddedDocuments
from bot.retrieval.editions.relations import FoundLink
from bot.retrieval.statements import Statement
from bot.retrieval.timeline import Timeline

NEW = "new"
_PAIRED = 0.4  # the confidence in two passages that only a question brought together
_ORDER = [*Relation, NEW]


@dataclass(frozen=True, slots=True)
class Change:
    older: Statement | None
    newer: Statement | None
    relation: str  # a Relation, or NEW
    reason: str
    confidence: float


def reason_for(link: FoundLink, language: str) -> str:
    return say(language, f"link.{link.basis}", old=link.old_figures, new=link.new_figures)


def _change(older: Statement, newer: Statement | None, link: Link | FoundLink, language: str) -> Change:
    if isinstance(link, Link):
        return Change(older, newer, link.relation.value, link.change[language], 1)
    return Change(older, newer, link.relation.value, reason_for(link, language), link.confidence)


def steps(timeline: Timeline, chain: Sequence[Statement], language: str) -> Iterator[Change]:
    """The change at each step of a line of descent, given newest first."""
    for newer, older in pairwise(chain):
        if link := timeline.link(newer, older):
            yield _change(older, newer, link, language)
        elif not (newer.written and older.written):
            relation = Relation.COMPLEMENTARY if older.is_current else Relation.SUPERSEDED
            yield Change(older, newer, relation.value, say(language, "link.paired"), _PAIRED)


def _next(timeline: Timeline, older: Statement, language: str) -> Iterator[tuple[str, Change]]:
    """Each later document that takes the statement up, and what it makes of it."""
    for later in timeline.lineages.later(older):
        yield from ((later.source.id, change) for change in steps(timeline, [later, older], language))
    for link in timeline.links_from(older):
        newer = None if link.newer is None else timeline.statement(link.newer)
        yield link.newer_document, _change(older, newer, link, language)


def _from(timeline: Timeline, older: Statement, newer: str, via: Set[str], language: str) -> Iterator[Change]:
    """What has become of a statement by the edition `newer`, directly or through those in `via`."""
    taken_up = list(_next(timeline, older, language))
    if direct := [change for name, change in taken_up if name == newer]:
        yield from direct
        return
    for name, first in (pair for pair in taken_up if pair[0] in via):
        if first.newer is None:
            yield first
            continue
        for then in _from(timeline, first.newer, newer, via - {name}, language):
            relation = min(first.relation, then.relation, key=_ORDER.index)
            reason = " ".join(dict.fromkeys([first.reason, then.reason]))
            yield Change(older, then.newer, relation, reason, min(first.confidence, then.confidence))


def _editions_between(added: AddedDocuments, older: str, newer: str) -> set[str]:
    editions, order = added.shelf.editions, added.shelf.order
    return {
        name
        for name, edition in editions.items()
        if edition.authority == editions[newer].authority and order(older) < order(name) < order(newer)
    }


def between(
    timeline: Timeline, added: AddedDocuments, older: str, newer: str, language: str = "en"
) -> list[Change]:
    """The weightiest first. Written recommendations stand for a document that has them."""

    def stated_in(name: str) -> list[Statement]:
        return [s for s in timeline.lineages if s.source.id == name] or list(added.statements(name))

    olders, via = stated_in(older), _editions_between(added, older, newer)
    changes = [change for old in olders for change in _from(timeline, old, newer, via, language)]
    if not changes:
        olders = list(added.statements(older))
        changes = [change for old in olders for change in _from(timeline, old, newer, via, language)]
    if not (changes or added.follows(newer, older)):
        return []
    met = {change.older for change in changes} | {change.newer for change in changes}
    year = added.shelf.editions[newer].identity.year
    changes += [
        Change(old, None, Relation.DEPRECATED.value, say(language, "link.dropped"), 1)
        for old in olders
        if old.written and old not in met and old.replaced_in == year and not timeline.lineages.later(old)
    ]
    changes += [
        Change(None, new, NEW, say(language, "link.new"), 1 if new.written else 0.5)
        for new in stated_in(newer)
        if new not in met and added.is_advice(new) and not timeline.has_editions(new)
    ]
    return sorted(changes, key=lambda change: _ORDER.index(change.relation))
