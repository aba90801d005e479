"""Read what follows /subscribe or /unsubscribe, in either language."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.agent.delivery.topics import ALERTS, MEALS, NOTICES, WEEKLY
from bot.retrieval.language.numerals import to_digits
from bot.retrieval.language.script import fold, in_either_language, rx

MAX_WISH_CHARS = 200


_WEEKDAYS = [
    in_either_language(f"(?:{english})s?", f"(?:每個?)?(?:週|周|星期|禮拜)[{chinese}]")
    for english, chinese in zip(
        (
            "mon|monday",
            "tue|tuesday",
            "wed|wednesday",
            "thu|thursday",
            "fri|friday",
            "sat|saturday",
            "sun|sunday",
        ),
        ("一", "二", "三", "四", "五", "六", "日天"),
        strict=True,
    )
]
# In the order in which they are taken out of the text: 每週摘要 is no daily digest.
_SIGNS = {
    WEEKLY: in_either_language(
        r"weekly(?: summary| report| digest)?|(?:every )?week|(?<!daily )summary",
        "每[週周](?:摘要|總結|回顧)?|[週周]報",
    ),
    ALERTS: in_either_language(r"alerts?|recalls?|allerg\w+", "過敏原?|回收|召回|警示|警報"),
    "breakfast": in_either_language("breakfast", "早餐|早飯"),
    "lunch": in_either_language("lunch", "午餐|午飯|中餐"),
    "dinner": in_either_language("dinner|supper", "晚餐|晚飯"),
    "meals": in_either_language("(?:all|every|each) meals?", "三餐|每餐"),
    "reminder": in_either_language("reminders?|remind(?:ing)?|meals?", "提醒|用餐|吃飯"),
    "digest": in_either_language("digest|daily summary", "摘要|彙整|日報"),
    "daily": in_either_language("daily|(?:every|each|once a) day", "每[日天]"),
    "now": in_either_language(
        "now|at once|instant(?:ly)?|immediate(?:ly)?|right away", "即時|立即|馬上|立刻"
    ),
    NOTICES: in_either_language("notices?|news|announcements?", "公告|新聞|消息|闢謠"),
    "all": in_either_language("all|everything", "全部|所有"),
    "channel": in_either_language("channel|group|here", "頻道|群組|這裡"),
    "me": in_either_language("me|my|mine|myself|private(?:ly)?|dm", "我自己|自己|個人|私訊|我"),
}
_FILLER = in_either_language(
    "an?|and|the|at|on|to|for|from|of|in|this|about|please|every|send|log|record|time|messages?",
    "[請幫給的和與跟及在於要把傳寄送本,、。.!&]|這個|記錄|紀錄|記得|[記了喔啦吧]|通知|訊息|時間",
)
_CLOCK = (
    r"(?P<before>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<![\d+:/-])(?<![+-] )(?P<hour>\d{1,2})"
    r"(?:[:.]?(?P<minute>\d\d)|[點時](?:(?P<half>半)|(?P<minutes>\d\d?)分?|整|鐘)?)?(?!\d)"
    r" ?(?P<after>[ap]\.?m\b\.?|in the (?:morning|afternoon|evening)|at night)?"
)
_LATE = ("下午", "傍晚", "晚上", "p", "in the afternoon", "in the evening", "at night")
_REQUEST = (
    r"(?:please |請|我[想要]*)?"
    r"(?:(?P<stop>unsubscribe|stop(?: sending)?|turn off|取消訂閱|退訂|取消|停止|關閉|不要再)"
    r"|subscribe|訂閱|(?=remind me(?! of)|.{0,12}提醒我))"
)
_MESSAGES = "remind|alert|notice|news|digest|summary|提醒|警示|通知|公告|摘要|[週周日]報"


class NoSuchTime(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Wish:
    topics: tuple[str, ...] = ()
    minute: int | None = None
    weekday: int | None = None
    whose: Literal["me", "channel"] | None = None
    is_daily: bool = False
    is_at_once: bool = False
    wants_reminder: bool = False  # without naming its meal
    wants_all: bool = False
    rest: str = ""  # a place, or words that were not understood

    @property
    def names_something(self) -> bool:
        return bool(self.topics or self.wants_reminder or self.wants_all)


def read_wish(text: str) -> Wish:
    text = fold(text[:MAX_WISH_CHARS]).lower()
    weekday = None
    for number, pattern in enumerate(_WEEKDAYS):
        text, count = rx(pattern).subn(" ", text)
        weekday = number if count else weekday
    signs = set()
    for sign, pattern in _SIGNS.items():
        text, count = rx(pattern).subn(" ", text)
        signs |= {sign} if count else set()
    text = re.sub(r"\bnoon\b", "12pm", to_digits(text))
    minute = None
    if clock := rx(_CLOCK).search(text):
        minute, text = _minute(clock, signs), f"{text[: clock.start()]} {text[clock.end() :]}"
    topics = _topics(signs, minute, weekday)
    return Wish(
        topics,
        minute,
        weekday,
        "channel" if "channel" in signs else "me" if "me" in signs else None,
        is_daily=bool(signs & {"daily", "digest"}),
        is_at_once="now" in signs,
        wants_reminder="reminder" in signs and not set(topics) & set(MEALS),
        wants_all="all" in signs and not topics and "reminder" not in signs,
        rest=" ".join(rx(_FILLER).sub(" ", text).split()),
    )


def read_request(text: str) -> tuple[str, Wish] | None:
    """The command that plain text stands for, if every word of it is understood."""
    folded = fold(text).lower() if len(text) <= MAX_WISH_CHARS else ""
    if not (opening := rx(_REQUEST).match(folded)):
        return None
    try:
        wish = read_wish(folded[opening.end() :])
    except NoSuchTime:
        return None
    is_by_name = bool(rx("subscribe|訂").search(opening[0]))
    # "Stop", "cancel lunch" and "remind me of my allergies" are about something else.
    if opening["stop"]:
        is_about_messages = wish.names_something and bool(rx(_MESSAGES).search(folded))
    else:
        is_about_messages = wish.names_something and set(wish.topics) <= set(MEALS)
    if wish.rest or not (is_by_name or is_about_messages):
        return None
    return "unsubscribe" if opening["stop"] else "subscribe", wish


def _topics(signs: set[str], minute: int | None, weekday: int | None) -> tuple[str, ...]:
    topics = signs & {NOTICES, ALERTS, WEEKLY, *MEALS}
    topics |= set(MEALS) if "meals" in signs else set()
    topics |= {WEEKLY} if weekday is not None and not (topics or "reminder" in signs) else set()
    has_only_a_time = not (topics or "reminder" in signs) and (minute is not None or signs & {"daily", "now"})
    if has_only_a_time or ("digest" in signs and WEEKLY not in topics):
        topics.add(NOTICES)
    return tuple(topic for topic in (NOTICES, ALERTS, *MEALS, WEEKLY) if topic in topics)


def _minute(clock: re.Match[str], signs: set[str]) -> int:
    hour = int(clock["hour"])
    minute = 30 if clock["half"] else int(clock["minute"] or clock["minutes"] or 0)
    half_of_day = clock["before"] or clock["after"] or ""
    if hour > 23 or minute > 59:
        raise NoSuchTime
    if hour == 12 and half_of_day.startswith(("a", "凌晨", fold("晚上"))):
        return minute
    # Nobody means "dinner at 7" or "lunch at 1" in the morning, unless they write 07:00.
    is_by_meal = not half_of_day and not clock["hour"].startswith("0")
    is_late = (
        half_of_day.startswith(tuple(map(fold, _LATE)))
        or (hour < 6 and (half_of_day == "中午" or (is_by_meal and "lunch" in signs)))
        or (is_by_meal and "dinner" in signs)
    )
    return (hour + 12 * (is_late and hour < 12)) * 60 + minute
