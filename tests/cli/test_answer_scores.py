"""dietbot eval --answers."""

import json

import pytest

from bot.agent.evaluation.scoring import WithFacts, judge, states
from bot.messages import Citation, Evidence, Reply
from tests.agent.modelled import SALT, UNCOVERED
from tests.standins.model import model_server

PAGE = {"document": "who_sodium_2012", "page": 10}
QUESTIONS = [
    {"id": "salt", "question": SALT, "kind": "current", "evidence": [[PAGE]], "facts": [["5 g", "5g"]]},
    {"id": "wrong", "question": SALT + "?", "kind": "current", "evidence": [[PAGE]], "facts": [["9 g"]]},
    {"id": "oil", "question": UNCOVERED, "kind": "unanswerable"},
]


@pytest.fixture
def questions(dietbot, tmp_path, monkeypatch, kb):
    monkeypatch.delenv("DIETBOT_KNOWLEDGE_BASE")
    monkeypatch.setattr("bot.app.load_knowledge", lambda _: kb)
    (path := tmp_path / "questions.json").write_text(json.dumps(QUESTIONS))
    return str(path)


@pytest.mark.parametrize(
    ("text", "status", "missed"),
    [
        ("Under 5 g, or 5,000 mg [1].", "current", set()),
        ("Under 5 g, or 7 g [1].", "current", {"figures"}),
        ("Under 5 g [2].", "current", {"citations"}),
        ("Under 5 g, says https://salt.example [1].", "current", {"citations"}),
        ("Keep it low [1].", "current", {"facts"}),
        ("Under 5 g [1].", "replaced", {"in_force"}),
    ],
)
def test_each_score_can_fail(kb, text, status, missed):
    evidence = Evidence("notes", 1, "Notes", None, status, "Keep salt under 5 g.")
    reply = Reply(text, "en", (Citation(1, "Notes"),), (evidence,))
    marks = judge(WithFacts(**QUESTIONS[0]), reply, Reply("", evidence=(evidence,)), kb)
    assert {name for name, is_right in marks.items() if not is_right} == missed


def test_a_guess_is_no_decline(kb):
    assert not judge(WithFacts(**QUESTIONS[2]), Reply("Avocado oil."), Reply(""), kb)["declined"]


def test_a_fact_is_not_found_inside_a_longer_number():
    assert [states(text, "5 g") for text in ("under 5 G", "25 g", "2.5 g")] == [True, False, False]


async def test_without_a_model(dietbot, questions):
    text = await dietbot("eval", questions, "--answers")
    assert [cell.strip() for cell in text.splitlines()[2].split("|")[1:-1]] == [
        *("No model", "1 of 2", "3 of 3", "3 of 3", "2 of 2", "1 of 1", "2 of 2")
    ]
    assert "No model, facts: wrong" in text


@pytest.mark.slow
async def test_with_a_model(dietbot, questions, monkeypatch):
    async with model_server() as model:
        monkeypatch.setenv("AI_API_URL", model.url)
        assert "did not answer" in await dietbot("eval", questions, "--answers", status=2)
        model.replies = ["ready", "Keep it under 7 g [1].", "Keep it under 5 g [1].", "NO_ANSWER"]
        (data,) = await dietbot("eval", questions, "--answers", "--json")
    answers = data["runs"]["model"]["answers"].values()
    assert [answer["outcome"] for answer in answers] == ["replaced", "kept", "replaced"]
    assert (data["model"]["calls"], data["model"]["faults"]) == (3, {"figure": 1})
    assert data["runs"]["model"]["scores"] == data["runs"]["no_model"]["scores"]


@pytest.mark.slow
async def test_sealed_questions_are_not_shown_before_their_run(dietbot, questions):
    await dietbot("eval", "--freeze")
    await dietbot("eval", questions, "--seal")
    assert "sealed" in await dietbot("eval", questions, "--answers", status=2)
