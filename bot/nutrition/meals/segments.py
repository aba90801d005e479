"""Decide together where each English food's description ends and which entry it is."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from bot.nutrition.meals import weights
from bot.nutrition.meals.entries import Entries
from bot.nutrition.meals.leftovers import flavour_tags, left_over, not_understood
from bot.nutrition.meals.lists import as_dish, as_list, is_a_name, split_at_plural
from bot.nutrition.meals.matching import Choice, choose
from bot.nutrition.meals.mentions import Mention
from bot.nutrition.meals.phrases import Phrase
from bot.nutrition.meals.pieces import Kind
from bot.nutrition.meals.wording import Wording, is_ordinary, is_telling, wording

_MOST_PHRASES_TO_A_FOOD = 6
_JOINS = (Kind.COMMA, Kind.AND, Kind.WITH, Kind.INSIDE, Kind.ASIDE)

Segment = tuple[int, int, Choice | None]


def english_mentions(
    phrases: Sequence[Phrase], entries: Entries, region: str | None, proper: Set[str]
) -> Iterator[Mention]:
    """`proper` holds the words that were written with a capital, which may be brands."""
    phrases = [part for phrase in _inherit_links(phrases) for part in split_at_plural(phrase, entries)]
    said = [wording(phrase, entries) for phrase in phrases]
    segments = _best_segments(phrases, said, entries, region)
    is_lone = not any(choice for _, _, choice in segments)
    are_listed = list(_are_listed(phrases))
    for start, end, choice in segments:
        lead = phrases[start]
        if choice and not (end == start + 1 and _is_made_up(said[start], entries, proper)):
            yield from not_understood(lead, choice, entries, proper)
            yield from left_over(phrases[start:end], said[start:end], choice, entries)
            mention = _mention(phrases[start:end], said[start:end], choice, entries)
            yield replace(mention, is_listed=are_listed[start])
        elif _is_unknown_food(lead, said[start], entries, is_lone):
            whole = Mention(None, lead.pieces[0].start, lead.pieces[-1].end, lead.amount)
            in_part = [] if choice else as_list(lead, entries, proper) or as_dish(lead, entries)
            yield from in_part or [whole]


def _mention(phrases: Sequence[Phrase], said: Sequence[Wording], choice: Choice, entries: Entries) -> Mention:
    lead = phrases[0]
    pieces = [piece for phrase in phrases for piece in (*phrase.pieces, *phrase.hints)]
    return Mention(
        choice.food,
        min(piece.start for piece in pieces),
        max(piece.end for piece in pieces),
        lead.amount,
        frozenset(word for part in said for word in part.gains),
        tuple(piece.text for piece in pieces if piece.kind is Kind.MODIFIER),
        tags=flavour_tags(lead, entries),
        is_amount_after=lead.is_amount_after,
        is_added=lead.link is Kind.WITH,
    )


def _is_made_up(said: Wording, entries: Entries, proper: Set[str]) -> bool:
    """A word that no one knows before a bare kind, as in "zorblax stew", names nothing that is known."""
    known = [word for word in said.needed if word in proper or not _is_strange(word, entries)]
    return len(known) == 1 < len(said.needed)


def _inherit_links(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """In "made with ham and eggs" the eggs are as much inside as the ham."""
    link = Kind.STOP
    for phrase in phrases:
        goes_on = phrase.link in (Kind.AND, Kind.COMMA) and not phrase.amount
        if goes_on and (link is Kind.INSIDE or (link is Kind.WITH and phrase.link is Kind.AND)):
            phrase = replace(phrase, link=link)
        link = phrase.link
        yield phrase


def _are_listed(phrases: Sequence[Phrase]) -> Iterator[bool]:
    """True for each of "with rice, beans and salsa"."""
    is_listed = False
    for phrase in phrases:
        goes_on = phrase.link in (Kind.AND, Kind.COMMA) and not phrase.amount
        is_listed = phrase.link is Kind.WITH or (is_listed and goes_on)
        yield is_listed


def _best_segments(
    phrases: Sequence[Phrase], said: Sequence[Wording], entries: Entries, region: str | None
) -> list[Segment]:
    best: list[tuple[float, list[Segment]]] = [(-math.inf if at else 0, []) for at in range(len(phrases) + 1)]
    for start, lead in enumerate(phrases):
        so_far, segments = best[start]
        is_first = not any(choice for _, _, choice in segments)
        options: dict[int, tuple[float, Choice | None]] = {start + 1: (0, None)}
        if said[start].needed and _may_be_food(lead, is_first=is_first, is_last=start == len(phrases) - 1):
            is_passing = not lead.amount and not is_first
            least = weights.FAIR_IN_PASSING if is_passing else weights.FAIR
            least = least if is_ordinary(said[start].noun) else weights.FAIR_IF_RARE
            for end in _ends(phrases, start, entries):
                choice = choose(phrases[start:end], said[start:end], entries, region)
                if choice and (choice.is_whole or choice.score >= least):
                    options[end] = (choice.score - weights.ITEM - weights.UNCOUNTED * is_passing, choice)
        for end, (score, choice) in options.items():
            if so_far + score > best[end][0]:
                best[end] = (so_far + score, [*segments, (start, end, choice)])
    return best[-1][1]


def _may_be_food(phrase: Phrase, *, is_first: bool, is_last: bool) -> bool:
    """An aside is a food only if it is counted, or if the message has no other."""
    if phrase.is_counted or phrase.link not in (Kind.ASIDE, Kind.INSIDE):
        return True
    return is_first and (is_last or phrase.link is Kind.INSIDE)


def _ends(phrases: Sequence[Phrase], start: int, entries: Entries) -> Iterator[int]:
    yield start + 1
    for at in range(start + 1, min(len(phrases), start + _MOST_PHRASES_TO_A_FOOD)):
        phrase = phrases[at]
        is_another = phrase.is_counted or (phrase.amount and phrase.link is Kind.AND)
        if phrase.link not in _JOINS or (is_another and phrase.pieces):
            return
        if phrase.link is Kind.COMMA and all(is_a_name(each, entries) for each in phrases[at - 1 : at + 1]):
            return  # "rice, milk" is a list, where "milk, whole" is a description
        yield at + 1


def _is_unknown_food(phrase: Phrase, said: Wording, entries: Entries, is_lone: bool) -> bool:
    if not phrase.pieces or (phrase.link in (Kind.ASIDE, Kind.INSIDE) and not phrase.is_counted):
        return False
    if said.noun in entries.nouns or any(_is_strange(word, entries) for word in said.needed):
        return True
    if is_telling(phrase.pieces[-1].text):
        return True
    if is_lone and not phrase.ends_in_talk and any(word in entries.everyday for word in said.needed):
        return True  # tuna melt
    is_eaten = phrase.link is Kind.EATING or (is_lone and bool(phrase.amount))
    return phrase.is_counted or (is_eaten and not phrase.ends_in_talk)


def _is_strange(word: str, entries: Entries) -> bool:
    return word not in entries and not is_ordinary(word)
