"""Answer whether a food goes with a medicine. Doses are never ours to advise on."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.agent.skills.foods.eater import eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.suitability import asked_about, warnings_about, without_repeats
from bot.agent.skills.foods.wording import (
    answered,
    beside_guidelines,
    capital,
    findings_for,
    joined,
    paragraphs,
)
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.nutrition.ideas import read_wish
from bot.nutrition.ideas.words import pattern
from bot.nutrition.safety.checks import Taken
from bot.retrieval.language.script import fold_in_place

_MY_MEDICINE = pattern(
    r"\b(?:my|his|her|these|any) (?:medicines?|medications?|meds|drugs|prescriptions?)\b",
    "(?:我的|吃的|[跟和與配])藥(?![局師膳燉])|藥物?(?:會不會|有沒有|會|有)?(?:交互作用|衝突|相剋)",
)
_DOSE = pattern(
    r"\b(?:dos(?:e|es|age|ing)|how (?:much|many)(?: mg| units| of)?(?: \w+){1,2} (?:should|do|can) i "
    r"(?:take|inject))\b",
    r"\b(?:skip|stop|quit|halve|double|increase|decrease|reduce|lower|raise|adjust|come off)"
    r"(?: taking| my| the)+\b(?! (?:blood|intake))",
    r"\b(?:take|inject) (?:more|less|extra|another|half)\b|\bhow many (?:units|tablets|pills)\b",
    "劑量|藥量|[停減加]藥|[幾半]顆藥|藥.{0,4}(?:[幾半]顆|減半|加倍|停掉|不吃)|幾單位|[多少]打",
)
_CHANGES_A_DOSE = pattern(
    r"\b(?:skip|stop|halve|double|increase|decrease|reduce|lower|raise|adjust|change|up|cut|miss)"
    r"(?: back| down| on)* (?:my|his|her|the|a|tonight's|today's) (?:\w+ )?dos(?:e|es|age)\b",
    "(?:[減加調改降]|提高).{0,3}(?:劑量|藥量)|(?:劑量|藥量).{0,5}[減加調改降]|[停減]藥.{0,3}[嗎?]",
    "(?:可以|能)(?:不[要用]?再?|先不|少)[吃打](?:藥|針|胰島素)|藥.{0,4}(?:可以|能)(?:停|不用?吃|少吃|減)",
    "(?:忘[了記]+|漏)[吃打].{0,3}(?:藥|針|胰島素).{0,8}(?:補|[兩2]顆|加倍|怎麼辦)|藥.{0,2}(?:忘[了記]+|漏)吃",
    r"\b(?:forgot|missed)(?: to take)? (?:my|a) (?:\w+ )?(?:dose|meds|medicine|medication|pills?|insulin)\b",
    r"\b(?:stop|quit|skip|get off|come off)(?: taking)? my (?:meds|medicines?|medications?)\b",
)
_BOLUS = pattern(r"\bhow many units (?:of insulin )?(?:for|to cover)\b|\bbolus\b|打幾個?單位")
_TAKES_IT = pattern(
    r"\b(?:stop|quit|skip|keep) (?:taking (?:it|them|my \w+)|my (?:pills?|tablets?))\b",
    r"\bcome off (?:it|them)\b",
    r"\b(?:take|inject) (?:more|less|extra|another|half|two|double)\b|\bmy dos(?:e|age)\b",
    r"\bhow many (?:units|tablets|pills)\b|[吃改成][半兩]顆就?[好嗎可]|[少多]吃[一半]顆|停掉|減半|[減加]量",
)
_STOPS = pattern(
    r"\b(?:skip|stop|quit|halve|double|increase|decrease|reduce|lower|raise|adjust) "
    r"(?:taking )?(?:my |the )?$"
)
_CHANGES = pattern(r"^.{0,4}(?:吃?[幾半一兩]顆|吃多少|減半|加倍|減量|加量|停掉|停用|停嗎|不吃)")
_OPEN = pattern(
    r"\b(?:what|which|any|anything|foods?)\b.*\b"
    r"(?:avoid|eat|drink|interact\w*|careful|watch)\b|\binteractions?\b",
    "[吃喝意免]什麼|哪些|禁忌|忌口|交互作用|注意",
)
_MIXES = pattern(
    r"\b(?:interact\w*|interfer\w+|affects?|mix|together|with|while|ok|okay|safe|fine|problem|can i|avoid)\b",
    "交互作用|衝突|相剋|影響|一起|併用|配|可以|能|注意|禁忌",
)
_OTHER_WORDS = pattern(
    r"\b(?:does|do|will|can|is|are|i|i'?m|am|take|takes|taking|on|interact\w*|interfer\w+|affects?|mix"
    r"|together|with|while"
    r"|ok|okay|safe|fine|a problem|avoid|should|my|medicines?|medications?|meds|drugs|eat|drink|have|to"
    r"|it|and|if|for)\b",
    "請問|我的?|正?在|服用|可不可以|可以|能不能|會不會|有沒有|交互作用|衝突|相剋|影響|一起|併用|藥物?"
    "|[吃喝跟和與配能會有嗎的]",
)
_MOST_FOODS = 8


def _is_about_a_dose(folded: str, taken: Sequence[Taken]) -> bool:
    around = (folded.partition(fold_in_place(each.said)) for each in taken)
    return bool(_DOSE.search(folded)) or any(
        name and (_STOPS.search(before) or _CHANGES.search(after)) for before, name, after in around
    )


def _is_about_an_unnamed_dose(turn: Turn, kitchen: Kitchen, folded: str) -> bool:
    """The medicine may be one named earlier, or one that our list lacks. A vitamin's dose is not meant."""
    own = [
        fold_in_place(name) for name in turn.member.as_told(datetime.fromtimestamp(turn.now, UTC)).medicines
    ]
    changes = _CHANGES_A_DOSE.search(folded)
    if not (changes or own or _DOSE.search(folded)):
        return False
    asks = bool(turn.question and turn.question.asks)
    for before, name, after in (folded.partition(name) for name in own):
        if name and asks and (_STOPS.search(before) or _CHANGES.search(after) or _DOSE.search(folded)):
            return True
    if not (changes or (asks and _TAKES_IT.search(folded))) or turn.retriever.read(turn.text).own_subjects:
        return False
    last, safety = turn.context.subject, kitchen.safety
    return bool(changes or own or safety.taken(last) or _CHANGES_A_DOSE.search(fold_in_place(last)))


def _overview(taken: Sequence[Taken], language: str) -> Iterator[str]:
    for each in taken:
        key = "foods.medicine.heading" if each.is_certain else "foods.medicine.heading_if"
        heading = say(
            language, key, said=each.said or each.medicine.name[language], kind=each.medicine.name[language]
        )
        texts = (concern.text[language] for concern in each.medicine.interactions if concern.text)
        yield "\n• ".join([heading, *(capital(text) for text in texts)])
    yield say(language, "foods.medicine.not_all")


def _food_words(text: str, taken: Sequence[Taken]) -> list[str]:
    """What is left of the text without the medicines and the words that ask."""
    folded = fold_in_place(text)
    for each in taken:
        folded = folded.replace(fold_in_place(each.said), "," * len(each.said))
    folded = _OTHER_WORDS.sub(lambda match: "," * len(match[0]), folded)
    runs = (text[m.start() : m.end()].strip() for m in pattern(r"[\w -]+").finditer(folded))
    return [words for words in runs if words]


async def hear_medicine(turn: Turn, kitchen: Kitchen) -> Turn | None:
    folded, language = fold_in_place(turn.text), turn.language
    asks = bool(turn.question and turn.question.asks)
    if _BOLUS.search(folded) or _is_about_an_unnamed_dose(turn, kitchen, folded):
        return answered(turn, Reply(say(language, "foods.medicine.dose"), language, private=True))
    if not (asks or _OPEN.search(folded)):
        return None
    safety = kitchen.safety
    named, is_own = safety.taken(turn.text), bool(_MY_MEDICINE.search(folded))
    if not (named or is_own):
        return None
    if _is_about_a_dose(folded, named):
        return answered(turn, Reply(say(language, "foods.medicine.dose"), language, private=True))
    if read_wish(turn.text) or not (_MIXES.search(folded) or _OPEN.search(folded)):
        return None
    return await _interactions(turn, kitchen, named)


async def _interactions(turn: Turn, kitchen: Kitchen, named: Sequence[Taken]) -> Turn | None:
    eater = eater_of(turn).taking(each.said for each in named)
    safety, language = kitchen.safety, turn.language
    taken = named or safety.taken_by(eater.profile)
    if not taken:
        key = "foods.medicine.unknown" if eater.profile.medicines else "foods.medicine.which"
        return beside_guidelines(turn, Reply(say(language, key), language, private=True))
    said = [w for w in asked_about(turn.text) if not safety.taken(w)] or _food_words(turn.text, named)
    known = [words for words in said[:_MOST_FOODS] if await kitchen.has_a_food(words)]
    items = [item for words in known for item in (await kitchen.read(words, turn)).items]
    warnings, findings = warnings_about(said, items, eater, safety, language), findings_for(turn)
    if warnings:
        text = "\n".join(without_repeats(warnings, findings, safety, language))
    elif items:
        foods = joined((escape(item.food.name_in(language)) for item in items), language)
        text = say(language, "foods.no_interaction", foods=foods)
    else:
        is_wanted = _OPEN.search(fold_in_place(turn.text)) or not findings
        text = paragraphs(list(_overview(taken, language))) if is_wanted else ""
    if not text:
        return None
    reply = Reply(text, language, private=True)
    return beside_guidelines(turn, reply) if findings.cautions else answered(turn, reply)
