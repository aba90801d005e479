from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from bot.nutrition.meals import read_meal
from bot.nutrition.model import Food, Item
from bot.nutrition.profile import Profile
from bot.nutrition.safety.contents import Inspector
from bot.nutrition.scoring import Rule, daily_energy, rules_for, score_meal
from bot.nutrition.targets.guideline import Guidelines

TODAY = date(2026, 3, 11)
RULES = [
    Rule("sodium_mg", 2000, True, "formula", 20),
    Rule("fibre_g", 25, False, "formula", 10),
    Rule("protein_g", 60, False, "formula", 10),
]


def scored(grams=100, **per_100g):
    return score_meal([Item(Food("x", "x", "x", per_100g), grams)], RULES, 2000, Inspector({}))


def test_the_stated_formula():
    # A quarter of the day: twice its 500 mg of sodium, a fifth of its 6.25 g of fibre, and all its protein.
    score = scored(energy_kcal=500, sodium_mg=1000, fibre_g=1.25, protein_g=40)
    assert [part.points for part in score.parts] == [10, 2, 10] and score.value == 55
    assert scored(energy_kcal=500, fibre_g=1, protein_g=40) is None  # unknown sodium is not none


@given(st.floats(0, 5000), st.floats(0, 30), st.sampled_from([25, 50, 200, 400]))
def test_eating_less_of_the_same_meal_earns_nothing(sodium, fibre, grams):
    nutrients = {"energy_kcal": 300, "sodium_mg": sodium, "fibre_g": fibre, "protein_g": 5}
    assert 0 <= scored(grams, **nutrients).value == scored(**nutrients).value <= 100


async def test_real_meals_are_ranked_and_the_tip_fits_the_person(app, foods):
    retriever = await app.library.retriever()

    def score(text, profile=Profile()):  # noqa: B008
        targets = app.targets.daily_targets(profile, retriever, "who", TODAY)
        guidelines = Guidelines(retriever, "who", app.safety.person(profile, TODAY))
        rules = rules_for(guidelines, targets, may_eat_less=True)
        return score_meal(read_meal(text, foods).items, rules, daily_energy(targets), app.safety.inspector)

    good = "brown rice, salmon, 200 g broccoli and an apple"
    assert score(good).value > 90 and score("a cheeseburger and a large cola").value < 50
    assert score("white rice and steamed fish").for_a_tip.rule.source.point == "fruit-vegetable-intake"
    renal = score(good, Profile(kidney_stage=4, limits={"potassium_mg": 2000}))
    assert renal.for_a_tip.rule.name == "potassium_mg" and "produce_g" not in [
        p.rule.name for p in renal.parts
    ]
