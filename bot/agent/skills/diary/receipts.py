"""Change the diary, and say what happened. A receipt is written from the rows that were read back."""

from collections.abc import Iterable, Iterator, Sequence

from bot.agent.skills.diary import progress
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.wording import capital
from bot.messages import Button, Reply, escape
from bot.nutrition.diary.entries import GIVEN, Entry, as_entry, as_own, to_row
from bot.nutrition.model import Food, Item
from bot.storage.diary import Change, Companion, Stale


def warnings(desk: Desk, items: Iterable[Item], unknown: Sequence[str] = ()) -> str:
    """A food that no table knows can still be checked by its name."""
    heeded, language = desk.turn.member.heeded, desk.turn.language
    foods = [*(item.food for item in items), *(Food("", name, "", {}) for name in unknown)]
    unknown = [*unknown, *(food.name for food in foods if food.source == GIVEN)]
    lines = desk.services.safety.warnings(foods, heeded, language, desk.today)
    if unknown and heeded.allergies:
        lines.append(desk.say("unchecked", names=desk.words.quoted(unknown)))
    return "\n".join(lines)


def described(desk: Desk, entry: Entry, verb: str) -> str:
    words = desk.words
    heading = capital(words.say(f"heading.{verb}", meal=words.meal(entry)))
    energy = words.energy(entry.total)
    return "\n".join(
        [words.say("headed", heading=heading, energy=energy) if energy else heading, *words.lines(entry)]
    )


def _verb(entry: Entry, before: Entry | None) -> str:
    if before is None:
        return "logged"
    return "updated" if (before.day, before.slot) == (entry.day, entry.slot) else "moved"


def edit_buttons(desk: Desk, entries: Sequence[Entry], *, named: bool = False) -> Iterator[Button]:
    for entry in entries:
        slot = desk.say(f"slot.{entry.slot}")
        if sum(other.slot == entry.slot for other in entries) > 1 and entry.items:
            slot += f" · {entry.items[0].food.name_in(desk.turn.language)}"
        is_named = named or len(entries) > 1
        yield desk.button(
            desk.say("button.edit_meal" if is_named else "button.edit", slot=slot), "edit", entry.id
        )


async def receipt(desk: Desk, change: Change, *, is_undo: bool = False) -> Reply:
    words = desk.words
    before = {row.id: as_entry(row) for row in change.before}
    after = [as_entry(row) for row in change.after]
    gone = [entry for entry in before.values() if entry.id not in {kept.id for kept in after}]
    paragraphs: list[str | None] = [
        *(words.say("heading.removed", meal=words.meal(entry), names=words.names(entry)) for entry in gone),
        *(described(desk, e, "restored" if is_undo else _verb(e, before.get(e.id))) for e in after),
    ]
    items = [item for entry in after for item in entry.items]
    paragraphs.append(warnings(desk, items, [name for entry in after for name in entry.unknown]))
    closing = []
    for day in sorted({entry.day for entry in (*before.values(), *after)}):
        entries = await desk.diary.on(desk.user_id, day)
        closing.append(progress.brief(desk, entries) if entries else words.say("empty", day=words.day(day)))
    paragraphs.append("\n".join(filter(None, [*closing, words.tables(items)])))
    undo_button = [] if is_undo else [desk.button(desk.say("button.undo"), "undo", change.id)]
    return desk.reply(*paragraphs, buttons=[*edit_buttons(desk, after), *undo_button])


async def store(
    desk: Desk,
    entries: Sequence[Entry],
    *,
    token: str | None = None,
    offer_id: int | None = None,
    also: Companion | None = None,
) -> Change:
    """Write the entries. One that has been emptied is removed."""
    write = [to_row(entry) for entry in entries if entry.items or entry.unknown]
    remove = [to_row(entry) for entry in entries if not (entry.items or entry.unknown)]
    change = await desk.diary.store.change(
        desk.user_id, desk.now, "diary_entries", write, remove, token=token, offer_id=offer_id, also=also
    )
    desk.changes.append(change)
    return change


async def commit(
    desk: Desk, entries: Sequence[Entry], *, token: str | None = None, offer_id: int | None = None
) -> Reply:
    return await receipt(desk, await store(desk, entries, token=token, offer_id=offer_id))


async def undo(desk: Desk, change_id: int | None = None) -> Reply:
    try:
        change = await desk.diary.store.undo(desk.user_id, desk.now, change_id)
    except Stale:
        return desk.saying("undo.nothing" if change_id is None else "undo.stale")
    if change.shelf == "diary_entries":
        return await receipt(desk, change, is_undo=True)
    name = as_own((change.after or change.before)[0]).name
    return desk.saying("own.restored" if change.after else "own.deleted", name=escape(name))
