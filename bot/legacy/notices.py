"""The notices that the earlier service kept as Markdown files, named <date>_<id>.md."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.app import App
from bot.legacy.source import Installation, Report, from_json
from bot.textfiles import read_text

SOURCE = "legacy"

_HEADING = re.compile(r"^# +(.+)\n?", re.MULTILINE)
# A line with a full stop is part of the notice, however it begins.
_FIELD = re.compile(
    r"^(?:[-*] +)?\**(?:source|published|date|url|id|title|來源|發布|日期)[^:：\n]{0,12}[:：][^。\n]*$\n?",
    re.I | re.M,
)
_ADDRESS = re.compile(r"https?://[^\s)>\"]+")


def _entries(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "title" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _entries(inner)


async def _import(app: App, file: Path, manifest: dict[str, dict[str, Any]]) -> bool:
    day, _, number = file.stem.partition("_")
    text, entry = read_text(file), manifest.get(number, {})
    heading, address = _HEADING.search(text), _ADDRESS.search("".join(_FIELD.findall(text)))
    title = str(entry.get("title") or (heading[1] if heading else file.stem))
    url = str(entry.get("sourceUrl") or entry.get("url") or (address[0] if address else ""))
    body = _FIELD.sub("", _HEADING.sub("", text, count=1)).strip("-\n ")
    return await app.notices.store(SOURCE, title, day, url, body) != "unchanged"


async def import_notices(app: App, old: Installation, report: Report) -> None:
    folder = app.settings.rag.paths.mohw_articles_dir or old.knowledge / "mohw_clarifications/articles"
    index = folder.parent / "manifest.json"
    entries = (
        _entries(from_json(index.read_bytes().decode("utf-8-sig", "replace"))) if index.is_file() else ()
    )
    manifest = {str(entry.get("id")): entry for entry in entries}
    for file in sorted(folder.glob("*.md")):
        try:
            report.count("notices", is_new=await _import(app, file, manifest))
        except (OSError, UnicodeError) as error:
            report.problems.append(
                f"{file.name} cannot be read ({getattr(error, 'strerror', None) or error})"
            )
