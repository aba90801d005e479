"""Chat habits that would hide a message's shape from every reader."""

import re

_SHORT = {
    **{
        "u": "you",
        "ur": "your",
        "abt": "about",
        "wat": "what",
        "wats": "whats",
        "hows": "how is",
        "n": "and",
    },
    **{"pls": "please", "plz": "please", "shud": "should", "cud": "could", "bc": "because", "cuz": "because"},
}
# Only as typed in lower case, and between words: N and U are also units and initials.
_SHORTENED = re.compile(rf"(?<![^ ])(?<!\d )(?:{'|'.join(_SHORT)})(?![^ ?!,])")
_HABITS = [
    (re.compile(pattern, re.IGNORECASE), plainly)
    for pattern, plainly in (
        (r"(?<=\S)(?: +(?:lol|lmao|(?:ha){2,}h?|xd+)|(?<![哈a-z ]) ?(?:哈{2,}|xd+))[ .!~]*$", ""),
        (r"^(?:yo|hey|hiya|um+|hmm+|btw),? (?=(?:can|could|should|is|are|do|does)\b)", ""),
        (r"(?<=[\u3400-\u9fff])(?<![羅罗彌弥巴])[勒咧](?=[?？ ~]*$)", "呢"),
        (r"\ba(?:l|ll+)(?:er|e|re|ur)i?g(?:r|er)?(?=ic\b|y\b|ies\b)", "allerg"),
        (r"(?<=\bcan i drink)(?= (?:tonight|at (?:a|the|my) |this weekend)|\?*$)", " alcohol"),
        (r"\bdia?b[ei]t(?:is|ies|us|ees)\b", "diabetes"),
    )
]


def plainer(text: str) -> str:
    """Drops a closing laugh, reads 勒 and 咧 as 呢, and spells out short and misspelt words."""
    text = _SHORTENED.sub(lambda word: _SHORT[word[0]], text)
    for habit, plainly in _HABITS:
        text = habit.sub(plainly, text)
    return text
