"""The chat commands, declared once. Every adapter registers them from this list."""

import re
from dataclasses import dataclass

from bot.i18n import say


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    argument: str | None = None  # the name of its one text argument
    required: bool = False

    def description(self, language: str) -> str:
        return say(language, f"command.{self.name}.description")

    def local_name(self, language: str) -> str:
        """The name on platforms that translate commands; it can be typed anywhere."""
        return say(language, f"command.{self.name}.name")

    def argument_name(self, language: str) -> str:
        return say(language, f"command.{self.name}.argument_name")

    def argument_description(self, language: str) -> str:
        return say(language, f"command.{self.name}.argument")


COMMANDS = (
    Command("start"),
    Command("help"),
    Command("ask", "question", required=True),
    Command("changes", "topic"),
    Command("check", "link", required=True),
    Command("food", "food", required=True),
    Command("log", "meal", required=True),
    Command("today", "day"),
    Command("week"),
    Command("targets"),
    Command("undo"),
    Command("myfoods"),
    Command("export"),
    Command("photos", "choice"),
    Command("news", "topic"),
    Command("subscribe", "choice"),
    Command("unsubscribe", "choice"),
    Command("status"),
    Command("profile", "changes"),
    Command("pending"),
    Command("approve", "number"),
    Command("reject", "number"),
    Command("share", "choice"),
    Command("clients", "client"),
    Command("link", "code"),
    Command("forget", "choice"),
    Command("language", "language"),
    Command("region", "region"),
    Command("new"),
)

_TYPED = re.compile(r"[/／]([^\W\d_]\w*)(?:@\w+)?(?:\s+(.*))?", re.DOTALL)


def parse_command(text: str) -> tuple[str, str] | None:
    """Split typed text such as `/changes salt` into the command's name and its argument."""
    match = _TYPED.fullmatch(text.strip())
    if not match:
        return None
    name = match[1].lower()
    return next((c.name for c in COMMANDS if c.local_name("zh-TW") == name), name), match[2] or ""
