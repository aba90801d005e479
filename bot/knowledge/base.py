"""Read a knowledge-base folder and check that its files agree with each other."""

import glob
import hashlib
import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from bot.errors import SetupError
from bot.knowledge.alerts import Alerts
from bot.knowledge.schema import (
    Authority,
    CatalogEntry,
    Caution,
    Concept,
    Group,
    Profile,
    Recommendation,
    RecommendationFile,
)
from bot.textfiles import decode

log = logging.getLogger(__name__)

T = TypeVar("T")
Identified = TypeVar("Identified", Authority, CatalogEntry, Concept, Group, Recommendation)

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_PROBLEMS_SHOWN = 10
_CATEGORY_OF_FILE = {"foods": "food", "nutrients": "nutrient"}


@dataclass(frozen=True)
class KnowledgeBase:
    profile: Profile
    authorities: Mapping[str, Authority]
    catalog: Mapping[str, CatalogEntry]
    concepts: Mapping[str, Concept]
    groups: Mapping[str, Group]
    cautions: tuple[Caution, ...]
    alerts: Alerts
    recommendations: Mapping[str, Recommendation]
    sources: Mapping[str, CatalogEntry]  # by recommendation id
    instructions: str  # the persona and house rules, for a language model
    fingerprint: str

    def topics_of(self, groups: Iterable[str]) -> set[str]:
        return {self.groups[name].topic or name for name in groups if name in self.groups}


def built_in_folder() -> Path:
    """The folder inside an installed wheel, or the one beside the package in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "knowledge_base"
    return installed if installed.is_dir() else package.parent / "knowledge_base"


class Folder:
    def __init__(self, path: Path, digest: "hashlib._Hash | None" = None) -> None:
        self.path = path
        self.digest = digest or hashlib.sha256()

    def text(self, file: Path) -> str:
        try:
            data = file.read_bytes()
            self.digest.update(data)
            return decode(data)
        except (OSError, UnicodeError) as error:
            raise SetupError(f"Cannot read {file}: {error}.") from None

    def read(self, pattern: str, shape: type[T]) -> Iterator[T]:
        adapter = TypeAdapter(shape)
        files = [*self.path.glob(f"{pattern}.yaml"), *self.path.glob(f"{pattern}.yml")]
        for file in sorted(f for f in files if not f.name.startswith((".", "~"))):
            try:
                content = yaml.load(self.text(file), _LOADER)
                if content is not None:
                    yield adapter.validate_python(content)
            except ValidationError as error:
                lines = (f"{file}: {_place(content, e['loc'])}: {e['msg']}." for e in error.errors())
                raise _failure(lines) from None
            except (yaml.YAMLError, ValueError) as error:  # the second for a date such as 2027-02-30
                raise SetupError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from None


def _place(content: object, location: Iterable[int | str]) -> str:
    """Name a place in a file by the ids on the way to it, which are easier to find than positions."""
    steps = []
    for step in location:
        if isinstance(content, list) and isinstance(step, int):
            content = content[step] if step < len(content) else None
            name = content.get("id") if isinstance(content, dict) else None
            steps.append(str(name or f"entry {step + 1}"))
        else:
            content = content.get(step) if isinstance(content, dict) else None
            steps.append(str(step))
    return " > ".join(steps) or "top level"


def _failure(problems: Iterable[str]) -> SetupError:
    return SetupError("\n".join(list(problems)[:_MAX_PROBLEMS_SHOWN]))


def _by_id(items: Iterable[Identified]) -> dict[str, Identified]:
    listed = list(items)
    if repeated := [name for name, count in Counter(item.id for item in listed).items() if count > 1]:
        raise _failure(f"Knowledge base: the id '{name}' is used twice." for name in repeated)
    return {item.id: item for item in listed}


def _concepts(folder: Folder) -> Iterator[Concept]:
    """An entry with no category of its own takes that of its kind, or of its file."""
    for stem in sorted({file.stem for file in folder.path.glob("glossary/*")}):
        for file in folder.read(f"glossary/{glob.escape(stem)}", list[Concept]):
            for concept in file:
                default = "condition" if concept.kind == "condition" else _CATEGORY_OF_FILE.get(stem)
                yield concept.model_copy(update={"category": concept.category or default})


def _instructions(folder: Folder, persona: Path | None = None, rules: Path | None = None) -> str:
    personas = [persona] if persona else folder.path.glob("AGENT.md")
    house_rules = [rules] if rules else sorted(folder.path.glob("*RULES.md"))
    return "\n\n".join(folder.text(file).strip() for file in (*personas, *house_rules))


def with_prompts(
    kb: KnowledgeBase, path: Path | None, persona: Path | None, rules: Path | None
) -> KnowledgeBase:
    """With these files in place of the folder's own. One that is not there leaves the folder's in use."""
    files = [file if file and file.is_file() else None for file in (persona, rules)]
    for file in {persona, rules} - {*files, None}:
        log.warning("%s was not found; the knowledge base's own is used.", file)
    return replace(kb, instructions=_instructions(Folder(path or built_in_folder()), *files))


def load_knowledge(path: Path | None = None) -> KnowledgeBase:
    """Every file is optional, so an empty folder is a valid knowledge base."""
    folder = Folder(path or built_in_folder())
    if not folder.path.is_dir():
        raise SetupError(f"DIETBOT_KNOWLEDGE_BASE names {folder.path}, which is not a folder.")
    profile = next(folder.read("field", Profile), Profile())
    catalog = _by_id(entry for file in folder.read("catalog", list[CatalogEntry]) for entry in file)
    files = list(folder.read("recommendations/*", RecommendationFile))
    if unlisted := [file.document for file in files if file.document not in catalog]:
        raise _failure(f"Knowledge base: add the document '{name}' to catalog.yaml." for name in unlisted)
    # A folder with no glossary of its own borrows the built-in words, or Chinese could not find English.
    words = folder if any(folder.path.glob("glossary/*")) else Folder(built_in_folder(), folder.digest)
    people = folder if any(folder.path.glob("groups.*")) else words
    knowledge = KnowledgeBase(
        profile=profile,
        authorities=_by_id(profile.authorities),
        catalog=catalog,
        concepts=_by_id(_concepts(words)),
        groups=_by_id(group for file in people.read("groups", list[Group]) for group in file),
        cautions=tuple(caution for file in folder.read("cautions", list[Caution]) for caution in file),
        alerts=next(folder.read("alerts", Alerts), Alerts()),
        recommendations=_by_id(rec for file in files for rec in file.recommendations),
        sources={rec.id: catalog[file.document] for file in files for rec in file.recommendations},
        instructions=_instructions(folder),
        fingerprint=folder.digest.hexdigest(),
    )
    if problems := [f"Knowledge base: {problem}." for problem in _broken_references(knowledge)]:
        raise _failure(problems)
    return knowledge


def _broken_references(kb: KnowledgeBase) -> Iterator[str]:
    def unknown(owner: str, names: Iterable[str], known: Mapping[str, object], place: str) -> Iterator[str]:
        return (f"'{owner}' names '{name}', which is not in {place}" for name in names if name not in known)

    for entry in kb.catalog.values():
        yield from unknown(entry.id, [entry.authority], kb.authorities, "the authorities of field.yaml")
        yield from unknown(entry.id, [link.document for link in entry.relations], kb.catalog, "catalog.yaml")
    for concept in kb.concepts.values():
        yield from unknown(concept.id, concept.broader, kb.concepts, "the glossary")
    for group in kb.groups.values():
        yield from unknown(group.id, group.implies, kb.groups, "groups.yaml")
        yield from unknown(group.id, filter(None, [group.topic]), kb.concepts, "the glossary")
    for caution in kb.cautions:
        yield from unknown(caution.id, caution.groups, kb.groups, "groups.yaml")
        yield from unknown(caution.id, caution.topics, kb.concepts, "the glossary")
    for name, contact in kb.alerts.contacts.items():
        yield from unknown(name, contact.regions, kb.authorities, "the authorities of field.yaml")
    for alert in kb.alerts.alerts:
        groups = [*filter(None, [alert.joins]), *(name for sign in alert.when for name in sign.groups)]
        yield from unknown(alert.id, groups, kb.groups, "groups.yaml")
        slots = re.findall(r"\{(.*?)\}", alert.text.en + alert.text.zh)
        yield from unknown(alert.id, dict.fromkeys(slots), kb.alerts.contacts, "the contacts of alerts.yaml")
    for rec in kb.recommendations.values():
        yield from unknown(rec.id, rec.topics, kb.concepts, "the glossary")
        for audience in (rec.applies_to, *(rec.table.rows if rec.table else ())):
            yield from unknown(rec.id, audience.groups + audience.not_for, kb.groups, "groups.yaml")
        yield from unknown(rec.id, [link.id for link in rec.earlier], kb.sources, "the recommendations")
        source = kb.sources[rec.id]
        for link in rec.earlier:
            older = kb.sources.get(link.id)
            if older and (older.authority != source.authority or older.year >= source.year):
                yield f"'{rec.id}' follows '{link.id}', which is not an earlier edition by the same authority"
