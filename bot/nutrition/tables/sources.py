"""The published tables, and what their names for foods tell."""

import re

from bot.nutrition.model import Food

SR28, FNDDS, FDC, TFDA = "sr28", "fndds", "fdc", "tfda"
TAIWAN = "tw"

PUBLISHED = {
    SR28: "USDA National Nutrient Database for Standard Reference, Release 28 (public domain)",
    FNDDS: "USDA Food and Nutrient Database for Dietary Studies (public domain)",
    FDC: "USDA FoodData Central (CC0)",
    TFDA: "衛生福利部食品藥物管理署 食品營養成分資料庫 (Open Government Data License 1.0)",
}
RESERVED = frozenset({*PUBLISHED, "recipe", "member"})

# Taiwan's table keeps a sample's state out of its name, so the importer marks the category.
RAW_MARK = "（生）"

BRAND = re.compile(r"\b(?!NFS|NS\b|USDA|BBQ)[A-Z][A-Z'&]{2,}")  # USDA writes brands in capitals
COOKED = re.compile(
    r"\b(cooked|br?oiled|roasted|baked|fried|steamed|grilled|braised|stewed|poached)\b|[熟煮蒸烤炒炸燙滷]",
    re.I,
)
_RAW = re.compile(rf"\b(raw|uncooked|unprepared|dry|dehydrated|powder(ed)?|mix)\b|{RAW_MARK}", re.I)
_EATEN_RAW = re.compile(r"fruit|vegetable|nut|spice|egg|水果|蔬菜|堅果|蛋類", re.I)


def _description(food: Food) -> str:
    """An everyday food keeps its table's longer name, which tells its state, among its aliases."""
    longer = [alias for alias in food.aliases if "," in alias] if food.is_everyday else []
    return " ".join([food.name, food.name_zh or "", *longer])


def is_cooked(food: Food) -> bool:
    return bool(COOKED.search(_description(food)))


def is_raw(food: Food) -> bool:
    return bool(_RAW.search(f"{_description(food)} {food.category}")) and not is_cooked(food)


def needs_cooking(food: Food) -> bool:
    return is_raw(food) and not _EATEN_RAW.search(food.category)
