"""Chat habits that would hide a message's shape from every reader."""

import re

_HABITS = [
    (re.compile(pattern, re.IGNORECASE), plainly)
    for pattern, plainly in (
        (r"(?<=\S)(?: +(?:lol|lmao|(?:ha){2,}h?|xd+)|(?<![哈a-z ]) ?(?:哈{2,}|xd+))[ .!~]*$", ""),
        (r"(?<=[\u3400-\u9fff])(?<![羅罗彌弥巴])[勒咧](?=[?？ ~]*$)", "呢"),
        (r"\ba(?:l|ll+)(?:er|e|re|ur)i?g(?:r|er)?(?=ic\b|y\b|ies\b)", "allerg"),
        (r"(?<=\bcan i drink)(?= (?:tonight|at (?:a|the|my) |this weekend)|\?*$)", " alcohol"),
        (r"\bdia?b[ei]t(?:is|ies|us|ees)\b", "diabetes"),
    )
]


def plainer(text: str) -> str:
    """Drops a closing laugh, reads 勒 and 咧 as 呢, and spells out a few words that safety turns on."""
    for habit, plainly in _HABITS:
        text = habit.sub(plainly, text)
    return text
