from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.agent.delivery.timing import Timing

ZONES = ["Europe/Berlin", "America/Los_Angeles", "America/Santiago", "Australia/Lord_Howe", "Asia/Taipei"]
CHANGES = [date(2026, 3, 8), date(2026, 3, 29), date(2026, 4, 5), date(2026, 9, 6), date(2026, 10, 25)]


def test_a_skipped_time_comes_an_hour_on_and_a_doubled_one_comes_once():
    berlin = Timing(ZoneInfo("Europe/Berlin"), 2 * 60 + 30)
    assert berlin.on(date(2026, 3, 29)).astimezone(berlin.zone).strftime("%H:%M") == "03:30"
    first = berlin.on(date(2026, 10, 25))
    assert (first.hour, berlin.next_after(first) - first) == (0, timedelta(hours=25))


@given(st.sampled_from(ZONES), st.sampled_from(CHANGES), st.integers(0, 1439), st.none() | st.integers(0, 6))
def test_each_local_day_has_its_one_moment(zone, change, minute, weekday):
    timing = Timing(ZoneInfo(zone), minute, weekday)
    moment = datetime(change.year, change.month, change.day, tzinfo=UTC) - timedelta(days=3)
    for _ in range(6):
        before, moment = timing.last_day(moment), timing.next_after(moment)
        assert (timing.last_day(moment) - before).days == (1 if weekday is None else 7)
