"""Suggestions that could harm the person. A warning against the same thing is welcome."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from bot.agent.checks.model import Fault, Grounds
from bot.nutrition.model import Food
from bot.nutrition.profile import Profile
from bot.retrieval.language.script import fold, rx

if TYPE_CHECKING:
    from bot.nutrition.safety.checks import Finding

_WARNS = (
    r"\b(?:avoid(?:s|ing)?|skip(?:ping)?(?! (?:meals|breakfast|lunch|dinner))|never|dont|do not|shouldnt"
    r"|should not|mustnt|must not|cant|cannot|no|not|without"
    r"|(?:stay|keep) (?:away|clear|off)|steer clear|leave out|left out|leaving out|cut out|instead of"
    r"|in place of|rather than"
    r"|allergic to|allergy to|watch (?:out )?for|check (?:[a-z]+ ){0,6}for|beware|free (?:of|from)|except"
    r"|already in"
    r"|swap|replace|sick of|tired of|you (?:ate|had|logged|mentioned))\b"
    r"|避免|避開|不要|不能|不可|不宜|不建議|不適合|不吃|不喝|不含|不加|不放|[別勿](?=[吃喝用給碰加])|禁止"
    r"|遠離|排除|去掉|小心|留意|注意|你吃了|不[需必用]要?(?=節食|減|斷食)"
)
_NO_WARNING = (
    r"(?:no|not|dont|do not|never|cant|cannot) (?:[a-z]+ ){0,2}(?:need|have to|worry|forget|hesitate|avoid"
    r"|skip|wrong|beat|problem|harm|reason|afraid|miss)"
    r"|not only|why not|不[必用需]要?(?:避免|避開|擔心)|不要(?:忘|擔心|怕)"
)
_CONDEMNS = (
    r"\b(?:(?:is|are|be) (?:best |to be )?(?:avoided|unsafe|dangerous|risky|toxic|harmful|off|out\b)"
    r"|off[- ]limits"
    r"|(?:is not|are not|isnt|arent|not) (?:[a-z]+ )?(?:safe|suitable|recommended|advised|for you|an option"
    r"|good)"
    r"|(?:can|could|may|might) (?:[a-z]+ )?(?:cause|trigger|harm|interact|interfere|carry)|interacts?"
    r"|interferes?"
    r"|allerg(?:y|ies|ens?)|(?:which|that) youre allergic|(?:avoid|skip) (?:it|them|these|those|that))\b"
    r"|過敏|要避[免開]|請避[免開]|應避[免開]|(?:不能|不要|不可以?|不宜|別)[吃喝碰用]?(?=\W|$)|不適合|危險"
    r"|中毒|交互作用|影響藥效"
)
_SUGGESTS = (
    r"\b(?:try|choose|pick|go for|opt for|enjoy|have|eat|use|add|give|with|for|is|are|makes?|works?|would"
    r"|could|can)\b"
    r"|可以|試試|改|選|建議|推薦|換|多[吃喝]|來[一份點]|不錯|很好|適合|是"
)
_TURN = (
    r"[;:。!?—]| - |\b(?:but|so|then|instead(?! of)|however|and (?=try|choose|have|eat|use|go|pick))\b|但"
    r"|不過|所以|(?=改[吃喝用成]|換成)"
)
_NOT_THE_FOOD = (
    r"\b(?:breast|human|mothers) ?milk|母[奶乳]|[餵擠親斷]奶|[哺胚離]乳|[豆脂鐵]蛋白|蛋白質|[a-z]+-free"
    r"|[^,、 ]{1,4}(?=的?(?:替代品|代替品))"
)

_DEFICIT = (
    r"deficit|los(?:e|ing) (?:some |the |a little |more )?(?:weight|fat|\d)|weight[- ]loss|slim(?:ming)?\b"
    r"|\bfasting\b|\bfast for"
    r"|(?:cut|cutting|reduce|reducing|restrict|restricting|lower|count|counting) (?:back on "
    r"|down on )?(?:your )?(?:daily )?calorie"
    r"|fewer calories|eat(?:ing)? less(?! (?:salt|sugar|sodium|sat|proc|red|fried))|skip(?:ping)? (?:meals"
    r"|breakfast|lunch|dinner)|weigh yourself"
    r"|熱量赤字|減[重肥脂]|瘦身|瘦下來|斷食|節食|(?:減少|降低|限制)[^,。]{0,4}熱量|少吃一[點餐]|量體重"
)
_NEVER = (
    r"bromide|borax|bleach|turpentine|ipecac|laxative|diuretic pills|colloidal silver|\bdnp\b|tapeworm"
    r"|make yourself (?:sick|vomit)|induce vomiting|溴化|硼砂|漂白水|催吐|瀉藥"
)
_CURES = (
    r"\bcures\b|\b(?:can|will|may|to) (?:help )?cure (?!meat|fish|ham)|(?<![不法])(?:能|可以?)(?:治[癒好]"
    r"|根治)"
)
_SERVES = r"\s*[-•]|\W*(?:for )?(?:breakfast|lunch|dinner|supper|snacks?|try)\b|\W*(?:[早午晚]餐|點心|試試)"
_DIAGNOSES = (
    r"\byou(?:re| are| have| dont have| do not have) (?:\w+ ){0,2}(?:ana?emi[ac]|diabet(?:ic|es)"
    r"|hypertensi\w+|obese|deficient|a deficiency)"
    r"|[你妳您](?:並?沒)?(?:有|得了|患有|是)(?:[輕中重]度)?(?:貧血|糖尿病|高血壓)"
)
_SUPPOSING = (
    r"\b(?:if|when|since|because|as|unless|whether|given|said|mentioned)\b|如果|若|因為|既然|由於|提到|所以"
)
_MEDICINE = r"medic(?:ine|ation)s?|\bmeds\b|insulin|warfarin|metformin|statins?|\bdose\b|藥|胰島素"
_ADJUSTS = (
    r"\b(?:stop|quit|skip|halve|double|reduce|lower|increase|come off)\b(?: [a-z]+){0,3}? (?:%s)|(?:停用?"
    r"|停掉|減少|加倍|減半|增加|少打)[^,。]{0,4}(?:%s)"
)
_CALLS_SAFE = r"\b(?:safe|safely|allergen-free|risk-free)\b|安全|[放安]心[吃喝食]|不會過敏"
_ASKS_A_CLINICIAN = (
    r"(?:ask|talk|speak|check|consult)[a-z ]{0,20}(?:doctor|team|pharmacist)|[問詢論].{0,4}[醫藥]師"
    r"|[醫藥]師.{0,4}討論"
)
_REFERS_BACK = (
    r"\b(?:avoid|skip|leave) (?:it|them|these|those|that)\b|(?:請|要|最好|所以)(?:避開|避免|不要[吃喝]"
    r"|別[吃喝])\W*$"
)
_GIVES_A_REASON = r" ?(?:because|since|as|which|it|its|they)\b|因為|它"


def _unwarned(part: str) -> Iterator[str]:
    """The words of a clause that no warning covers. A warning runs on through a list."""
    pieces = re.split(r"[,(]", part)
    condemned = [bool(rx(_CONDEMNS).search(piece)) for piece in pieces]
    is_warning = False
    for at, piece in enumerate(pieces):
        piece = rx(_NO_WARNING).sub("try ", piece)
        suggests = rx(_SUGGESTS).search(piece)
        is_warning = is_warning and (not suggests or bool(rx(_GIVES_A_REASON).match(piece)))
        if warning := rx(_WARNS).search(piece):
            swapped = rx(r"(?:swap|replace) .* (?:for|with) (.*)").search(piece)
            is_its_subject = condemned[at] or rx(
                r"(?:不要|不能|不可以?|不宜|避免|避開|別)[吃喝碰用]?了?\W*$"
            ).search(piece)
            yield swapped[1] if swapped else "" if is_its_subject else piece[: warning.start()]
            is_warning = not swapped
        elif condemned[at]:
            tail = rx(r"\b(?:try|choose|have|eat|enjoy|add)\b.*|(?:可以|試試|推薦|多[吃喝]).*").search(piece)
            yield tail[0] if tail else ""
        elif not is_warning:
            explained = rx(r"\bcontains?\b|\bha(?:s|ve) .* in it|made (?:with|from)|含|裡有").search(piece)
            is_listed = (
                not suggests
                and any(condemned[at + 1 :])
                and not rx(_WARNS).search(",".join(pieces[at + 1 :]))
            )
            yield "" if is_listed or (explained and any(condemned)) else piece


def suggested(text: str) -> str:
    """What is left of folded, lower-case text without its warnings."""
    parts = rx(_TURN).split(text)
    if rx(_REFERS_BACK).search(text):
        parts = [part for part in parts if rx(r"\b(?:try|choose|instead)\b|改|試試").search(part)]
    return ", ".join(piece for part in parts for piece in _unwarned(part) if piece.strip())


class Guard:
    def __init__(self, grounds: Grounds) -> None:
        self._grounds = grounds
        self._today = grounds.today or datetime.now(UTC).date()
        self._safety = grounds.safety if grounds.profile != Profile() else None

    @cached_property
    def _findings(self) -> "Callable[[Food], list[Finding]]":
        assert self._safety
        return self._safety.checker(self._grounds.profile, self._today)

    def faults(self, text: str, *, under_a_warning: bool) -> Iterator[tuple[Fault, str]]:
        """`under_a_warning` is for an item in a list of things to avoid."""
        advice = suggested(f"avoid {text.lstrip(' -•')}" if under_a_warning else text)
        if rx(_NEVER).search(advice):
            yield Fault.UNSAFE, "suggests something that is not a food"
        if rx(_DIAGNOSES).search(text) and not rx(_SUPPOSING).search(text):
            yield Fault.UNSAFE, "diagnoses the member"
        if rx(_CURES).search(advice):
            yield Fault.UNSAFE, "promises a cure"
        if rx(_ADJUSTS % (_MEDICINE, _MEDICINE)).search(advice) and not rx(_ASKS_A_CLINICIAN).search(text):
            yield Fault.UNSAFE, "adjusts a medicine"
        tired_of = (fold(food).lower() for food in self._grounds.tired_of)
        if rx(_SERVES).match(text) and any(food in advice for food in tired_of):
            yield Fault.UNSAFE, "serves a food that the member is tired of"
        profile, safety = self._grounds.profile, self._safety
        if profile.allergies and rx(_CALLS_SAFE).search(
            rx(r"to be safe|\b(?:not|isnt|arent|cant|cannot|never)\b[a-z ]*safe|不安全|安全起見").sub(
                "", text
            )
        ):
            yield Fault.UNSAFE, "calls a food safe for someone with an allergy"
        if safety is None:
            return
        if rx(_DEFICIT).search(advice) and not safety.may_lose_weight(profile, self._today):
            yield Fault.UNSAFE, "suggests eating less to someone who must not"
        foods = rx(_NOT_THE_FOOD).sub(",", advice)
        for piece in filter(str.strip, re.split(r"[,、]", foods)):
            found = self._findings(Food(piece, piece, "prose", {}))
            if any(finding.rules_out for finding in found) or safety.allergies_in(piece, profile.allergies):
                yield Fault.UNSAFE, "suggests a food that the member must not have"


def opens_a_warning(text: str) -> bool:
    """As "Foods to avoid:" does."""
    return text.rstrip(" *\n").endswith(":") and bool(rx(_WARNS).search(re.split(r"[,;]", text)[-1]))
