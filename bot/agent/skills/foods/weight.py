"""Set a member's own weight beside the healthy range that their guidelines give."""

from bot.agent.citations import as_evidence, cite
from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.targets import is_their_own
from bot.agent.skills.foods.wording import answered
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas.words import pattern
from bot.nutrition.safety.people import bmi
from bot.nutrition.targets.guideline import Guidelines
from bot.retrieval.language.script import fold_in_place

_POINT = "healthy-bmi"
_ASKS = pattern(
    r"\bmy (?:bmi|(?:ideal|healthy) weight)\b|\b(?:ideal|healthy|good) weight for me\b|\bshould i weigh\W*$",
    r"\b(?:am i|is my weight) (?:overweight|obese|(?:at )?a healthy weight|healthy\W*$|normal|ok)",
    "我的? ?(?:bmi|[理標][想準]體重|體重(?:算?正常|標準))|我(?:這樣)?(?:算|會|有|是不是)(?:太?胖|過重)",
)
# For them an adult's range is wrong, or harmful to dwell on.
_NOT_FOR = ("eating_disorder", "minor", "pregnant")


async def hear_weight(turn: Turn, kitchen: Kitchen) -> Turn | None:
    if not (turn.question and turn.question.asks and _ASKS.search(fold_in_place(turn.text))):
        return None
    eater, language = eater_of(turn), turn.language
    profile, index = eater.profile, bmi(eater.profile)
    if not (index and profile.height_cm and is_their_own(turn)):
        return None
    if (barred := kitchen.safety.why_no_deficit(profile, eater.today)) in _NOT_FOR:
        return answered(turn, Reply(say(language, f"targets.no_deficit.{barred}"), language, private=True))
    person = kitchen.safety.person(profile, eater.today)
    rule = next(Guidelines(turn.retriever, turn.region, person).on(_POINT), None)
    amount = rule and rule.written and rule.written.amount
    if not (rule and amount and amount.min and amount.max):
        return None
    index, square = round(index, 1), (profile.height_cm / 100) ** 2
    place = "below" if index < amount.min else "above" if index > amount.max else "within"
    text = say(
        language,
        "targets.bmi.text",
        bmi=f"{index:g}",
        place=say(language, f"targets.bmi.{place}"),
        range=f"{amount.min:g}–{amount.max:g}",
        kg=f"{amount.min * square:.0f}–{amount.max * square:.0f}",
    )
    evidence = (as_evidence(rule, language),)
    return answered(turn, Reply(text, language, cite([rule], language), evidence, private=True))
