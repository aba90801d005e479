"""What a model was given, and what is decided about each sentence that it writes."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING, Literal

from bot.messages import Reply, Status
from bot.nutrition.profile import Profile
from bot.retrieval.language.people import Person

if TYPE_CHECKING:
    from bot.knowledge.base import KnowledgeBase
    from bot.nutrition.safety import Safety
    from bot.retrieval.language.vocabulary import Vocabulary

Write = Literal["diary", "proposal"]


@dataclass(frozen=True, slots=True)
class Source:
    """One piece of evidence, as the model saw it."""

    number: int
    text: str
    status: Status = "current"
    label: str = ""  # its citation: publisher, title, year and page


def sources_of(reply: Reply) -> tuple[Source, ...]:
    return tuple(
        Source(citation.number, evidence.text, evidence.status, citation.label)
        for citation, evidence in zip(reply.citations, reply.evidence, strict=False)
    )


@dataclass(frozen=True, slots=True)
class Grounds:
    language: str
    sources: tuple[Source, ...] = ()
    results: tuple[str, ...] = ()  # what our own code worked out: tools, food rows, the no-model answer
    user_words: tuple[str, ...] = ()  # their figures may be repeated, but not endorsed
    hearsay: tuple[str, ...] = ()  # web pages, whose figures may only be reported as theirs
    writes: frozenset[Write] = frozenset()  # those committed in this turn
    profile: Profile = field(default_factory=Profile)  # of whoever is to eat
    person: Person = field(default_factory=Person)  # whom the question is about
    is_a_plan: bool = False  # whose choice of meals is labelled once, as a whole
    tired_of: tuple[str, ...] = ()  # foods that may be spoken of, but not served
    safety: "Safety | None" = None
    vocabulary: "Vocabulary | None" = None
    today: date | None = None
    kb: "KnowledgeBase | None" = None  # whose glossary names the nutrients; by default the built-in one


class Fault(StrEnum):
    FIGURE = "figure"  # in nothing that was supplied
    MISAPPLIED = "misapplied"  # supplied, but for another nutrient, group or direction
    ENDORSED = "endorsed"  # the user's or a page's figure, given as advice
    CITATION = "citation"
    SOURCE = "source"  # a link, body or study that was not supplied
    OUTDATED = "outdated"
    CONTRADICTS = "contradicts"
    UNSAFE = "unsafe"
    WRITE = "write"
    LANGUAGE = "language"
    REPETITION = "repetition"
    MALFORMED = "malformed"  # a leaked tool call or prompt, or a sentence without end


@dataclass(frozen=True, slots=True)
class Verdict:
    """`text` is Markdown to show, with its whitespace. It is empty after a fault, or if nothing is left."""

    text: str
    fault: Fault | None = None
    reason: str = ""  # for a retry's prompt. It quotes the sentence, so it must not be logged
    cited: tuple[int, ...] = ()
    is_general: bool = False  # goes beyond the evidence; `finish` then ends with a line that says so
    is_repaired: bool = False
