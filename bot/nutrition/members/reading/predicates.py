"""Read the clauses of one message, in order."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from bot.nutrition.members.changes import LISTS, Change, against
from bot.nutrition.members.reading import habits, places
from bot.nutrition.members.reading.body import BodyReader
from bot.nutrition.members.reading.clauses import Clause
from bot.nutrition.members.reading.edits import EditReader, setting
from bot.nutrition.members.reading.limits import NAMES_A_LIMIT, limits_in
from bot.nutrition.members.reading.patterns import AM, NOW
from bot.retrieval.language.script import fold, rx

_LIVES = (
    rf"(?:live|{AM}(?:living|based)|{AM}?in(?= )|(?:have )?moved(?: back)?)(?: in| to)? (.+)"
    rf"|{NOW}(?:住在?|搬[到來去回]|人在)(.+?)了?"
)
_STILL_HOLDS = r"\b(?:diagnosed|prescribed|put (?:me )?on|started (?:me )?on|told)\b|發現|驗出|開始"
_GOES_ON = r".(?:想|[吃喝]了|[早午晚]餐|宵夜)|\w (?:ate|want|need|craving)\b"
_IS_ALLERGIC = (
    r"am allergic(?: to (?:it|them))?|have an allergy|(?:carry|have|need) an? epi-?pen|(?:吃了)?就?會?過敏"
)
_ENDS_A_LIST = r"[.!?;\n。]|but|so"
_AN_EXCEPTION = r"^(?:just|only)\b|\bonly$|^只"  # to a denial: "I'm not pregnant, just diabetic"
_JOINS_A_LIST = ("and", "&", "nor", "、", ",and", ", and")


class PredicateReader:
    def __init__(self, edits: EditReader, today: date) -> None:
        self.changes: list[Change] = []
        self._last: list[Change] = []  # those of the clause before
        self._edits = edits
        self._lists, self._conditions, self._places = edits.lists, edits.conditions, edits.words.places
        self._profile, self._is_command = edits.profile, edits.is_command
        self._body = BodyReader(edits.profile, today)

    def take(self, clause: Clause, following: Clause | None) -> bool:
        """Add its changes, and say whether they are all that it is there for."""
        changes, is_whole = self._in_other_words(clause)
        if not changes and clause.is_mine:
            changes, is_whole = self._stated(clause)
        if not changes and clause.is_mine and following and not following.asks:
            changes, is_whole = self._opening_a_list(clause, following), True
        if not changes and self._last and not clause.asks:
            changes = (
                self._as_allergies(clause) or self._also_had(clause) or self._continued(clause, following)
            )
            is_whole = True
        self._last = changes
        self.changes += changes
        return bool(changes) and is_whole and not clause.in_question

    def _opening_a_list(self, clause: Clause, following: Clause) -> list[Change]:
        """The bare name in "prediabetic and allergic to peanuts"."""
        if clause.is_past or not (named := self._conditions.read(clause, is_listed=True)):
            return []
        is_listed = following.is_mine and not rx(r"[.!?\n。]").search(following.joint)
        return named if is_listed and self._stated(following)[0] else []

    def _in_other_words(self, clause: Clause) -> tuple[list[Change], bool]:
        if clause.asks:
            return [], False
        for saying in self._edits.words.sayings:
            may_be_mine = self._profile.sex != "male" if saying.of_a_couple else clause.is_mine
            if may_be_mine and (said := _fullmatch(saying.said, clause)):
                plainly = said.expand(fold(saying.means))
                return self._stated(replace(clause, predicate=plainly, says_i=True, is_mine=True))
        return [], False

    def _stated(self, clause: Clause) -> tuple[list[Change], bool]:
        if clause.is_past and not rx(r"\bborn\b|生").search(clause.predicate):
            return self._other(clause)
        body, rest = self._body.read(clause, is_command=self._is_command)
        if not body:
            return self._other(clause)
        if not rest:
            return body, True
        remainder = replace(clause, predicate=rest, words=rest, says_i=True)
        said = self._in_other_words(remainder)
        more, is_whole = said if said[0] else self._other(replace(remainder, words=clause.words))
        return body + more, is_whole

    def _other(self, clause: Clause) -> tuple[list[Change], bool]:
        if clause.says_i and not clause.is_past and (goal := habits.goal(clause.predicate)):
            return setting("goal", goal), self._is_command  # elsewhere it asks for advice too
        changes = next(filter(None, map(list, self._readings(clause))), [])
        return changes, bool(changes) and not rx(_GOES_ON).search(clause.predicate)

    def _readings(self, clause: Clause) -> Iterator[Iterable[Change]]:
        """The first that finds anything stands."""
        predicate, says_i = clause.predicate, clause.says_i or self._is_command
        if not clause.is_past or rx(_STILL_HOLDS).search(clause.words):
            yield self._edits.read(clause)
            for frame, things in self._lists.framed(predicate, says_i=says_i):
                changes = self._lists.items(frame.field, things, removes=frame.removes)
                if frame.field == "allergies" and not frame.removes:
                    changes = [each for change in changes for each in self._as_illness(change) or [change]]
                # "I eat rice" is news only from someone who did not.
                yield (
                    against(self._profile, changes) if frame.removes and frame.field == "avoided" else changes
                )
            if clause.from_clinician or self._is_command or (says_i and rx(NAMES_A_LIMIT).search(predicate)):
                yield limits_in(predicate, self._weight_kg)
        yield self._conditions.read(clause, is_listed=self._is_command)
        if not (clause.is_past or clause.in_question):
            yield setting("nickname", habits.nickname(clause.words))
            yield setting("units", habits.units(predicate))
            yield setting("activity", habits.activity(predicate) if says_i else None)
            if says_i and (lives := rx(_LIVES).fullmatch(predicate)):
                yield places.home(lives[1] or lives[2], self._places)

    def _as_illness(self, allergy: Change) -> list[Change]:
        """In 有糖尿病跟花生過敏, only one of the two is an allergen."""
        changes, around = self._conditions.mentioned(allergy.words or str(allergy.value))
        return [] if around.strip() else changes

    @property
    def _weight_kg(self) -> float | None:
        said = (float(c.value) for c in reversed(self.changes) if c.field == "weight_kg" and c.value)
        return next(said, self._profile.weight_kg)

    def _as_allergies(self, clause: Clause) -> list[Change]:
        """As in "I can't have dairy, I'm allergic"."""
        if not (self._last[-1].field == "avoided" and rx(_IS_ALLERGIC).fullmatch(clause.predicate)):
            return []
        del self.changes[-len(self._last) :]
        return self._lists.items("allergies", "/".join(str(change.value) for change in self._last))

    def _also_had(self, clause: Clause) -> list[Change]:
        """Another kind of thing under the same verb: "I have diabetes and an egg allergy"."""
        last = self._last[-1]
        if last.removes or clause.is_past or not clause.is_mine or rx(r"[.!?\n。]").search(clause.joint):
            return []
        had = replace(clause, predicate=f"have {clause.predicate}", says_i=True)
        if last.field != "allergies":
            return self._other(had)[0] if rx(r"\w allerg(?:y|ies)$").search(clause.predicate) else []
        return self._conditions.read(had, is_listed=True)

    def _continued(self, clause: Clause, following: Clause | None) -> list[Change]:
        """The next item of a list: "allergic to shrimp, kiwi and peanuts"."""
        last, words = self._last[-1], clause.words
        if last.field in ("sex", "height_cm", "weight_kg") and rx(r"[2-9]\d").fullmatch(words):
            return self._body.read(replace(clause, predicate=f"age {words}"), is_command=True)[0]
        is_of_the_body = last.field in ("born", "sex", "height_cm", "weight_kg")
        if is_of_the_body and clause.is_mine and not clause.is_past:
            return self._conditions.read(clause, is_listed=True)
        if last.field == "country":
            return list(places.home(words, self._places))
        starts_anew = rx(_ENDS_A_LIST).search(clause.joint) or rx(r"\b(?:i|im|my)\b|我").search(words)
        if last.field not in LISTS or starts_anew or (last.removes and rx(_AN_EXCEPTION).search(words)):
            return []
        if last.removes and self._is_command and (listed := self._edits.listed_as(words)):
            return listed
        if last.field in ("groups", "other_conditions"):
            named = replace(clause, predicate=f"no {clause.predicate}") if last.removes else clause
            return self._conditions.read(named, is_listed=True) if clause.is_mine else []
        goes_on = clause.joint in _JOINS_A_LIST or (following and following.joint in _JOINS_A_LIST)
        things = rx(r"(?: allerg(?:y|ies)| any ?more|過敏)$").sub("", clause.predicate)
        if goes_on or self._is_command or self._lists.is_known(last.field, things):
            return self._lists.items(last.field, things, removes=last.removes)
        return []


def _fullmatch(pattern: str, clause: Clause) -> re.Match[str] | None:
    """Some sayings need a word that the predicate leaves out, such as the "here" of "nut allergy here"."""
    return rx(pattern).fullmatch(clause.predicate) or rx(pattern).fullmatch(clause.words)
