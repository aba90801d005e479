"""Download a food table from its publisher, and import it."""

import tempfile
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.downloads.client import Downloader, Progress
from bot.errors import DownloadError, SetupError
from bot.knowledge.base import built_in_folder
from bot.nutrition.tables.importing import import_tables
from bot.nutrition.tables.reading.files import MAX_FILE_BYTES
from bot.retrieval.documents.fetching import Outcome
from bot.storage.foods import FoodStore
from bot.textfiles import read_text

LIST_FILE = "food_tables.yaml"


class PublishedTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    title: str = ""
    page: str | None = None
    files: Annotated[tuple[str, ...], Field(min_length=1)]


def published_tables(knowledge_base: Path | None = None) -> dict[str, PublishedTable]:
    file = (knowledge_base or built_in_folder()) / LIST_FILE
    try:
        content = yaml.safe_load(read_text(file)) if file.exists() else None
        return {table.id: table for table in TypeAdapter(list[PublishedTable]).validate_python(content or [])}
    except ValidationError as error:
        problem = error.errors()[0]
        place = " > ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in problem["loc"])
        raise SetupError(f"{file}: {place or 'top level'}: {problem['msg']}.") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise SetupError(f"Cannot read {file}: {' '.join(str(error).split())}") from None


async def fetch_table(
    table: PublishedTable,
    downloader: Downloader,
    store: FoodStore,
    folder: Path,
    progress: Progress | None = None,
) -> Outcome:
    """`folder` holds the downloads until they are read."""
    if set(table.files) <= await store.downloads():
        return Outcome("unchanged")
    advice = (f"download it from {table.page}, then use `dietbot foods import`",) if table.page else ()
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        paths = [Path(scratch, f"{number}") for number in range(len(table.files))]
        for url, path in zip(table.files, paths, strict=True):
            try:
                await downloader.save(url, path, MAX_FILE_BYTES, progress)
            except DownloadError as error:
                return Outcome("failed", str(error), url, advice)
        imported = await import_tables(paths, store, table.id, urls=table.files)
    if not imported.counts:
        cause = next(report.error for report in sorted(imported.reports, key=lambda r: not r.has_failed))
        return Outcome("failed", cause, table.files[0] if len(paths) == 1 else table.page, advice)
    warnings = [warning for report in imported.reports for warning in report.warnings]
    if bad := [row for report in imported.reports for row in report.bad_rows]:
        warnings.append(f"{len(bad):,} rows were left out; the first, line {bad[0].line}: {bad[0].error}")
    return Outcome("added", warnings=tuple(warnings))
