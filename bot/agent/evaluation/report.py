"""The scores of each run, as data and as Markdown tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.agent.evaluation.runner import OUTCOMES, Answered
from bot.agent.evaluation.scoring import WithFacts, judge, unsupported
from bot.knowledge.base import KnowledgeBase
from bot.retrieval.evaluation.report import table

PLAIN, WITH_MODEL = "no_model", "model"

_RUNS = {PLAIN: "No model", WITH_MODEL: "With the model"}
_COLUMNS = {
    "facts": "Facts present",
    "figures": "Figures supported",
    "citations": "Citations supplied",
    "in_force": "No outdated advice",
    "declined": "Rightly declined",
    "answered": "Not wrongly declined",
}


def _use(run: Sequence[Answered]) -> dict[str, Any]:
    total = sum((each.counts for each in run), Counter[str]())
    single = [each.counts["prompt_tokens"] for each in run if each.counts["calls"] == 1]
    return {
        "turns": sum(total[name] for name in OUTCOMES),
        **{name: total[name] for name in (*OUTCOMES, "calls")},
        "longest_prompt_tokens": max(single, default=0),
        "faults": {name[6:]: count for name, count in total.most_common() if name.startswith("fault_")},
    }


def as_data(
    questions: Sequence[WithFacts], runs: Mapping[str, Sequence[Answered]], kb: KnowledgeBase
) -> dict[str, Any]:
    """With every answer, so that they can be read and scored again."""
    data: dict[str, Any] = {"questions": len(questions), "runs": {}}
    for name, run in runs.items():
        answers: dict[str, dict[str, Any]] = {
            question.id: {
                "answer": each.reply.markdown,
                "outcome": each.outcome,
                "marks": judge(question, each.reply, plain.reply, kb),
                "unsupported": unsupported(question.question, each.reply, plain.reply, kb),
            }
            for question, each, plain in zip(questions, run, runs[PLAIN], strict=True)
        }
        scores = {
            column: {"of": len(marks), "missed": [id_ for id_, is_right in marks.items() if not is_right]}
            for column in _COLUMNS
            if (marks := {id_: a["marks"][column] for id_, a in answers.items() if column in a["marks"]})
        }
        data["runs"][name] = {"scores": scores, "answers": answers}
    return data | ({"model": _use(runs[WITH_MODEL])} if WITH_MODEL in runs else {})


def _parts(data: Mapping[str, Any]) -> Iterator[str]:
    rows = [["Answers", *(_COLUMNS[column] for column in data["runs"][PLAIN]["scores"])]]
    misses = []
    for name, run in data["runs"].items():
        scores = run["scores"]
        rows.append([_RUNS[name], *(f"{s['of'] - len(s['missed'])} of {s['of']}" for s in scores.values())])
        misses += [
            f"- {_RUNS[name]}, {c}: {', '.join(s['missed'])}" for c, s in scores.items() if s["missed"]
        ]
    yield table(rows)
    if use := data.get("model"):
        counts = {name.replace("_", " ").capitalize(): str(n) for name, n in use.items() if name != "faults"}
        yield table([list(counts), list(counts.values())])
        if use["faults"]:
            yield "Faults: " + ", ".join(f"{name} {count}" for name, count in use["faults"].items())
    if misses:
        yield "\n".join(["Missed:", *misses])


def as_text(data: Mapping[str, Any]) -> str:
    return "\n\n".join(_parts(data))
