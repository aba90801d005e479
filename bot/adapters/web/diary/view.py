"""A member's diary as JSON, with the same targets, warnings and restraint as in chat."""

import datetime as dt
import time
from dataclasses import replace

from bot.adapters.markup import to_html, to_plain
from bot.adapters.web.access.addresses import browser_locale
from bot.adapters.web.api import Call
from bot.adapters.web.diary.schemas import (
    DailyTarget,
    DiaryDay,
    DiaryEntry,
    DiaryItem,
    DiaryNutrient,
    DiaryPeriod,
    DiaryTotal,
    Period,
    Weighing,
)
from bot.agent.citations import cite
from bot.agent.context import Context
from bot.agent.member import located
from bot.agent.regions import region_for, region_of
from bot.agent.skills.diary import progress
from bot.agent.skills.diary.desk import Desk
from bot.agent.skills.diary.receipts import warnings
from bot.agent.skills.diary.wording import Words, capital
from bot.agent.skills.profile.showing import sees_weight
from bot.agent.turn import Turn
from bot.messages import Incoming
from bot.nutrition.diary.book import Day
from bot.nutrition.diary.entries import GIVEN, Entry
from bot.nutrition.members.model import Member
from bot.nutrition.members.zones import zones_by_country
from bot.nutrition.model import Item, Total
from bot.nutrition.targets import Target
from bot.retrieval.statements import Statement
from bot.storage.preferences import preferences_of
from bot.storage.web import CHANNEL

MAX_WEIGHTS = 60
_USUAL = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g", "sugar_g", "fibre_g", "sodium_mg")
_ALL = (*_USUAL, "potassium_mg", "phosphorus_mg", "fluid_ml")


def _guessed_country(member: Member) -> str | None:
    return next((code for code, zones in zones_by_country().items() if member.guessed_zone in zones), None)


async def desk_of(call: Call, user_id: int) -> Desk:
    """For the member themself the browser says where they are; for their dietitian it does not."""
    app, agent, language = call.app, call.settings.agent, call.language
    member, locale = await app.members.load(user_id), browser_locale(call.request)
    preferences = await preferences_of(app.database, user_id)
    chosen = preferences.region or region_of(app.kb, member.profile.country) or agent.region
    if call.caller.user_id in (user_id, None):
        member = located(member, locale, language, agent.time_zone)
    else:
        chosen = chosen or region_of(app.kb, _guessed_country(member))
    region = region_for(app.kb, chosen, locale, language)
    message, retriever = Incoming(CHANNEL, "", ""), await app.library.retriever()
    return Desk(Turn(message, retriever, preferences, Context(), member, time.time(), language, region), app)


def _target(target: Target, words: Words) -> DailyTarget:
    cited = [source for source in (target.source, target.addition) if isinstance(source, Statement)]
    origin = [capital(words.say(f"target.{target.source}"))] if isinstance(target.source, str) else []
    sources = [*origin, *(citation.label for citation in cite(cited, words.language))]
    return DailyTarget(low=target.low, high=target.high, sources=sources)


def _nutrients(desk: Desk) -> list[DiaryNutrient]:
    words, targets = desk.words, {str(target.name): target for target in desk.targets}
    person = desk.services.safety.person(desk.turn.member.heeded, desk.today)
    usual = _ALL[:-1] if "kidney-disease" in person.groups else _USUAL
    return [
        DiaryNutrient(
            name=name,
            label=capital(words.say(f"nutrient.{name}")),
            unit=words.unit(name),
            target=_target(targets[name], words) if name in targets else None,
        )
        for name in _ALL
        if name in targets or (words.shows_figures and name in usual)
    ]


def _total(total: Total, shown: list[str], days: int = 1) -> DiaryTotal:
    amounts = {name: round(total.amounts[name] / days, 3) for name in shown if name in total.amounts}
    return DiaryTotal(amounts=amounts, partial=[name for name in amounts if name in total.partial])


def _item(item: Item, words: Words) -> DiaryItem:
    kcal = item.nutrients.get("energy_kcal") if words.shows_figures else None
    is_given = GIVEN in item.food.tags
    notes = {
        "assumed": item.count is None and not is_given,
        "recipe": bool(item.food.ingredients) and not is_given,
    }
    return DiaryItem(
        name=capital(item.food.name_in(words.language)),
        portion=to_plain(words.portion(item)),
        energy_kcal=kcal and round(kcal),
        notes=[words.say(f"note.{name}") for name, applies in notes.items() if applies],
    )


def _entry(entry: Entry, desk: Desk) -> DiaryEntry:
    return DiaryEntry(
        id=entry.id,
        slot=entry.slot,
        label=capital(desk.say(f"slot.{entry.slot}")),
        items=[_item(item, desk.words) for item in entry.items],
        unknown=list(entry.unknown),
        edit=desk.button("", "edit", entry.id).data,
    )


def _day(day: Day, desk: Desk, shown: list[str]) -> DiaryDay:
    entries = day.entries
    items = [item for entry in entries for item in entry.items]
    unknown = [name for entry in entries for name in entry.unknown]
    return DiaryDay(
        date=day.date,
        is_logged=bool(entries),
        entries=[_entry(entry, desk) for entry in entries],
        total=_total(progress.day_total(entries) if entries else Total(), shown),
        food_groups=list(progress.servings(desk, entries)[0].values()) if entries else [],
        warnings_html=to_html(warnings(desk, items, unknown)) if entries else "",
    )


async def _weights(desk: Desk) -> list[Weighing]:
    member = desk.turn.member
    weights = await desk.services.members.weights(member.id) if sees_weight(member) else []
    latest = {at.astimezone(member.zone).date(): kg for at, kg in weights}
    return [Weighing(date=date, kg=kg) for date, kg in latest.items()][-MAX_WEIGHTS:]


async def diary_period(desk: Desk, period: Period) -> DiaryPeriod:
    member, end = desk.turn.member, min(period.end or desk.today, desk.today)
    summary = await desk.diary.summary(
        member, period.days, dt.datetime.combine(end, dt.time(12), member.zone)
    )
    counted = [day for day in summary.logged if day.date != desk.today]
    eaten = progress.day_total([entry for day in counted for entry in day.entries]) if counted else Total()
    nutrients = _nutrients(desk)
    shown = [nutrient.name for nutrient in nutrients]
    return DiaryPeriod(
        today=desk.today,
        time_zone=str(member.zone),
        is_zone_chosen=member.profile.time_zone is not None,
        shows_figures=desk.words.shows_figures,
        lacks_energy_target=desk.lacks_energy_target,
        nutrients=nutrients,
        days=[_day(day, desk, shown) for day in summary.days],
        average=_total(eaten, shown, len(counted)),
        averaged_days=len(counted),
        weights=await _weights(desk),
    )


async def weekly_summary(desk: Desk) -> DiaryPeriod:
    """What a member agrees to share: the last week's totals, without the meals or earlier weights."""
    desk.words = replace(desk.words, shows_figures=True)
    week = await diary_period(desk, Period(days=7))
    days = [day.model_copy(update={"entries": [], "warnings_html": ""}) for day in week.days]
    return week.model_copy(update={"days": days, "weights": []})
