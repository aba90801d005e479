import pytest

from bot.vision import grid
from bot.vision.hints import Detection, read_hints

LEFT, ALL = (0, 0, 0.5, 1), grid.WHOLE


def favoured(menu, name, **fields):
    scores = read_hints([Detection(name, LEFT, 0.9, **fields)], menu, ALL).scores(len(menu.dishes))
    assert not scores[grid.cover(LEFT) == 0].any()
    return {dish.label for dish, score in zip(menu.dishes, scores.max(0), strict=True) if score}


@pytest.mark.parametrize(
    ("name", "among", "never"),
    [
        ("grain", "white rice", "broccoli"),
        ("protein_meat", "pork chop", "tofu"),
        ("protein_bean", "tofu", "pork chop"),
        ("vegetable", "broccoli", "apple"),
        ("fruit", "apple", "broccoli"),
        ("dairy", "whole milk", "soy milk"),
        ("nuts", "almonds", "white rice"),
        ("Noddles", "ramen", "white rice"),
        ("Orange/Tangerine", "orange", "apple"),
        ("Cookies", "cookie", "apple"),
    ],
)
def test_a_class_favours_its_dishes_inside_its_box(menu, name, among, never):
    dishes = favoured(menu, name)
    assert among in dishes
    assert never not in dishes


def test_an_unknown_class_means_food_only_from_weights_that_know_nothing_else(menu):
    own = read_hints([Detection("other", LEFT, 0.9)], menu, ALL)
    stock = read_hints([Detection("laptop", LEFT, 0.9, is_stock=True)], menu, ALL)
    assert own.foodness().any()
    assert not own.scores(len(menu.dishes)).any()
    assert not stock.foodness().any()


def test_the_smallest_vessel_that_holds_the_food_is_its_ruler(menu):
    boxes = [("Plate", ALL), ("Bowl/Basin", LEFT), ("bowl", (0.6, 0.6, 0.8, 0.8))]
    hints = read_hints([Detection(name, box, 0.5, is_stock=True) for name, box in boxes], menu, ALL)
    assert hints.vessel_under(grid.cover((0.1, 0.1, 0.4, 0.4)) > 0.5) == LEFT
