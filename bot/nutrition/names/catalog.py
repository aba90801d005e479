"""The everyday foods and dishes, as foods that the rest of the product can use."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from graphlib import TopologicalSorter

from bot.errors import SetupError
from bot.nutrition.model import Food, Portion
from bot.nutrition.names.measures import Measures
from bot.nutrition.names.recipes import contents_of, ingredients_of, nutrients_of
from bot.nutrition.names.schema import Entry, Measure, Plain, Recipe, TaiwanTable, Variant, key, with_implied
from bot.nutrition.names.variants import MARK, Variants
from bot.nutrition.tables.sources import TAIWAN

Lookup = Callable[[str], Food | None]


class Names:
    def __init__(
        self,
        measures: Iterable[Measure],
        variants: Iterable[Variant],
        plain: Sequence[Plain],
        recipes: Sequence[Recipe],
        taiwan: TaiwanTable,
    ) -> None:
        self.plain, self.recipes, self.taiwan = plain, recipes, taiwan
        self.phrases: Mapping[str, str] = dict(self._phrases())  # every name, as `key` folds it, to a food id
        self.counterparts = {f"sr28:{f.usda}": f"tfda:{f.tfda}" for f in plain if f.usda and f.tfda}
        self.counterparts |= {
            f"sr28:{food.usda}": self.phrases.get(key(food.in_taiwan), "") for food in plain if food.in_taiwan
        }
        self._measures = Measures(measures)
        self._variants = Variants(variants, self._measures, self.phrases)
        self.measure_words: Mapping[str, Measure] = self._measures.by_word
        self.variant_words: Mapping[str, Variant] = self._variants.by_word

    def _phrases(self) -> Iterator[tuple[str, str]]:
        for food in self.plain:
            english = f"sr28:{food.usda}" if food.usda else f"tfda:{food.tfda}"
            chinese = f"tfda:{food.tfda}" if food.tfda in self.taiwan.rows else english
            yield from ((key(word), english) for word in food.en)
            yield from ((key(word), chinese) for word in food.zh)
        yield from ((key(word), recipe.id) for recipe in self.recipes for word in recipe.words)

    def measure(self, word: str) -> Measure | None:
        return self._measures.find(word)

    def grams(self, food: Food, unit: str | Measure) -> float | None:
        """What one such measure of the food weighs. `unit` may also start a label of the food's own table."""
        return self._measures.grams(food, unit)

    def unit_name(self, label: str, language: str) -> str:
        """A portion's label in the reader's language."""
        measure = self.measure(label)
        is_theirs = label.isascii() != language.startswith("zh")
        return label if is_theirs or not measure else measure.name_in(language)

    def variant(self, food: Food, words: str | Iterable[str]) -> Food:
        """A dish in the size, sweetness and so on that the words name. Any other food comes back as it is."""
        for variant in self._variants.named_in(words if isinstance(words, str) else " ".join(words)):
            food = self._variants.apply(food, variant)
        return food

    def by_id(self, food_id: str, get: Lookup) -> Food | None:
        """Like `get`, but it also rebuilds a variant from its id."""
        base, *slugs = food_id.split(MARK)
        if not base.startswith("recipe:") or not all(slug in self._variants.by_slug for slug in slugs):
            return get(food_id)
        food = get(base)
        for slug in slugs:
            food = food and self._variants.apply(food, self._variants.by_slug[slug])
        return food

    def in_region(self, food: Food, region: str | None, get: Lookup) -> Food:
        """For Taiwan, the same food in Taiwan FDA's table, if that row is built in or has been imported."""
        local = self.counterparts.get(food.id) if region == TAIWAN else None
        return (get(local) if local else None) or food

    def cooking_order(self) -> list[Recipe]:
        """Each recipe after those that it contains."""
        recipes = {recipe.id: recipe for recipe in self.recipes}
        needs = {name: [self.phrases.get(key(word), "") for word in r.of] for name, r in recipes.items()}
        return [recipes[name] for name in TopologicalSorter(needs).static_order() if name in recipes]

    def foods(self, table: Mapping[str, Food]) -> list[Food]:
        """`table` holds SR28, and any rows of Taiwan FDA's table that were imported."""
        named = {food.id: food for entry in self.plain for food in self._forms(entry, table)}
        # Recipes use built-in figures only, so that an import does not change them.
        parts = named | {food.id: food for food in self._taiwanese_ingredients(table)}
        for recipe in self.cooking_order():
            named[recipe.id] = parts[recipe.id] = self._cook(recipe, parts)
        sweet = {e.en[0]: e.sweetened for e in (*self.plain, *self.recipes) if e.sweetened}
        self._variants.sweetened = {name: named[self.phrases[key(word)]] for name, word in sweet.items()}
        return list(named.values())

    def _forms(self, entry: Plain, table: Mapping[str, Food]) -> Iterator[Food]:
        american = table.get(f"sr28:{entry.usda}")
        if entry.usda and not american:
            raise SetupError(
                f"Knowledge base, foods: '{entry.en[0]}' has usda {entry.usda}, which is not in SR28."
            )
        if american:
            yield _named(american, entry)
        if taiwanese := table.get(f"tfda:{entry.tfda}") or self._built_in(entry):
            # Taiwan's table has no portions.
            yield _named(replace(taiwanese, portions=american.portions) if american else taiwanese, entry)

    def _built_in(self, entry: Plain) -> Food | None:
        if entry.tfda is None or entry.tfda not in self.taiwan.rows:
            return None
        return Food(
            f"tfda:{entry.tfda}", self.taiwan.rows[entry.tfda][0], "tfda", self.taiwan.per_100g(entry.tfda)
        )

    def _taiwanese_ingredients(self, table: Mapping[str, Food]) -> Iterator[Food]:
        """A recipe is an estimate anyway, so the US namesake fills what Taiwan's table leaves blank."""
        for entry in self.plain:
            if food := self._built_in(entry):
                namesake = table[f"sr28:{entry.usda}"].per_100g if entry.usda else {}
                yield _named(replace(food, per_100g={**namesake, **food.per_100g}), entry)

    def _cook(self, recipe: Recipe, foods: Mapping[str, Food]) -> Food:
        parts = [(foods[self.phrases[key(word)]], grams) for word, grams in recipe.of.items()]
        ingredients = ingredients_of(parts, recipe.grams)
        tags = contents_of(food for food, _ in parts)
        dish = Food(recipe.id, "", "recipe", nutrients_of(ingredients), ingredients=ingredients, tags=tags)
        return _named(dish, recipe, {word: recipe.grams / count for word, count in recipe.makes.items()})


def _named(food: Food, entry: Entry, made: Mapping[str, float] | None = None) -> Food:
    first = dict(made or {})
    per = first | {word: grams for word, grams in entry.per.items() if word not in first}
    portions = tuple(Portion(word, grams) for word, grams in per.items())
    aliases = (*entry.en[1:], *entry.zh[1:], food.name, *food.aliases)
    return replace(
        food,
        name=entry.en[0],
        name_zh=entry.zh[0],
        category=food.category or entry.category,
        aliases=tuple(dict.fromkeys(filter(None, aliases))),
        portions=portions + food.portions,
        serving=portions[0],
        tags=food.tags | with_implied(entry.tags),
        is_everyday=True,
    )
