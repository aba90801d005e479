import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agent.skills.subscriptions.words import NoSuchTime, read_request, read_wish


@pytest.mark.parametrize(
    ("text", "topics", "time", "weekday", "rest"),
    [
        ("at once", "notices", None, None, ""),
        ("Daily digest at 7:30 pm", "notices", (19, 30), None, ""),
        ("daily 9 Asia/Taipei", "notices", (9, 0), None, "asia/taipei"),
        ("daily UTC+8", "notices", None, None, "utc+8"),
        ("digest 12am", "notices", (0, 0), None, ""),
        ("lunch reminder at 1", "lunch", (13, 0), None, ""),
        ("dinner 0730", "dinner", (7, 30), None, ""),
        ("weekly summary on Mondays at noon", "weekly", (12, 0), 0, ""),
        ("recalls and news", "notices alerts", None, None, ""),
        ("每日摘要　２１：１５", "notices", (21, 15), None, ""),
        ("每天晚上八點半", "notices", (20, 30), None, ""),
        ("每週摘要", "weekly", None, None, ""),
        ("每週日早上9點", "weekly", (9, 0), 6, ""),
        ("每周一 下午两点10分", "weekly", (14, 10), 0, ""),
        ("三餐提醒", "breakfast lunch dinner", None, None, ""),
        ("過敏原警示", "alerts", None, None, ""),
        ("bananas", "", None, None, "bananas"),
    ],
)
def test_a_wish_is_read(text, topics, time, weekday, rest):
    wish = read_wish(text)
    read_time = None if wish.minute is None else divmod(wish.minute, 60)
    assert (" ".join(wish.topics), read_time, wish.weekday, wish.rest) == (topics, time, weekday, rest)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Remind me to log lunch at 1pm", "subscribe"),
        ("每天晚上七點提醒我記錄晚餐", "subscribe"),
        ("我要訂閱", "subscribe"),
        ("please stop the reminders", "unsubscribe"),
        ("取消訂閱", "unsubscribe"),
        ("不要再提醒我", "unsubscribe"),
        ("stop", None),
        ("stop my allergies", None),
        ("remind me of my lunch", None),
        ("取消午餐", None),
        ("stop all meals", None),
        ("remind me how much salt is allowed", None),
        ("remind me of my allergies", None),
        ("我要停止吃晚餐", None),
    ],
)
def test_plain_text_is_taken_only_if_all_of_it_is_understood(text, command):
    assert (read_request(text) or [None])[0] == command


@given(
    st.lists(st.sampled_from([*"0129:. 點半十", "pm", "am", "晚上", "dinner", "週一", "24", "+"])).map(
        "".join
    )
)
def test_a_time_is_always_one_of_the_day(text):
    with contextlib.suppress(NoSuchTime):
        assert 0 <= (read_wish(text).minute or 0) < 24 * 60
