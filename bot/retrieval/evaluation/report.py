"""The outcome of an evaluation, as data and as Markdown tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

from bot.retrieval.evaluation.files import Labelled
from bot.retrieval.evaluation.results import Result
from bot.retrieval.evaluation.scoring import Comparison, Scores, compare, score

_DESCRIPTIONS = {
    "A": "A: BM25",
    "B": "B: BM25 + recency",
    "C": "C: recency off for history",
    "D": "D: always pairing",
    "E": "E: conditional pairing",
    "F": "F: E without the boost",
    "ours-unpaired": "Ours without pairing",
    "ours": "Ours",
}
_LAST_COLUMNS = {"outdated": "Outdated shown", "declined": "Declined", "candidate_recall": "Recall@20"}


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


@dataclass(frozen=True, slots=True)
class Report:
    questions: Sequence[Labelled]
    runs: Mapping[str, Sequence[Result]]
    systems: dict[str, Scores]
    comparisons: list[Comparison]

    @classmethod
    def of(cls, questions: Sequence[Labelled], runs: Mapping[str, Sequence[Result]]) -> "Report":
        systems = {name: score(questions, results) for name, results in runs.items()}
        return cls(questions, runs, systems, list(compare(questions, runs)))

    def as_data(self) -> dict[str, object]:
        """With each question's first three places, so that another program can recompute the figures."""
        return {
            "questions": len(self.questions),
            "systems": {name: asdict(scores) for name, scores in self.systems.items()},
            "comparisons": [asdict(comparison) for comparison in self.comparisons],
            "rankings": {
                name: {
                    question.id: [{"document": document, "page": page} for document, page in result.top]
                    for question, result in zip(self.questions, results, strict=True)
                }
                for name, results in self.runs.items()
            },
        }

    def _columns(self) -> dict[str, str]:
        figures = next(iter(self.systems.values())).figures
        languages = {question.lang for question in self.questions}
        parts = [name.partition(".")[2] for name in figures if name.startswith("recall.")]
        parts = [part for part in sorted(parts, key=languages.__contains__) if {part} != languages]
        titles = {"recall": "Recall@3", **{f"recall.{part}": part for part in parts}, **_LAST_COLUMNS}
        return {name: f"{title} ({figures[name].count})" for name, title in titles.items() if name in figures}

    def _system_rows(self) -> Iterator[list[str]]:
        columns = self._columns()
        yield ["System", *columns.values(), "Router missed / false", "Paired"]
        for name, scores in self.systems.items():
            router = scores.router
            errors = f"{len(router.missed)} / {len(router.false_alarms)}" if router else "-"
            figures = (f"{scores.figures[column].mean:.2f}" for column in columns)
            yield [_DESCRIPTIONS[name], *figures, errors, str(scores.paired)]

    def _comparison_rows(self) -> Iterator[list[str]]:
        yield [
            "Comparison",
            "Questions",
            "Effect",
            "95% interval",
            "Clusters",
            "p",
            "Improved / tied / regressed",
        ]
        for row in self.comparisons:
            yield [
                f"{row.system} - {row.baseline}",
                row.questions,
                f"{row.effect:+.3f}",
                f"{row.interval[0]:+.3f} to {row.interval[1]:+.3f}" if row.interval else "-",
                str(row.clusters),
                f"{row.p:.2g}",
                f"{row.improved} / {row.tied} / {row.regressed}",
            ]

    def as_text(self) -> str:
        tables = [list(self._system_rows()), list(self._comparison_rows())]
        return "\n\n".join(table(rows) for rows in tables if len(rows) > 1)
