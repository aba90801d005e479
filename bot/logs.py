"""Logging to standard error, with secrets and people's words kept out."""

import logging
import sys
import traceback
from collections.abc import Iterable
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

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = sorted(secrets, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        record.message = record.getMessage()
        record.asctime = self.formatTime(record)
        text = self.formatMessage(record)
        if record.exc_info and (error := record.exc_info[1]):
            text += "\n" + "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        return redact(text, self._secrets)


def configure_logging(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(PrivateFormatter(secrets))
    root = logging.getLogger()
    root.handlers = [h for h in root.handlers if not isinstance(h.formatter, PrivateFormatter)] + [handler]
    root.setLevel(level)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, root.level))
