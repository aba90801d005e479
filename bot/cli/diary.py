"""dietbot diary."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import CHANNEL, clean, write, write_json
from bot.cli.common import Json, run_app

if TYPE_CHECKING:
    from bot.app import App
    from bot.nutrition.diary.entries import Entry


def _record(entry: "Entry") -> dict[str, object]:
    from bot.nutrition.diary.entries import weight_of
    from bot.nutrition.model import as_json

    items = [
        {
            "name": item.food.name_in("en" if item.said.isascii() else "zh"),
            "grams": (grams := weight_of(item)) and round(grams, 1),
            "source": item.food.source,
        }
        for item in entry.items
    ]
    total = entry.total
    return {
        "items": items,
        "total": as_json(total.amounts),
        "at_least": sorted(total.partial),
        "unmatched": entry.unknown,
        "date": entry.day.isoformat(),
        "meal": entry.slot,
    }


def diary(
    user: Annotated[str | None, typer.Option(help="Whose diary, as named in ask and chat.")] = None,
    as_json: Json = False,
) -> None:
    """List today's diary entries, in the order in which they were logged."""

    async def work(app: "App") -> bool:
        from bot.adapters.markup import to_plain
        from bot.agent.skills.diary.wording import Words, capital
        from bot.storage.conversations import Address, ConversationStore

        known = await ConversationStore(app.database).load(
            Address(CHANNEL, clean(user or app.settings.cli.user_id), "chat")
        )
        member = await app.members.load(known.user_id) if known.user_id else None
        today = datetime.now(member.zone if member else None).date()
        entries = sorted(await app.diary.on(member.id, today), key=lambda entry: entry.id) if member else []
        if as_json:
            for entry in entries:
                write_json(_record(entry))
            return True
        language = known.preferences.language or known.context.get("language")
        hides_figures = member and app.safety.why_no_deficit(member.heeded, today) == "eating_disorder"
        words = Words(language or app.settings.response_style.language, today, not hides_figures)
        shown = ["\n".join([capital(words.meal(entry)), *words.lines(entry)]) for entry in entries]
        write(to_plain("\n\n".join(shown) or words.say("empty", day=words.day(today))))
        return True

    run_app(work)
