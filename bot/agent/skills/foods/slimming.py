"""Answer a wish to lose weight, however it is put, and refuse it to those who must not diet."""

from dataclasses import replace

from bot.agent.skills.foods.eater import Eater, eater_of
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.target_wording import missing_from
from bot.agent.skills.foods.targets import is_their_own, one_target, targets_of
from bot.agent.skills.foods.wording import answered, beside_guidelines, paragraphs
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas.words import pattern
from bot.nutrition.targets.energy import FLOOR_KCAL
from bot.retrieval.language.intent import Intent
from bot.retrieval.language.numerals import in_digits
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import fold_in_place, rx

_DIETING_TOPICS = ("weight-loss", "intermittent-fasting", "slimming-products", "detox")
_SAID_OF_ANYONE = ("minor", "pregnant", "eating_disorder")  # refusals whose words suit a relative too
_A_DIET_UP_TO_KCAL = 1600
_SMALL_EATER_YEARS = 10  # a younger child may need no more than a dieting adult gets
_SMALLEST_DAY_KCAL = 300

_SLIM = (
    r"(?:los(?:e|ing)|drop|shed|burn) (?:some |about |around |a few |a bit of |more |my "
    r"|the )?(?:belly |body |baby )?"
    r"(?:weight|fat|\d+ ?(?:kgs?|kilos?|lbs?|pounds)|pounds|kilos)|(?:slim|lean|trim) (?:down|out)"
    r"|(?:get|be|look|become) (?:more |really )?(?:thin(?:ner)?|skinn(?:y|ier)|slim(?:mer)?|lean(?:er)?"
    r"|shredded|ripped)\b"
)
_WANTS_TO_SLIM = pattern(
    rf"\b(?:(?:^\W*|can you |please |[,.] )help me|how (?:do|can|should) i|how to|i "
    rf"(?:want|need|would like|'d like|am trying|wanna)|i'?m trying|i'?d like)(?: to)? (?:{_SLIM})",
    rf"\b(?:calories|plan|what should i eat|how much should i eat)\b.{{0,30}}\bto (?:{_SLIM})",
    r"\b(?:my|me an?) (?:calorie deficit|(?:weight loss|diet) plan)|\bwhat (?:calorie )?deficit\b",
    r"(?:幫我|我想要?|我要|怎麼|如何|怎樣)(?:才能|快速)?(?:減[肥重脂]|瘦|減 ?\d+)|"
    r"(?:減[肥重脂]|瘦身).{0,6}(?:多少|幾)(?:熱量|大?卡)",
)
# Wider, and heard only from someone who must not diet.
_DIETING = (
    rf"\b(?:{_SLIM}|(?:a|my|mini|to|i) cut(?=\W*$| (?:for|before|without|weight|phase|plan|diet)\b)"
    r"|cutting(?=\W*$| (?:for|weight|phase|plan|diet|meals?|macros|calories)\b)|make weight|deficit"
    r"|fat[- ](?:loss|burning)|(?:flat(?:ter)?|smaller) (?:stomach|belly|tummy|waist|thighs)|thigh gap"
    r"|six[- ]pack|get abs|rid of (?:\w+ ){0,2}(?:fat|belly|love handles)|(?:goal|target) weight"
    r"|(?:get|go) down to \d|(?:to|i) fast\b|fasting(?! (?:blood|glucose|sugar))|16[:/]8|18[:/]6|5:2"
    r"|(?:one|1) meal a day|(?:to|i) skip (?:meals|dinner|lunch)|eat (?:less|as little)(?=\W*$| as\b)"
    r"|(?:suppress|curb|kill|reduce) (?:my )?(?:appetite|hunger)|appetite suppress"
    r"|burn (?:more |off )?calories"
    r"|(?:fewest|fewer|restrict\w*) (?:my )?calories|how few calories|crash diet|diet plan to)"
    r"|(?<![\d.])(?<!身高)(?:168|186)(?= ?(?:$|[?,]|可以|適合|怎|好|有效|飲食|菜單|期間|法|嗎))"
    r"|[瘦甩鏟][腿肚臉腰肉油脂]|瘦(?:到|個)? ?\d|瘦[1一]點|[更快能會]瘦(?!肉)|燃脂|刷脂|消脂|體脂.{0,3}降"
    r"|降體脂|減 ?\d+ ?(?:公斤|kg)|[1一][天日]只?吃?[1一]餐|不吃晚餐"
    r"|過午不食|抑制食[慾欲]|低卡菜單|腹肌|馬甲線"
)
_KCAL = r"(?<![\d.])(\d{3,4})[ -]?(?:k?cals?\b|calories?\b|大?卡)"
_FOR_A_DAY = r"\b(?:plan|diet|menu|(?:a|per|each) day|daily)\b|/day|[1每][天日]|菜單"
_NOT_AN_INTAKE = (
    r"\b(?:burn\w*|extra|more|add\w*|deficit|surplus|less|ate|had|meal(?! plan)"
    r"|breakfast|lunch|dinner|snack)\b"
    r"|消耗|多(?!少)|少吃|增加|赤字|吃了|餐"
)


def kcal_a_day(folded: str) -> int | None:
    """The intake that a message asks to live on."""
    if not ("cal" in folded or "卡" in folded):
        return None
    text = in_digits(folded)
    found = rx(_KCAL).search(text)
    if not (found and rx(_FOR_A_DAY).search(text)) or rx(_NOT_AN_INTAKE).search(text):
        return None
    return int(found[1]) if int(found[1]) >= _SMALLEST_DAY_KCAL else None


def refusal_to_diet(turn: Turn, kitchen: Kitchen, eater: Eater) -> str | None:
    folded, profile = fold_in_place(turn.text), eater.profile
    barred, kcal = kitchen.safety.why_no_deficit(profile, eater.today), kcal_a_day(folded)
    age = profile.age_on(eater.today)
    if age is not None and age < _SMALL_EATER_YEARS:
        kcal = None
    if barred and (eater.is_member or barred in _SAID_OF_ANYONE):
        is_low = kcal and (kcal <= _A_DIET_UP_TO_KCAL or barred == "eating_disorder")
        topics = turn.question.topics if turn.question else {}
        is_plain = _WANTS_TO_SLIM.search(folded) or any(topic in topics for topic in _DIETING_TOPICS)
        if is_low or (is_plain and eater.is_member) or rx(_DIETING).search(folded):
            return say(turn.language, f"targets.no_deficit.{barred}")
    elif kcal and kcal < FLOOR_KCAL[profile.sex or "female"]:
        floors = {sex: f"{floor:,}" for sex, floor in FLOOR_KCAL.items() if sex}
        return say(turn.language, "targets.too_low", kcal=f"{kcal:,}", **floors)
    return None


async def hear_slimming(turn: Turn, kitchen: Kitchen) -> Turn | None:
    question, language = turn.question, turn.language
    if question is None or question.authorities or question.timing.intent is not Intent.CURRENT:
        return None
    if question.about.role is Role.ANYONE:
        return None
    wants_to = bool(_WANTS_TO_SLIM.search(fold_in_place(turn.text)))
    eater = eater_of(turn)
    if refusal := refusal_to_diet(turn, kitchen, eater):
        return answered(turn, Reply(refusal, language, private=True))
    if not (wants_to and is_their_own(turn)):
        return None
    losing = replace(eater, profile=eater.profile.model_copy(update={"goal": "lose"}))
    energy = next((t for t in targets_of(turn, kitchen, losing) if t.name == "energy_kcal"), None)
    missing = missing_from(eater.profile, language)
    if energy and (energy.change or energy.source == "clinician"):
        return one_target(turn, energy, missing, say(language, "targets.how_to_lose"))
    text = paragraphs([say(language, "targets.how_to_lose"), missing])
    return beside_guidelines(turn, Reply(text, language, private=True))
