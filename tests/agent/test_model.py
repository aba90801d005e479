import pytest

from tests.standins.model import HANG, model_server

SALT = "how much salt a day is too much?"


@pytest.fixture
async def model():
    async with model_server() as server:
        yield server


@pytest.fixture
async def app(start, model):
    return await start(model={"api_url": model.url, "name": "small"})


async def test_the_model_words_the_same_evidence_in_one_call(say, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-program")
    model.replies = ["<think>they seem worried</think>Stay below 5 grams, or 2,000 mg of sodium [1]."]
    reply = await say(SALT)
    assert reply.text == "Stay below 5 grams, or 2,000 mg of sodium [1]."
    assert reply.evidence[0].document == "who_sodium_2012"
    (request,) = model.requests
    assert "House rules" in request["messages"][0]["content"]
    assert "under 5 g a day" in request["messages"][1]["content"]
    assert model.keys == ["Bearer none"]


@pytest.mark.parametrize(
    "failure",
    [
        500,
        401,
        "",
        "<think>never closed",
        ("Keep salt under 5 g and", "length"),
        "Keep salt under 9 g a day [1].",
        "Keep salt under 5 mg a day [1].",
        "Keep salt under 5 g a day [4].",
        "每天的鹽要少於 5 公克 [1]",
        "Under 5 g [1]. See https://example.org/salt",
    ],
)
async def test_a_failure_or_a_stray_wording_gives_the_plain_answer(say, model, failure, caplog):
    model.replies = [failure]
    assert (await say(SALT)).text.startswith("Adults should keep salt")
    assert "too much" not in caplog.text


async def test_a_hung_model_is_given_up_on_and_then_left_alone(say, start, model):
    app = await start(model={"api_url": model.url, "timeout_ms": 50})
    model.replies = [HANG, "Under 5 g [1]."]
    for _ in range(2):
        assert (await say(SALT, to=app)).text.startswith("Adults should keep salt")
    assert len(model.requests) <= 1


async def test_old_advice_is_not_worded_without_the_new(say, model):
    model.replies = ["Fat should be 15–30% of calories [2]."]
    assert "In force (WHO 2023)" in (await say("has the advice on total fat changed?")).text


async def test_simplified_wording_is_shown_in_traditional(say, model):
    model.replies = ["每天的盐建议少于 5 公克 [2]"]
    assert (await say("一天可以吃多少鹽")).text.startswith("每天的鹽建議少於 5 公克 [2]")


async def test_a_caution_stays_in_our_own_words(say, model):
    model.replies = ["Under 5 g of salt [1]."]
    assert (await say("I have CKD. How much salt a day?")).text.startswith("With kidney disease")


async def test_small_talk_needs_no_model(say, model):
    assert "Try asking" in (await say("hi")).text
    assert model.requests == []
