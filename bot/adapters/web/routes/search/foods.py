"""Search the food tables."""

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Ok, Role, Routes, Schema
from bot.adapters.web.routes.search.common import Query
from bot.nutrition.model import Food, Portion, as_json
from bot.nutrition.search import MAX_QUERY_CHARS

ROUTES = Routes(errors=OK_FALSE)


class FoodQuery(Query):
    query: str = Field(min_length=1, max_length=MAX_QUERY_CHARS)
    limit: int = Field(default=10, ge=1, le=50)


class FoodPath(Schema):
    id: str = Field(max_length=300)


class FoodItem(Schema):
    id: str
    name: str
    source: str
    category: str
    per_100g: dict[str, float | None] = Field(description="An unknown value is null.")
    serving: Portion | None
    portions: list[Portion]


class FoodList(Ok):
    foods: list[FoodItem]


def _item(food: Food, language: str) -> FoodItem:
    return FoodItem(
        id=food.id,
        name=food.name_in(language),
        source=food.source,
        category=food.category,
        per_100g=as_json(food.per_100g),
        serving=food.serving,
        portions=list(food.portions),
    )


@ROUTES.get("/api/foods", Role.GUEST)
async def search_foods(call: Call, query: FoodQuery) -> FoodList:
    """Foods by name, best first."""
    matches = (await call.app.pantry.foods()).search(query.query, query.region_for(call), query.limit)
    return FoodList(foods=[_item(match.food, query.language_for(call)) for match in matches])


@ROUTES.get("/api/foods/{id}", Role.GUEST)
async def get_food(call: Call, path: FoodPath) -> FoodItem:
    """One food."""
    if food := (await call.app.pantry.foods()).get(path.id):
        return _item(food, call.language)
    raise ApiError(404, "food_not_found")
