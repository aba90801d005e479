"""Reading numbers, and the arithmetic that a figure may rest on."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.agent.checks import Grounds, Source, check
from bot.agent.checks.figures.numbers import in_digits
from bot.agent.checks.figures.reading import read
from bot.agent.checks.terms import glossary_of

SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def in_english(number):
    if number < 20:
        return SMALL.split()[number - 1]
    if number < 100:
        return TENS.split()[number // 10 - 2] + (f"-{in_english(number % 10)}" if number % 10 else "")
    scale, name = (1000, "thousand") if number >= 1000 else (100, "hundred")
    rest = number % scale
    return f"{in_english(number // scale)} {name}" + (
        f"{' and' * (rest < 100)} {in_english(rest)}" if rest else ""
    )


def in_chinese(number):
    text = ""
    for power, name in ((1000, "千"), (100, "百"), (10, "十"), (1, "")):
        if digit := number // power % 10:
            text += "一二三四五六七八九"[digit - 1] + name
        elif text and not text.endswith("零"):
            text += "零"
    return text.rstrip("零").removeprefix("一" if 10 <= number < 20 else "")


@pytest.fixture(scope="module")
def grams(kb):
    def grams(text):
        return [(figure.low, figure.high) for figure in read(text, glossary_of(kb)).figures]

    return grams


@pytest.fixture(scope="module")
def passes(kb):
    def passes(text, source="", results=""):
        sources = (Source(1, source),) if source else ()
        return not any(v.fault for v in check(text, Grounds("en", sources, (results,), kb=kb)))

    return passes


@given(st.integers(1, 9999))
def test_every_way_of_writing_a_number_reads_the_same(grams, number):
    wide = str(number).translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    written = [f"{number} g", f"{number:,}g", f"{wide} 公克", f"{in_english(number)} grams"]
    for text in (*written, f"{in_chinese(number)}公克"):
        assert grams(text) == [(number, number)], text


@given(st.integers(1, 400), st.integers(1, 400), st.sampled_from(["–", "-", " to ", "~", " 到 "]))
def test_a_range_keeps_both_ends(grams, low, more, joint):
    assert grams(f"{low}{joint}{low + more} g") == [(low, low + more)]


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("half a teaspoon", "0.5 teaspoon"),
        ("a tenth of your calories", "10% of your calories"),
        ("two and a half cups", "2.5 cups"),
        ("1½ cups", "1.5 cups"),
        ("2,5 g", "2.5 g"),
        ("兩千三毫克", "2300毫克"),
        ("百分之十五", "15%"),
        ("三成", "30%"),
        ("一杯半", "1.5杯"),
        ("一些", "一些"),
    ],
)
def test_numbers_in_words(text, digits):
    assert in_digits(text) == digits


@given(st.text(alphabet="0123456789.,/–-%½ 一二兩十百千萬點半成分之公克gmkto[]()", max_size=40))
def test_no_jumble_of_numbers_breaks_the_checks(passes, text):
    assert passes(text, "Keep salt under 5 g a day.") in (True, False)


@pytest.mark.slow
@given(st.integers(100, 4000), st.floats(1.1, 5), st.booleans())
def test_a_figure_converts_and_no_other_value_passes(passes, mg, factor, is_larger):
    source = f"Adults need {mg:,} mg of calcium a day."
    assert passes(f"Get {mg / 1000:g} g of calcium a day [1].", source)
    assert passes(f"Get {7 * mg} mg of calcium a week [1].", source)
    other = round(mg * factor if is_larger else mg / factor)
    assert not passes(f"Get {other} mg of calcium a day [1].", source)
    assert not passes(f"Get {mg} mg of iron a day [1].", source)
    assert not passes(f"Get {mg} g of calcium a day [1].", source)


@given(st.integers(5, 30), st.integers(12, 30))
def test_a_share_of_energy_is_worked_out_in_grams(passes, share, hundreds):
    source, grams = f"Keep sugar under {share}% of calories.", share * hundreds / 4
    assert passes(f"On {hundreds}00 kcal, that is {grams:g} g of sugar [1].", source)
    assert not passes(f"On {hundreds}00 kcal, that is {grams * 1.3:g} g of sugar [1].", source)


@pytest.mark.slow
@given(st.integers(50, 400), st.integers(50, 400), st.integers(2, 5))
def test_sums_and_portions_of_foods(passes, bread, banana, count):
    rows = f"• Bread, 1 slice, 30 g: {bread} kcal\n• Banana, 1 piece, 120 g: {banana} kcal"
    assert passes(f"The bread and the banana come to {bread + banana} kcal.", results=rows)
    assert passes(f"{count} slices of bread have {count * bread} kcal.", results=rows)
    assert not passes(f"The bread and the banana come to {2 * (bread + banana) + 7} kcal.", results=rows)
    assume(abs(bread - banana) > 0.1 * max(bread, banana))
    assert not passes(f"The bread has {banana} kcal.", results=rows)


def test_a_name_with_a_number_in_it_hides_no_amount(grams):
    assert grams("On day 2, get omega-3 from 7-11") == []
    assert grams("Each day 711 calories, 7-11 g") == [(711, 711), (7, 11)]
