"""Allergens, foods that a condition rules out, and food and drug interactions."""

from pathlib import Path
from typing import TypeVar

from bot.errors import SetupError
from bot.knowledge.base import Folder, KnowledgeBase, built_in_folder
from bot.nutrition.names import shared_names
from bot.nutrition.safety.checks import Safety
from bot.nutrition.safety.schema import Mark, Medicine, Rule

__all__ = ["Safety", "load_safety", "read_safety_file"]

T = TypeVar("T")


def read_safety_file(path: Path | None, name: str, shape: type[T]) -> T:
    """A knowledge base without the file borrows the built-in one, so that no check is lost by accident."""
    folders = (Folder(root / "safety") for root in filter(None, (path, built_in_folder())))
    return next(content for folder in folders for content in folder.read(name, shape))


def load_safety(kb: KnowledgeBase, path: Path | None = None) -> Safety:
    safety = Safety(
        read_safety_file(path, "allergens", list[Mark]),
        read_safety_file(path, "contents", list[Mark]),
        read_safety_file(path, "rules", list[Rule]),
        read_safety_file(path, "medicines", list[Medicine]),
        kb.groups,
        lambda: shared_names(path),
    )
    named = [
        *((mark.id, mark.covers + mark.implies) for mark in safety.marks.values()),
        *((rule.id, rule.marks) for rule in safety.rules),
        *((m.id, concern.marks) for m in safety.medicines for concern in m.interactions),
    ]
    for owner, marks in named:
        if unknown := next((name for name in marks if name not in safety.marks), None):
            raise SetupError(
                f"Knowledge base, safety: '{owner}' names '{unknown}', "
                "which is not in allergens.yaml or contents.yaml."
            )
    return safety
