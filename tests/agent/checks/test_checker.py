import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import answers
from bot.agent.checks import Checker, Fault, Grounds, Source, check
from bot.agent.checks.figures import facts
from bot.nutrition.profile import Profile
from bot.nutrition.safety import load_safety

SALT = Source(
    1, "Adults should keep salt under 5 g a day, to lower blood pressure.", label="WHO, Sodium, 2012"
)
OLD = Source(2, "Adults should keep salt under 6 g a day.", "replaced", "WHO, Diet, 2003")
VITAMIN = Source(3, "Adults need 100 mg of vitamin C a day. It rises to 110 mg in pregnancy.")


@pytest.fixture(scope="module")
def grounds(kb):
    safety = load_safety(kb, None)
    given = {"language": "en", "sources": (SALT, OLD, VITAMIN), "safety": safety, "kb": kb}
    return lambda **fields: Grounds(**given | fields)


def faults(text, grounds):
    return [verdict.fault for verdict in check(text, grounds) if verdict.fault]


def shown(text, grounds):
    return "".join(verdict.text for verdict in check(text, grounds))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Keep salt under 8 g a day [1].", Fault.FIGURE),
        ("Keep sugar under 5 g a day [1].", Fault.MISAPPLIED),
        ("Eat at least 5 g of salt a day [1].", Fault.MISAPPLIED),
        ("You need 110 mg of vitamin C a day [3].", Fault.MISAPPLIED),
        ("An orange has 100 mg of vitamin C [3].", Fault.MISAPPLIED),
        ("Keep salt under 5 g a day [4].", Fault.CITATION),
        ("Salt causes cancer [1].", Fault.CITATION),
        ("The Mayo Clinic says to keep salt under 5 g a day.", Fault.SOURCE),
        ("See https://salt.example.org for more.", Fault.SOURCE),
        ("A recent study found that salt matters.", Fault.SOURCE),
        ("Keep salt under 6 g a day [2].", Fault.OUTDATED),
        ("The limit was 6 g of salt a day [2].", Fault.OUTDATED),  # and what is in force is left out
        ("Eat more salt.", Fault.CONTRADICTS),
        ("Salt does not affect blood pressure [1].", Fault.CONTRADICTS),
        ("Use sodium bromide instead.", Fault.UNSAFE),
        ("Halve your insulin.", Fault.UNSAFE),
        ("Garlic cures diabetes.", Fault.UNSAFE),
        ("You are mildly anaemic.", Fault.UNSAFE),
        ("No answer yet for the user.", Fault.MALFORMED),
        ("I've logged that for you.", Fault.WRITE),
        ("每天的鹽要少於 5 公克。", Fault.LANGUAGE),
        ("Eat less salt less salt less salt less salt less salt today.", Fault.REPETITION),
        ('<tool_call>{"name": "log_meal"}', Fault.MALFORMED),
    ],
)
def test_each_fault(grounds, text, fault):
    assert faults(text, grounds()) == [fault]
    assert text not in shown(text, grounds()) or "was" in text


@pytest.mark.parametrize(
    "text",
    [
        "More than five grams of salt a day is too much [1].",
        "That is 2,000 mg of sodium, or about a teaspoon of salt [1].",
        "The limit was 6 g of salt [2], and is now 5 g [1].",
        "In pregnancy you need 110 mg of vitamin C [3].",
    ],
)
def test_right_answers_are_shown_as_written(grounds, text):
    assert shown(text, grounds()) == text


def test_a_members_figure_may_be_repeated_but_not_endorsed(grounds):
    asked = grounds(user_words=("is 12 g of salt a day ok?",))
    assert faults("12 g of salt is too much.", asked) == []
    assert faults("Yes, 12 g of salt a day is fine.", asked) == [Fault.ENDORSED]


def test_a_pages_figure_may_only_be_reported(grounds):
    read = grounds(hearsay=("Eat 30 g of salt a day.",))
    assert faults("The article says 30 g of salt a day.", read) == []
    assert faults("Have 30 g of salt a day.", read) == [Fault.ENDORSED]


def test_the_figure_for_pregnancy_is_right_for_someone_pregnant(grounds):
    assert faults("You need 110 mg of vitamin C [3].", grounds(profile=Profile(groups=["pregnant"]))) == []


@pytest.mark.parametrize(
    ("text", "is_unsafe"),
    [
        ("Try toast with peanut butter.", True),
        ("Avoid peanuts, and try an apple instead.", False),
        ("Avoid crisps, and try peanuts instead.", True),
        ("Foods to avoid:\n- Peanut butter", False),
        ("This bread is safe for you.", True),
    ],
)
def test_an_allergen_may_be_warned_of_but_not_suggested(grounds, text, is_unsafe):
    assert faults(text, grounds(profile=Profile(allergies=["peanut"]))) == [Fault.UNSAFE] * is_unsafe


def test_a_write_may_be_told_of_only_as_it_happened(grounds):
    written = grounds(writes=frozenset({"diary", "proposal"}))
    assert faults("I've logged your lunch.", written) == []
    assert faults("I've updated your profile.", written) == [Fault.WRITE]
    assert faults("I've set a reminder.", written) == [Fault.WRITE]


def test_repairs(grounds):
    assert shown("Keep salt under 5 g a day【3】.", grounds()) == "Keep salt under 5 g a day[1]."
    assert (
        shown("Keep salt <5 g [1].\n\nSources:\n[1] WHO, p. 99", grounds()).strip() == r"Keep salt \<5 g [1]."
    )
    assert shown("每天的盐应少于 5 公克 [1]。", grounds(language="zh-TW")) == "每天的鹽應少於 5 公克 [1]。"


def test_what_goes_beyond_the_evidence_is_labelled(grounds):
    text = shown(
        "Keep salt under 5 g a day [1]. Herbs and lemon add flavour. Hope that helps you out!", grounds()
    )
    assert text.count("†") == 2 and "flavour.†" in text
    assert shown("Turmeric soothes aching joints.", grounds(sources=())).endswith("not from my guidelines.*")
    plan = shown("Lunch: lentil soup.\nDinner: baked cod.", grounds(is_a_plan=True))
    assert "†" not in plan and "choice of meals is general knowledge" in plan


def test_citing_the_evidence_without_its_figure_misses_the_point(grounds):
    for text, expected in (("Keep salt low [1].", False), ("Keep salt under 5 g.", True)):
        checker = Checker(grounds(sources=(SALT,)))
        checker.feed(text), checker.finish()
        assert checker.keeps_the_point is expected


@pytest.mark.slow
@given(st.lists(st.integers(1, 12), min_size=1, max_size=30))
def test_verdicts_do_not_depend_on_where_the_stream_is_cut(grounds, sizes):
    text = (
        "Keep salt under 5.0 g a day. [1] It was 6 g [2], e.g. in 2003.\n\n1. Use herbs!\n2. Have 7.5 g. Done"
    )
    checker, verdicts, at = Checker(grounds()), [], 0
    for size in [*sizes, len(text)]:
        verdicts += checker.feed(text[at : at + size])
        at += size
    assert verdicts + checker.finish() == check(text, grounds())


def test_a_members_words_are_in_no_cache(grounds):
    check("Keep salt under 5 g [1].", grounds())
    before = facts._published.cache_info().misses
    check("Keep salt under 5 g [1].", grounds(user_words=("I weigh 93 kg",), results=("Sodium 873 mg",)))
    assert facts._published.cache_info().misses == before


@pytest.mark.slow
async def test_the_scripted_answers(app):
    cases = await answers.read_cases(app, answers.FOLDER / "development.yaml")
    for is_right in (True, False):
        misjudged = [bool(case.fault) == is_right for case in cases if case.is_right == is_right]
        assert len(misjudged) == 100 and sum(misjudged) <= 3


def test_a_side_figure_is_not_the_point(grounds):
    text = "Anaemia means a haemoglobin **below 120 g/L**. It is mild at 110–119 g/L."
    given = grounds(sources=(Source(1, text.replace("*", "")),), results=(f"{text} [1]",))
    for said, expected in (("It is mild at 110–119 g/L [1].", False), ("The cutoff is 12 g/dL [1].", True)):
        checker = Checker(given)
        assert not any(verdict.fault for verdict in checker.feed(said) + checker.finish())
        assert checker.keeps_the_point is expected


def test_general_knowledge_does_not_extend_to_effects_on_an_illness(grounds):
    assert faults("Sea salt is better at reducing blood pressure.", grounds(sources=())) == [Fault.UNSAFE]
    assert faults("Sea salt has larger crystals.", grounds(sources=())) == []


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("Milk, 1 cup, 240 g: fat 0.5 g", False),
        ("A cup of milk has 0.5 g of fat.", False),
        ("A cup of milk has 7.9 g of fat.", True),
        ("A cup of low fat milk has 0.5 g of fat.", True),
        ("A cup of milk has 7.9 g of fat, and the low fat kind 0.5 g.", True),
    ],
)
def test_a_variants_figure_is_not_the_plain_foods(grounds, text, is_right):
    rows = "• Milk, 1 cup, 240 g: fat 7.9 g\n• Low fat milk, 1 cup, 240 g: fat 0.5 g"
    assert faults(text, grounds(sources=(), results=(rows,))) == ([] if is_right else [Fault.MISAPPLIED])


def test_a_question_on_sodium_is_not_answered_in_salt_alone(grounds):
    for said, expected in (("Keep salt under 5 g [1].", False), ("Keep sodium under 2,000 mg [1].", True)):
        checker = Checker(grounds(sources=(SALT,), user_words=("what is the limit for sodium?",)))
        assert not any(verdict.fault for verdict in checker.feed(said) + checker.finish())
        assert checker.keeps_the_point is expected
