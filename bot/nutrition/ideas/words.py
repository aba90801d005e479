"""The words in which people ask about foods. Patterns are written in Traditional characters."""

import re
from collections.abc import Mapping

from bot.retrieval.language.script import fold, in_either_language


def pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile(fold("|".join(f"(?:{alternative})" for alternative in alternatives)))


def _named(words: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    return {name: fold(in_either_language(*both)) for name, both in words.items()}


def _vitamin(letter: str) -> tuple[str, str]:
    return rf"vit(?:amin)? ?{letter}", rf"(?:維生素|維他命|維) ?{letter}"


_NUTRIENTS = {
    "energy_kcal": ("calories?|k?cals?|energy", "熱量|卡路里|大卡|千卡|(?<=[低高幾少])卡"),
    "protein_g": ("proteins?", "蛋白質|(?<=[低高質])蛋白"),
    "saturated_fat_g": ("sat(?:urated)? fats?", "飽和脂肪酸?"),
    "fat_g": ("fats?", "脂肪|油脂|(?<=[低高])脂"),
    "carbohydrate_g": ("carbs?|carbohydrates?", "碳水化合物|碳水|醣類?|(?<=低)碳|澱粉"),
    "sugar_g": ("sugars?", "含?糖[分份量]|(?<=[低高少克])糖"),
    "fibre_g": ("(?:dietary )?fib(?:re|er)s?", "(?:膳食)?纖維[質素]?|(?<=高)纖"),
    "sodium_mg": ("sodium|salt", "鈉|鹽[分份]|(?<=[低高少])鹽"),
    "potassium_mg": ("potass?ium", "鉀(?:離子)?"),
    "phosphorus_mg": ("phosphoro?us|phosphate", "磷"),
    "cholesterol_mg": ("cholesterol", "膽固醇"),
    "caffeine_mg": ("caffeine", "咖啡因"),
    "calcium_mg": ("calcium", "鈣質?"),
    "iron_mg": ("iron", "鐵質|(?<!拿)鐵(?![板蛋觀路])"),
    "magnesium_mg": ("magnesium", "鎂"),
    "zinc_mg": ("zinc", "鋅"),
    "vitamin_a_ug": _vitamin("a"),
    "vitamin_c_mg": _vitamin("c"),
    "vitamin_d_ug": _vitamin("d"),
    "vitamin_k_ug": _vitamin("k"),
    "vitamin_b12_ug": ("(?:vit(?:amin)? ?)?b-?12", "(?:維生素|維他命) ?b12"),
    "folate_ug": ("folate|folic acid", "葉酸"),
}
NUTRIENT_WORDS = _named(_NUTRIENTS)
# One test for the start of a word, not one for each nutrient: patterns try this at every character.
ANY_NUTRIENT = fold(f"(?:{in_either_language(*map('|'.join, zip(*_NUTRIENTS.values(), strict=True)))})")

# A kind of food, by the tag that everyday foods carry.
KIND_WORDS = _named(
    {
        "meal:breakfast": ("breakfasts?|brunch", "早餐|早點|早飯|早上(?=[想要]?吃)"),
        "meal:main": (
            "lunch(?:es)?|dinners?|suppers?|meals?|dish(?:es)?|mains"
            "|eating out|restaurants?|takeaway|takeout",
            "[午中晚正][餐飯]|餐點|料理|(?:中午|晚上|今晚)(?=[想要]?吃)|外食族?|自助餐|便當|菜色",
        ),
        "meal:snack": ("snacks?(?: on)?|desserts?|treats?", "點心|甜點|零食|[宵消]夜|下午茶"),
        "meal:drink": ("drinks|beverages?|(?<=to )drink|(?<=i )drink", "飲料|飲品|喝(?=什麼|啥)"),
        "meal:store": (
            "(?:convenience|corner) (?:stores?|shops?)|7[ -]?(?:11|eleven)|family ?mart"
            "|(?:gas|petrol) station",
            "超商|便利商?店|小[七7]|全家(?=有|買|可以|能)|萊爾富|不用煮|現成",
        ),
        "group:fruit": ("fruits?", "水果"),
        "group:vegetable": ("vegetables?|veggies?|veg|greens", "蔬菜|青菜"),
        "group:grain": ("grains?|staples?|starches", "主食|穀類|全穀雜糧"),
        "group:dairy": ("dairy(?! free)", "乳製?品"),
        "group:nuts": ("nuts|seeds", "堅果"),
        "meat": ("meats?", "肉類"),
        "fish": ("fish", "魚類?"),
    }
)


def named_in(text: str, words: Mapping[str, str]) -> list[tuple[str, re.Match[str]]]:
    """In the order of the text, and without "fat" inside "saturated fat"."""
    found = [(name, match) for name, source in words.items() for match in re.finditer(source, text)]
    found.sort(key=lambda item: (item[1].start(), -item[1].end()))
    return [item for i, item in enumerate(found) if all(item[1].end() > m.end() for _, m in found[:i])]


def nutrients_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name, _ in named_in(text, NUTRIENT_WORDS)))
