"""Local times of day as moments, across changes of the clocks."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo


@dataclass(frozen=True, slots=True)
class Timing:
    zone: tzinfo
    minute: int
    weekday: int | None = None  # every day if None

    def on(self, day: date) -> datetime:
        """A time that occurs twice is the first; one that the clocks skip comes an hour on."""
        return datetime.combine(day, time(*divmod(self.minute, 60)), self.zone).astimezone(UTC)

    def last_day(self, now: datetime) -> date:
        """The latest day whose time has come."""
        return max(day for day in self._days_around(now) if self.on(day) <= now)

    def next_after(self, now: datetime) -> datetime:
        return min(moment for day in self._days_around(now) if (moment := self.on(day)) > now)

    def _days_around(self, now: datetime) -> list[date]:
        today, reach = now.astimezone(self.zone).date(), 2 if self.weekday is None else 8
        days = (today + timedelta(days=offset) for offset in range(-reach, reach + 1))
        return [day for day in days if self.weekday in (None, day.weekday())]
