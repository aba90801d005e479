"""Daily figures that a clinician has set."""

from collections.abc import Iterator

from bot.nutrition.members.changes import Change
from bot.nutrition.members.reading.patterns import NUMBER
from bot.nutrition.members.rules import RANGES
from bot.retrieval.language.numerals import in_digits
from bot.retrieval.language.script import rx

SODIUM_MG_PER_G_OF_SALT = 400

NUTRIENTS = {
    "energy_kcal": r"\b(?:energy|calories?)\b|熱量",
    "protein_g": r"\bprotein\b|蛋白質",
    "carbohydrate_g": r"\bcarb(?:ohydrate)?s?\b|碳水(?:化合物)?|醣類?",
    "sodium_mg": r"\b(?:sodium|salt)\b|鈉|鹽",
    "potassium_mg": r"\bpotassium\b|鉀",
    "phosphorus_mg": r"\bphosph(?:orus|orous|ate)\b|磷",
    "fluid_ml": r"\b(?:fluids?|water|liquids?)\b|(?<!碳)水分?(?!果)|液體",
}
_UNITS = {
    "mg": "mg|milligrams?|毫克",
    "g": "g|grams?|公?克",
    "kcal": "k?cals?|(?:kilo)?calories|[大千]?卡",
    "ml": "mls?|cc|c\\.c|millilit(?:er|re)s?|毫升",
    "l": "l|lit(?:er|re)s?|公?升",
    "oz": "(?:fl )?oz|ounces",
}
_SCALES: dict[str, dict[str, float]] = {
    "g": {"g": 1},
    "mg": {"mg": 1, "g": 1000},
    "kcal": {"kcal": 1},
    "ml": {"ml": 1, "l": 1000, "oz": 29.57},
}
_UNIT = "|".join(f"(?P<{unit}>{words})" for unit, words in _UNITS.items())
_AMOUNT = rf"(?<!\d[/⁄])(?P<number>{NUMBER})(?! ?(?:[-–~到至/⁄]|to) ?\d) ?(?:(?:{_UNIT})(?![a-z]))?"
_BY_WEIGHT = r"(?:/|per |a |each )(?:kg|kilo)|每公斤|/公斤"
_AT_LEAST = r"\b(?:at least|minimum|no less than)\b|至少|最少"
_MAY_BE_A_MINIMUM = ("energy_kcal", "protein_g")  # the others are kept as the most for a day
_NOT_A_DAILY_LIMIT = (
    r"\b(?:ha[sd]|(?<!can )(?<!only )(?<!to )(?<!should )(?<!^)have|contains?|ate|drank|eaten|(?:per"
    r"|a|each|every) (?:meal|serving|week|hour)|supplements?|tablets?|levels?|blood"
    r"|more|extra|less(?! than)|fewer(?! than)|by|too (?:much|many|little)"
    r"|deficit)\b(?<!no more)(?<!not more)(?! than)"
    r"|含|[每1]餐|每份|[吃喝]了|血|[多少][吃喝]|減少|增加|太[多少]|指數"
)
NAMES_A_LIMIT = r"\b(?:limit(?:ed)?|target|allowance|restrict(?:ion|ed)|was told to)\b|上限|限[制量水]|目標"


def limits_in(predicate: str, weight_kg: float | None) -> Iterator[Change]:
    """A figure by body weight comes back with no value if the weight is unknown."""
    text = in_digits(predicate).replace("1天", "每天").replace("1日", "每天")
    text = rx(r"(?<=\d)(公?升)半").sub(r".5\1", text)
    if rx(_NOT_A_DAILY_LIMIT).search(text):
        return
    named = sorted(
        (m.start(), name, m[0]) for name, words in NUTRIENTS.items() for m in rx(words).finditer(text)
    )
    amounts = list(rx(_AMOUNT).finditer(text))
    for amount in amounts:
        unit = next((unit for unit in _UNITS if amount[unit]), None)
        if unit is None and (
            len(amounts) > len(named) or rx(r"[a-z%]|[\u3400-\u9fff](?<![以每])").match(text, amount.end())
        ):
            continue
        fitting = [n for n in named if unit is None or unit in _SCALES[n[1].rpartition("_")[2]]]
        if unit == "kcal":
            fitting = [(0, "energy_kcal", "")]
        if not fitting:
            continue
        _, name, word = fitting[0]
        named = [n for n in named if n != fitting[0]]
        value = float(amount["number"]) * _SCALES[name.rpartition("_")[2]].get(unit or "", 1)
        if word in ("salt", "盐"):
            value = float(amount["number"]) * SODIUM_MG_PER_G_OF_SALT / (1000 if unit == "mg" else 1)
        if name not in _MAY_BE_A_MINIMUM and rx(_AT_LEAST).search(text):
            continue
        # Another figure in the clause may be the one that goes by weight.
        if rx(_BY_WEIGHT).search(text) and (len(amounts) == 1 or value < RANGES[name][0]):
            yield Change(field=name, value=weight_kg and round(value * weight_kg), words=f"{value:g}/kg")
        else:
            yield Change(field=name, value=round(value))
