import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.vision import grid
from bot.vision.grid import CELLS, WHOLE
from bot.vision.layout import NO_VESSEL, Vessel
from bot.vision.model import Plate
from bot.vision.portions import Found, Reading, as_plate

PLATE = Vessel(350, 1, share=0.6)


@pytest.fixture(scope="session")
def served(menu, foods):
    """A dish is its cells and its name, or its cells and the chance of each name."""

    def served(*dishes, on=PLATE):
        def chances(names):
            pairs = names.items() if isinstance(names, dict) else [(names, 1)]
            return tuple((menu.meaning(name)[0], chance) for name, chance in pairs)

        found = tuple(Found(WHOLE, cells, chances(names)) for cells, names in dishes)
        return as_plate(Reading(found, on), menu, foods)

    return served


def grams(plate):
    return [sighting.guesses[0].grams for sighting in plate.sightings]


def width(plate):
    return plate.energy_range[1] - plate.energy_range[0]


def test_every_dish_that_can_be_named_has_calories_and_a_serving(menu, foods):
    lacking = [d.label for d in menu.dishes if "energy_kcal" not in foods.get(d.food_id).per_100g]
    assert not lacking
    assert len(menu.dishes) > 1000
    assert all(dish.serving_g > 0 for dish in menu.dishes)


def test_a_larger_share_of_the_plate_weighs_more_and_greens_weigh_less_than_rice(served):
    little, much = (grams(served((cells, "white rice"), (60, "salad greens"))) for cells in (30, 120))
    assert much[0] > 2 * little[0]
    rice, greens = grams(served((80, "white rice"), (80, "salad greens")))
    assert 120 <= rice <= 260
    assert greens < rice / 2


def test_the_plate_is_the_ruler_however_much_of_the_grid_it_fills(served):
    near = served((120, "white rice"), (60, "broccoli"), on=Vessel(400, 1, share=0.6))
    far = served((60, "white rice"), (30, "broccoli"), on=Vessel(200, 1, share=0.6))
    assert grams(near) == grams(far)


@pytest.mark.parametrize("name", ["white rice", "latte", "hamburger"])
def test_with_no_plate_in_sight_a_lone_dish_is_its_usual_serving(served, menu, name):
    usual = menu.dishes[menu.meaning(name)[0]].serving_g
    for cells in (20, 500):
        assert grams(served((cells, name), on=NO_VESSEL)) == [pytest.approx(usual, abs=3)]


def test_rice_goes_on_beneath_what_lies_between_its_parts_and_other_dishes_do_not(menu, foods):
    sides = (grid.cover((0, 0, 0.125, 0.25)) + grid.cover((0.375, 0, 0.5, 0.25))) > 0.5
    assert (grid.hull(sides) == (grid.cover((0, 0, 0.5, 0.25)) > 0.5)).all()

    def weight(name, covered):
        found = Found(WHOLE, 36, ((menu.meaning(name)[0], 1),), covered=covered)
        return grams(as_plate(Reading((found,), PLATE), menu, foods))[0]

    assert weight("white rice", 36) > 1.5 * weight("white rice", 0)
    assert weight("broccoli", 36) == weight("broccoli", 0)


def test_a_fuller_bowl_holds_more(served):
    low, full = (grams(served((cells, "white rice"), on=Vessel(300, 1, True))) for cells in (80, 220))
    assert low < full


def test_a_doubtful_name_or_an_unseen_plate_widens_the_range(served):
    sure = served((150, "fried chicken"))
    doubtful = served((150, {"fried chicken": 0.45, "cauliflower": 0.4}))
    assert [plate.sightings[0].is_doubtful for plate in (sure, doubtful)] == [False, True]
    assert [guess.label for guess in doubtful.sightings[0].guesses] == ["fried chicken", "cauliflower"]
    assert width(sure) < min(width(doubtful), width(served((150, "fried chicken"), on=NO_VESSEL)))


def test_a_large_meal_is_not_squashed_and_no_food_is_no_meal(served):
    feast = served((170, "fried chicken"), (150, "egg fried rice"))
    best = [sighting.guesses[0] for sighting in feast.sightings]
    assert sum(guess.grams / 100 * guess.food.per_100g["energy_kcal"] for guess in best) > 1100
    assert served() == Plate()


@given(st.data())
def test_any_plate_has_positive_weights_and_a_range_around_its_estimate(menu, foods, data):
    dishes = st.tuples(st.integers(1, CELLS // 4), st.integers(0, len(menu.dishes) - 1))
    found = [Found(WHOLE, cells, ((at, 0.7),)) for cells, at in data.draw(st.lists(dishes, max_size=4))]
    cells = data.draw(st.integers(max(1, sum(each.cells for each in found)), CELLS))
    vessel = Vessel(cells, data.draw(st.floats(0, 1)), data.draw(st.booleans()), cells / CELLS)
    plate = as_plate(Reading(tuple(found), vessel), menu, foods)
    assert all(0 < weight < 2500 for weight in grams(plate))
    assert 0 < plate.energy_range[0] <= 1 <= plate.energy_range[1] < 2
