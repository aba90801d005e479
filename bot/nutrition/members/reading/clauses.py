"""Cut a message into clauses, and tell which of them state something of the writer, as things now stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.nutrition.members.reading.labels import ANY_LABEL
from bot.retrieval.language import referents
from bot.retrieval.language.referents import Role
from bot.retrieval.language.script import HAN, is_chinese, rx

MAX_CLAUSE_CHARS = 200  # of each, no more is read

CLINICIAN = (
    r"\b(?:doctors?|dr|doc|gp|nurse|midwife|dieti[ct]ian|nutritionist|\w+ologist|team|clinic|hospital"
    r"|physician|consultant|specialist)\b|醫[生師院]|營養師|護理師|衛教師|腎臟科|團隊|診所|洗腎中心|醫囑"
)
_INSTRUCTS = r"(?:(?<=[a-z])|.{0,6}?(?:[說叫要限給訂囑開:]|建議|告訴|規定|交代|希望)|(?<=囑))"
_JOINT = (
    r"(?:(?<!\d)|(?!.\d))(?<!\bst)(?<!\bdr)(?<!\bft)[.,]+|[;!?\n。、]+| [-–—]+ | & "
    r"|\b(?:(?<!hundred )(?<!thousand )and(?! a half (?:lit(?:er|re)|kilo|kg|pound|lb|stone))"
    r"|but|so|because|although|though|plus|nor)\b"
    r"|\b(?:since|as|given that|now that|coz)(?= i\b| im\b)"
    rf"|(?<=[{HAN}]) +(?=[{HAN}])|而且|並且|但是|可是|不過(?!敏)|因為|所以|然後|另外"
    r"|(?:(?<=diabetic)|(?<=diabetes)) (?=(?:on|taking) )"
    r"|(?<=\w) (?=(?:how|whats?|which|why|(?:can|should|could|do) i|is (?:it|that)|any (?:tips|advice))\b)"
)
_ASKS = (
    r"^(?:is|are|was|were|do|does|did|can|could|should|would|will|has|have (?:i|you)|am i"
    r"|any)\b(?! ?n?'?t\b| not)"
    r"|^(?:\w+ )?(?:how|what|whats|which|why|where|who)\b|[嗎呢哪啥]|(?<![十好])幾|多少|多久|什麼|怎"
    r"|如何|是否"
    r"|(?P<verb>\w)[不沒](?P=verb)"
)
_OPENS_A_QUESTION = (
    "(?<!不)(?:[還也就]?(?:可不可以|可以|能不能|(?<!功)能|應該|該|適合|需要|要)|[每一]天|怎|有什麼"
    "|有哪些|有沒有|吃什麼|請問|想問)"
)
_SUPPOSES = (
    r"\b(?:if|suppos\w+|imagine|pretend|assum\w+|unless|whether|in case|let'?s say|wish"
    r"|hypothetical\w*)\b|^say\b"
    r"|如果|假如|假設|假裝|假使|要是|萬一|若|的話"
)
_UNREAL = (
    r"\b(?:when(?:ever)?|once|until|before|hope|doubt|dream\w*|thought|lied|jok\w+|worr\w+|afraid|scared|like"
    r"|(?:not|don'?t) (?:think|sure|know|saying|believe))\b|[\"“「]|希望|以為|夢|怕|擔心|等|不覺得"
    r"|不確定|不知道|騙"
)
_PAST = (
    r"\b(?:was|were|used to|ago|last (?:year|month|time)|back then|in (?:19|20)\d\d)\b|以前|之前|從前"
    r"|曾經?|去年|前年|小時候|當時|那時|年前|上個月|原本|本來"
)
_PRESENT = r"\b(?:now|today|currently|i'?m|i am|i weigh|i have)\b|現在|目前|今"
_OTHERS_ZH = "[狗貓]|寵物|鄰居|室友|同學|學生|客人|主管|老闆|[表堂][哥弟姊姐妹]"
_SOMETHING_ELSE = (
    rf"\b(?:dogs?|cats?|pets?|pupp\w+|kittens?|they|their|we|you'?re)\b|^(?!i\b|(?:my |today'?s )?"
    rf"(?:current )?(?:{ANY_LABEL}|egfr|bmi|blood|bp|thyroid|cholesterol|uric|kidney"
    r"|\w+ (?:limit|target|allergy)))"
    rf"(?:\w+ ){{1,3}}(?:is|has"
    rf"|weighs)\b"
    rf"|[你妳]|[他她]們|有人|{_OTHERS_ZH}"
)
_NOT_THE_WRITER = rf"\b(?:dogs?|cats?|pets?|their|we|your?|you'?re)\b|[你妳]|[他她]們|有人|{_OTHERS_ZH}"
_WRITER = r"\bi(?:'?m|'?ve)?\b|(?<![給幫])我(?:[跟和與]\w{1,4}?(?=都))?(?![們國])|本人"
_DROPS_THE_I = (
    r"^(?:(?:got|been) diagnosed|been (?:an? )?(?:veg\w+|diabetic|coeliac|celiac)"
    r"|(?:can'?t|cannot) (?:have|eat|drink)|\d+ ?(?:weeks|wks) along)\b"
    r"|^(?!.*\b(?:in|from|out|over|around|is|are)\b).+ here$"
)
_DONE_TO_WRITER = (
    (r"\b(?:put|started|has|got) me on ", "am on "),
    (r"\bdiagnosed me (?:with|as) ", "have "),
    (r"\bprescribed (?:me )?|開了?(?:給我)?(?=\w+$)", "take "),
)
_OPENING = (
    r"(?:(?:hi|hey|hello|btw|fyi|also|oh|ok|okay|well|actually|now|today|currently|please|just"
    r"|update|note|still|then)\b(?!')[ :]*"
    r"|found out(?: that)? |(?:my|the) \w+ (?:says|said|told me)(?: that)? (?=my )"
    r"|對了|其實|順帶一提|[你您]好|請"
    r"(?:幫我)?|幫我|麻煩|醫[生師]說|(?:檢查|才|剛)?發現)*"
)
_ADVERBS = (
    r"\b(?:also|still|currently|now(?= \w)|really|actually|just|both|already|recently|newly|severely"
    r"|highly|mildly|slightly"
    r"|only(?= working)|deathly|extremely|definitely|apparently|usually|officially|very(?= allergic)"
    r"|a bit|super"
    r"|quite|pretty|fairly) "
)
_TAIL = (
    r"(?: (?:now|today|this morning|these days|at the moment|right now|too|as well|btw|again|thanks"
    r"|please|lol|currently))*+[^\w\"')%]*$|[喔哦唷啦囉耶啊呀]+\W*$"
)
_ON_EATING = r"(hives|a rash|anaphylaxis|reaction|swell up)( (?:when(?:ever)?|if|every time) i (?:eat|have))"
_OWNED = r"\b(?:with|for|given|despite|of|affect|worsen) my ([\w' -]+)$"


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    predicate: str  # what is said, without its "I": "am 70 kg"
    words: str = ""  # all of it
    joint: str = ""  # what joins it to the clause before
    is_mine: bool = False  # it states something of the writer, or names nobody
    says_i: bool = False  # the writer is named, in it or earlier in the sentence
    asks: bool = False
    is_past: bool = False
    from_clinician: bool = False
    in_question: bool = False  # a question takes it for granted, so more words may follow what it states


class _State(NamedTuple):
    subject: Role | None = None
    supposes: bool = False
    has_asked: bool = False
    is_past: bool = False
    from_clinician: bool = False


def _pieces(text: str) -> Iterator[tuple[int, int, str, str]]:
    """Each with what comes before and after it."""
    start, before = 0, ""
    for at, end, joint in [
        *((*m.span(), m[0]) for m in rx(_JOINT).finditer(text)),
        (len(text), len(text), ""),
    ]:
        if any(char.isalnum() for char in text[start:at]):
            yield start, at, before, joint
            before = ""
        start, before = end, before + joint


def _as_one(listing: re.Match[str]) -> str:
    joints = "[、 ](?!過敏)" if is_chinese(listing[0]) else r",|(?<!,) and"
    return rx(joints).sub(lambda joint: "/".ljust(len(joint[0])), listing[0])


def _tidy(predicate: str) -> str:
    words = rx(_ADVERBS).sub("", " ".join(predicate.split()))
    return rx(_TAIL).sub("", words).strip(" :")


def _is_possessive(words: str, at: int) -> bool:
    """我兒子 is "my son"."""
    if words[at] != "我":
        return False
    someone = next(referents.mentions(words[at:]), None)
    is_a_relative = someone and someone.start == 0 and someone.referent and someone.referent.name
    is_next_to_it = (
        someone and someone.noun is not None and rx("我家?的?").fullmatch(words, at, at + someone.noun)
    )
    return bool((is_a_relative and is_next_to_it) or rx(f"我家?的?(?:{_OTHERS_ZH})").match(words, at))


def _split_subject(words: str) -> tuple[str, str, bool]:
    """What comes before the writer is named, what is said of them, and whether they are named."""
    for pattern, verb in _DONE_TO_WRITER:
        if (done := rx(pattern).search(words)) and rx(f"{CLINICIAN}|^they $").search(words[: done.start()]):
            return words[: done.start()], verb + words[done.end() :], True
    if found := [m for m in rx(_WRITER).finditer(words) if not _is_possessive(words, m.start())]:
        last = found[-1]
        verb = "am" if last[0].endswith("m") else "have" if last[0].endswith("ve") else ""
        return words[: last.start()], verb + words[last.end() :], True
    opening = rx(_OPENING).match(words)
    rest = words[opening.end() if opening else 0 :]
    return "", rest, bool(rx(r"\bm[ye]\b|^(?:as|being) (?:an?|someone) ").search(rest))


def _subject(words: str, says_i: bool, before: Role | None) -> Role | None:
    """Whom a following clause that names nobody would be about."""
    named = [m.referent.role for m in referents.mentions(words.replace("'", "")) if m.referent]
    if (
        named
        and named[-1] is not Role.SELF
        and not (named[-1] is Role.ANYONE and before is not Role.RELATIVE)
    ):
        return Role.RELATIVE
    if rx(_SOMETHING_ELSE).search(words) and not rx(
        rf"{CLINICIAN}|^{_OPENING}(?:i'?m?\b|我(?![家的]))|^{_OPENING}$"
    ).search(words):
        return Role.RELATIVE
    return Role.SELF if says_i else before


def names_someone_else(text: str) -> bool:
    named = (m.referent for m in referents.mentions(text.replace("'", "")) if m.referent)
    return any(each.role is not Role.SELF for each in named) or bool(rx(_NOT_THE_WRITER).search(text))


def _taken_for_granted(clause: Clause, words: str) -> Iterator[Clause]:
    """What a question presupposes: 我懷孕了可以喝咖啡嗎, "is this ok with my warfarin?"."""
    granted = replace(clause, asks=False, is_mine=True, in_question=True)
    if owned := rx(_OWNED).search(_tidy(words)):
        yield from (
            replace(granted, predicate=f"{verb} {owned[1]}", says_i=True) for verb in ("have", "take")
        )
    elif clause.is_mine and clause.says_i:
        opens = rx(_OPENS_A_QUESTION if is_chinese(words) else r" (?:is|are|can|any)\b").search(
            clause.predicate
        )
        head = clause.predicate[: opens.start()] if opens else ""
        if head and not rx(f"{_ASKS}|的時候|[以之]後|[時後前]$").search(head):
            yield replace(granted, predicate=head)


def clauses(text: str, *, unsaid_is_writer: bool = True) -> Iterator[Clause]:
    """Of folded, lower-case text."""
    # The things in 對蝦、蟹過敏 and "peanut and egg allergies" belong to one clause.
    text = rx(r"(?:對(?!了)|吃)[\w、 ]{1,40}?過敏|(?<=have )(?:\w+,? ){1,4}and \w+ allergies").sub(
        _as_one, text
    )
    # "I get hives when I eat shrimp" states an allergy, and supposes nothing.
    text = rx(_ON_EATING).sub(lambda m: m[1] + " from".ljust(len(m[2])), text)
    pieces = list(_pieces(text))
    names_another = any(
        _subject(text[a:b].strip()[:MAX_CLAUSE_CHARS], False, None) is Role.RELATIVE for a, b, *_ in pieces
    )
    state = _State(None if unsaid_is_writer and not names_another else Role.RELATIVE)
    for start, end, before, after in pieces:
        if rx(r"[.!?\n。]").search(before):
            state = _State(state.subject)
        words = text[start:end].strip()[:MAX_CLAUSE_CHARS]
        lead, predicate, says_i = _split_subject(words)
        if state.subject is None and rx(_DROPS_THE_I).search(_tidy(predicate)):
            predicate, says_i = rx(r"(?<=\w) here$").sub("", _tidy(predicate)), True
        subject = _subject(words, says_i, state.subject)
        opens_asking = bool(rx(_ASKS).search(words))
        asks = opens_asking or (state.has_asked and not says_i) or ("?" in after and not state.has_asked)
        state = _State(
            subject,
            supposes=state.supposes or bool(rx(_SUPPOSES).search(words)),
            has_asked=state.has_asked or asks,
            is_past=bool(rx(_PAST).search(words)) or (state.is_past and not rx(_PRESENT).search(words)),
            from_clinician=state.from_clinician or bool(rx(f"(?:{CLINICIAN}){_INSTRUCTS}").search(words)),
        )
        is_real = not (state.supposes or rx(_UNREAL).search(lead) or rx(_ASKS).search(lead))
        is_theirs = subject is Role.RELATIVE and not (says_i and predicate != words)
        clause = Clause(
            start,
            end,
            _tidy(predicate),
            words,
            before.strip(),
            is_mine=is_real and not is_theirs,
            says_i=says_i or subject is Role.SELF,
            is_past=state.is_past,
            from_clinician=state.from_clinician,
        )
        if asks and not state.supposes:
            yield from _taken_for_granted(clause, words)
        yield replace(clause, asks=True, is_mine=False) if asks else clause
