import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.retrieval.documents.passages import MAX_CHARS, cut
from bot.retrieval.documents.wording import ages, figures, forbids
from bot.storage.documents import Page


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("less than 2,000 mg (5 g of salt)", ["2,000 mg", "5 g"]),
        ("15–30% of energy", ["15%", "30%"]),
        ("at most 0,48 g/100 kcal", ["0.48 g per 100 kcal"]),
        ("children aged 6–23 months need 11 mg per 100 g", ["11 mg"]),
        ("breastfeed for 12 months", ["12 months"]),
        ("RR 0.9 (95% CI 0.8 to 1.1)", []),
        ("每天應攝取１.２公克", ["1.2 g"]),
        ("Cheese — Total fat (g): 17; Examples: brie.", ["total fat (g) 17"]),
    ],
)
def test_figures(text, expected):
    assert list(map(str, figures(text))) == expected


@given(st.integers(1, 99_999))
def test_an_amount_is_the_same_figure_in_any_unit(milligrams):
    [small], [large] = figures(f"under {milligrams:,} mg"), figures(f"under {milligrams / 1000} g")
    assert small.standard == large.standard


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Children, 6–23 months", (6, 24)),
        ("people aged 10 years or older", (120, math.inf)),
        ("children under 2 years", (0, 24)),
        ("1至3歲幼兒", (12, 48)),
        ("Adults should", (180, math.inf)),
        ("Keep salt low", None),
    ],
)
def test_ages(text, expected):
    assert ages(text) == expected


def test_a_limit_is_not_a_ban():
    assert forbids("Juice is not recommended.") and forbids("不建議喝果汁")
    assert not forbids("Juice should not exceed 100 ml.") and not forbids("果汁不宜超過100毫升")


def test_each_recommendation_is_a_passage_with_what_qualifies_it():
    text = "Eat 30 g of fibre. This should come from foods. Keep salt below 5 g."
    assert [passage.text for passage in cut([Page(1, text)])] == [
        "Eat 30 g of fibre. This should come from foods.",
        "Keep salt below 5 g.",
    ]


@given(
    st.lists(st.sampled_from(["Eat fish.", "It helps", "鹽要少。", "x" * 400, "5 g", "\n\n"]), max_size=40)
)
def test_cutting_loses_no_word(parts):
    text = " ".join(parts)
    passages = [passage.text for passage in cut([Page(1, text)])]
    assert "".join("".join(passages).split()) == "".join(text.split())
    assert all(len(passage) <= MAX_CHARS for passage in passages)


def test_a_large_figure_is_written_in_full():
    assert [str(figure) for figure in figures("Give 1,200,000 IU over a year.")] == ["1,200,000 IU"]
