"""Units of measure. Spellings are matched in folded, lower-case text."""

import re
from typing import NamedTuple

from bot.retrieval.language.script import fold


class Unit(NamedTuple):
    name: str  # of what it measures, or of a household measure, which converts to no other
    size: float = 1


DAYS_IN_A_MONTH = 30.4375

_SPELLINGS = {
    Unit("g"): "g gm gram gramme 公克 克",
    Unit("g", 1e-3): "mg milligram milligramme 毫克",
    Unit("g", 1e-6): "μg ug mcg microgram 微克",
    Unit("g", 1e3): "kg kilo kilogram 公斤 千克",
    Unit("g", 28.35): "oz ounce 盎司",
    Unit("g", 453.6): "lb pound 磅",
    Unit("kcal"): "kcal cal calorie kilocalorie 大卡 千卡 卡路里 卡",
    Unit("kcal", 1 / 4.184): "kj kilojoule 千焦耳 千焦",
    Unit("kcal", 1000 / 4.184): "mj megajoule",
    Unit("ml"): "ml cc c.c. millilitre milliliter 毫升 西西",
    Unit("ml", 1e3): "l litre liter 公升 升",
    Unit("%"): "% percent per_cent",
    Unit("iu"): "iu international_unit 國際單位",
    Unit("mmol"): "mmol millimole 毫莫耳",
    Unit("mmhg"): "mmhg 毫米汞柱",
    Unit("cm"): "cm centimetre centimeter 公分",
    Unit("tsp"): "tsp teaspoon teaspoonful 茶匙 小匙",
    Unit("tsp", 3): "tbsp tablespoon tablespoonful 湯匙 大匙",
    Unit("cube"): "sugar_cube 顆方糖 塊方糖",
    Unit("serving"): "serving portion helping 份",
    Unit("cup"): "cup glass mug 杯",
    Unit("bowl"): "bowl 碗",
    Unit("drink"): "unit drink standard_drink 個單位 單位",
    Unit("time"): "time meal 次 餐",
    Unit("fold"): "倍",
    Unit("piece"): "piece slice can bottle handful scoop 顆 個 根 片 塊 條 盤 罐 瓶 把 粒 隻",
    Unit("days", 1 / 1440): "min minute 分鐘",
    Unit("days", 1 / 24): "hr hour 個小時 小時",
    Unit("days"): "day 天",
    Unit("days", 7): "week 週 個星期 星期",
    Unit("days", DAYS_IN_A_MONTH): "month 個月",
    Unit("days", 12 * DAYS_IN_A_MONTH): "year yr 歲 年",
}
_UNITS = {fold(word).replace("_", " "): unit for unit, words in _SPELLINGS.items() for word in words.split()}

COUNT = Unit("count")
YEARS = _UNITS["year"]
HOUSEHOLD = frozenset({"tsp", "cube", "serving", "cup", "bowl", "drink", "time", "piece", "count"})


def _any(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_WORDS = _any([word for word in _UNITS if word[-1].isalpha() and word < "\u3400"])
_OTHERS = _any([word for word in _UNITS if not word[-1].isalpha() or word >= "\u3400"])
UNIT = rf"(?:(?:{_WORDS})(?:e?s)?(?![a-z])|{_OTHERS})"


def unit_of(spelling: str) -> Unit:
    return next(_UNITS[word] for word in (spelling, spelling[:-1], spelling[:-2]) if word in _UNITS)
