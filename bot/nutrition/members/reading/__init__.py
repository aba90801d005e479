"""Read what a message says of its writer, as changes to their profile."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest

from bot.knowledge.schema import Group
from bot.nutrition.members.changes import Change
from bot.nutrition.members.reading.clauses import Clause, clauses
from bot.nutrition.members.reading.conditions import ConditionReader
from bot.nutrition.members.reading.edits import EditReader
from bot.nutrition.members.reading.hints import HintReader
from bot.nutrition.members.reading.labels import ANY_LABEL, REMOVES
from bot.nutrition.members.reading.lists import ListReader
from bot.nutrition.members.reading.predicates import PredicateReader
from bot.nutrition.members.reading.words import Words
from bot.nutrition.profile import Profile
from bot.nutrition.safety import Safety
from bot.retrieval.language.script import fold, fold_in_place, rx

_LISTED = ("allergies", "avoided", "groups", "other_conditions", "kidney_stage", "on_dialysis")
_IN_OWN_WORDS = ("nickname", "allergies", "avoided", "medicines", "other_conditions")


@dataclass(frozen=True, slots=True)
class Statement:
    changes: tuple[Change, ...] = ()
    rest: str = ""  # the message without the clauses that did no more than state them
    asks: bool = False


class Reader:
    def __init__(self, groups: Mapping[str, Group], words: Words, safety: Callable[[], Safety]) -> None:
        self._parts = words, ConditionReader(groups, words), ListReader(words, safety)
        self._hints = HintReader(words, self._parts[1], safety)

    def read(
        self,
        typed: str,
        profile: Profile,
        today: date,
        *,
        is_command: bool = False,
        unsaid_is_writer: bool = True,
    ) -> Statement:
        """In a command everything is about the writer, and a field's name is enough: "weight 70"."""
        # `shown` and `text` match letter for letter.
        shown = "".join(char for char in unicodedata.normalize("NFKC", typed) if len(fold(char).lower()) == 1)
        text = "".join(fold(char).lower() for char in shown)
        if is_command:  # or the space would end a clause
            text = rx(rf"(?:{ANY_LABEL}|{REMOVES})(?<![a-z :]) (?=\w)").sub(lambda m: m[0][:-1] + ":", text)
        reader = PredicateReader(EditReader(*self._parts, profile, is_command), today)
        found, spent = list(clauses(text, unsaid_is_writer=unsaid_is_writer)), []
        for clause, following in zip_longest(found, found[1:]):
            if is_command and not (clause.asks or clause.says_i):
                clause = replace(clause, is_mine=True)
            if reader.take(clause, following):
                spent.append(clause)
        stated = reader.changes
        if not is_command and (unsaid_is_writer or any(clause.says_i for clause in found)):
            hinted = list(self._hints.read(text, found, is_theirs=bool(stated)))
            if more := self._beyond(stated, [change for _, changes in hinted for change in changes]):
                allergies = {change.words or change.value for change in more if change.field == "allergies"}
                stated = [c for c in stated if not (c.field == "avoided" and c.value in allergies)] + more
                spent += [clause for clause, _ in hinted]
        rest = list(shown)
        for clause in spent:
            start = max(0, len(text[: clause.start].rstrip()) - len(clause.joint))
            rest[start : clause.end] = [""] * (clause.end - start)
        if any(c.field == "born" and not c.words for c in stated):  # 18 and in high school is 18
            stated = [c for c in stated if not (c.field == "born" and c.words)]
        changes = {c.key: c for c in (_as_typed(change, text, shown) for change in stated)}
        left = rx(r"^(?:[\s,.;!。、]|and\b|but\b|so\b)+").sub("", "".join(rest)).strip()
        return Statement(tuple(changes.values()), left, any(clause.asks for clause in found))

    def suspected(self, typed: str) -> list[Change]:
        """Allergies and conditions that a remark points to without stating them."""
        text = fold_in_place(typed)
        return [_as_typed(change, text, typed) for change in self._hints.suspected(text)]

    @staticmethod
    def _beyond(stated: list[Change], hinted: list[Change]) -> list[Change]:
        """A plain statement settles its field, so hints add only to the others."""
        settled = {change.field for change in stated}
        return [change for change in hinted if change.field not in settled]

    def entry(self, typed: str, field: str, today: date) -> list[Change]:
        """What one entry in a form's list adds. If it names nothing known, it goes in `field` as typed."""
        _, conditions, lists = self._parts
        text = fold(unicodedata.normalize("NFKC", typed)).lower().strip()
        if rx("none|nothing|n/a|無|沒有").fullmatch(text):
            return []
        allergies = [Change(field="allergies", value=name) for name, _ in lists.allergens(text)]
        named = conditions.read(Clause(0, 0, text, says_i=True), is_listed=True)
        said = self.read(typed, Profile(), today, is_command=True).changes
        readings = (allergies, named, said) if field == "avoided" else (named, said, allergies)
        for reading in readings:
            if found := [c for c in reading if c.field in _LISTED and not c.takes_away]:
                return found
        name = re.sub(r"(?i)^(?:no |avoid |不吃|不喝|忌)(?=.)", "", typed) if field == "avoided" else typed
        return [Change(field=field, value=name)]


def _as_typed(change: Change, text: str, shown: str) -> Change:
    """Matching is done in lower case and Simplified characters, which is not what the member wrote."""
    name, words = ("words", change.words) if change.words else ("value", str(change.value))
    if change.field not in _IN_OWN_WORDS or change.value is None or (at := text.find(words)) < 0:
        return change
    return change.model_copy(update={name: shown[at : at + len(words)]})
