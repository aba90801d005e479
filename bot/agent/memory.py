"""Who a message is about, given the people that the conversation already knows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.agent.context import Context, Known
from bot.knowledge.schema import Group
from bot.retrieval.language.parties import Party
from bot.retrieval.language.people import Person
from bot.retrieval.language.referents import CHILD, CLIENT, Role
from bot.retrieval.ranking import SUPPOSED_AGE

MAX_OTHERS = 6
MAX_ALLERGIES = 30
_ANY_CHILD_SPAN = 10 * 12  # "my son" gives a range this wide, and may still be the baby
_OLDEST_BABY = 24
_OLDEST_MOTHER = 55 * 12


@dataclass(frozen=True, slots=True)
class Recalled:
    person: Person
    carried: Known | None = None  # whom we took it to be about, though it does not say so
    is_me: bool = False
    allergies: tuple[str, ...] = ()  # of someone other than the user


def _is_any_child(person: Person) -> bool:
    return bool(person.ages and person.is_child and person.ages.high - person.ages.low > _ANY_CHILD_SPAN)


def _with_allergies(known: Known, party: Party) -> Known:
    over = {name.removesuffix("s") for name in party.outgrown}
    names = (n for n in dict.fromkeys(known.allergies + party.allergies) if n.removesuffix("s") not in over)
    return known.model_copy(update={"allergies": tuple(names)[:MAX_ALLERGIES]})


class Memory:
    """One turn's view of the people in a conversation. `others` has the latest first."""

    def __init__(self, context: Context, groups: Mapping[str, Group], now: float, recorded: Person) -> None:
        self._recorded = recorded
        self._groups = groups
        self._now = now
        self._me = context.me
        self._others = list(context.others)
        self._focused = context.focused and context.is_fresh(now)

    def saved_in(self, context: Context) -> Context:
        others = tuple(self._others[:MAX_OTHERS])
        return context.with_me(self._me).model_copy(update={"others": others, "focused": self._focused})

    def leave_client(self) -> None:
        """A dietitian's next general question is not about their last client."""
        if self._focus and self._focus.name == CLIENT:
            self._focused = False

    def hear(self, party: Party, *, is_a_fact: bool = False) -> Recalled:
        """Take in what was said of someone, and give all that is known of them."""
        if party.passing:
            lasting = replace(party.person, groups=party.person.groups - party.passing)
            recalled = self.hear(replace(party, person=lasting, passing=frozenset()), is_a_fact=is_a_fact)
            return replace(recalled, person=recalled.person.refined_by(Person(groups=party.passing)))
        if party.denied and party.is_supposed:
            recalled = self.hear(replace(party, denied=frozenset()))
            person = recalled.person
            return replace(recalled, person=replace(person, groups=person.groups - party.denied))
        referent = party.referent
        if referent and referent.may_be_unborn and (mother := self._expecting(party)):
            return mother
        if party.role is Role.SELF or (is_a_fact and self._is_unsaid_self(party)):
            return self._about_me(party)
        if party.role is Role.ANYONE:
            return self._about_anyone(party)
        if referent is None:
            return self._about_nobody(party, is_a_fact=is_a_fact)
        known = next((other for other in self._others if self._is_the_same(other, party)), None)
        person = self._turn_to(known or Known(name=referent.name), party)
        return Recalled(person, allergies=self._others[0].allergies)

    @property
    def _focus(self) -> Known | None:
        return self._others[0] if self._focused and self._others else None

    def _expecting(self, baby: Party) -> Recalled | None:
        """The mother, if the only baby that we know of is on the way."""
        people = [baby.person, *(other.person(self._now) for other in self._others)]
        if any(p.has_exact_age and p.ages and p.ages.high <= _OLDEST_BABY for p in people):
            return None
        if (focus := self._focus) and self._is_expecting(focus.person(self._now)):
            return self._about_nobody(Party())
        return self._about_me(Party()) if self._is_expecting(self._me.person(self._now)) else None

    def _is_unsaid_self(self, party: Party) -> bool:
        """懷孕20週 needs no "I", unless we are in the middle of someone else."""
        return party.referent is None and not party.person.is_child and not (self._focus and self._focus.name)

    def _about_me(self, party: Party) -> Recalled:
        # Only a change to the record lifts what it holds.
        ages = self._recorded.ages if self._recorded.is_child else party.person.ages
        party = replace(
            party, person=replace(party.person, ages=ages), denied=party.denied - self._recorded.groups
        )
        self._me = self._told(self._me, party)
        me, focus = self._me.person(self._now), self._focus
        if focus and focus.name is None and focus.groups and self._could_be_me(focus.person(self._now)):
            unnamed = self._turn_to(focus, Party(denied=party.denied))
            is_news = not unnamed.groups <= me.groups
            return Recalled(unnamed.refined_by(me), self._focus if is_news else None, is_me=True)
        self._focused = False
        return Recalled(me, is_me=True)

    def _about_anyone(self, party: Party) -> Recalled:
        person = self._turn_to(Known(), party)
        self._focused = person.has_exact_age or bool(person.ages and person.ages.high <= _OLDEST_BABY)
        return Recalled(person if person.groups else self._with_my_groups(person))

    def _about_nobody(self, party: Party, *, is_a_fact: bool = False) -> Recalled:
        focus, said = self._focus, party.person
        if focus and (self._is_the_same(focus, party) or (is_a_fact and not said.is_child)):
            lasts = is_a_fact or said.has_exact_age or (focus.name is None and party.sets_the_scene)
            person = self._turn_to(focus, party) if lasts else self._told(focus, party).person(self._now)
            person = person if focus.name else self._with_my_groups(person)
            return Recalled(person, focus, allergies=self._others[0].allergies)
        if not said:
            me = self._me.person(self._now)
            return Recalled(
                replace(me, groups=me.groups - (party.denied - self._recorded.groups)), is_me=True
            )
        me = self._me.person(self._now)
        if said == Person(groups=said.groups) and said.groups <= me.groups:
            self._focused = False
            return Recalled(me, is_me=True)  # 糖尿病可以吃水果嗎, from someone who has it
        self._turn_to(Known(), party)
        is_a_condition = any(self._groups[name].sensitive for name in said.groups)
        self._focused = said.has_exact_age or (party.sets_the_scene and (is_a_condition or said.is_child))
        return Recalled(self._with_my_groups(said))

    def _turn_to(self, known: Known, party: Party) -> Person:
        told = self._told(known, party)
        if party.role in (Role.RELATIVE, Role.PRONOUN) or (party.role is None and known.name):
            told = _with_allergies(told, party)
        self._others = [told, *(o for o in self._others if o is not known and (o.name or told.name))]
        self._focused = bool(told.ages or told.groups or told.allergies)
        return told.person(self._now)

    def _told(self, known: Known, party: Party) -> Known:
        before, said = known.person(self._now), party.person
        groups = {name for name in before.groups - party.denied if name in self._groups}
        if any(self._groups[name].weeks for name in said.groups):
            groups = {name for name in groups if not self._groups[name].weeks}
        if before.has_exact_age and not said.has_exact_age:
            said = replace(said, ages=None)
        return known.knowing(replace(before, groups=frozenset(groups)).refined_by(said), self._now)

    def _is_the_same(self, known: Known, party: Party) -> bool:
        said, name = party.person, party.referent and party.referent.name
        if name and known.name != name and not (name == CHILD and self._is_some_child(known)):
            return False
        if name == CLIENT and said and known is not self._focus:
            return False  # a dietitian has many
        if name and (name != CHILD or _is_any_child(said)):
            said = replace(said, ages=None)
        person = known.person(self._now)
        cannot_expect = person.is_child or bool(person.ages and person.ages.low > _OLDEST_MOTHER)
        if said.is_child and known.name == CHILD and _is_any_child(person):
            person = replace(person, ages=None)
        elif said.is_child and not person.is_child and known.name != CHILD:
            return False
        return person.could_be(said) and not (cannot_expect and self._is_expecting(said))

    def _is_some_child(self, known: Known) -> bool:
        return known is self._focus and known.name is None and known.person(self._now).is_child

    def _is_expecting(self, person: Person) -> bool:
        return any(g.weeks and person.groups.intersection(g.implies) for g in self._groups.values())

    def _could_be_me(self, person: Person) -> bool:
        return not person.is_child and person.could_be(self._me.person(self._now))

    def _with_my_groups(self, person: Person) -> Person:
        """Someone who asks about "women" or "adults" may well mean themselves."""
        me = self._me.person(self._now)
        if not person.could_be(replace(me, ages=me.ages or SUPPOSED_AGE)):
            return person
        return replace(person, groups=person.groups | me.groups)
