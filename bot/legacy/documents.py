"""The earlier service's documents and house rules."""

import hashlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from bot.app import App
from bot.legacy.source import Installation, Report, Row, listed
from bot.retrieval.documents.intake import MAX_FILE_BYTES
from bot.storage.imports import Imports


class _Candidate(NamedTuple):
    name: str
    file: Path
    details: dict[str, Any]
    id: str | None = None


def _located(old: Installation, stored: object, folder: Path) -> Path | None:
    """The path was written on another machine, so only its name is looked for, inside the installation."""
    name = PureWindowsPath(str(stored or "")).name
    inside = (file for place in (folder, old.knowledge) for file in place.rglob("*") if file.name == name)
    beside = (file for file in (old.root / "uploads" / name, old.root / "data/uploads" / name))
    return next((file for files in (inside, beside) for file in files if file.is_file()), None)


def _candidates(app: App, old: Installation, row: Row) -> Iterator[_Candidate]:
    """Its own file, and failing that the text that was extracted from it."""
    name = str(row["file_name"] or PureWindowsPath(str(row["storage_path"])).name)
    details = {key: row[key] for key in ("source_type", "uploaded_by", "uploader_role", "embedding_model")}
    details["tags"] = listed(row["tags"])
    if row["title"] not in (name, PurePosixPath(name).stem):
        details["title"] = row["title"]
    if file := _located(old, row["storage_path"], old.knowledge / "uploads"):
        yield _Candidate(name, file, details, str(row["id"]))
    texts = app.settings.rag.paths.uploaded_markdown_dir or old.knowledge / "ingested_markdown"
    if file := _located(old, row["parsed_md_path"], texts):
        yield _Candidate(f"{PurePosixPath(name).stem}.md", file, details, str(row["id"]))


async def _add(app: App, candidate: _Candidate) -> str | None:
    """Why it could not be added, if it could not."""
    if candidate.file.stat().st_size > MAX_FILE_BYTES:
        return f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MB"
    data = candidate.file.read_bytes()
    upload, _ = await app.uploads.receive(candidate.name, data, candidate.details, candidate.id)
    if upload.status != "ingested":
        upload, _ = await app.uploads.ingest(upload)
    if upload.error:
        await app.uploads.remove(upload)
    return upload.error


async def _import(app: App, report: Report, key: object, name: object, options: list[_Candidate]) -> None:
    async with app.database.read() as connection:
        if await Imports(connection).has("document", key):
            return report.count("documents", is_new=False)
    causes = []
    for candidate in options:
        try:
            cause = await _add(app, candidate)
        except OSError as error:
            cause = f"it cannot be opened ({error.strerror})"
        if cause is None:
            async with app.database.write() as connection:
                await Imports(connection).claim("document", key)
            return report.count("documents", is_new=True)
        causes.append(cause)
    return report.problems.append(f"{name} was not added, because {(causes or ['its file is missing'])[0]}")


async def import_documents(app: App, old: Installation, report: Report) -> None:
    async with app.library.changing():  # so that the index is built once, at the end
        for row in old.rows("knowledge_documents"):
            await _import(app, report, row["id"], row["file_name"], list(_candidates(app, old, row)))
        rules = app.settings.rag.paths.nutrition_rules_file or old.knowledge / "NUTRITION_RULES.md"
        if rules.is_file() and not (old.knowledge / "catalog.yaml").exists():  # as dietbot's own folder has
            key = hashlib.sha256(rules.read_bytes()).hexdigest()
            await _import(app, report, key, rules.name, [_Candidate(rules.name, rules, {})])
