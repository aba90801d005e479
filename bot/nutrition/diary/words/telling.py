"""Tell a report of the member's own meal from a question, plan, wish, denial or someone else's meal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum

from bot.nutrition.diary.words import cues
from bot.nutrition.diary.words.own import STATED, USUAL
from bot.nutrition.diary.words.patterns import Pattern, trim
from bot.nutrition.diary.words.when import NoSuchDay, When, read_when

_LONGEST_LIST = 80  # characters
_MASKS = [chr(code) for code in range(0xE000, 0xE010)]


class Certainty(IntEnum):
    LISTED = 1  # only names: "eggs and toast"
    COUNTED = 2  # only names and amounts
    LIKELY = 3  # "I had ...", or a meal is named
    SURE = 4  # "I ate ..."


@dataclass(frozen=True, slots=True)
class Sitting:
    when: When
    foods: str


@dataclass(frozen=True, slots=True)
class Telling:
    sittings: tuple[Sitting, ...]
    certainty: Certainty
    has_verb: bool = True
    has_topic: bool = False  # a word such as calories or healthy
    is_doubtful: bool = False  # it may not have been eaten yet, or may be told for another reason

    @property
    def parts(self) -> int:
        """How many things it lists."""
        return sum(len(cues.LISTED.split(sitting.foods)) for sitting in self.sittings)

    @property
    def is_told(self) -> bool:
        """The member said that they ate it."""
        return self.certainty is Certainty.SURE or (self.certainty is Certainty.LIKELY and self.has_verb)


def is_question(text: str) -> bool:
    return bool(cues.QUESTION.search(text))


def is_not_eaten(text: str) -> bool:
    words = cues.ORDER.without(text)
    lead = words[: verb.end()] if (verb := cues.OWN_VERB.search(words)) else words
    is_unreal = any(kind.search(lead) for kind in (cues.SOMEONE_ELSE, cues.PLAN_OR_WISH))
    return is_unreal or any(kind.search(words) for kind in (cues.DENIAL, cues.HABIT_OR_PURCHASE))


def has_topic(text: str) -> bool:
    return bool(cues.TOPIC.search(text))


def _certainty(when: When, rest: str) -> Certainty:
    if cues.ATE.search(rest):
        return Certainty.SURE
    if cues.HAD.search(rest):
        is_clear = when or not cues.CHINESE.search(rest) or cues.COUNTED.search(rest)
        return Certainty.LIKELY if is_clear else Certainty.LISTED
    if when.slot:
        return Certainty.LIKELY
    return Certainty.COUNTED if cues.COUNTED.search(rest) else Certainty.LISTED


def _clauses(text: str, today: date) -> list[tuple[When, str, bool]]:
    """Each clause's time and other words, and whether it is about something that the member ate."""
    clauses, is_theirs, was_denied, was_hearsay = [], True, False, False
    for part in cues.NEXT_MEAL.split(cues.COMPANY.without(text)):
        for clause in filter(None, map(trim, cues.CLAUSE.split(part))):
            when, rest = read_when(clause, today)
            if is_not_eaten(rest) or cues.NO_MEAL.search(rest):
                was_denied = is_theirs and not any(
                    k.search(rest) for k in (cues.SOMEONE_ELSE, cues.PLAN_OR_WISH)
                )
                is_theirs, was_hearsay = False, bool(cues.HEARSAY.search(rest))
            elif not is_theirs:  # a list runs on, until the member is named again
                may_resume = was_denied or (was_hearsay and when)
                is_theirs = bool(cues.RETURN.search(rest) or (may_resume and cues.PAST.search(rest)))
            clauses.append((when, rest, is_theirs))
    return clauses


def _sittings(clauses: list[tuple[When, str]]) -> tuple[Sitting, ...]:
    sittings = [Sitting(When(), "")]
    for when, rest in clauses:
        last, foods = sittings[-1], cues.FILLER.without(rest)
        is_another = (when.slot and last.when.slot not in (None, when.slot)) or (
            when.day and last.when.day not in (None, when.day)
        )
        if is_another:
            sittings.append(Sitting(When(when.day or last.when.day, when.slot), foods))
        else:
            sittings[-1] = Sitting(last.when.or_else(when), ", ".join(filter(None, [last.foods, foods])))
    return tuple(sitting for sitting in sittings if sitting.foods)


def read_command(text: str, today: date) -> Telling:
    """What follows /log is a meal, whatever it looks like. Raises NoSuchDay."""
    if cues.AHEAD.search(text):
        raise NoSuchDay
    text, names = _masked(_with_less_rice(text), [STATED, cues.LEFT])
    clauses = [(when, rest) for when, rest, _ in _clauses(text, today)]
    return _unmasked(Telling(_sittings(clauses), Certainty.SURE), names)


def read_telling(text: str, today: date, own: Sequence[Pattern] = ()) -> Telling | None:
    """None unless `text` could be the member's account of their own meal. Raises NoSuchDay.

    `own` finds the names that they gave their own foods, in which no word means anything else.
    """
    if is_question(text):
        return None
    names_own = any(pattern.search(text) for pattern in (*own, STATED, USUAL))
    text, names = _masked(_with_less_rice(text), [*own, STATED, cues.LEFT])
    telling = _read_telling(text, today, names_own=names_own)
    return telling and _unmasked(telling, names)


def _with_less_rice(text: str) -> str:
    for words in cues.RICE_LEFT.all(text):
        text = text.replace(words, "飯少")
    return text


def _masked(text: str, patterns: Sequence[Pattern]) -> tuple[str, list[str]]:
    names = [name for pattern in patterns for name in pattern.all(text)][: len(_MASKS)]
    names.sort(key=len, reverse=True)
    for name, mask in zip(names, _MASKS, strict=False):
        text = text.replace(name, mask)
    return text, names


def _unmasked(telling: Telling, names: Sequence[str]) -> Telling:
    table = str.maketrans(dict(zip(_MASKS, names, strict=False)))
    return replace(
        telling, sittings=tuple(Sitting(s.when, s.foods.translate(table)) for s in telling.sittings)
    )


def _read_telling(text: str, today: date, *, names_own: bool) -> Telling | None:
    clauses = _clauses(text, today)
    theirs = [(when, rest) for when, rest, is_theirs in clauses if is_theirs]
    if not (sittings := _sittings(theirs)):
        return None
    has_verb = any(cues.ATE.search(rest) or cues.HAD.search(rest) for _, rest in theirs)
    is_topical = any(has_topic(sitting.foods) for sitting in sittings)
    certainty = max(_certainty(when, rest) for when, rest in theirs)
    if certainty < Certainty.LIKELY and len(theirs) < len(clauses):
        return None
    telling = Telling(
        sittings, max(certainty, Certainty.COUNTED) if names_own else certainty, has_verb, is_topical
    )
    if is_topical and not (has_verb and telling.certainty >= Certainty.LIKELY):
        return None
    if (
        telling.certainty < Certainty.LIKELY
        and not has_verb
        and cues.KINDS_OF_FOOD.search(cues.WITH.split(text)[0])
    ):
        return None
    is_a_list = (cues.LISTED.search(text) or cues.IN_A_ROW.search(text)) and len(text) <= _LONGEST_LIST
    if telling.certainty is Certainty.LISTED and not (has_verb or is_a_list):
        return None
    is_doubtful = bool(
        cues.UNFINISHED.search(text)
        or (cues.FACT.search(text) and not has_verb)
        or (cues.HEARSAY.search(cues.CLAUSE.split(text)[0]) and "我" not in cues.CLAUSE.split(text)[-1])
        or cues.SYMPTOM.search(text)
        or cues.VAGUE.search(text)
        or (cues.PERHAPS_LATER.search(text) and not cues.PAST.search(text))
    )
    return replace(telling, is_doubtful=is_doubtful)
