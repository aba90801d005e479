"""Answer a question about the diary with the figure or the meal that was asked for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.agent.citations import cite
from bot.agent.skills.diary import progress, views
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.editing import just_logged
from bot.agent.skills.diary.receipts import described, edit_buttons
from bot.agent.skills.diary.week import show_week
from bot.agent.skills.diary.wording import Words, capital, number
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.diary.entries import Entry, fluid_of
from bot.nutrition.diary.matching import places_of
from bot.nutrition.diary.words.own import SODIUM_IN_SALT
from bot.nutrition.diary.words.questions import FOOD_GROUPS, Query
from bot.nutrition.model import Total
from bot.retrieval.statements import Statement

LOOK_BACK_DAYS = 90
_MOST_SOURCES = 3


def _sources(words: Words, entries: Sequence[Entry], name: str) -> str | None:
    amounts: dict[str, float] = defaultdict(float)
    for entry in entries:
        for item in entry.items:
            fluid = fluid_of([replace(entry, items=(item,))])
            amount = fluid if name == "fluid_ml" else item.nutrients.get(name, 0)
            amounts[item.food.name_in(words.language)] += amount
    most = sorted(filter(amounts.get, amounts), key=lambda food: -amounts[food])[:_MOST_SOURCES]
    foods = (f"{escape(food)} {number(amounts[food])} {words.unit(name)}" for food in most)
    return words.say("answer.mostly", foods=words.listed(foods)) if len(amounts) > 1 and most else None


def _remainder(desk: Desk, total: Total, name: str) -> Iterator[str]:
    for target in desk.targets:
        if (
            target.name == name
            and name in total.amounts
            and (rest := target.amount - total.amounts[name]) > 0
        ):
            key = "left" if target.low is None or name == "energy_kcal" else "to_go"
            key = f"at_most_{key}" if name in total.partial else key
            yield desk.say(f"answer.{key}", amount=number(rest), unit=desk.words.unit(name))


def _figures(desk: Desk, query: Query, entries: Sequence[Entry], period: str) -> Reply:
    words, total, days = desk.words, progress.day_total(entries), len({entry.day for entry in entries})
    total = Total({name: amount / days for name, amount in total.amounts.items()}, total.partial)
    is_a_day = not (query.when.slot or query.is_last_entry)
    targets = {str(target.name): target for target in desk.targets if is_a_day}
    is_open = is_a_day and not query.is_week and entries[0].day == desk.today
    cited: list[Statement] = []
    paragraphs: list[str | None] = []
    for name in query.subjects:
        text = progress.in_words(name, total, targets.get(name), words, cited)
        lines: list[str | None] = [words.say("answer.figure", period=capital(period), text=text)]
        lines += _remainder(desk, total, name) if is_open else ()
        if name == "sodium_mg" and name in total.amounts and name not in total.partial:
            lines.append(
                words.say("answer.as_salt", grams=number(total.amounts[name] / SODIUM_IN_SALT / 1000))
            )
        if name == "energy_kcal" and is_open and desk.lacks_energy_target:
            lines.append(words.say("no_energy_target"))
        if name == "carbohydrate_g" and name not in targets and is_open and progress.has(desk, "diabetes"):
            lines.append(say(words.language, "targets.carbohydrate_with_diabetes"))
        lines.append(None if query.is_week else _sources(words, entries, name))
        paragraphs.append("\n".join(filter(None, lines)))
    paragraphs.append(words.tables([item for entry in entries for item in entry.items]))
    return replace(desk.reply(*paragraphs), citations=cite(cited, words.language))


async def _last_time(desk: Desk, food: str) -> Reply:
    entries = await desk.diary.between(desk.user_id, desk.today - timedelta(days=LOOK_BACK_DAYS), desk.today)
    if not (places := places_of(food, entries[::-1])):
        return desk.saying("answer.never", name=desk.words.quoted([food]), days=LOOK_BACK_DAYS)
    entry, name = places[0].entry, desk.words.quoted([places[0].name(desk.turn.language)])
    return desk.saying("answer.last_time", name=name, meal=_dated(desk, entry))


def _dated(desk: Desk, entry: Entry) -> str:
    return (
        desk.say("meal.this", slot=desk.words.meal(entry))
        if entry.day == desk.today
        else desk.words.meal(entry)
    )


async def _about_day(desk: Desk, query: Query, has_figures: bool) -> Reply:
    words, day, slot = desk.words, query.when.day or desk.today, query.when.slot
    entries = [entry for entry in await desk.diary.on(desk.user_id, day) if slot in (None, entry.slot)]
    period = _dated(desk, Entry(day, slot, (), desk.now)) if slot else words.day(day)
    if entries and has_figures:
        return _figures(desk, query, entries, period)
    if slot:
        shown = [described(desk, entry, "shown") for entry in entries] or [words.say("empty", day=period)]
        return desk.reply(*shown, buttons=list(edit_buttons(desk, entries)))
    groups, guide = progress.servings(desk, entries)
    if entries and query.subjects and all(name in groups for name in query.subjects):
        text = words.listed(groups[name] for name in query.subjects) + (" [1]" if guide else "")
        reply = desk.saying("answer.figure", period=capital(period), text=text)
        return replace(reply, citations=cite([guide] if guide else [], words.language))
    return await views.show_day(desk, day)


async def answer(desk: Desk, query: Query) -> Reply | None:
    """None if "that" is no meal."""
    if query.food:
        return await _last_time(desk, query.food)
    has_figures = bool(query.subjects) and desk.words.shows_figures and not FOOD_GROUPS & {*query.subjects}
    if query.is_week:
        days = (await desk.diary.summary(desk.turn.member, now=desk.now)).averaged
        if not (days and has_figures):
            return await show_week(desk)
        entries = [entry for day in days for entry in day.entries]
        return _figures(desk, query, entries, desk.say("answer.average", days=len(days)))
    if not (query.is_last_entry or query.is_after_a_meal):
        return await _about_day(desk, query, has_figures)
    last = await just_logged(desk)
    if query.is_after_a_meal:
        return await _about_day(desk, query, has_figures) if last and last[0].day == desk.today else None
    if last and has_figures:
        return _figures(desk, query, last, _dated(desk, last[0]))
    return desk.reply(described(desk, last[0], "shown")) if last else None
