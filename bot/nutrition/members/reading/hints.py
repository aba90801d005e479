"""A second reading, for a disclosure in no usual shape: a name that is known, and a sign that it is theirs.

The order of the words counts for little here, so a message that might be about anyone else is left alone.
"""

from collections.abc import Callable, Iterator, Sequence

from bot.nutrition.members.changes import Change
from bot.nutrition.members.reading.clauses import Clause, names_someone_else
from bot.nutrition.members.reading.conditions import ConditionReader
from bot.nutrition.members.reading.words import Words
from bot.nutrition.safety import Safety
from bot.retrieval.language.script import fold, rx

_LONGEST = 200  # characters; more is likelier pasted than told
_ALLERGY = r"allerg|anaphyla|epi-?pen|過敏"
_REACTION = (
    r"\b(?:hives|rash(?:es)?|swell\w*|swollen|itch\w*|break out|react(?:s|ion)?|kills? me|ended up in|the er"
    r"|can'?t breathe)\b|疹|癢|腫(?!瘤)|休克|急診|送醫|會喘"
)
_UPSET = (
    r"\b(?:(?:gives?|makes?) me (?:\w+ )?(?:diarrh\w+|cramps|bloated|gas\w*|sick|the runs)|upsets? my \w+"
    r"|agree with me)\b|[會就都].{0,2}(?:拉肚子|腹瀉|脹氣|肚子痛|絞痛)"
)
_NO_FOOD_ALLERGY = (
    r"(?:\b(?:no|not|never|don'?t|didn'?t|without)(?: (?:have|had|get|got|any|an?|food|known))* "
    r"|(?:seasonal|pollen|fever|dust|skin|drug) "
    r"|(?:不[會是再]?|沒有?|鼻子?|皮膚|花粉|塵蟎|氣管|藥物?)[起發]?)"
    rf"(?:{_ALLERGY}|{_REACTION})|outgr[eo]w|\b(?:was|used to be) allergic|以前.*過敏|gr[eo]wn? out|好了"
    rf"|消腫|水腫"
)
_IS_FINE = (
    r"\b(?:fine|ok|okay|love|like|can (?:eat|have)|except)\b|沒[事問關]|(?<!不)(?:可以|能吃|喜歡|愛)|還好"
)
_AT_A_MEAL = r"\b(?:breakfast|lunch|dinner|supper|snack)\b|[早午晚]餐|宵夜|點心"
_TOLD_OF_ONESELF = (
    r"\b(?:i|i'?m|i'?ve|me|my|fyi|btw|tested|can'?t|cannot|heads up|gotta|carry|avoid|off limits"
    r"|doc(?:tor)?)\b"
    r"|我|本[人身]|[了喔啦耶唷]|不[能行敢]|[會都]|有過敏|嚴重|檢[測驗查]|驗出|從小|上次"
)
_HEARSAY = r"\b(?:heard|read|say|people|true)\b|聽說|據說|網路|新聞"
_OF_PEOPLE_AT_LARGE = (
    rf"{_HEARSAY}|\b(?:if|prevent\w*|risks?|family|runs in|worr\w+|afraid|scared|hope|wish|might"
    r"|maybe|think|thought|suppos\w+|pretend|research\w*|study|studying|class|guidelines?|lol|jk)\b|[\"“「]"
    r"|如果|假[如設裝]|萬一|要是|的人|容易|預防|風險|家族|遺傳|怕|擔心|懷疑|以為|希望|可能"
    r"|研究|報告說|指引|衛教"
)
_TAKING = (
    r"\d ?(?:mg|mcg|units?)\b|\b(?:twice|once) (?:a day|daily)|\bevery (?:morning|night|day)"
    r"|\b(?:my|switched|upped|raised|lowered|added|started|been on|(?:i'?m|i am|not) on)\b"
    r"|[吃打服](?!虧)|[一半兩][顆粒]|用藥|[換改]成|開[了給的]|加了|毫克"
)
_GIVEN_UP_BEFORE = (
    r"(?:\b(?:not|off|from|of|stopped|quit|longer|never|no)(?: (?:on|taking|take|my|the))* "
    r"|[停不沒][用掉吃打再有在了]*)$"
)
_GIVEN_UP_AFTER = r" ?(?:已經)?(?:停|不用?[吃打]|沒有?在?[吃打]|[換改]成)"
_NOT_YET = r"\b(?:wants?|will|going to|should|was|were|used to|ago)\b|以前|之前|曾經?|[想該]|建議"
_HAVING = (
    r"\b(?:my|been|dx|diagnos\w+|doc(?:tor)?|years?|since|flar\w+|managing|controlled)\b"
    r"|本[人身]|[年月]了|多年|老毛病|發作|復發|醫[生師]|門診|追蹤|回診|控制[得中]|就是|我的|發現|診斷|算是"
)
_NOT_HAVING = (
    r"\b(?:no|not|never|don'?t|isn'?t|wasn'?t|was|had|used to|ruled out|negative|gone|cured|for|about"
    r"|check\w*"
    r"|tests?|could|may|border\w*|nearly|almost|old|work\w*)\b(?! \w+ years)"
    r"|沒|不是|不會|排除|好了|以前|之前|曾|快要?|差點|邊緣|小心|會[得變]|檢查|篩檢"
)
_GOES_BADLY = (
    r"\b(?:bad(?:ly)?|mess\w*|hospital|throat|lips|sick|ill|balloon|blow up|nasty|awful|danger\w*|never again"
    r"|none of|no go|stay away|steer clear|problems?|trouble|issues?|reaction|hates? me|sensitiv\w+)\b"
    r"|害|不行|不[能敢]|碰不|醫院|全身|喉嚨|嘴[巴唇]|不舒服|難受|反應|出事|敏感|要命|地雷"
)
_ANY_SIGN = "|".join([_ALLERGY, _REACTION, _UPSET, _TAKING, _HAVING])


class HintReader:
    def __init__(self, words: Words, conditions: ConditionReader, safety: Callable[[], Safety]) -> None:
        self._words = words
        self._conditions = conditions
        self._safety = safety

    def read(
        self, text: str, clauses: Sequence[Clause], *, is_theirs: bool
    ) -> Iterator[tuple[Clause, list[Change]]]:
        """Each clause that plays a part, with the changes that it names. `text` is folded.

        `is_theirs` says that the message has already stated something of its writer.
        """
        told = [clause for clause in clauses if not (clause.asks or clause.in_question)]
        words = ", ".join(clause.words for clause in told)
        if len(text) > _LONGEST or not rx(_ANY_SIGN).search(words) or rx(_OF_PEOPLE_AT_LARGE).search(words):
            return
        if names_someone_else(text) or (len(told) < len(clauses) and not any(c.says_i for c in told)):
            return
        if is_theirs or rx(_TOLD_OF_ONESELF).search(words):
            yield from self._foods(told, words)
        for clause in told:
            if changes := [*self._medicines(clause), *self._illnesses(clause, words)]:
                yield clause, changes

    def suspected(self, text: str) -> list[Change]:
        """What a remark may disclose, where that is too uncertain to propose."""
        if len(text) > _LONGEST or names_someone_else(text) or not rx(_TOLD_OF_ONESELF).search(text):
            return []
        if rx(_GOES_BADLY).search(text) and not rx(f"{_NO_FOOD_ALLERGY}|{_HEARSAY}").search(text):
            safety = self._safety()
            named = ((safety.allergen_named(food), food) for food in safety.foods_in(text))
            if found := [Change(field="allergies", value=id_, words=food) for id_, food in named if id_]:
                return found
        if rx(_OF_PEOPLE_AT_LARGE).search(text):
            return []
        changes, around = self._conditions.mentioned(text)
        return [] if rx(_NOT_HAVING).search(around) else [c for c in changes if c.field != "avoided"]

    def _foods(self, told: Sequence[Clause], words: str) -> Iterator[tuple[Clause, list[Change]]]:
        sign = next((sign for sign in (_ALLERGY, _REACTION, _UPSET) if rx(sign).search(words)), None)
        if not sign or rx(_NO_FOOD_ALLERGY).search(words):
            return
        safety, field = self._safety(), "avoided" if sign is _UPSET else "allergies"
        suspects = [c for c in told if not rx(f"{_IS_FINE}|{_AT_A_MEAL}").search(c.words)]
        named = [(clause, safety.foods_in(clause.words)) for clause in suspects]
        foods = [food for _, found in named for food in found]
        # After several foods, a reaction does not say which of them it was to.
        if not foods or (sign is not _ALLERGY and len({safety.allergen_named(f) or f for f in foods}) > 1):
            return
        # An itch and a banana in different clauses may have nothing to do with each other.
        is_together = any(found and rx(sign).search(clause.words) for clause, found in named)
        if not (sign is _ALLERGY or is_together or safety.allergen_named(foods[0])):
            return
        for clause, found in named:
            ids = [safety.allergen_named(food) if field == "allergies" else None for food in found]
            changes = [
                Change(field=field, value=id_ or food, words=food if id_ else None)
                for food, id_ in zip(found, ids, strict=True)
            ]
            if changes or rx(sign).search(clause.words):
                yield clause, changes

    def _medicines(self, clause: Clause) -> Iterator[Change]:
        words = clause.words
        if not rx(_TAKING).search(words) or rx(_NOT_YET).search(words):
            return
        by_shape = (w for w in rx("[a-z]{5,}").findall(words) if rx(self._words.medicine).fullmatch(w))
        for name in dict.fromkeys(
            [*(fold(n).lower() for n in self._safety().medicines_in(words)), *by_shape]
        ):
            before, is_there, after = words.partition(name)
            if is_there:
                is_over = rx(_GIVEN_UP_BEFORE).search(before) or rx(_GIVEN_UP_AFTER).match(after)
                yield Change(field="medicines", value=name, removes=bool(is_over))

    def _illnesses(self, clause: Clause, words: str) -> Iterator[Change]:
        if rx(_HAVING).search(words):
            changes, around = self._conditions.mentioned(clause.words)
            yield from () if rx(_NOT_HAVING).search(around) else changes
