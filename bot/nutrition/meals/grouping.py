"""Give each amount to its food, and take out the foods that were not eaten."""

from collections.abc import Sequence
from itertools import pairwise

from bot.nutrition.meals.amounts import CHINESE_MEASURES, Amount
from bot.nutrition.meals.links import OPENING, stretches, stronger
from bot.nutrition.meals.phrases import Phrase, runs, with_measures
from bot.nutrition.meals.pieces import Kind, Piece

_LEAST_SIZE = 50


def phrases_of(pieces: Sequence[Piece]) -> list[Phrase]:
    found: list[Phrase] = []
    for link, stretch in stretches(pieces):
        found += _share_amounts(link, list(runs(with_measures(stretch))))
    found = _without_denied(_without_bare(found))
    for later, earlier in pairwise(reversed(found)):
        if later.is_for_each and not earlier.amount and later.link is not Kind.EATING:
            earlier.amount, earlier.is_counted, earlier.is_for_each = later.amount, True, True
    return found


def _share_amounts(link: Kind, found_runs: list[tuple[Phrase, bool]]) -> list[Phrase]:
    """Give each amount to the name before it or the name after it."""
    found: list[Phrase] = []
    waiting: Phrase | None = None
    for i, (run, touches) in enumerate(found_runs):
        if run.pieces:
            if waiting:
                run.add(waiting.amount, is_counted=waiting.is_counted)
                run.hints += waiting.hints
            found.append(run)
            waiting = None
        elif found and not waiting and _looks_back(found[-1], run, touches, found_runs[i + 1 :]):
            _follow(found[-1], run)
        elif waiting:
            _follow(waiting, run)
        else:
            waiting = run
    if len(found) > 1 and found[-1].describes and not found[-2].is_english:  # 水餃10顆，韭菜的
        filling = found.pop()
        found[-1].pieces[:0] = filling.pieces
        _follow(found[-1], filling)
    found += [waiting] if waiting else []
    found[0].link = link
    return found


def _looks_back(before: Phrase, run: Phrase, touches: bool, rest: list[tuple[Phrase, bool]]) -> bool:
    if not any(later.pieces for later, _ in rest):
        return True
    if before.is_counted or run.says_of or not run.is_counted:
        return False
    following, is_touched = rest[0]
    if following.pieces and touches != is_touched:
        return touches
    if not following.pieces or not rest[-1][0].pieces:
        return True  # a list whose amounts follow their foods
    if run.amount and run.amount.is_exact:
        return True
    return _fit(before, run) > _fit(following, run)


def _fit(phrase: Phrase, run: Phrase) -> int:
    food, unit = phrase.pieces[-1].food, run.amount and run.amount.unit
    if not food:
        return 0 if phrase.is_english else -1
    return unit in CHINESE_MEASURES.values() and any(portion.label == unit for portion in food.portions)


def _as_size(later: Amount | None, earlier: Amount | None) -> Amount | None:
    """In 一杯700的珍奶 the second number is what the cup holds."""
    if (
        later
        and earlier
        and earlier.unit
        and later == Amount(later.count)
        and (later.count or 0) >= _LEAST_SIZE
    ):
        return Amount(grams=later.count)
    return later


def _follow(phrase: Phrase, bare: Phrase) -> None:
    phrase.hints += bare.hints
    if bare.is_counted:
        phrase.add(_as_size(bare.amount, phrase.amount), is_counted=True)
        phrase.is_amount_after, phrase.is_for_each = True, bare.is_for_each


def _without_bare(phrases: list[Phrase]) -> list[Phrase]:
    """An amount or a hint that stands alone belongs to a neighbour: "rice, 2 cups", "a small, lean steak"."""
    found: list[Phrase] = []
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        if phrase.pieces or phrase.link in (Kind.INSTEAD, Kind.REPLACED):
            found.append(phrase)
        elif following and phrase.amount and _is_and_a_half(following):  # a cup and a half of rice
            following.link, following.amount = phrase.link, _half_more(phrase.amount)
        elif following and _leads(phrase, following, found):
            _precede(following, phrase)
        else:
            if following and not phrase.amount and phrase.link in OPENING:
                following.link = stronger(phrase.link, following.link)
            if not (found and _joined_back(found[-1], phrase)) and (phrase.hints or phrase.amount):
                found.append(phrase)
    return found


def _leads(bare: Phrase, following: Phrase, found: list[Phrase]) -> bool:
    if following.link not in (Kind.COMMA, Kind.AND) or following.amount:
        return not found and bare.is_counted
    is_opening = bare.link in (*OPENING, Kind.INSIDE)
    return bool(bare.amount or is_opening) and not _may_look_back(bare, found)


def _precede(phrase: Phrase, bare: Phrase) -> None:
    if phrase.link in (Kind.COMMA, Kind.AND):
        phrase.link = bare.link
    phrase.hints = bare.hints + phrase.hints
    if bare.amount:
        amount, phrase.amount = phrase.amount, bare.amount
        phrase.add(amount, is_counted=False)
        phrase.is_counted |= bare.is_counted


def _is_and_a_half(phrase: Phrase) -> bool:
    return phrase.link is Kind.AND and phrase.amount == Amount(0.5)


def _half_more(amount: Amount) -> Amount:
    return amount.times(1 + 0.5 / (amount.count or 1))


def _joined_back(phrase: Phrase, bare: Phrase) -> bool:
    if _is_and_a_half(bare):  # a banana and a half
        phrase.amount = _half_more(phrase.amount or Amount(1))
        return True
    is_about_it = (bare.is_counted or not bare.amount) and bare.link is not Kind.ASIDE
    if is_about_it or (bare.amount and bare.amount.is_exact):
        _follow(phrase, bare)
        return True
    return False


def _may_look_back(phrase: Phrase, found: list[Phrase]) -> bool:
    is_new = phrase.link in (Kind.AND, Kind.WITH) or (phrase.link in OPENING and bool(phrase.hints))
    return bool(found) and not found[-1].amount and phrase.is_counted and not is_new


def _without_denied(phrases: list[Phrase]) -> list[Phrase]:
    found: list[Phrase] = []
    for phrase in phrases:
        if phrase.link is Kind.REPLACED:
            denied = found.pop() if found and found[-1].pieces else None
            named = denied.pieces[-1].food if denied else None
            # In 漢堡跟薯條，薯條沒吃 it was named once already.
            found = [
                other for other in found if not (named and other.pieces and other.pieces[-1].food is named)
            ]
            if found and denied:
                found[-1].left_out += denied.pieces
        if phrase.link is Kind.INSTEAD:
            if found:
                found[-1].left_out += phrase.pieces
        else:
            found.append(phrase)
    return found
