"""Read the foods folder of a knowledge base, and check that its files agree with each other."""

import functools
import graphlib
import threading
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from bot.errors import SetupError
from bot.knowledge.base import built_in_folder
from bot.nutrition.names.catalog import Names
from bot.nutrition.names.schema import Entry, Measure, Named, Section, TaiwanTable, Variant, key
from bot.textfiles import read_text

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

_MAX_PROBLEMS_SHOWN = 10

if TYPE_CHECKING:
    _Base = yaml.BaseLoader
else:
    _Base = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


_LOADING = threading.Lock()


class _Loader(_Base):
    """Leaves every value as text, since YAML would read the food number 01123 as octal."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [name.value for name, _ in node.value]
            repeated = next(name for name in keys if keys.count(name) > 1)
            raise yaml.YAMLError(f"'{repeated}' is given twice, from line {node.start_mark.line + 1}")
        return mapping


def shared_names(folder: Path | None = None) -> Names:
    """Read once, for all who need them, and again only if a file has changed."""
    files = sorted((folder / "foods").rglob("*.y*ml")) if folder else []
    with _LOADING:
        return _loaded(folder, tuple((file, file.stat().st_mtime_ns) for file in files))


@functools.lru_cache(maxsize=2)
def _loaded(folder: Path | None, _versions: object) -> Names:
    return load_names(folder)


def load_names(folder: Path | None = None) -> Names:
    """`folder` is a knowledge base. Any of the four parts that it lacks comes from the built-in one."""
    own, built_in = (folder or built_in_folder()) / "foods", built_in_folder() / "foods"

    def read(shape: type[T], *patterns: str) -> list[T]:
        return [_read(file, shape) for file in _files(own, patterns) or _files(built_in, patterns)]

    measures = [measure for file in read(list[Measure], "measures") for measure in file]
    variants = [variant for file in read(list[Variant], "variants") for variant in file]
    sections = [section for file in read(list[Section], "everyday/*", "recipes/*") for section in file]
    names = Names(
        measures,
        variants,
        [_within(section, food) for section in sections for food in section.foods],
        [_within(section, recipe) for section in sections for recipe in section.recipes],
        next(iter(read(TaiwanTable, "taiwan_fda")), TaiwanTable()),
    )
    _refuse(f"Knowledge base, foods: {problem}." for problem in _problems(names, measures, variants))
    # Borrowed variants may name ingredients that another set of foods does without.
    if _files(own, ["variants"]):
        strays = ((v, word) for v in variants for word in v.scales if key(word) not in names.phrases)
        _refuse(
            f"{own / 'variants.yaml'}: '{v.en[0]}' scales '{w}', which is no food's name." for v, w in strays
        )
    return names


def _files(folder: Path, patterns: Iterable[str]) -> list[Path]:
    found = (
        file for pattern in patterns for end in ("yaml", "yml") for file in folder.glob(f"{pattern}.{end}")
    )
    return sorted(file for file in found if not file.name.startswith((".", "~")))


def _read(file: Path, shape: type[T]) -> T:
    try:
        content = yaml.load(read_text(file), _Loader)
        return shape() if content is None else TypeAdapter(shape).validate_python(content)
    except (OSError, UnicodeError) as error:
        raise SetupError(f"Cannot read {file}: {error}.") from None
    except yaml.YAMLError as error:
        raise SetupError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        lines = [f"{file}: {_place(content, e['loc'])}: {e['msg']}." for e in error.errors()]
        raise SetupError("\n".join(lines[:_MAX_PROBLEMS_SHOWN])) from None


def _place(content: object, location: Iterable[int | str]) -> str:
    steps = []
    for step in location:
        if isinstance(content, list) and isinstance(step, int):
            content = content[step]
            fields = content if isinstance(content, dict) else {}
            name = fields.get("en") or fields.get("zh") or fields.get("category") or f"entry {step + 1}"
            steps.append(str(name[0] if isinstance(name, list) else name))
        else:
            content = content.get(step) if isinstance(content, dict) else None
            steps.append(str(step))
    return " > ".join(steps) or "top level"


def _refuse(problems: Iterable[str]) -> None:
    if listed := list(problems):
        raise SetupError("\n".join(listed[:_MAX_PROBLEMS_SHOWN]))


def _within(section: Section, entry: E) -> E:
    per = entry.per | {word: grams for word, grams in section.per.items() if word not in entry.per}
    shared = {"per": per, "tags": section.tags + entry.tags, "category": entry.category or section.category}
    return entry.model_copy(update=shared)


def _repeats(what: str, uses: Iterable[tuple[str | None, Named]]) -> Iterator[str]:
    owners: dict[str, Named] = {}
    for word, entry in uses:
        if word and (first := owners.setdefault(key(word), entry)) is not entry:
            yield f"the {what} '{word}' belongs to both '{first.en[0]}' and '{entry.en[0]}'"


def _problems(names: Names, measures: Sequence[Measure], variants: Sequence[Variant]) -> Iterator[str]:
    entries = [*names.plain, *names.recipes]
    for listed in (entries, measures, variants):
        yield from _repeats("name", ((word, entry) for entry in listed for word in entry.words))
    yield from _repeats("code", ((code, food) for food in names.plain for code in (food.usda, food.tfda)))
    yield from _repeats("id", ((recipe.id, recipe) for recipe in names.recipes))
    units: list[tuple[Named, list[str]]] = [
        *((food, [*food.per]) for food in names.plain),
        *((recipe, [*recipe.makes, *recipe.per]) for recipe in names.recipes),
    ]
    yield from (f"'{entry.en[0]}' needs a measure for its serving" for entry, words in units if not words)
    for entry, words in (*units, *((m, [*m.like, *filter(None, [m.of])]) for m in measures)):
        unknown = (word for word in words if not names.measure(word))
        yield from (f"'{entry.en[0]}' uses '{word}', which is not in measures.yaml" for word in unknown)
    for measure in measures:
        if measure.of and (base := names.measure(measure.of)) and base.of:
            yield f"'{measure.en[0]}' is a size of '{measure.of}', which is itself a size of another measure"
    for food in names.plain:
        if not food.usda and food.tfda not in names.taiwan.rows:
            yield f"'{food.en[0]}' has no usda number, and {food.tfda} is not in taiwan_fda.yaml"
    for named in entries:
        unknown = (word for word in named.refers_to if key(word) not in names.phrases)
        yield from (f"'{named.en[0]}' refers to '{word}', which is no food's name" for word in unknown)
    try:
        names.cooking_order()
    except graphlib.CycleError as error:
        yield f"a recipe contains itself: {' > '.join(error.args[1])}"
