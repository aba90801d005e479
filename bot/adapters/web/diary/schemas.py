"""The diary's request and response models."""

import datetime as dt

from pydantic import Field

from bot.adapters.web.api import Schema

MAX_DAYS = 92


class Period(Schema):
    days: int = Field(default=7, ge=1, le=MAX_DAYS)
    end: dt.date | None = Field(
        default=None, ge=dt.date(2000, 1, 1), description="The last day; today, and never later."
    )


class DailyTarget(Schema):
    low: float | None = Field(description="Null for a limit.")
    high: float | None = Field(description="Null for an amount to reach.")
    sources: list[str]


class DiaryNutrient(Schema):
    name: str
    label: str
    unit: str
    target: DailyTarget | None


class DiaryTotal(Schema):
    amounts: dict[str, float] = Field(description="An unknown amount is left out.")
    partial: list[str] = Field(description="Those that some food lacks, which are therefore lower bounds.")


class DiaryItem(Schema):
    name: str
    portion: str
    energy_kcal: float | None
    notes: list[str]


class DiaryEntry(Schema):
    id: int
    slot: str
    label: str
    items: list[DiaryItem]
    unknown: list[str] = Field(description="Eaten, and found in no food table.")
    edit: str = Field(description="The `button` that, sent to /api/chat, offers changes to this entry.")


class DiaryDay(Schema):
    date: dt.date
    is_logged: bool
    entries: list[DiaryEntry]
    total: DiaryTotal
    food_groups: list[str]
    warnings_html: str


class Weighing(Schema):
    date: dt.date
    kg: float


class DiaryPeriod(Schema):
    today: dt.date
    time_zone: str
    is_zone_chosen: bool = Field(description="By the member; otherwise it is a guess.")
    shows_figures: bool = Field(description="False after an eating disorder.")
    lacks_energy_target: bool
    nutrients: list[DiaryNutrient]
    days: list[DiaryDay]
    average: DiaryTotal = Field(description="Of the logged days before today.")
    averaged_days: int
    weights: list[Weighing]
