"""Read the files of an evaluation: questions with their labels, documents, and lineages."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from bot.errors import SetupError
from bot.textfiles import read_text

MAX_FILE_BYTES = 20 * 2**20
MAX_QUESTION_CHARS = 4000  # as for a message
_MAX_PROBLEMS_SHOWN = 10
_EDITION_RELATIONS = ("replaces", "updates", "builds_on")

Kind = Literal["current", "history", "as_of", "conditional", "hard_negative", "unanswerable"]
Record = TypeVar("Record", bound=BaseModel)


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True)


class Place(_Model):
    document: str = Field(min_length=1)
    page: int | None = Field(default=None, ge=1)


class Labelled(_Model):
    id: str = Field(min_length=1)
    question: str = Field(min_length=1, max_length=MAX_QUESTION_CHARS)
    kind: Kind
    evidence: list[list[Place]] = []  # one place of each group is needed
    outdated: list[Place] = []
    lang: str | None = None
    topic: str | None = None
    lineage: str | None = None

    @field_validator("question")
    @classmethod
    def _on_one_line(cls, text: str) -> str:
        return " ".join(text.split())

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if self.kind != "unanswerable" and not (self.evidence and all(self.evidence)):
            raise ValueError("give evidence: one or more groups, each of one or more pages")
        return self

    @property
    def looks_back(self) -> bool:
        return self.kind in ("history", "as_of")

    @property
    def cluster(self) -> str:
        return self.lineage or self.topic or self.id


class _Relation(_Model):
    relation: str
    document: str


class Listed(_Model):
    """A document as the labels know it."""

    id: str = Field(min_length=1)
    sha256: str | None = Field(default=None, pattern="^[0-9a-fA-F]{64}$")
    year: int | None = None
    relations: list[_Relation] = []


class Lineage(_Model):
    """One statement in two editions. A place without a page is a whole document."""

    newer: Place
    older: Place


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SetupError(f"{path} is larger than {MAX_FILE_BYTES // 2**20} MB.")
        return read_text(path)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError as error:
        raise SetupError(f"Cannot read {path}: {error}.") from None


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise SetupError(
            f"{path}, line {line}, column {error.colno}: not valid JSON ({error.msg}). "
            "Write one JSON object a line, or one JSON list."
        ) from None
    except (RecursionError, ValueError):
        raise SetupError(f"{path}, line {first_line}: nested too deeply, or a number is too long.") from None


def read_entries(path: Path) -> list[tuple[str, Any]]:
    """The objects of a JSON Lines file or of a JSON list, each with where it stands."""
    text = _text_of(path)
    if text.lstrip().startswith("["):
        entries = [(f"entry {number}", entry) for number, entry in enumerate(_parse(text, path, 1), 1)]
    else:
        lines = enumerate(text.split("\n"), 1)
        entries = [(f"line {number}", _parse(line, path, number)) for number, line in lines if line.strip()]
    if not entries:
        raise SetupError(f"{path} is empty.")
    return entries


def _problems(error: ValidationError) -> Iterator[str]:
    for problem in error.errors():
        steps = (str(step + 1) if isinstance(step, int) else step for step in problem["loc"])
        message = "should be a JSON object" if problem["type"] == "model_type" else problem["msg"]
        yield ": ".join(filter(None, [" > ".join(steps), message.removeprefix("Value error, ")]))


def as_records(path: Path, entries: list[tuple[str, Any]], shape: type[Record]) -> list[Record]:
    records, problems = [], []
    for place, entry in entries:
        try:
            records.append(shape.model_validate(entry))
        except ValidationError as error:
            problems += [f"{path}, {place}: {problem}." for problem in _problems(error)]
        if len(problems) >= _MAX_PROBLEMS_SHOWN:
            break
    if problems:
        raise SetupError("\n".join(problems[:_MAX_PROBLEMS_SHOWN]))
    return records


def read_questions(path: Path) -> list[Labelled]:
    questions = as_records(path, read_entries(path), Labelled)
    name, count = Counter(question.id for question in questions).most_common(1)[0]
    if count > 1:
        raise SetupError(f"{path}: the id '{name}' is used {count} times.")
    return questions


def read_documents(path: Path) -> list[Listed]:
    return as_records(path, read_entries(path), Listed)


def read_lineages(path: Path) -> list[Lineage]:
    """Pairs of places, or a list of documents with their relations."""
    entries = read_entries(path)
    if not (isinstance(entries[0][1], dict) and "newer" not in entries[0][1] and "id" in entries[0][1]):
        return as_records(path, entries, Lineage)
    return [
        Lineage(newer=Place(document=entry.id), older=Place(document=link.document))
        for entry in as_records(path, entries, Listed)
        for link in entry.relations
        if link.relation in _EDITION_RELATIONS and link.document
    ]
