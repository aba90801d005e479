"""Logging to standard error, with secrets and people's words kept out."""

import json
import logging
import sys
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import quote

# Below WARNING these libraries print whole messages, rows or requests, which hold health data.
_TALKATIVE = (
    "aiohttp",
    "aiosqlite",
    "alembic",
    "apscheduler",
    "asyncio",
    "discord",
    "httpcore",
    "httpcore2",
    "httpx",
    "httpx2",
    "markdown_it",
    "openai",
    "sqlalchemy",
    "telegram",
)


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]").replace(quote(secret, safe=""), "[secret]")
    return text


class PrivateFormatter(logging.Formatter):
    """Hides secrets, and shows where an exception arose but not its message, which may quote a user."""

    def __init__(self, secrets: Iterable[str], *, as_json: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        if self._as_json:
            return json.dumps(self._fields(record), ensure_ascii=False, default=str)
        record.message = record.getMessage()
        record.asctime = self.formatTime(record)
        text = self.formatMessage(record)
        if record.exc_info and (error := record.exc_info[1]):
            text += "\n" + "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        return redact(text, self._secrets)

    def _fields(self, record: logging.LogRecord) -> dict[str, object]:
        """A caller adds its own with `extra={"fields": {...}}`."""
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            fields |= {
                "error": type(error).__name__,
                "trace": "".join(traceback.format_tb(error.__traceback__)),
            }
        return {k: redact(v, self._secrets) if isinstance(v, str) else v for k, v in fields.items()}


def configure_logging(level: str, secrets: Iterable[str], *, as_json: bool = False) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(PrivateFormatter(secrets, as_json=as_json))
    root = logging.getLogger()
    root.handlers = [h for h in root.handlers if not isinstance(h.formatter, PrivateFormatter)] + [handler]
    root.setLevel(level)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, root.level))
