"""Answer a question about the meal in a photo."""

from bot.agent.skills.diary.wording import capital
from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.photos import judging
from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Draft
from bot.agent.skills.photos.wording import energy
from bot.messages import escape
from bot.nutrition.diary.matching import terms
from bot.nutrition.diary.words.patterns import Pattern
from bot.nutrition.diary.words.questions import FOOD_GROUPS, subjects_in
from bot.nutrition.profile import Profile
from bot.nutrition.scoring import PRODUCE, amount_in

_THIS = Pattern(
    r"\b(?:this|these|that|it|here|photo|picture|my (?:meal|lunch|dinner|breakfast))\b"
    r"|[這那它]|照片|裡面"
)
_IN_GENERAL = Pattern(
    r"\b(?:(?:a|per|each|every) day|daily|guidelines?|recommend\w*|changed?|true|should i (?:have|get)"
    r"|this (?:week|year|month)|today|yesterday)\b"
    r"|\b(?:much|many) \w+ (?:should|do|can) i\b|應該吃多少|需要|上限"
    r"|每[天日]|一天|指引|建議|真的|[這本](?:週|星期|個月)|[今昨]天"
)
_AROUND = Pattern(
    r"\b(?:how|much|many|what'?s?|is|are|the|in|of|about|roughly|total|there|does|have|and|guess|estimate"
    r"|please"
    r"|can|you|tell|me|count)\b|請問|大概|大約|總共|多少|[有幾約的是嗎呢啊克高和跟?]"
)
_ONLY_HOW_MUCH = Pattern(r"(?:and )?how (?:much|many) .{1,24}|.{0,6}(?:多少|幾).{0,6}")
_SUITS = Pattern(
    r"\b(?:(?:can|may|should) (?:i|he|she|my \w+) (?:eat|have|drink)|safe|suitable|allerg\w+"
    r"|(?:ok|okay|fine|good|bad|alright) (?:for|with|to))\b|[可能]以?[吃喝]|適合|安全|過敏"
)
_HEALTHY = Pattern(
    r"\b(?:healthy|balanced|good|bad|ok|okay|score|rate|think|too much|enough)\b"
    r"|健康|均衡|幾分|可以|好嗎|如何|怎麼樣"
)
_WHAT = Pattern(r"^what(?:'?s| is| are| am i)\b|是什麼|有(?:什麼|哪些)")
_HOLDS = Pattern(
    r"(?:does (?:this|it|that)(?: \w+)? (?:have|contain)|(?:is|are) there|any)(?: any)? (?P<en>[a-z ]+?)"
    r"(?: in (?:it|this|that|here))?\??|[這那裡].{0,3}?(?:有沒有|有含?|含有?)(?P<zh>[^什哪多幾]{1,6}?)嗎?\??"
)


def is_about_it(question: str, *, came_with_it: bool) -> bool:
    """Beside a photo, "how many calories?" needs no "this"."""
    if not (came_with_it or _THIS.search(question)) or _IN_GENERAL.search(question):
        return False
    subjects, rest = subjects_in(question)
    if _THIS.search(question):
        is_of_a_kind = subjects or any(kind.search(question) for kind in (_SUITS, _HEALTHY, _WHAT))
        return bool(is_of_a_kind or _HOLDS.whole(question))
    rest = _AROUND.without(_HEALTHY.without(_SUITS.without(_WHAT.without(rest))))
    return came_with_it and len(terms(rest)) <= (0 if rest.isascii() else 1)


def is_bare(question: str) -> bool:
    """Only "how much protein?" or the like, which is about whatever was last spoken of."""
    if _ONLY_HOW_MUCH.whole(question) is None:
        return False
    subjects, rest = subjects_in(question)
    return bool(subjects) and not any(map(str.isalnum, _AROUND.without(rest)))


def _figure(desk: Desk, draft: Draft, name: str) -> str:
    words = desk.diary.words
    if name == "energy_kcal":
        return energy(desk, draft) or words.say("energy.unknown")
    if name in FOOD_GROUPS:
        grams = sum(amount_in(item, PRODUCE, desk.services.safety.inspector) or 0 for item in draft.items)
        return f"{desk.say(f'part.{PRODUCE}')} {grams:.0f} g"
    unit = words.unit(name) if name in draft.total.amounts else ""
    return f"{words.say(f'nutrient.{name}')} **{f'{words.amount(draft.total, name)} {unit}'.strip()}**"


def _holding(desk: Desk, draft: Draft, name: str) -> str:
    check = desk.services.safety.checker(Profile(allergies=(name,)), desk.today)
    holding = [escape(item.food.name_in(desk.language)) for item in draft.items if check(item.food)]
    key = "answer.holds" if holding else "answer.may_hold"
    return desk.say(key, name=escape(name), foods=desk.diary.words.listed(holding))


def _suitability(desk: Desk, draft: Draft, question: str, *, has_warnings_shown: bool) -> str:
    profile = eater_of(desk.turn, question).profile
    found = judging.warnings(desk, draft, profile, asked=True)
    shown = judging.warnings(desk, draft, desk.turn.member.heeded) if has_warnings_shown else []
    lead = desk.say("answer.take_care" if found else "answer.nothing_found")
    return "\n".join([lead, *(line for line in found if line not in shown)])


def answer(desk: Desk, draft: Draft, question: str, *, leads_the_list: bool) -> str:
    words, subjects = desk.diary.words, [name for name in subjects_in(question)[0] if name != "fluid_ml"]
    if subjects and not words.shows_figures:
        return desk.say("answer.no_figures")
    if subjects:
        return desk.say(
            "answer.figures", figures=words.listed(_figure(desk, draft, name) for name in subjects)
        )
    if _SUITS.search(question):
        return _suitability(desk, draft, question, has_warnings_shown=leads_the_list)
    if parts := _HOLDS.whole(question):
        return _holding(desk, draft, parts["en"] or parts["zh"])
    if _HEALTHY.search(question):
        score = judging.judge(desk, draft).score
        if score is None:
            return desk.say("answer.no_score")
        best, worst = (pick(score.parts, key=lambda p: p.lost / p.rule.weight) for pick in (min, max))
        names = {key: desk.say(f"part.{part.rule.name}") for key, part in (("best", best), ("worst", worst))}
        return desk.say("answer.score" if worst.lost else "answer.full_score", score=score.value, **names)
    names_seen = words.listed(escape(item.food.name_in(desk.language)) for item in draft.items)
    return capital(desk.say("answer.looks_like", names=names_seen))
