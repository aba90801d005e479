"""English phrases that are more than one food, such as lists typed with no commas."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from bot.nutrition.meals.entries import Entries
from bot.nutrition.meals.mentions import Mention
from bot.nutrition.meals.phrases import Phrase
from bot.nutrition.meals.pieces import Kind, Piece

_MOST_WORDS_TO_A_NAME = 4


def split_at_plural(phrase: Phrase, entries: Entries) -> Iterator[Phrase]:
    """A counted plural describes nothing, so "2 eggs toast" is two foods."""
    pieces = phrase.pieces
    number = phrase.amount.count if phrase.amount and not phrase.amount.unit else None
    is_counted = (number or 0) > 1 and not phrase.is_amount_after and len(pieces) > 1 and pieces[0].is_plural
    if not (is_counted and pieces[0].text in entries.everyday and _name_at(pieces[1:], entries)):
        yield phrase
        return
    end = pieces[0].end
    yield replace(phrase, pieces=pieces[:1], hints=[hint for hint in phrase.hints if hint.start < end])
    yield Phrase(Kind.STOP, pieces[1:], [hint for hint in phrase.hints if hint.start >= end])


def as_list(phrase: Phrase, entries: Entries, proper: Set[str]) -> list[Mention]:
    """Words that are no one food, as everyday names in a row. Whatever follows the last is unknown.

    One name before an unknown word is part of that food's name, and capitals mark a product.
    """
    rest = phrase.in_order
    found: list[Mention] = []
    while rest:
        if size := _name_at(rest, entries):
            food = entries.everyday[_joined(rest[:size])]
            found.append(Mention(food, rest[0].start, rest[size - 1].end))
        elif rest[0] not in phrase.hints:
            break
        rest = rest[size or 1 :]
    if len(found) < 2 or any(piece.text in proper for piece in phrase.pieces):
        return []
    found += [Mention(None, rest[0].start, rest[-1].end)] if rest else []
    at = -1 if phrase.is_amount_after else 0
    found[at] = replace(found[at], amount=phrase.amount)
    return found


def as_dish(phrase: Phrase, entries: Entries) -> list[Mention]:
    """A recipe after words that no entry explains, such as the latte in "pumpkin spice latte"."""
    pieces = phrase.pieces
    for at in range(1, len(pieces)):
        food = entries.everyday.get(_joined(pieces[at:]))
        if food and food.ingredients and all(piece.text in entries for piece in pieces):
            sizes = frozenset(hint.text for hint in phrase.hints)
            dish = Mention(food, pieces[at].start, pieces[-1].end, phrase.amount, sizes)
            return [Mention(None, pieces[0].start, pieces[at - 1].end), dish]
    return []


def is_a_name(phrase: Phrase, entries: Entries) -> bool:
    return _joined(phrase.in_order) in entries.everyday


def _joined(pieces: Sequence[Piece]) -> str:
    return " ".join(piece.text for piece in pieces)


def _name_at(pieces: Sequence[Piece], entries: Entries) -> int:
    """How many words the longest everyday name at the start has."""
    sizes = range(min(len(pieces), _MOST_WORDS_TO_A_NAME), 0, -1)
    return next((size for size in sizes if _joined(pieces[:size]) in entries.everyday), 0)
