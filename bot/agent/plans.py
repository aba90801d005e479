"""Recognise an open request about what to eat, such as a meal plan or a recipe, and a change to one."""

from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.ideas.wishes import change_to_a_wish, read_day_wish, read_wish

# What stands before the verb of a request.
REQUEST = (
    r"(?:^|[,.;:!?\n—]|\b(?:and|so|then|now|please|pls|just|(?:can|could|would|will) you|you to"
    r"|help me(?: to)?|let'?s)\b)\s*"
)
_PLANS = Pattern(
    rf"{REQUEST}(?:plan\b(?! (?:to|on|is)\b)|(?:design|build|make|create|put together|draft"
    r"|write|suggest|give me|work out|sort out|come up with|i (?:need|want)|i'd like)\b[^.?!]{0,40}"
    r"\b(?:meals|menus?|plan|recipes?|days? of eating|dinners|lunches|breakfasts))"
    r"|\bmeal[- ]?(?:plan|prep)\b|\b(?:menu|recipe) (?:for|with|using)\b|\b(?:shopping|grocery) list\b"
    r"|(?:規[劃畫]|安排|設計|幫我[^。?]{0,6}[排配想擬])[^。?]{0,14}(?:[三早午晚]餐|餐點|飲食|吃什麼|便當)"
    r"|菜單|食譜|飲食計[畫劃]|(?:採買|購物)清單"
)
_WHAT_TO_EAT = Pattern(
    r"\bwhat\b[^.?!]{0,30}\b(?:should|can|could|shall|to) (?:i |we )?(?:still )?(?:eat|have|cook|make)\b"
    r"|\b(?:suggest\w*|ideas?|recommend\w*)\b|[吃煮](?:些|點)?(?:什麼|啥)|怎麼吃|推薦"
)
_IN_CONTEXT = Pattern(
    r"\b(?:based on|given|around|considering|after|with|from) (?:what|everything|my (?:diary|log|day)|today)"
    r"|\brest of (?:the |my |to)day|\b(?:left|remaining) (?:for )?today|\b(?:sick|tired|bored) (?:of|with)"
    r"|\bin (?:my|the) fridge|\bto balance\b|\bi(?:'ve| have)? (?:already )?(?:ate|had|eaten)\b"
    r"|(?:根據|依照?|按照|參考|照)[^。?]{0,8}(?:吃|[紀記]錄|日記)|膩|冰箱|今天[^。?]{0,6}(?:剩|吃[了的])"
)


def asks_for_a_plan(text: str) -> bool:
    return bool(_PLANS.search(text) or (_WHAT_TO_EAT.search(text) and _IN_CONTEXT.search(text)))


def changes_a_request(text: str, last: str) -> bool:
    """Such as "another" or "no fish", after a request for ideas or for a day's meals."""
    return bool(change_to_a_wish(text) and (read_wish(last) or read_day_wish(last)))
