"""The food tables and one member's own foods, for reading meals and corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.nutrition import meals
from bot.nutrition.diary.entries import ADJUSTED, MEMBER, UNWEIGHED, serving_of
from bot.nutrition.diary.matching import ingredient_meant, kinship
from bot.nutrition.meals import Amount
from bot.nutrition.model import Food, Ingredient, Item, Meal
from bot.nutrition.pantry import Foods

MAX_SUGGESTIONS = 3
LEAST_LIKENESS = 0.35
_EXACT_UNITS = ("g", "ml")
_JUST_ONE = tuple("個顆粒根條隻支")  # English has no word for these


@dataclass(frozen=True, slots=True)
class Kitchen:
    foods: Foods
    region: str | None
    language: str
    own: Sequence[Food] = ()

    def read(self, text: str) -> Meal:
        meal = meals.read_meal(text, self.foods, self.region, self.own)
        items, doubtful = (tuple(map(self._worded, found)) for found in (meal.items, meal.doubtful))
        unsure = [item for item in items if self.is_absurd(item)]
        return Meal(tuple(i for i in items if i not in unsure), meal.unmatched, (*doubtful, *unsure))

    def amount_in(self, text: str) -> Amount | None:
        return meals.read_amount(text)

    def is_absurd(self, item: Item) -> bool:
        """Nor can a weight be counted of an own food whose serving was never weighed."""
        cannot_be_weighed = UNWEIGHED in item.food.tags and item.unit in _EXACT_UNITS
        return cannot_be_weighed or item.grams <= 0 or meals.is_absurd(item)

    def serving(self, food: Food, said: str) -> Item:
        return self._worded(serving_of(food, said))

    def like(self, words: str) -> list[Item]:
        """A serving each of the foods that an unknown name resembles."""
        found = self.foods.search(words, self.region, MAX_SUGGESTIONS)
        return [self.serving(match.food, words) for match in found if match.score >= LEAST_LIKENESS]

    def resized(self, item: Item, amount: Amount) -> Item:
        if amount.is_negative:
            return replace(item, grams=-item.grams)
        if amount.is_share and item.count is None and item.food.serving:
            item = replace(item, count=item.grams / item.food.serving.grams, unit=item.food.serving.label)
        return self._worded(meals.resize(item, amount, self.foods))

    def restyled(self, item: Item, words: str) -> Item | None:
        """The same dish at another sweetness or the like."""
        food = self.foods.names.variant(item.food, words) if item.food.ingredients else item.food
        return None if food.id == item.food.id else replace(item, food=food)

    def swapped(self, old: Item, new: Item) -> Item:
        """Another food in the amount that was given for the old one, unless it comes with its own."""
        if new.count is not None or old.count is None:
            return new
        measure = None if old.unit in _EXACT_UNITS else self.foods.names.measure(old.unit or "")
        if old.unit in _JUST_ONE or (measure and measure.kind != "piece"):
            return self.resized(new, Amount(old.count, old.unit))
        if old.unit in _EXACT_UNITS or kinship(new.food, old.food) >= 2:
            unit = new.food.name if old.unit == old.food.name else old.unit
            return replace(new, grams=old.grams, count=old.count, unit=unit)
        is_counted_alike = any(portion.label.startswith(old.unit or "") for portion in new.food.portions)
        return self.resized(new, Amount(old.count)) if is_counted_alike else new

    def with_ingredient(self, dish: Item, words: str, amount: Amount | None) -> Item | None:
        """The dish with more or less of one ingredient; with no amount, without it."""
        if (at := ingredient_meant(words, dish.food)) is None:
            return None
        parts = [Item(part.food, part.share * dish.grams) for part in dish.food.ingredients]
        old = parts[at]
        whole = self.foods.get(old.food.id) or old.food  # for its measures
        new = meals.resize(replace(old, food=whole), amount, self.foods).grams if amount else 0
        parts[at], grams = replace(old, grams=new), dish.grams + new - old.grams
        if grams <= 0:
            return None
        per_100g = {
            name: max(0, value * dish.grams + old.food.per_100g.get(name, 0) * (new - old.grams)) / grams
            for name, value in dish.food.per_100g.items()
        }
        # The tags stay: picking an allergen out of a dish does not clear the dish of it.
        ingredients = tuple(Ingredient(part.food, part.grams / grams) for part in parts if part.grams)
        serving = dish.food.serving
        serving = serving and replace(serving, grams=serving.grams * grams / dish.grams)
        food = replace(
            dish.food,
            serving=serving,
            per_100g=per_100g,
            ingredients=ingredients,
            tags=dish.food.tags | {ADJUSTED},
        )
        return replace(dish, food=food, grams=grams)

    def _worded(self, item: Item) -> Item:
        """With its measure in the member's language, since a receipt is later written without the tables."""
        serving = item.food.serving
        if item.food.source == MEMBER and serving and item.count and item.unit not in _EXACT_UNITS:
            return replace(item, grams=item.count * serving.grams, unit=serving.label)
        unit = item.unit if item.count is not None else serving.label if serving else None
        if unit in _JUST_ONE and not self.language.startswith("zh"):
            return replace(item, unit=item.food.name)
        if unit == "杯" and "caffeine" in item.food.tags and not self.language.startswith("zh"):
            return replace(item, unit="cup")
        if unit is None or unit in _EXACT_UNITS:
            return item
        return replace(item, unit=self.foods.names.unit_name(unit, self.language))
