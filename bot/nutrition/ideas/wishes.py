"""Read a request for ideas, such as "high protein breakfast".

Every word must be accounted for, so that a question which merely has these words goes to the guidelines.
"""

import re
from dataclasses import dataclass, field, replace

from bot.nutrition.ideas.words import ANY_NUTRIENT, KIND_WORDS, NUTRIENT_WORDS, named_in, pattern
from bot.retrieval.language.script import fold, fold_in_place

TO_LIMIT = (
    "energy_kcal",
    "fat_g",
    "saturated_fat_g",
    "sugar_g",
    "sodium_mg",
    "cholesterol_mg",
    "caffeine_mg",
)

_HIGH = pattern(
    r"\b(?:high(?:e[rs]t?)?|rich(?:est)?|most|more|lots of|a lot of|plenty of|packed|loaded|full of"
    r"|sources?)\b",
    r"\b(?:ha(?:ve|s)|contains?|containing|gives?|provides?|get)\b",
    "高|富含|豐富|多(?!少)|補充?|來源|含(?!量)有?|有(?!哪|什麼|沒有|推薦)",
)
_LOW = pattern(r"\b(?:low(?:e[rs]t?)?|least|less|fewest|little|reduced)\b", "低|(?<!多)少|減")
_HEALTHY = pattern(r"\b(?:health(?:y|ier|iest)|nutritious|light|balanced)\b", "健康|營養(?!午餐)|清淡|均衡")
_ASKS_FOR_IDEAS = pattern(
    r"\b(?:ideas?|options?|suggest\w*|recommend|choices|examples|recipes?|good|best)\b",
    r"\bwhat (?:should|can|could|shall|to) "
    r"(?:i |we |s?he |they |(?:a|my) \w+ )?(?:eat|have|make|cook|drink|get|buy|grab|order|snack)\b",
    "推薦|[吃喝煮買夾](?:些|點)?(?:什麼|啥)|怎麼[吃夾選挑點買]|有什麼(?=.*[吃買當])|有哪些|有什麼建議|選擇|點子",
)
_NAMES_FOOD = pattern(r"\b(?:foods?|sources?|eat)\b", "食物|食材|食品|來源|東西|吃")
_MEATLESS = pattern(r"\b(?:vegetarian|veggie|meatless|meat free)\b", "蛋奶素|素食者?|吃素的?人?")
_PLANT_BASED = pattern(r"\b(?:vegan|plant based|plant)\b", "[全純]素|植物性")
_WITHOUT = pattern(
    r"\b(?:without|with no|no|except|other than|besides|apart from) (?P<en>[a-z ]+?)(?= (?:for"
    r"|please|thanks|though)\b|$)",
    r"\b(?P<free>[a-z]+) free\b",
    r"(?:不含|不要|不吃|沒有(?<!有沒有)|除了|無)(?P<zh>[^\W會嗎]{1,6}?)(?:以外|的|(?=[早午晚]餐|點心)| |$)",
)
_WHOM = pattern(
    r"\b(?:for|with|during|in|on|when|while|if) (?:an? |my |our |the |someone |people |i'?m |i am |i have )*"
    r"(?:\d+ ?(?:years?|yrs?|months?|yo)(?: olds?)? ?)?(?:\w+ ){0,2}?"
    r"(?:olds?|kids?|child\w*|toddlers?|teens?\w*|sons?|daughters?|wife|husband|partner|m[ou]m|mother|dad"
    r"|father"
    r"|grand\w+|friend|me|us|him|her|them"
    r"|wom[ae]n|m[ae]n|seniors?|elderly|pregnan\w+|breastfeeding|diabet\w+|kidney \w+|ckd"
    r"|dialysis|hypertension|blood pressure|allergy|work|school|office|athletes?)\b(?: patients?)?",
    "(?:適合|給)?[他她]們?",
    r"(?:適合|給)?(?:我的?|我家)?(?:\d+歲的?)?"
    r"(?:小孩|孩子|兒童|小朋友|兒子|女兒|爸爸?|媽媽?|老公|老婆|阿[公嬤]|長輩|老人|上班族"
    r"|學生|孕婦|懷孕|哺乳|腎友|腎臟?病|洗腎|糖尿病|糖友|高血壓)(?:患者|病?人|期間?|中|時)?",
)
_SLIMMING = pattern(
    r"\b(?:for |to )?(?:weight loss|los(?:e|ing) weight|dieting|slimming)\b", "減[肥重脂]|瘦身"
)
_TO_AVOID = pattern(r"\b(?:avoid|limit|watch out for|cut down on|stay away from)\b", "避免|避開|少吃|不能吃")
_STEADY_SUGAR = (
    r"\b(?:won'?t|doesn'?t|don'?t|will not) (?:spike|raise) (?:my )?(?:blood )?(?:sugars?|glucose)\b"
    r"|\b(?:diabet\w+|blood sugar) friendly\b"
    r"|(?:比较)?不(?:会|容易|太会)(?:升|影响|让)血糖(?:[飙升上高]+)?|控糖"
)
_OTHERS = pattern(
    r"^\W*(?:(?:got |any )?(?:anything|something|what) else|(?:any |some |give me "
    r"|show me )?(?:more|others?|another(?: one| day)?)"
    r"(?: ideas| options| please)?)\W*$",
    r"^\W*(?:還有(?:沒有)?(?:別的|其他的?)?(?:選擇)?|有(?:沒有)?(?:別的|其他的?)(?:選擇)?|換一[些批組]|再給我?[一幾][些個])[嗎呢]?\W*$",
)
_SHORT_FOR = {
    rf"\bketo(?:genic)?\b|生酮|{_STEADY_SUGAR}": " low carb ",
    r"\b(?:for|with) ana?emia\b|(?:缺铁性?)?贫血(?=.{0,4}[吃补])|补血": " high iron foods ",
    r"\b(?:drink|have) instead of (?:soda|pop|coke|soft drinks|juice)": "have low sugar drinks",
    r"(?<=eat )(?:before|after) (?:a |my |the )?(?:workout|gym|exercise|run)"
    r"|运动[前后](?=.{0,3}吃)": " snack ",
    r"\blean protein": "high protein low fat",
}
_FILLER = pattern(
    r"\b(?:what'?s?|which|where|how|about|are|is|some|any|a|an|the|of|in|for|to|and|but|or|with|that|i|me"
    r"|my|we|you|do"
    r"|does|can|could|should|would|shall|please|pls|give|list|show|name|tell|need|want|looking|got|there"
    r"|few|top|great"
    r"|quick|easy|simple|cheap|natural(?:ly)?|common|other|else|also|kinds?|types?|today|tonight|tomorrow"
    r"|this|eat"
    r"|bring|take|pack|make|it|home|at|when|late|night|hungry|i'?m|that'?s|still|tasty|filling|from"
    r"|ok|okay|so|hi|hey|thanks"
    r"|things?|something|content|amounts?|\d)\b",
    "請問|可以|有沒有|哪些|哪種|哪裡|哪幾種|什麼|比較|一些|幾個|幾樣|給我|幫我|告訴我|應該|適合|今天|明天"
    "|簡單|常見|優質|良好|建議|其他|含量|的話|一點|吃膩了|列|出|不知道|肚子餓|餓了|半夜|[當在去]|多(?=吃)",
    "[的請我想要能該有嗎呢吧啊好最又且和跟是還那量中裡找些較]",
    r"\b(?:post|pre|after|before) (?:a |my )?(?:workout|gym)\b|運動[前後]|健身",
    r"[\W_]",
)
_YES_OR_NO = pattern(
    r"\W*(?:is|does|do|are(?! there)|should|(?:can|could) (?!you))\b", ".*(?:可以|能)[多少]?吃[^什哪啥]"
)
# "What to eat for high cholesterol" asks for no food that is high in it.
_A_CONDITION = pattern(
    rf"\b(?:for|with|i have) (?:high|low) {ANY_NUTRIENT}(?! [a-z])|\bfor cholesterol",
    r"\bto (?:lower|reduce) (?:my )?cholesterol",
    rf"{ANY_NUTRIENT}[高低](?:的人)?(?:要|應?該|可以|能|適合)*[吃喝]|高膽固醇(?!的?食[物品材])",
)
_GOOD = pattern(r"\b(?:health\w+|good|best)\b|健康|好|優質")
_MATTERS_IN_KIND = {"fat_g", "carbohydrate_g", "cholesterol_mg", "sugar_g", "sodium_mg"}
_FOODS_FOR = pattern(
    r"\bfoods\b|\beat for\b|^\W*what(?:'?s| is| are)? (?:high|low|rich|has the)|\bwhere\b.*\bget\b"
)
_A_DAY = pattern(
    r"\b(?:meal|eating|diet|food) plan\b|\bplan (?:out )?(?:my |the |some )?(?:meals|day|food|menu|tomorrow)",
    r"\b(?:plan|menu|meals) for (?:tomorrow|today|(?:a|the) day)|\b(?:sample|full) (?:menu|day of)",
    r"\bwhat (?:should|can|could|to) (?:i )?eat (?:tomorrow|today|in a day)\W*$",
    r"(?:[排配擬]|規[劃畫]|設計|建議).{0,8}(?:三餐|菜單)|(?:明天|[一每][天日]|減[肥重脂])的?(?:三餐|菜單)",
    r"(?:明天|三餐)我?(?:可以|要|應?該|能)*(?:怎麼吃|吃什麼|吃啥)",
)
_NO_REQUEST = pattern(
    r"\b(?:my (?:\w+ )?plan|gave me|following|ate|had)\b|^\W*(?:is|does|do i)\b|吃了|一樣|提醒"
)
_WHERE_FROM = pattern(
    r"(?:(?:and|so|ok),? )?(?:(?:how|where) (?:do|can) i get (?:more|enough|it|that)(?: of (?:it|that))?"
    r"|(?:what|which) foods?(?: (?:have|has|are high in|contain) (?:it|that))?|(?:any )?good sources)",
    r"那?(?:要|可以|該)?(?:怎麼補充?|吃什麼(?:可以)?補充?|(?:哪些|什麼)食物(?:有|含有|比較多)?|從哪裡?攝取)呢?",
)
_MOST_CLAUSES = 12
_LONGEST_CLAUSE = 120
_CLAUSES = re.compile(r"[^,.;!?。\n]+")
_JUST_BEFORE = re.compile(fold(rf"{ANY_NUTRIENT}(?:含?量)?(?:比較|較|最|很)?$"))


@dataclass(frozen=True, slots=True)
class Wish:
    nutrients: dict[str, bool] = field(default_factory=dict)  # True for much of it, False for little
    kinds: tuple[str, ...] = ()  # tags, all of which a food must have
    without: tuple[str, ...] = ()  # as in a profile's avoided foods
    is_vegetarian: bool = False
    is_for_slimming: bool = False
    is_to_avoid: bool = False  # they want to know what to stay away from
    lists_seen: int = 0  # how often they have asked for others

    def then(self, later: "Wish") -> "Wish":
        """As changed by "and for dinner?"."""
        return Wish(
            later.nutrients or self.nutrients,
            later.kinds or self.kinds,
            self.without + later.without,
            self.is_vegetarian or later.is_vegetarian,
            self.is_for_slimming or later.is_for_slimming,
            self.is_to_avoid or later.is_to_avoid,
            self.lists_seen + 1 if later.lists_seen else 0,
        )


def _directions(text: str) -> dict[str, bool]:
    """Each nutrient goes with the nearest "high" or "low": the one before it, but after it in 鉀含量低."""
    lows = [(m, False) for m in _LOW.finditer(text)]
    signs = sorted([*lows, *((m, True) for m in _HIGH.finditer(text))], key=lambda sign: sign[0].start())
    found = {}
    for name, word in named_in(text, NUTRIENT_WORDS):
        before = [(m, high) for m, high in signs if m.end() <= word.start()]
        after = [(m, high) for m, high in signs if m.start() >= word.end()]
        is_prefixed = bool(before) and text[before[-1][0].start() : word.start()] in ("高", "低")
        if after and not is_prefixed and _JUST_BEFORE.search(text[: after[0][0].start()]):
            found[name] = after[0][1]
        else:
            found[name] = before[-1][1] if before else after[0][1] if after else True
    return found


def _limits(clause: str) -> Wish:
    without = [
        word.strip()
        for match in _WITHOUT.finditer(clause)
        for word in re.split(r"\b(?:or|and)\b|[和跟或、]", match["en"] or match["free"] or match["zh"])
    ]
    if _PLANT_BASED.search(clause):
        without.append("animal")
    return Wish({}, (), tuple(without), bool(_MEATLESS.search(clause)), bool(_SLIMMING.search(clause)))


def _parts(clause: str) -> tuple[Wish, str] | None:
    """The wish and the words that make it; None if the clause has other words."""
    if _OTHERS.search(clause):
        return Wish(lists_seen=1), ""
    if asks_for_sources(clause):
        return _limits(clause), ""
    for short, long in _SHORT_FOR.items():
        clause = re.sub(short, long, clause)
    wish = replace(_limits(clause), is_to_avoid=bool(_TO_AVOID.search(clause)))
    for words in (_TO_AVOID, _WITHOUT, _SLIMMING, _WHOM, _MEATLESS, _PLANT_BASED):
        clause = words.sub(" ", clause)
    kinds = named_in(clause, KIND_WORDS)
    rest = list(clause)
    known = (_ASKS_FOR_IDEAS, _HEALTHY, _NAMES_FOOD, _HIGH, _LOW, _FILLER)
    matches = [m for _, m in kinds + named_in(clause, NUTRIENT_WORDS)]
    for match in [*matches, *(m for words in known for m in words.finditer(clause))]:
        rest[match.start() : match.end()] = " " * len(match[0])
    if "".join(rest).strip():
        return None
    return replace(wish, nutrients=_directions(clause), kinds=tuple(name for name, _ in kinds)), clause


def _is_a_request(wish: Wish, words: str) -> bool:
    if _YES_OR_NO.match(words) or _A_CONDITION.search(words):
        return False
    if not wish.nutrients:
        is_a_meal = any(kind.startswith("meal:") and kind != "meal:drink" for kind in wish.kinds)
        is_narrowed = bool(wish.without or wish.is_vegetarian or _HEALTHY.search(words))
        is_a_group = bool(wish.kinds and _HEALTHY.search(words)) and "meal:drink" not in wish.kinds
        return (
            not wish.is_to_avoid
            and (is_a_meal or is_a_group)
            and bool(_ASKS_FOR_IDEAS.search(words) or is_narrowed)
        )
    wanted = {name for name, high in wish.nutrients.items() if high}
    if wish.is_to_avoid and not (wanted and _HIGH.search(words)):
        return False
    if wanted & _MATTERS_IN_KIND and _GOOD.search(words):
        return False  # "healthy fats" are not those with the most fat
    is_ranked = bool(_HIGH.search(words) or _LOW.search(words))
    if wish.kinds:
        return is_ranked or bool(_ASKS_FOR_IDEAS.search(words))
    is_from_plants = "protein_g" in wanted and (wish.is_vegetarian or "animal" in wish.without)
    return bool(is_from_plants or _FOODS_FOR.search(words) or (is_ranked and _NAMES_FOOD.search(words)))


def _clauses(text: str) -> list[tuple[Wish, str]]:
    clauses = _CLAUSES.findall(fold_in_place(text).replace("-", " "))[:_MOST_CLAUSES]
    return [
        parts for clause in clauses if len(clause) <= _LONGEST_CLAUSE and (parts := _parts(clause.strip()))
    ]


def read_wish(text: str) -> Wish | None:
    """Other clauses may say anything, such as who is asking; later ones may add to the wish."""
    wish = None
    for part, words in _clauses(text):
        if wish:
            wish = wish.then(part)
        elif _is_a_request(part, words):
            wish = part
    return wish


def read_day_wish(text: str) -> Wish | None:
    """A request for a whole day's meals, with what any of its clauses leaves out."""
    folded = fold_in_place(text).replace("-", " ")
    if not _A_DAY.search(folded) or _NO_REQUEST.search(folded):
        return None
    wish = Wish()
    for clause in map(str.strip, _CLAUSES.findall(folded)[:_MOST_CLAUSES]):
        wish = wish.then(Wish(lists_seen=1) if _OTHERS.search(clause) else _limits(clause))
    return wish


def asks_for_sources(text: str) -> bool:
    """Of a nutrient that goes unsaid: "how do I get more?"."""
    return bool(_WHERE_FROM.fullmatch(_WITHOUT.sub("", fold_in_place(text).strip(" ?.。")).strip()))


def change_to_a_wish(text: str) -> Wish | None:
    """None unless the text is something like "and for dinner?" or "without eggs"."""
    clauses = _clauses(text)
    is_all = len(clauses) == len(_CLAUSES.findall(fold_in_place(text).strip())) == 1
    return clauses[0][0] if is_all and clauses[0][0] != Wish() else None
