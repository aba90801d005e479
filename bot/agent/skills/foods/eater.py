"""Whom a question about food is for, with all that bears on their safety."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from bot.agent.context import health_groups
from bot.agent.turn import Turn
from bot.nutrition.ideas.words import pattern
from bot.nutrition.profile import Profile
from bot.nutrition.safety.people import ADULT_FROM_YEARS, LOW_BMI, bmi
from bot.retrieval.language.allergies import UNTIL, allergies, listed
from bot.retrieval.language.people import Person
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold_in_place, to_traditional

_DISLIKED = pattern(
    rf"\b(?:hates?|(?:do|does)(?:n'?t| not) (?:like|eat)|can'?t stand|sick of) (?P<a>[a-z, ]+?){UNTIL}",
    r"(?:不吃|不敢吃|不喜歡吃?|不愛吃|討厭吃?)(?P<b>[^\W的]{1,8})",
)


@dataclass(frozen=True, slots=True)
class Eater:
    profile: Profile
    is_member: bool  # and not a relative, of whom we know only what the conversation has said
    today: date
    has_needs: bool  # so that a reply which heeds them could give something away

    def taking(self, medicines: Iterable[str]) -> "Eater":
        """With these as well as their own."""
        update = {"medicines": (*self.profile.medicines, *medicines)}
        return replace(self, profile=self.profile.model_copy(update=update))


def _disliked(text: str) -> tuple[str, ...]:
    return tuple(text[a:b].strip() for a, b in listed(_DISLIKED, fold_in_place(text)))


def _allergies(turn: Turn, text: str) -> tuple[str, ...]:
    """Those that the conversation has told of. A meal may be shared, so any in this message count."""
    remembered = turn.context.allergies if turn.question or turn.action else ()
    return tuple(map(to_traditional, dict.fromkeys([*remembered, *allergies(fold_in_place(text))])))


def _own_profile(turn: Turn, *, approved_only: bool) -> Profile:
    """A low weight counts whether it is the approved one or the one just told."""
    heeded = turn.member.heeded
    told = turn.member.as_told(datetime.fromtimestamp(turn.now, UTC))
    profile = heeded if approved_only else told.model_copy(update={"limits": heeded.limits})
    if low := next((each for each in (told, heeded) if (bmi(each) or LOW_BMI) < LOW_BMI), None):
        return profile.model_copy(update={"weight_kg": low.weight_kg, "height_cm": low.height_cm})
    return profile


def eater_of(turn: Turn, text: str | None = None, *, approved_only: bool = False) -> Eater:
    """What the message itself discloses counts too, whether or not it is kept."""
    text, today = text or turn.text, turn.today
    person = turn.question.person if turn.question else turn.context.me.person(turn.now)
    role = turn.question.about.role if turn.question else Role.SELF
    is_another = role in (Role.RELATIVE, Role.PRONOUN)
    # That it is still about the last person is only a guess, so the member's needs count as well.
    may_be_another = role is None and turn.message.private and turn.context.focused
    is_member = not (is_another or may_be_another)
    known = Profile(sex=person.sex) if is_another else _own_profile(turn, approved_only=approved_only)
    kidney = ["kidney-disease"] if known.kidney_stage or known.on_dialysis else []
    update = {
        "allergies": known.allergies + _allergies(turn, text),
        "avoided": known.avoided + _disliked(text),
        "groups": tuple(sorted({*known.groups, *person.groups, *kidney})),
        "born": _born(person, known, today),
    }
    profile = known.model_copy(update=update)
    has_needs = any(
        [
            profile.allergies,
            known.avoided or known.medicines or known.groups or known.other_conditions or kidney,
            health_groups(person, turn.retriever.kb.groups),
            (profile.age_on(today) or ADULT_FROM_YEARS) < ADULT_FROM_YEARS,
        ]
    )
    return Eater(profile, is_member, today, has_needs)


def _born(person: Person, known: Profile, today: date) -> date | None:
    """A child is taken to be the youngest that the words allow."""
    is_that_child = person.ages and person.ages.low <= (known.age_on(today) or -1) * 12 < person.ages.high
    if not (person.ages and person.is_child) or is_that_child:
        return known.born
    return today - timedelta(days=person.ages.low * 365.25 / 12 + 2)
