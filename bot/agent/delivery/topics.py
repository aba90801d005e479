"""What can be subscribed to, and when each is sent unless the subscriber says otherwise."""

NOTICES = "notices"  # at once, or with a time as a daily digest
ALERTS = "alerts"
WEEKLY = "weekly"
MEALS = ("breakfast", "lunch", "dinner")  # a reminder each
TOPICS = (NOTICES, ALERTS, *MEALS, WEEKLY)

USUAL_MINUTE = {
    NOTICES: 8 * 60,
    "breakfast": 9 * 60 + 30,
    "lunch": 13 * 60 + 30,
    "dinner": 20 * 60,
    WEEKLY: 21 * 60,
}
USUAL_WEEKDAY = 6  # Sunday
