"""Foods and their figures, from the tables."""

import asyncio
from collections.abc import Sequence

from pydantic import Field

from bot.agent.skills.foods.wording import figure, label, number, portion, unit_of
from bot.agent.tools.base import Arguments, Bench, Result, Tool, plain, refusal
from bot.nutrition.ideas import Wish, read_wish
from bot.nutrition.ideas.ranking import serving_of
from bot.nutrition.ideas.words import nutrients_in
from bot.nutrition.model import MAIN_NUTRIENTS, Item, Total
from bot.retrieval.language.script import fold_in_place

TOP_FOODS = 3
_MOST_ITEMS = 12
_LONGEST_QUERY = 200
_BRIEF = ("energy_kcal", "protein_g", "fibre_g", "sodium_mg")
_FOR_GROUPS = {"kidney-disease": ("potassium_mg", "phosphorus_mg"), "diabetes": ("carbohydrate_g",)}


def _shown(bench: Bench, usual: Sequence[str]) -> list[str]:
    groups = bench.eater.profile.groups
    own = (name for group in groups for name in _FOR_GROUPS.get(group, ()))
    names = dict.fromkeys([*usual, *nutrients_in(fold_in_place(bench.turn.text)), *own])
    return [name for name in names if name != "energy_kcal" or "eating-disorder" not in groups]


async def lines(bench: Bench, items: Sequence[Item], usual: Sequence[str] = MAIN_NUTRIENTS[:7]) -> list[str]:
    names, language = (await bench.workshop.kitchen.foods()).names, bench.turn.language
    shown = _shown(bench, usual)
    return [
        f"• {portion(item, names, language)}: "
        + " · ".join(figure(item, name, language) for name in shown if name in item.nutrients)
        for item in items
    ]


def _with_warnings(bench: Bench, items: Sequence[Item], rows: Sequence[str]) -> Result:
    eater, safety = bench.eater, bench.workshop.kitchen.safety
    warnings = safety.warnings((item.food for item in items), eater.profile, bench.turn.language, eater.today)
    return Result(plain("\n".join([*rows, *warnings])), is_private=bool(warnings))


async def top_foods(bench: Bench, text: str) -> Result | None:
    """Those that the text names, and then the nearest to them."""
    kitchen, turn = bench.workshop.kitchen, bench.turn
    items = list((await kitchen.read(text[:_LONGEST_QUERY], turn)).items)
    query = (items[0].food.name_in(turn.language) if items else text)[:_LONGEST_QUERY]
    matches = await asyncio.to_thread((await kitchen.foods()).search, query, turn.region, TOP_FOODS + 1)
    items += [serving_of(m.food) for m in matches if all(m.food.id != item.food.id for item in items)]
    items = items[:TOP_FOODS]
    return _with_warnings(bench, items, await lines(bench, items)) if items else None


async def ideas(bench: Bench, wish: Wish) -> list[Item]:
    """None of them is ruled out by the profile."""
    kitchen, eater = bench.workshop.kitchen, bench.eater
    arguments = (wish, await kitchen.foods(), eater.profile, bench.turn.region, eater.today)
    return list(map(serving_of, await asyncio.to_thread(kitchen.ideas.for_wish, *arguments)))


async def menu(bench: Bench) -> dict[str, list[str]]:
    """Lines of ideas for each kind of meal, leaning as the message does."""
    wish = read_wish(bench.turn.text) or Wish()
    found = {}
    for kind, leaning in (("breakfast", {}), ("main", {"fibre_g": True}), ("snack", {})):
        plainly = Wish({}, (f"meal:{kind}",), wish.without, wish.is_vegetarian)
        items = await ideas(bench, plainly)
        if leaning:
            more = await ideas(bench, plainly.then(Wish(leaning)))
            items += [item for item in more if all(item.food.id != other.food.id for other in items)][:3]
        found[kind] = await lines(bench, items[:3] if kind == "snack" else items, _BRIEF)
    return found


class Search(Arguments):
    query: str = Field(min_length=1)


async def _search(bench: Bench, arguments: Search) -> Result:
    return await top_foods(bench, arguments.query) or refusal("No such food is in the tables.")


class Dish(Arguments):
    foods: str = Field(min_length=1, description="such as: 150 g salmon, 1 bowl of rice")


async def _calculate(bench: Bench, arguments: Dish) -> Result:
    meal, language = await bench.workshop.kitchen.read(arguments.foods, bench.turn), bench.turn.language
    if not 0 < len(meal.items) <= _MOST_ITEMS:
        return refusal(f"Give 1 to {_MOST_ITEMS} known foods in likely amounts.")
    total = Total.of(item.nutrients for item in meal.items)
    sums = (
        f"{label(name, language)} {'≥ ' if name in total.partial else ''}"
        f"{number(total.amounts[name])} {unit_of(name, language)}"
        for name in _shown(bench, MAIN_NUTRIENTS[:7])
        if name in total.amounts
    )
    rows = [*await lines(bench, meal.items, _BRIEF), f"Total: {' · '.join(sums)}"]
    if left_out := len(meal.unmatched) + len(meal.doubtful):  # not by name: the model chose those words
        rows.append(f"Left out, as unknown or in an absurd amount: {left_out}")
    return _with_warnings(bench, meal.items, rows)


TOOLS = (
    Tool("search_foods", "Look up a food's nutrients.", Search, _search),
    Tool("calculate_nutrition", "Add up the nutrients of a meal.", Dish, _calculate),
)
