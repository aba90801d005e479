"""The format of knowledge_base/looks.yaml, which says how foods look in a photo."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from bot.errors import SetupError
from bot.knowledge.base import Folder, built_in_folder
from bot.knowledge.schema import Model
from bot.nutrition.names import Names
from bot.nutrition.names.schema import Tag, Words, key


class Kind(Model):
    """The foods that any one of the fields picks."""

    names: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # in the English name
    categories: tuple[str, ...] = ()
    tags: tuple[Tag, ...] = ()


class Heap(Kind):
    grams: float = Field(ge=0, le=10)  # on a square centimetre


class Looks(Model):
    plates: Words
    bowls: Words
    surroundings: Words
    other_subjects: Words
    common: tuple[str, ...] = ()
    rare: Kind = Kind()
    trays: Kind = Kind()
    beds: Kind = Kind()
    alike: tuple[Words, ...] = ()
    described: dict[str, str] = Field(default_factory=dict)
    vessel_classes: tuple[str, ...] = ()
    classes: dict[str, Kind] = Field(default_factory=dict)
    usual_heap: float = Field(gt=0, le=10)
    heaps: tuple[Heap, ...] = ()

    def unknown_to(self, names: Names) -> Iterator[str]:
        kinds = (self.rare, self.trays, self.beds, *self.classes.values(), *self.heaps)
        lists = (self.common, self.described, *self.alike, *(kind.names for kind in kinds))
        return (name for listed in lists for name in listed if key(name) not in names.phrases)


def load_looks(folder: Path | None, names: Names) -> Looks:
    """A knowledge base without the file borrows the built-in one, for the foods that both have."""
    if folder is None or (own := next(Folder(folder).read("looks", Looks), None)) is None:
        return next(Folder(built_in_folder()).read("looks", Looks))
    if unknown := next(own.unknown_to(names), None):
        raise SetupError(f"{folder / 'looks.yaml'}: '{unknown}' is no food's name.")
    return own
