"""Read agent_config.json, overridden by .env, overridden by the environment."""

import difflib
import io
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from pydantic import ValidationError

from bot.errors import SetupError
from bot.settings.schema import ENVIRONMENT, Settings
from bot.textfiles import read_text

CONFIG_FILE = "agent_config.json"

_SECTIONS = {path.partition(".")[0] for path in ENVIRONMENT.values() if "." in path}
_PATH_KEY = re.compile(r"home|knowledge_base|\w+_(?:file|dir|folder|database|bundle|build)")


def load_settings(environ: Mapping[str, str] | None = None, folder: Path | None = None) -> Settings:
    """Read the settings, looking for .env and agent_config.json in `folder` (default: the current one)."""
    folder = folder or Path.cwd()
    variables = _read_dotenv(folder / ".env") | dict(os.environ if environ is None else environ)
    variables = {name: value.strip() for name, value in variables.items() if value.strip()}
    named = variables.get("DIETBOT_CONFIG")
    config = Path(named).expanduser() if named else folder / CONFIG_FILE
    values = _read_config(config) if named or config.exists() else {}

    overridden = {path: name for name, path in ENVIRONMENT.items() if name in variables}
    for path, name in overridden.items():
        section, _, key = path.rpartition(".")
        target = values.setdefault(section, {}) if section else values
        if isinstance(target, dict):
            target[key] = variables[name]
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        problems = [_explain(problem, overridden, config) for problem in error.errors()]
        raise SetupError("\n".join(problems)) from None
    if settings.storage.backend != "sqlite" and not settings.database_url:
        raise SetupError(
            f"STORAGE_BACKEND={settings.storage.backend} needs DATABASE_URL, the database's postgresql://"
            " connection string. SUPABASE_URL and SUPABASE_SERVICE_KEY are not used."
        )
    return settings


def _read_dotenv(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    values = dotenv_values(stream=io.StringIO(_read(path)), interpolate=False)
    return {name: value or "" for name, value in values.items()}


def _read(path: Path) -> str:
    try:
        return read_text(path)
    except (OSError, UnicodeError) as error:
        raise SetupError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None


def _read_config(path: Path) -> dict[str, Any]:
    try:
        values = json.loads(_read(path))
    except json.JSONDecodeError as error:
        raise SetupError(f"{path} is not valid JSON: {error.msg} (line {error.lineno}).") from None
    if not isinstance(values, dict):
        raise SetupError(f"{path} must hold one JSON object, in braces.")
    return _anchored(values, path.parent)


def _anchored(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    """With its paths taken from the folder that the file is in."""
    for key, value in values.items():
        if isinstance(value, dict):
            _anchored(value, folder)
        elif isinstance(value, str) and _PATH_KEY.fullmatch(key):
            values[key] = folder / Path(value).expanduser()
    return values


def _explain(problem: Mapping[str, Any], overridden: Mapping[str, str], config: Path) -> str:
    """Name the setting where its author wrote it. The value is left out: it may be a secret."""
    path = ".".join(part for part in problem["loc"] if isinstance(part, str))  # without a place in a list
    said = re.sub(r"^(Value error, |Input )", "", problem["msg"])
    if problem["type"] == "value_error" and path in _SECTIONS:  # it names the settings that disagree
        return f"{said}."
    where = overridden.get(path) or f"'{path}' in {config}"
    if problem["type"] == "extra_forbidden":
        known = [*ENVIRONMENT.values(), *Settings.model_fields, "agent.name"]
        close = difflib.get_close_matches(path, known, n=1)
        return f"{where} is not a setting. " + (f"Did you mean '{close[0]}'?" if close else "Remove it.")
    return f"{where} {said}."
