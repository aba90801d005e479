"""Check foods against a profile. Finding nothing never means that a food is safe."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cached_property
from typing import NamedTuple

from bot.i18n import say
from bot.knowledge.schema import Group, Text
from bot.messages import escape
from bot.nutrition.model import Food
from bot.nutrition.names import Names, key
from bot.nutrition.profile import Profile
from bot.nutrition.safety.contents import Certainty, Inspector
from bot.nutrition.safety.people import NoDeficit, person_of, why_no_deficit
from bot.nutrition.safety.phrases import Phrases, holds, key_of
from bot.nutrition.safety.schema import Concern, Mark, Medicine, Rule
from bot.retrieval.language.people import Person
from bot.retrieval.language.script import fold


class Taken(NamedTuple):
    medicine: Medicine
    said: str  # the name that was recognised
    is_certain: bool  # False for "blood thinner", which may or may not be warfarin


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str  # allergy, avoided, rule or medicine
    text: Text | None = None  # the allergen's name, or what there is to say
    certainty: Certainty = Certainty.CONTAINS
    medicine: str = ""
    rules_out: bool = True
    only_if_asked: bool = False

    @property
    def bars_suggesting(self) -> bool:
        """Whatever would need a warning, but not a medicine's advice on timing or portions."""
        return self.rules_out or not (self.only_if_asked and self.kind == "medicine")


def _today() -> date:
    return datetime.now(UTC).date()


class Safety:
    def __init__(
        self,
        allergens: Sequence[Mark],
        contents: Sequence[Mark],
        rules: Sequence[Rule],
        medicines: Sequence[Medicine],
        groups: Mapping[str, Group],
        names: Callable[[], Names],
    ) -> None:
        self.marks = {mark.id: mark for mark in (*allergens, *contents)}
        self.inspector = Inspector(self.marks)
        self.rules = rules
        self.medicines = medicines
        self._groups = groups
        self._names = names
        self._allergens = frozenset(mark.id for mark in allergens)
        self._called = {
            key_of(word): mark.id
            for mark in (*contents, *allergens)
            for word in (mark.id, mark.name.en, mark.name.zh, *mark.called)
        }
        self._kinds = Phrases(
            (word, m.id) for m in allergens if m.covers for word in (m.id, m.name.zh, *m.called)
        )
        self._medicine_names = Phrases[Taken | None](
            (word, Taken(medicine, word, words is medicine.called) if word not in medicine.excepted else None)
            for medicine in medicines
            for words in (medicine.called, medicine.vaguely, medicine.excepted)
            for word in words
        )

    @cached_property
    def _plain_foods(self) -> dict[str, tuple[str, ...]]:
        return {key(word): food.words for food in self._names().plain for word in food.words}

    def _synonyms(self, word: str) -> tuple[str, ...]:
        return self._plain_foods.get(key(word)) or self._plain_foods.get(key(word).removesuffix("s"), ())

    @cached_property
    def _food_names(self) -> Phrases[str]:
        marks = (self.marks[name] for name in sorted(self._allergens))
        called = (word for mark in marks for word in (mark.name.en, mark.name.zh, *mark.called))
        words = {key_of(word): word for word in (*self._names().phrases, *called)}
        return Phrases((word, word) for word in words.values())

    def foods_in(self, folded: str) -> list[str]:
        """The allergens and plain foods that a text names. The egg in 蛋餅 is part of a dish's name."""
        named = (fold(word).lower() for _, word in self._food_names.longest(key_of(folded)))
        return [word for word in named if self.allergen_named(word) or self._synonyms(word)]

    def allergen_named(self, text: str) -> str | None:
        """The id of the allergen that the whole of `text` names: "shrimp" is `crustacean`."""
        name = self._called.get(key_of(text))
        return name if name in self._allergens else None

    def allergen_name(self, name: str, language: str) -> str:
        """Of anything in a profile's allergies or avoided foods; a member's own words stay as they are."""
        return self.marks[name].name[language] if name in self.marks else name

    def allergies_in(self, prose: str, allergies: Iterable[str]) -> list[Text]:
        """Those of someone's allergies whose foods a text names, or names a wider kind of."""
        words, food = key_of(prose), Food("prose", prose, "prose", {})
        named = (self.marks[name] for _, name in self._kinds.find(words))
        kinds = {name for mark in named for name in mark.covers}
        found = []
        for allergy in allergies:
            found += [name for name, sure in self._test_for(allergy)(food) if sure is Certainty.CONTAINS]
            if mark := self.marks.get(self.allergen_named(allergy) or ""):
                found += [self.marks[name].name for name in mark.covers or [mark.id] if name in kinds]
        return list(dict.fromkeys(found))

    def taken(self, text: str) -> list[Taken]:
        return [taken for _, taken in self._medicine_names.longest(key_of(text)) if taken]

    def medicines_in(self, text: str) -> list[str]:
        """The names in `text` of medicines with a known interaction."""
        return list(dict.fromkeys(taken.said for taken in self.taken(text)))

    def taken_by(self, profile: Profile) -> list[Taken]:
        named = [taken for text in profile.medicines for taken in self.taken(text)]
        by_group = (Taken(m, "", True) for m in self.medicines if m.group in profile.groups)
        listed = sorted([*named, *by_group], key=lambda taken: (taken.is_certain, bool(taken.said)))
        return list({taken.medicine.id: taken for taken in listed}.values())

    def person(self, profile: Profile, today: date | None = None) -> Person:
        person = person_of(profile, self._groups, today or _today())
        joined = {t.medicine.group for t in self.taken_by(profile) if t.is_certain and t.medicine.group}
        return replace(person, groups=person.groups | joined)

    def why_no_deficit(self, profile: Profile, today: date) -> NoDeficit | None:
        return why_no_deficit(profile, self.person(profile, today))

    def may_lose_weight(self, profile: Profile, today: date) -> bool:
        return self.why_no_deficit(profile, today) is None

    def checker(self, profile: Profile, today: date | None = None) -> Callable[[Food], list[Finding]]:
        """Reads the profile once, for many foods."""
        person = self.person(profile, today)
        concerns: list[tuple[Concern, Finding]] = [
            (rule, Finding("rule")) for rule in self.rules if _applies(rule, person)
        ]
        for taken in self.taken_by(profile):
            concerns += [(c, Finding("medicine", medicine=taken.said)) for c in taken.medicine.interactions]
        shunned = [
            (kind, self._test_for(words))
            for kind, listed in (("allergy", profile.allergies), ("avoided", profile.avoided))
            for words in listed
        ]

        def check(food: Food) -> list[Finding]:
            contents = self.inspector.contents(food)
            return [Finding(kind, *found) for kind, test in shunned for found in test(food)] + [
                replace(finding, text=c.text, rules_out=c.rules_out, only_if_asked=c.only_if_asked)
                for c, finding in concerns
                if any(mark in contents for mark in c.marks)
            ]

        return check

    def _test_for(self, words: str) -> Callable[[Food], Iterator[tuple[Text, Certainty]]]:
        mark = self.marks.get(self._called.get(key_of(words), ""))
        names = [key_of(name) for name in (words, *(() if mark else self._synonyms(words)))]

        def is_named(food: Food) -> bool:
            own = [key_of(name) for name in (food.name, food.name_zh or "", *food.aliases)]
            return any(holds(text, name) for text in own for name in names)

        def is_inside(food: Food) -> bool:
            return any(is_named(part.food) or is_inside(part.food) for part in food.ingredients)

        def test(food: Food) -> Iterator[tuple[Text, Certainty]]:
            if mark:
                contents = self.inspector.contents(food)
                yield from (
                    (self.marks[m].name, contents[m]) for m in mark.covers or [mark.id] if m in contents
                )
            elif (is_itself := is_named(food)) or is_inside(food):
                yield Text(en=words, zh=words), Certainty.CONTAINS if is_itself else Certainty.USUALLY

        return test

    def rules_out(self, food: Food, profile: Profile, today: date | None = None) -> bool:
        return any(finding.rules_out for finding in self.checker(profile, today)(food))

    def warnings(
        self,
        foods: Iterable[Food],
        profile: Profile,
        language: str,
        today: date | None = None,
        *,
        asked: bool = False,
    ) -> list[str]:
        """Lines of Markdown. `asked` adds the milder points, for someone who asks whether to eat a food."""
        check = self.checker(profile, today)
        allergens = {self.marks[name].name for name in self._allergens}
        names: dict[Finding, dict[str, None]] = {}
        for food in foods:
            for finding in check(food):
                # Gluten or milk is avoided for health, as with coeliac disease; beef, by choice.
                is_a_choice = finding.kind == "avoided" and finding.text not in allergens
                if finding.text and (asked or not (finding.only_if_asked or is_a_choice)):
                    names.setdefault(finding, {})[escape(food.name_in(language))] = None
        ordered = sorted(names, key=lambda finding: (finding.kind != "allergy", not finding.rules_out))
        return [_line(finding, list(names[finding]), language) for finding in ordered]


def _applies(rule: Rule, person: Person) -> bool:
    is_of_age = bool(rule.ages and person.ages and person.ages.overlaps(rule.ages))
    return is_of_age or bool(person.groups.intersection(rule.groups))


def _line(finding: Finding, names: Sequence[str], language: str) -> str:
    assert finding.text
    foods = say(language, "list.separator").join(names)
    foods, text = foods[:1].upper() + foods[1:], finding.text[language]
    if finding.kind in ("allergy", "avoided"):
        is_itself = finding.kind == "allergy" and key_of(foods) == key_of(text)
        key = f"safety.{finding.kind}.{'itself' if is_itself else finding.certainty.name.lower()}"
        return say(language, key, foods=foods, name=escape(text))
    if finding.medicine:
        return say(language, "safety.medicine", foods=foods, medicine=finding.medicine, text=text)
    return say(language, "safety.rule", foods=foods, text=text)
