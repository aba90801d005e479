import pytest

from bot.agent.smalltalk import small_talk


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("thanks, that's really helpful!", "thanks"),
        ("太感謝了 很有幫助", "thanks"),
        ("好喔 謝謝 我會加油的", "cheer"),
        ("ok talk tomorrow", "goodbye"),
        ("晚安", "goodbye"),
        ("營養師你好", "greeting"),
        ("thanks, and for my son", None),
        ("is that useful?", None),
        ("炒菜要加油嗎", None),
        ("謝謝 我對蝦過敏", None),
    ],
)
def test_a_pleasantry_names_nothing(text, kind):
    assert small_talk(text) == kind
