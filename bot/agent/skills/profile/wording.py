"""Put changes, proposals and profiles into words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from bot.i18n import say
from bot.knowledge.schema import Group
from bot.messages import Button, Reply, escape
from bot.nutrition.members.changes import LIMITS, LISTS, Change, Value, age_of, as_changes
from bot.nutrition.members.model import Member, Proposal
from bot.nutrition.members.proposals import Outcome
from bot.nutrition.members.reading.body import CM_PER_INCH, KG_PER_POUND
from bot.nutrition.members.reading.places import country_name
from bot.nutrition.members.reading.words import Words
from bot.nutrition.members.rules import MAX_LISTED, MAX_TEXT_CHARS, RANGES, Refusal
from bot.nutrition.safety import Safety

_CHOICES = ("sex", "activity", "goal", "units")
_PLAIN_UNITS = ("height_cm", "weight_kg", "kidney_stage", *LIMITS)
_NOT_FOR_A_DIETITIAN = ("nickname", "time_zone", "units", "country")


@dataclass(frozen=True)
class Wording:
    groups: Mapping[str, Group]
    words: Words
    safety: Callable[[], Safety]
    language: str
    today: date
    is_imperial: bool = False
    shows_buttons: bool = True

    def say(self, key: str, **values: object) -> str:
        return say(self.language, f"profile.{key}", **values)

    def reply(self, *paragraphs: str | None, buttons: Iterable[Button] = ()) -> Reply:
        return Reply(
            "\n\n".join(filter(None, paragraphs)), self.language, buttons=tuple(buttons), private=True
        )

    def button(self, label: str, action: str, argument: object, **values: object) -> Button:
        return Button(self.say(f"button.{label}", **values), f"{action}:{self.language}:{argument}")

    def joined(self, items: Iterable[str]) -> str:
        return say(self.language, "list.separator").join(items)

    def label(self, field: str) -> str:
        return self.say(f"field.{'groups' if field == 'other_conditions' else field}")

    def plain(self, field: str, value: Value) -> str:
        """Not yet escaped."""
        if field == "on_dialysis":
            return self.say("yes" if value else "no")
        if value is None:
            return self.say("unset")
        if field in _CHOICES:
            return self.say(f"{field}.{value}")
        if field in _PLAIN_UNITS:
            return self.say(f"unit.{field.rpartition('_')[2]}", value=f"{float(value):,g}")
        if field == "born":
            return self.say("unit.years", value=age_of(value, self.today))
        return self._name(field, str(value))

    def _name(self, field: str, name: str) -> str:
        if field == "groups" and name in self.groups:
            return (self.groups[name].own_label or self.groups[name].label)[self.language]
        if field in ("allergies", "avoided"):
            return self.safety().allergen_name(name, self.language)
        if field == "time_zone" and name.startswith("Etc/GMT"):
            return f"UTC{-int(name.removeprefix('Etc/GMT')):+d}"
        if field == "country":
            return country_name(name, self.language)
        return self.words.condition_name(name, self.language) if field == "other_conditions" else name

    def value(self, change: Change) -> str:
        text, said = self.plain(change.field, change.value), change.words or self._imperial(change)
        if change.field == "born":
            return self.say("about", value=text) if said else text
        if not said or said.casefold().rstrip("s") == text.casefold().rstrip("s"):
            return escape(text)
        first, second = (said, text) if change.field == "allergies" else (text, said)
        return self.say("aside", first=escape(first), second=escape(second))

    def _imperial(self, change: Change) -> str | None:
        if not (self.is_imperial and change.value and change.field in ("height_cm", "weight_kg")):
            return None
        if change.field == "weight_kg":
            return f"{float(change.value) / KG_PER_POUND:.0f} lb"
        return "{}′{}″".format(*divmod(round(float(change.value) / CM_PER_INCH), 12))

    def _line(self, change: Change) -> str:
        if change.field in LISTS:
            return self.say("remove" if change.removes else "add", value=self.value(change))
        return f"{escape(self.plain(change.field, change.old))} → {self.value(change)}"

    def _by_label(self, changes: Iterable[Change], word: Callable[[Change], str]) -> Iterator[str]:
        listed = list(changes)
        labels = list(dict.fromkeys(self.label(change.field) for change in listed))
        listed.sort(key=lambda change: labels.index(self.label(change.field)))
        for label, alike in groupby(listed, key=lambda change: self.label(change.field)):
            yield self.say("line", label=label, value=self.joined(map(word, alike)))

    def changes(self, changes: Iterable[Change]) -> list[str]:
        """With old and new values."""
        return list(self._by_label(changes, self._line))

    def facts(self, changes: Iterable[Change]) -> list[str]:
        return list(self._by_label(changes, self.value))

    def facts_of_client(self, client: Member) -> list[str]:
        return self.facts(c for c in as_changes(client.heeded) if c.field not in _NOT_FOR_A_DIETITIAN)

    def listing(self, heading: str, lines: Sequence[str], **values: object) -> str | None:
        return "\n• ".join([self.say(heading, **values), *lines]) if lines else None

    def refusal(self, refusal: Refusal) -> str:
        change = refusal.change
        low, high = RANGES.get(change.field, (0, 0))
        unit = "years" if change.field == "born" else change.field.rpartition("_")[2]
        is_measured = refusal.reason == "implausible"
        return self.say(
            f"refused.{refusal.reason}",
            label=self.label(change.field),
            value=self.value(change) if is_measured else "",
            range=self.say(f"unit.{unit}", value=f"{low:,}–{high:,}") if is_measured else "",
            most_chars=MAX_TEXT_CHARS,
            most_items=MAX_LISTED,
        )

    def choices(self, proposal: Proposal, *, numbered: bool = False) -> list[Button]:
        suffix, number = "_numbered" if numbered else "", proposal.id
        return [
            self.button(action + suffix, action, number, number=number) for action in ("approve", "reject")
        ]

    def offer(self, proposal: Proposal, *, is_heeded: bool = False) -> Reply:
        heading = "ask_for_dietitian" if proposal.dietitian_id else "ask"
        return self.reply(
            self.listing(heading, self.changes(proposal.changes)),
            self.say("is_heeded") if is_heeded else None,
            None if self.shows_buttons else self.say("how"),
            buttons=self.choices(proposal),
        )

    def outcome(self, outcome: Outcome) -> Reply | None:
        """None if there is nothing to tell."""
        offer = outcome.proposal and self.offer(outcome.proposal, is_heeded=bool(outcome.heeded))
        ended = [c for c in outcome.withdrawn if not (outcome.heeded and self._is_a_stage(c))]
        reply = self.reply(
            *map(self.refusal, outcome.refusals),
            self.listing("withdrawn", self.facts(ended)),
            offer.text if offer else None,
            buttons=offer.buttons if offer else (),
        )
        return reply if reply.text else None

    def _is_a_stage(self, change: Change) -> bool:
        group = self.groups.get(str(change.value))
        return bool(group and group.weeks)
