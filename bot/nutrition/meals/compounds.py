"""Read a run of Chinese names and other characters, whose last name says what kind of thing it is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.nutrition.meals import chinese
from bot.nutrition.meals.amounts import Amount
from bot.nutrition.meals.lexicon import Lexicon
from bot.nutrition.meals.mentions import Mention
from bot.nutrition.meals.phrases import Phrase
from bot.nutrition.meals.pieces import Kind, Piece
from bot.nutrition.meals.portions import is_drink
from bot.nutrition.meals.wording import is_telling
from bot.retrieval.language.everyday import is_word

_MAIN_GROUPS = ("group:protein", "group:vegetable")
_LOOK_AHEAD = 4
_LEAST_PICKED = 2


def compound_mentions(phrase: Phrase, names: Lexicon, *, precedes_eating: bool) -> Iterator[Mention]:
    pieces = _trimmed(phrase.pieces, names)
    head = pieces[-1]
    if _starts_a_word(pieces, phrase):
        return
    # One character, such as 肉 or 麵, says too little after words that are not understood.
    is_vague = len(head.text) == 1 and len(pieces) > 1 and _is_strange(pieces[-2])
    if not head.food or is_vague:
        if _is_unknown_food(phrase, pieces, names, precedes_eating):
            meant = names.sounding_like("".join(piece.text for piece in pieces))
            yield Mention(meant, pieces[0].start, head.end, _sized(phrase))
        return
    named = [piece for piece in pieces if piece.food]
    yield from _not_understood(pieces)
    if len(named) > 1 and _is_flavour_of(named[-1], named[-2], phrase):
        named[-2:] = named[-1], named[-2]
    for piece, following in zip(named, [*named[1:], None], strict=True):
        mention = _mention(piece, phrase, named, names)
        if following is None:
            left_out = tuple(piece.text for piece in phrase.left_out if piece.food)
            yield replace(
                mention,
                amount=None if _is_three_cup(phrase, piece) else _sized(phrase),
                left_out=left_out,
                is_amount_after=phrase.is_amount_after,
                is_added=phrase.link is Kind.WITH,
            )
        else:
            yield replace(mention, is_filling=_is_filling(piece, following))


def without_headings(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    for at, phrase in enumerate(phrases):
        listed = phrases[at + 1 : at + 1 + _LOOK_AHEAD]
        is_heading = (
            not phrase.amount
            and [piece.text in chinese.PICKED for piece in phrase.pieces] == [True]
            and sum(map(_is_picked, listed)) >= _LEAST_PICKED
            and listed[0].link in (Kind.STOP, Kind.COMMA)
            and (
                listed[0].amount
                or all(p.start <= phrase.pieces[0].end + len(", ") for p in listed[0].in_order[:1])
            )
        )
        if not is_heading:
            yield phrase


def _is_picked(phrase: Phrase) -> bool:
    """Rice, a drink or fruit comes beside such a meal, and says nothing of what was in it."""
    food = phrase.pieces[-1].food if phrase.pieces else None
    if food and food.ingredients:
        food = max(food.ingredients, key=lambda part: part.share).food
    return food is not None and not food.tags.isdisjoint(_MAIN_GROUPS)


def _not_understood(pieces: Sequence[Piece]) -> Iterator[Mention]:
    """A rare word before a name, as in 鱷魚排骨, may change what the food is."""
    for piece, following in pairwise(pieces):
        is_rare = len(piece.text) > 1 and piece.text.endswith(chinese.LIVING) and is_telling(piece.text)
        if _is_strange(piece) and following.food and is_rare:
            yield Mention(None, piece.start, piece.end)


def _is_flavour_of(piece: Piece, dish: Piece, phrase: Phrase) -> bool:
    """A filling may follow its dish: 車輪餅紅豆口味, 御飯糰鮪魚."""
    assert piece.food
    assert dish.food
    if not _is_filling(piece, dish) or piece.text.endswith(chinese.TAKES_FILLING):
        return False
    is_said = phrase.describes or any(
        hint.text == "口味" and hint.start == piece.end for hint in phrase.hints
    )
    is_inside = any(part.food.name == piece.food.name for part in dish.food.ingredients)
    return is_said or (is_inside and not dish.text.endswith(("饭", "面", "汤", "锅")))


def _starts_a_word(pieces: Sequence[Piece], phrase: Phrase) -> bool:
    """A lone character with strange ones after it, as in 糖化血色素, is the start of some other word."""
    is_lone = len(pieces) == 1 < len(phrase.pieces) and len(pieces[0].text) == 1
    return is_lone and not phrase.amount and phrase.link is not Kind.EATING


def _is_three_cup(phrase: Phrase, piece: Piece) -> bool:
    """三杯 before something that never comes in a cup is a way of cooking it."""
    assert piece.food
    is_cooked = not piece.food.tags.isdisjoint(_MAIN_GROUPS) and not is_drink(piece.food)
    return is_cooked and phrase.amount == Amount(3, "杯") and not phrase.is_amount_after


def _is_strange(piece: Piece) -> bool:
    return piece.kind is Kind.UNKNOWN


def _trimmed(pieces: Sequence[Piece], names: Lexicon) -> Sequence[Piece]:
    """Without talk that follows the last name."""
    while len(pieces) > 1 and _is_strange(pieces[-1]) and pieces[-1].text[-1] not in names.endings:
        if not any(piece.food for piece in pieces):
            break
        pieces = pieces[:-1]
    return pieces


def _is_unknown_food(phrase: Phrase, pieces: Sequence[Piece], names: Lexicon, precedes_eating: bool) -> bool:
    text = "".join(piece.text for piece in pieces)
    if phrase.amount or (phrase.link is Kind.EATING and len(text) > 1):
        return True
    if precedes_eating or len(text) < 2:
        return False
    is_listed = phrase.link in (Kind.AND, Kind.WITH) or not all(
        is_word(p.text) for p in pieces if len(p.text) > 1
    )
    return (
        text[-1] in names.endings
        or (is_listed and not is_word(text))
        or all(len(p.text) == 1 for p in pieces)
    )


def _mention(piece: Piece, phrase: Phrase, named: Sequence[Piece], names: Lexicon) -> Mention:
    """A modifier may make another name with it, wherever it stands: 豆漿無糖 is 無糖豆漿."""
    assert piece.food
    hints = [hint for hint in phrase.hints if _owner(hint, named) is piece]
    food, modifiers = piece.food, [hint.text for hint in hints if hint.text not in chinese.SIZES]
    if food.source != "member":
        for word in modifiers:
            if (other := names.foods.get(word + piece.text)) and other.is_everyday:
                food = other
    spanned = [piece, *hints]
    return Mention(
        food, min(p.start for p in spanned), max(p.end for p in spanned), modifiers=tuple(modifiers)
    )


def _owner(hint: Piece, named: Sequence[Piece]) -> Piece:
    return next((piece for piece in named if piece.start >= hint.end), named[-1])


def _sized(phrase: Phrase) -> Amount | None:
    size = next((chinese.SIZES[hint.text] for hint in phrase.hints if hint.text in chinese.SIZES), None)
    return (phrase.amount or Amount()).joined(Amount(size=size)) if size else phrase.amount


def _is_filling(piece: Piece, dish: Piece) -> bool:
    assert piece.food
    is_dish = bool(piece.food.ingredients) and piece.text.endswith(chinese.TAKES_FILLING)
    is_plain_staple = dish.text in ("饭", "白饭", "面")
    return dish.text.endswith(chinese.TAKES_FILLING) and not is_dish and not is_plain_staple
