"""Decide, a sentence at a time, whether a model's words may be shown."""

from bot.agent.checks.checker import Checker, check
from bot.agent.checks.model import Fault, Grounds, Source, Verdict, Write, sources_of
from bot.agent.checks.whole import accept

__all__ = [
    "Checker",
    "Fault",
    "Grounds",
    "Source",
    "Verdict",
    "Write",
    "accept",
    "check",
    "sources_of",
]
