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
        return Settings.model_validate(values)
    except ValidationError as error:
        problems = [_explain(problem, overridden, config) for problem in error.errors()]
        raise SetupError("\n".join(problems)) from None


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
    for key in ("home", "knowledge_base"):
        if isinstance(values.get(key), str):
            values[key] = path.parent / Path(values[key]).expanduser()
    return values


def _explain(problem: Mapping[str, Any], overridden: Mapping[str, str], config: Path) -> str:
    """Name the setting where its author wrote it. The value is left out: it may be a secret."""
    path = ".".join(str(part) for part in problem["loc"])
    where = overridden.get(path) or f"'{path}' in {config}"
    if problem["type"] == "extra_forbidden":
        known = [*ENVIRONMENT.values(), *Settings.model_fields, "agent.name"]
        close = difflib.get_close_matches(path, known, n=1)
        return f"{where} is not a setting. " + (f"Did you mean '{close[0]}'?" if close else "Remove it.")
    return f"{where} {re.sub(r'^(Value error, |Input )', '', problem['msg'])}."
