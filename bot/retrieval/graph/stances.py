"""What a sentence says to have, to limit and to avoid."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.retrieval.graph.forms import SUPPLEMENTS, as_supplement
from bot.retrieval.graph.grammar import Grammar
from bot.retrieval.graph.model import Node, Stance
from bot.retrieval.graph.names import Marked

_CLAUSE = re.compile(r"[^; ][^;]*")
_MEASURES = frozenset({"energy"})  # nearly always the unit of some other amount


class Span(NamedTuple):
    start: int
    end: int


class Advice(NamedTuple):
    subject: Node
    stance: Stance


def clauses(sentence: Marked) -> list[Span]:
    return [Span(*match.span()) for match in _CLAUSE.finditer(sentence.text)]


def substances(sentence: Marked, span: Span, grammar: Grammar) -> Iterator[tuple[int, Node]]:
    """The foods and nutrients that are spoken of for themselves: not iron in "iron-rich foods"."""
    text, names = sentence.text, sentence.names
    places = sentence.within(*span, "FN")
    pills = [at for at in places if names[at].node.concept == SUPPLEMENTS]
    for at in places:
        node = names[at].node
        if at in pills or grammar.aside_before.search(text[span.start : at]):
            continue
        if text[at] == "N" and any(
            grammar.joins_nutrients.fullmatch(text, at + 1, p) for p in pills if p > at
        ):
            is_one_already = SUPPLEMENTS in node.label.en or "micronutrients" in node.id
            yield at, node if is_one_already else as_supplement(node)
        elif node.concept not in _MEASURES and not grammar.aside_after.match(text, at + 1):
            yield at, node


def _object(text: str, start: int, end: int, grammar: Grammar) -> Span:
    stop = grammar.ends_object.search(text, start, end)
    return Span(start, stop.start() if stop else end)


def _subject(sentence: Marked, start: int, end: int, grammar: Grammar) -> Span:
    text = sentence.text
    start += max((match.end() for match in grammar.starts_subject.finditer(text[start:end])), default=0)
    stop = grammar.ends_subject.search(text, start, end)
    return Span(start, stop.start() if stop else end)


def _goes_on(text: str, verdict: re.Match[str]) -> bool:
    """In "not advised if you have C, take N or ...", what follows lists cases and gives no orders."""
    return text.startswith((" if ", " for those ", " for people "), verdict.end())


def _governed(sentence: Marked, clause: Span, grammar: Grammar) -> Iterator[tuple[Span, Stance]]:
    """Each stretch of a clause that a cue rules over."""
    text = sentence.text
    found = list(grammar.any_cue.finditer(text, *clause))
    for number, match in enumerate(found):
        cue = grammar.cue_of(match)
        if cue.stance is None:
            continue
        if (
            number
            and grammar.cue_of(found[number - 1]).follows_its_subject
            and _goes_on(text, found[number - 1])
        ):
            return
        if (
            cue.stance is Stance.HAVE
            and not cue.follows_its_subject
            and grammar.negates_urging.search(text, clause.start, match.start())
        ):
            continue
        before = found[number - 1].end() if number else clause.start
        after = found[number + 1].start() if number + 1 < len(found) else clause.end
        span = rest = _object(text, match.end(), after, grammar)
        if cue.follows_its_subject or (grammar.may_front_objects and not sentence.within(*span, "FN")):
            span = _subject(sentence, before, match.start(), grammar)
            if number and span.start == before:
                continue  # these words belong to the cue before
        if grammar.caps.search(text[slice(*rest)]):
            yield span, Stance.LIMIT
        elif cue.follows_its_subject and re.match(r" ?no\b", text[span.start :]):
            yield span, Stance.AVOID  # "no added sugar is recommended"
        else:
            yield span, cue.stance


def _swapped(sentence: Marked, clause: Span, grammar: Grammar) -> Iterator[tuple[Span, Stance]]:
    match = grammar.swaps.search(sentence.text, *clause)
    if match and not grammar.denies.search(sentence.text, clause.start, match.start("old")):
        yield Span(*match.span("old")), Stance.LIMIT
        new = match.span("later" if match["new"] is None else "new")
        yield _object(sentence.text, *new, grammar), Stance.HAVE


def _stance_on(sentence: Marked, at: int, span: Span, stance: Stance, grammar: Grammar) -> Stance | None:
    """Advice on "fish low in mercury" or "foods high in salt" is not the same advice on mercury or salt."""
    before = sentence.text[span.start : at]
    is_adjective = sentence.names[at].words in grammar.adjectives
    if stance is Stance.HAVE:
        if grammar.opposed.search(before):
            return Stance.LIMIT if sentence.text[at] == "N" else None
        return None if is_adjective else stance
    if is_adjective or grammar.ingredient.search(before):
        return Stance.LIMIT
    node = sentence.names[at].node
    if stance is Stance.AVOID and node.id == f"food:{node.concept}" and grammar.one_kind.search(before):
        return None
    return None if grammar.origin.search(before) or re.search(r"\blow(?: in)? $|低$", before) else stance


def _advising(sentence: Marked, grammar: Grammar) -> list[Span]:
    return [span for span in clauses(sentence) if not grammar.gives_no_advice.search(sentence.text, *span)]


def warning_in(sentence: Marked, grammar: Grammar) -> Stance | None:
    """The stance of "don't drink at all", which leaves its subject to be understood."""
    stances = (stance for c in _advising(sentence, grammar) for _, stance in _governed(sentence, c, grammar))
    first = next(stances, None)
    return None if first is Stance.HAVE else first


def read_advice(sentence: Marked, grammar: Grammar) -> list[Advice]:
    found: dict[Node, Advice] = {}
    for clause in _advising(sentence, grammar) if sentence.within(0, len(sentence.text), "FN") else ():
        for span, stance in (*_swapped(sentence, clause, grammar), *_governed(sentence, clause, grammar)):
            for at, node in substances(sentence, span, grammar):
                if own := _stance_on(sentence, at, span, stance, grammar):
                    found.setdefault(node, Advice(node, own))
    return list(found.values())
