"""The profile as a form, whose two lists hold foods to leave out (taboo) and conditions (disease)."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.agent.skills.profile.desk import Desk
from bot.i18n import LANGUAGES
from bot.nutrition.members.changes import Change, against, as_changes
from bot.nutrition.members.model import Occasion
from bot.nutrition.members.records import read_member
from bot.nutrition.members.rules import Refusal
from bot.nutrition.profile import Profile

# The last of each takes an entry that names nothing known.
FIELDS = {"taboo": ("allergies", "avoided"), "disease": ("groups", "other_conditions")}

Lists = Mapping[str, Sequence[str]]
Entries = dict[str, dict[str, list[Change]]]  # for each list, what each of its entries stands for


def _entries(desk: Desk, profile: Profile, typed: Lists, language: str, today: date) -> Entries:
    """What was typed and still holds, then whatever else the profile has come to list."""
    entries: Entries = {}
    for name, fields in FIELDS.items():
        meant = {word: desk.reader.entry(word, fields[-1], today) for word in typed.get(name, ())}
        entries[name] = {word: changes for word, changes in meant.items() if not against(profile, changes)}
    covered = {change.key for words in entries.values() for changes in words.values() for change in changes}
    wording = desk.wording_for(profile, language, today)
    for name, fields in FIELDS.items():
        for change in as_changes(profile):
            if change.field in fields and change.key not in covered:
                entries[name].setdefault(wording.plain(change.field, change.value), []).append(change)
    return entries


async def shown_lists(desk: Desk, user_id: int, language: str, today: date) -> dict[str, list[str]]:
    async with desk.members.store.reading(user_id) as rows:
        member, typed = await read_member(rows), await rows.typed_lists()
    return {
        name: list(words) for name, words in _entries(desk, member.profile, typed, language, today).items()
    }


def _removal(change: Change) -> Change:
    if change.field in ("kidney_stage", "on_dialysis"):
        return Change(field=change.field, value=False if change.field == "on_dialysis" else None)
    return change.model_copy(update={"removes": True})


def _list_changes(desk: Desk, profile: Profile, typed: Lists, lists: Lists, today: date) -> list[Change]:
    views = [_entries(desk, profile, typed, language, today) for language in LANGUAGES]
    wanted: dict[str, Change] = {}
    dropped: dict[str, Change] = {}
    for name, fields in FIELDS.items():
        before = {word: changes for view in views for word, changes in view[name].items()}
        dropped |= {change.key: _removal(change) for changes in before.values() for change in changes}
        for word in lists.get(name, before):
            wanted |= {c.key: c for c in before.get(word) or desk.reader.entry(word, fields[-1], today)}
    return list((dropped | wanted).values())


async def save_form(
    desk: Desk, user_id: int, changes: Sequence[Change], lists: Lists, occasion: Occasion
) -> list[Refusal]:
    """A list that is given replaces the one shown. With any refusal, nothing is saved."""
    async with desk.members.store.writing(user_id) as rows:
        member, typed = await read_member(rows), await rows.typed_lists()
        listed = _list_changes(desk, member.profile, typed, lists, occasion.at.date()) if lists else []
        refusals = await desk.proposals.settle(rows, [*changes, *listed], occasion)
        if lists and not refusals:
            await rows.set_typed_lists(typed | {name: list(words) for name, words in lists.items()})
    return refusals
