"""Conditions, pregnancy and the other groups that a writer says they are in, or no longer are."""

import re
from collections.abc import Iterator, Mapping

from bot.knowledge.schema import Group
from bot.nutrition.members.changes import Change
from bot.nutrition.members.reading.clauses import Clause
from bot.nutrition.members.reading.patterns import NOW
from bot.nutrition.members.reading.words import Words
from bot.nutrition.members.rules import KIDNEY
from bot.retrieval.language import referents
from bot.retrieval.language.ages import is_at_a_week, stated_week
from bot.retrieval.language.lexicon import Lexicon
from bot.retrieval.language.numerals import in_digits
from bot.retrieval.language.script import is_chinese, rx
from bot.retrieval.language.tokens import tokenize, with_offsets

_OVER, _OTHER = "!", "+"  # mark a phrase that denies a group, and a condition that has none

# All that may stand between "I" and the name of a condition that the writer has.
_BEFORE = (
    r"(?:(?:am|are|have|got|had|was|been|being|get|diagnosed|told|with|suffer(?:ing)?|from|liv(?:e|ing)|an?"
    r"|the|my|in|on|of|as|do|started|doing|history|recover(?:y|ing|ed)|struggl\w+|dealing|battling|used to|be"
    r"|stage|type|\d[a-z\d.]*|i+|iv|weeks?|wks?|months?|chronic|severe|mild|moderate|early|end|late|advanced"
    r"|bad|some|polycystic|peritoneal|home|strict|lacto|ovo|exclusively|about|almost|someone|person|who has"
    r"|not|no|longer|dont|do|never|isnt|arent|havent|became|gone|went|turned|tested|positive|for"
    r"|waiting|hospitali[sz]ed|treated|treatment|therapy|t[12])\b"
    r"|罹患|診斷|確診|檢查|發現|正在|開始|接受|慢性|輕[微度]|嚴重|[初早中晚末]期|先天性?|遺傳性?|多囊性?"
    r"|缺鐵性|血液|腹膜|個月|以前|之前|曾經?|去年|小時候|[ :-]"
    rf"|[是有在得了患的被出到個位名和跟與及或並吃做第期型週年多驗過前沒不未用再全\d]|{NOW})*+"
)
_DENIES = r"\b(?:not|no|dont|never|isnt|arent|havent)\b|[沒不未]"
_DIAGNOSED = r"\b(?:diagnosed|since|transplant)\b|移植|診斷|確診|開始|發現"
_SOMETHING_ELSE = (
    r"[ -]*(?:(?:nurse|dieti[ct]ian|doctor|specialist|educator|questions?|diets?|foods?|meals?"
    r"|recipes?|menu|tests?|risk|scare|screening"
    r"|friendly|class|research\w*|student|school|home|symptoms?|medic\w+|meds|pills?|vitamins?|yoga"
    r"|cravings?|in (?:my|the) family|runs?"
    r"|an?(?! baby| boy| girl)|the|to|you|time|money|it|that|some)\b|科|護理|醫|病房|衛教|飲食|餐"
    r"|食[譜品物]|[的之]?(?:問題嗎|風險|家族|人(?!$)|時候|話|前兆)|檢|篩|藥|[時前後]|中心|診所|室)"
)
_HARMLESS_END = r"(?: (?:since|for|a|an|\d+|years?|months?|daily|every day|any ?more|diet))*|[者了的\d年多]*"
_STATES = r"\d|\b(?:am|have|has|on|with|diagnosed)\b|[中了在有]|[確診]診"
_BESIDES = r" (?:with|from) |[和跟與及並]"
_STAGE = r"\bstage ?([1-5])|\bckd ?g?([1-5])|第?([1-5])[ab]?期"


def _membership(group: str, *, removes: bool = False) -> Change:
    return Change(field="groups", value=group, removes=removes)


class ConditionReader:
    def __init__(self, groups: Mapping[str, Group], words: Words) -> None:
        self._groups = {name: group for name, group in groups.items() if not group.is_description}
        self._words = words
        self._others = {condition.en[0]: condition for condition in words.conditions}
        self._lexicon = Lexicon(
            [
                *((_OTHER + name, condition.both) for name, condition in self._others.items()),
                *((name, terms.both) for name, terms in words.groups.items() if name in self._groups),
                *((name, g.terms.both) for name, g in self._groups.items() if not g.is_medicine),
                *((_OVER + name, group.denied_by.both) for name, group in self._groups.items()),
            ]
        )

    def read(self, clause: Clause, *, is_listed: bool) -> list[Change]:
        """`is_listed` says that a bare name is enough, as in a list of the writer's conditions."""
        predicate = clause.predicate.replace("'", "")
        text = in_digits(predicate)
        if not (clause.says_i or is_listed or rx(_STATES).search(text)):
            return []
        named = list(self._named(clause, predicate, is_listed))
        if clause.is_past and not named:
            return []
        return [*named, *self._readings(text), *self._stages(text, named, clause)]

    def mentioned(self, words: str) -> tuple[list[Change], str]:
        """The illnesses that are named, whatever is said of them, and the other words."""
        text, offsets = with_offsets(words.replace("'", ""))
        tokens, around = tokenize(text), text
        changes: list[Change] = []
        for mention in self._lexicon.find(tokens):
            start, end = offsets[mention.start], offsets[mention.end - 1] + len(tokens[mention.end - 1])
            group = self._groups.get(mention.id)
            is_illness = mention.id.startswith(_OTHER) or (group and group.sensitive and not group.sex)
            if is_illness and not _names_something_else(text[end:]):
                changes += self._changes(mention.id.lstrip(_OTHER), group, text[start:end], removes=False)
                around = around.replace(text[start:end], " ")
        return changes, around

    def _named(self, clause: Clause, predicate: str, is_listed: bool) -> Iterator[Change]:
        # Some phrases in groups.yaml have the "I" in them.
        text, offsets = with_offsets(predicate)
        tokens, said_until, lead = tokenize(text), 0, ""
        for mention in self._lexicon.find(tokens):
            start, end = offsets[mention.start], offsets[mention.end - 1] + len(tokens[mention.end - 1])
            lead += text[said_until:start]
            said_until, after = end, text[end:]
            if not rx(_BEFORE).fullmatch(in_digits(lead)) or _names_something_else(after):
                return
            name, phrase = mention.id.lstrip(_OVER + _OTHER), text[start:end]
            group = None if mention.id.startswith(_OTHER) else self._groups[name]
            is_denied, is_over = bool(rx(_DENIES).search(lead)), mention.id.startswith(_OVER)
            is_past = clause.is_past or (not is_over and bool(rx(r"^had\b|過").search(lead)))
            if is_past and not (
                (group and group.is_lasting)
                or (rx(_DIAGNOSED).search(text) and not is_over and not (group and group.sex))
            ):
                continue
            is_loose = not clause.says_i or (group and not group.sensitive)
            if is_loose and not rx(rf"{_HARMLESS_END}|(?:[\d ]|stage|weeks?|[第期週個月中了多])++").fullmatch(
                in_digits(after)
            ):
                continue
            if (is_denied and is_over) or ((is_denied or is_over) and clause.in_question):
                continue
            if not (
                is_listed
                or is_chinese(text)
                or lead
                or is_over
                or rx(rf"{_STATES}|^smoke").search(in_digits(text))
            ):
                continue
            yield from self._changes(name, group, phrase, removes=is_denied or is_over)

    def _changes(self, name: str, group: Group | None, phrase: str, *, removes: bool) -> Iterator[Change]:
        if group is None:
            yield Change(field="other_conditions", value=name, removes=removes)
            if avoided := self._others[name].avoids:
                yield Change(field="avoided", value=avoided, removes=removes)
            return
        if name == KIDNEY and rx(self._words.dialysis).search(phrase):
            yield Change(field="on_dialysis", value=not removes)
            if removes:
                return
        yield from (_membership(implied) for implied in group.implies if not removes)
        yield _membership(name, removes=removes)

    def _readings(self, text: str) -> Iterator[Change]:
        """A test result, such as "my eGFR is 28"."""
        for group in self._groups.values():
            if group.reading:
                tests = "|".join(term.lower() for term in group.reading.terms.both)
                pattern = (
                    rf"(?:my |have an? |的)?{NOW}(?:{tests})(?: is| of| came back| at|[ :=是剩下只有]"
                    rf"|{NOW})*(\d+)"
                )
                if (found := rx(pattern).match(text)) and int(found[1]) < group.reading.below:
                    yield _membership(group.id)

    def _kidney_stage(self, text: str) -> re.Match[str] | None:
        """The first stage that is not another illness's, as in "CKD with stage 2 hypertension"."""
        for part in rx(_BESIDES).split(text):
            if stage := rx(_STAGE).search(part):
                illnesses = {change.value for change in self.mentioned(part)[0]}
                if KIDNEY in illnesses or not illnesses:
                    return stage
        return None

    def _stages(self, text: str, named: list[Change], clause: Clause) -> Iterator[Change]:
        joined = {change.value for change in named if not change.removes}
        stage = self._kidney_stage(text)
        if stage and (
            KIDNEY in joined
            or (clause.says_i and rx(rf"(?:am |are |at |in |是|{NOW})*(?:{_STAGE})[ab]?").fullmatch(text))
        ):
            yield Change(field="kidney_stage", value=int(next(filter(None, stage.groups()))))
        goes_unsaid = (
            clause.says_i and is_at_a_week(text) and rx(r"(?:weeks?|wks?|along|週了?)$").search(text)
        )
        week = 0 if rx(r"\b(?:for|ago|old)\b").search(text) else stated_week(text) or 0
        for group in self._groups.values():
            if (
                group.weeks
                and group.weeks[0] <= week <= group.weeks[1]
                and (goes_unsaid or joined.intersection(group.implies))
            ):
                yield from map(_membership, (*group.implies, group.id))


def _names_something_else(after: str) -> bool:
    """As in "I'm a renal nurse" and "I have a diabetic son"."""
    someone = next(referents.mentions(after.strip()), None)
    is_theirs = someone and someone.start == 0 and someone.referent and someone.referent.name
    is_writer = rx(r" ?(?:my |patient|mother|mum|mom|病?[人患])|媽").match(after)
    return bool((is_theirs and not is_writer) or rx(_SOMETHING_ELSE).match(after))
