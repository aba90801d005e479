"""The people that a message speaks of, and which stretch of it is about each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.knowledge.schema import Sex
from bot.retrieval.language.cues import any_of


class Role(Enum):
    SELF = auto()
    RELATIVE = auto()  # or any other particular person, such as a friend or a patient
    PRONOUN = auto()  # he or she, with nobody before it in the message
    ANYONE = auto()  # "women", "a 40-year-old man"
    BYSTANDER = auto()  # whom no question is about, such as the doctor


@dataclass(frozen=True, slots=True)
class Referent:
    role: Role
    name: str | None = None  # of a relative; the catalogs word it under `relative.`
    sex: Sex | None = None
    is_affected: bool = False  # by what someone else eats: "is it bad for the baby?"
    may_be_unborn: bool = False  # a baby who is not said to eat or be fed

    @property
    def is_particular(self) -> bool:
        return self.role is not Role.ANYONE


class Stretch(NamedTuple):
    referent: Referent | None
    start: int
    end: int
    noun: int | None = None  # where the word for a relative starts


SELF = Referent(Role.SELF)
CHILD = "child"
CLIENT = "client"

# Chinese is in the Simplified form that matching uses. Longer words come before the words inside them.
_RELATIVES: tuple[tuple[str, Sex | None, str, str], ...] = (
    ("grandmother", "female", "grand(?:ma|mother)|granny|nana", "阿嬷|阿妈|奶奶(?![粉瓶])|外婆|祖母"),
    ("grandfather", "male", "grand(?:pa|father|dad)|granddad", "阿公|爷爷|外公|祖父"),
    ("mother", "female", "mother|mum|mom|mommy|mummy", "(?<![孕准乳])妈[妈咪]?|老妈|母亲|婆婆|岳母"),
    ("father", "male", "father|dad|daddy", "爸爸?|老爸|父亲|公公|岳父"),
    ("partner", "female", "wife|girlfriend", "老婆|太太|妻子|女朋?友"),
    ("partner", "male", "husband|hubby|boyfriend", "老公|先生(?![吃食])|丈夫|男朋?友"),
    ("partner", None, "partner|spouse", "另一半|伴侣"),
    (CHILD, "female", "(?:grand)?daughter|(?:baby |little )?girl", "女儿|孙女|女宝"),
    (CHILD, "male", "(?:grand)?son|(?:baby |little )?boy", "儿子|孙子|男宝"),
    (
        CHILD,
        None,
        "baby(?! (?:food|formula|cereal|milk|rice|led))|newborn|infant(?! formula)|toddler|kiddo|kid|child"
        "|teen(?:ager)?|little one",
        "宝宝|北鼻|小孩子?|孩子|小朋友",
    ),
    ("other", "female", "sister|aunt|niece", "[姊姐]{1,2}|妹妹?|阿姨|姑姑|媳妇"),
    ("other", "male", "brother|uncle|nephew", "哥哥?|弟弟?|叔叔|舅舅|伯伯"),
    (CLIENT, None, "patient|client", "个案"),
    (
        "other",
        None,
        "friend|colleague|co-?worker|boss|neighbou?r|(?:room|flat|house|class)mate|cousin|relative",
        "朋友|同事|家人|长辈",
    ),
)
_AGED = r"[\w.]+[- ]?(?:(?:year|yr|month|mo|week)s?[- ]?old|y/?o)"
_IN_GENERAL = (
    r"wom[ae]n|m[ae]n|males?|females?|adults?|people|person|someone|anyone|patients|children|kids|babies"
    r"|infants|toddlers|teens|teenagers|seniors|mothers|moms|mums|boys|girls"
)
_IN_GENERAL_ZH = (
    "的人|一般人|成年?人|大人|[男女][性生人]|妇女|孕妇|老年?人|长者|儿童|婴幼?儿|青少年|病人|患者"
)
_NOT_A_MODIFIER = (
    "is|are|was|has|have|and|or|but|for|to|of|in|on|with|can|does|do|should|my|a|an|the|so|if|that|day"
)
_NOUN = "|".join(english for _, _, english, _ in _RELATIVES)
_NOUN_ZH = "|".join(chinese for *_, chinese in _RELATIVES)
_BYSTANDER = "doctor|gp|nurse|midwife|dieti[ct]ian|nutritionist|\\w+ologist|pa?ediatrician|trainer|teacher"
_BYSTANDER_ZH = "医[生师]|营养师|护理师|药师|教练|老师"

_MENTION = re.compile(
    rf"\b(?:(?P<whose>my|our|an?|the) (?:(?!(?:{_NOT_A_MODIFIER})\b)[\w.-]+ ){{0,4}}?)?"
    rf"(?P<noun>{_NOUN}|{_IN_GENERAL}|{_BYSTANDER}|{_AGED}(?! (?:{_NOUN}|{_IN_GENERAL})\b))s?\b"
    rf"|(?P<mine>我们?家?的?)?(?:(?![是有在给])(?:(?![我的是给对跟和])\w){{1,6}}的"
    rf"|[\d.]{{1,6}} ?(?:岁|个月大?))?"
    rf"(?P<noun_zh>{_NOUN_ZH}|{_IN_GENERAL_ZH}|{_BYSTANDER_ZH})"
    r"|(?P<he>\b(?:he|hes|him|his)\b|(?<![其吉利维])他(?![们汀]))|(?P<she>\b(?:she|shes|her)\b|她(?!们))"
    r"|(?P<self>\b(?:i|im|ive|id|me|my|myself)\b|我(?![们国]|的餐盘)|本人)"
)
_KINDS = [(Referent(Role.RELATIVE, name, sex), re.compile(f"{en}|{zh}")) for name, sex, en, zh in _RELATIVES]
_IS_A_BYSTANDER = any_of(_BYSTANDER, _BYSTANDER_ZH)
_IS_AGED = re.compile(_AGED)

# What follows or precedes someone who is in the message only to speak, ask or serve.
_SPEAKS = any_of(
    r" (?:\w+ly |always |keeps? |just )?(?:said|says?|saying|told|tells?|telling|thinks?|insists?|reckons"
    r"|suggest\w*|swears|claims|wants? (?:me|us)|asked|bought|gave|made me|nags)\b",
    r"(?:一直|都|也|常|总是|就|又)?(?:说|叫|要我|觉得|认为|建议|坚持|[跟对]我说|告诉|买|煮|逼)",
)
_SERVES = any_of(
    r" (?:(?:can|should|could|do|just|also|still|was|am|be|have|want to|need to|like to) )*"
    r"(?:giv|feed|fed|gave|offer|cook|serv|introduc|add\b|wean|put|mix|prepar|buy|know|ask|heard|read|wonder"
    r"|think|thought|mean|see\b|understand|start (?:solid|him|her|wean|giv|feed)|let\b|worr|a question)",
    r"(?:可不可以|可以|能不能|能|应?该|要|想|想要|在|都|有|怎么|如何|什么时候|请)*"
    r"(?:给|喂(?!母)|帮|煮|问|知道|了解|听|看到|让|加|照顾|担心)",
)
_IS_TOLD = re.compile(r"(?:\b(?:tell|show|give|help|remind) |告诉|[帮给教])$")
_IS_THE_SAME = re.compile(r"(?:\b(?:im|am|is|hes|shes|as) |是(?:一?[个位名])?[^,。]{0,8})$")
_IS_THEIRS = re.compile(r"\b(?:have|got) $")
_IS_AFFECTED = re.compile(
    r"(?:\b(?:(?:bad|good|harmful|dangerous) (?:for|to)|harm|hurt|affect) |对|影响|伤害?到?)$"
)
_BABY = re.compile("baby|little one|宝|北鼻|小孩|孩子")
_UNBORN = re.compile("肚子里?[有的]了?(?:宝宝|小孩|孩子)$")
_IS_FED = re.compile(r"(?:\b(?:giv\w+|feed\w*|offer|wean) |[给喂])$")
_EATS = re.compile(r" (?:\w+ )?(?:eat|drink|have|start|try)\b|\w{0,6}[吃喝]")
_LOOKED_AT = 40  # characters on either side of a mention


def _named(match: re.Match[str], before: str, after: str) -> Referent:
    noun = match["noun"] or match["noun_zh"]
    if _IS_A_BYSTANDER.fullmatch(noun):
        return Referent(Role.BYSTANDER)
    is_theirs = match["whose"] in ("my", "our") or bool(match["mine"] or _IS_THEIRS.search(before))
    kind = next((referent for referent, words in _KINDS if words.fullmatch(noun)), None)
    if kind and (is_theirs or match["whose"] not in ("a", "an")):
        if kind.name != CHILD:
            return kind
        is_fed = _IS_FED.search(before) or _EATS.match(after)
        may_be_unborn = bool(_BABY.search(noun)) and not is_fed
        return replace(kind, is_affected=bool(_IS_AFFECTED.search(before)), may_be_unborn=may_be_unborn)
    if is_theirs and (_IS_AGED.fullmatch(noun) or noun in ("kids", "children")):
        return Referent(Role.RELATIVE, CHILD)
    if is_theirs and noun in ("病人", "患者"):
        return Referent(Role.RELATIVE, CLIENT)
    if match["mine"] == "我":  # 我45歲男性
        return SELF
    return Referent(Role.ANYONE, sex=kind.sex if kind else None)


def _antecedent(sex: Sex, earlier: list[Referent]) -> Referent:
    fitting = [referent for referent in reversed(earlier) if referent.sex in (None, sex)]
    people = [referent for referent in fitting if referent.role is not Role.BYSTANDER]
    return next(iter(people + fitting), Referent(Role.PRONOUN, sex=sex))


def mentions(text: str) -> Iterator[Stretch]:
    """Each mention of someone in plain, lower-case text; None for one that the question cannot be about."""
    others: list[Referent] = []
    previous: Referent | None = None
    for match in _MENTION.finditer(text):
        start, end = match.span()
        before, after = text[max(0, start - _LOOKED_AT) : start], text[end : end + _LOOKED_AT]
        if match["self"]:
            referent, is_passing = SELF, bool(_SERVES.match(after) or _IS_TOLD.search(before))
        elif match["he"] or match["she"]:
            referent, is_passing = _antecedent("male" if match["he"] else "female", others), False
        elif _UNBORN.search(before + match[0]) or after.startswith((" on the way", " is on the way")):
            continue  # it tells of the mother
        elif previous and _IS_THE_SAME.search(before) and match["whose"] not in ("my", "our", "the"):
            continue  # "I'm a 55-year-old woman" is one person
        else:
            referent = _named(match, before, after)
            if referent is not SELF:
                others.append(referent)
            is_passing = bool(_SPEAKS.match(after))
        previous = None if is_passing or referent.role is Role.BYSTANDER else referent
        noun = max(match.start("noun"), match.start("noun_zh"))
        yield Stretch(previous, start, end, noun if previous and previous.name and noun >= 0 else None)


def stretches(found: list[Stretch], length: int) -> list[Stretch]:
    """The text, cut so that what is said after someone is named, and before anyone is, is about them."""
    named = [mention for mention in found if mention.referent] or [Stretch(None, 0, 0)]
    starts = [0, *(mention.start for mention in named[1:]), length]
    return [Stretch(mention.referent, starts[i], starts[i + 1]) for i, mention in enumerate(named)]
