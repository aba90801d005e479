"""The earlier service's database and folders, which are only read."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bot.errors import SetupError
from bot.settings import Settings

DATABASE = Path("data/healthy-diet-agent.db")

Row = dict[str, Any]  # a column that it lacks is None


@dataclass
class Report:
    added: Counter[str] = field(default_factory=Counter)
    unchanged: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)

    def count(self, kind: str, *, is_new: bool) -> None:
        self.added[kind] += is_new
        self.unchanged[kind] += not is_new


@dataclass(frozen=True)
class Installation:
    connection: sqlite3.Connection
    root: Path
    knowledge: Path

    def rows(self, table: str) -> Iterator[Row]:
        if self.connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            for row in self.connection.execute(f"SELECT * FROM {table}"):
                yield defaultdict(lambda: None, row)


def moment(text: object) -> datetime:
    try:
        read = datetime.fromisoformat(str(text))
    except ValueError:
        return datetime.now(UTC)
    return read.astimezone(UTC) if read.tzinfo else read.replace(tzinfo=UTC)


def from_json(text: object) -> Any:
    """Text that is not JSON stands for itself."""
    try:
        return json.loads(str(text)) if text else None
    except ValueError:
        return text


def listed(text: object) -> list[str]:
    value = from_json(text)
    return [str(item).strip() for item in (value if isinstance(value, list) else [value]) if item]


def _database(given: Path | None, settings: Settings) -> Path:
    place = given or settings.storage.legacy_database or Path()
    options = [place, place / DATABASE, place / DATABASE.name]
    if found := next((option for option in options if option.is_file()), None):
        return found.resolve()
    raise SetupError(f"There is no {DATABASE.name} at {place}. Give the earlier service's database file.")


@contextmanager
def open_installation(given: Path | None, settings: Settings) -> Iterator[Installation]:
    file = _database(given, settings)
    root = next((f for f in [*file.parents[:2], Path.cwd()] if (f / "knowledge_base").is_dir()), file.parent)
    knowledge = settings.rag.paths.knowledge_base_dir or root / "knowledge_base"
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda data: data.decode(errors="replace").replace("\0", "")
            if not connection.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'diet_chat_history'"
            ).fetchone():
                raise SetupError(
                    f"{file} is not the earlier service's database: it has no diet_chat_history."
                )
            yield Installation(connection, root, knowledge)
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot read {file}: {error}.") from None
