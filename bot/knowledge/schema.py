"""The formats of the files in a knowledge base. docs/knowledge-base.md describes them for authors."""

import math
import re
from datetime import date
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Sex = Literal["female", "male"]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")]

_AGES = re.compile(r"(\d+)([my])(?:-(\d+)([my])|(\+))?")
_MONTHS_IN = {"m": 1, "y": 12}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Text(Model):
    """One wording in each language."""

    en: str = Field(min_length=1)
    zh: str = Field(min_length=1)

    def __getitem__(self, language: str) -> str:
        return self.zh if language.startswith("zh") else self.en


class Phrases(Model):
    en: tuple[str, ...] = ()
    zh: tuple[str, ...] = ()

    def __getitem__(self, language: str) -> tuple[str, ...]:
        return self.zh if language.startswith("zh") else self.en

    @property
    def both(self) -> tuple[str, ...]:
        return self.en + self.zh


class AgeRange(NamedTuple):
    """Ages in months, from `low` up to but not including `high`."""

    low: float
    high: float

    def overlaps(self, other: "AgeRange") -> bool:
        return self.low < other.high and other.low < self.high


def parse_ages(value: object) -> object:
    """Read `6m-23m`, `2y-5y`, `4y` or `16y+`. The upper age is included: `2y-5y` ends at the 6th birthday."""
    if isinstance(value, tuple):
        return value
    match = _AGES.fullmatch(str(value))
    if not match:
        raise ValueError("write ages like 6m-23m, 2y-5y or 16y+")
    first, first_unit, last, last_unit, open_ended = match.groups()
    low = int(first) * _MONTHS_IN[first_unit]
    high = math.inf if open_ended else (int(last or first) + 1) * _MONTHS_IN[last_unit or first_unit]
    if high <= low:
        raise ValueError("the upper age is below the lower one")
    return AgeRange(low, high)


Ages = Annotated[AgeRange, BeforeValidator(parse_ages)]


class Audience(Model):
    """The people a recommendation is for. A field left out does not restrict."""

    ages: Ages | None = None
    sex: Sex | None = None
    groups: tuple[Id, ...] = ()  # any one of them is enough
    not_for: tuple[Id, ...] = ()


class Relation(StrEnum):
    """How a statement stands to one in an earlier edition."""

    SUPERSEDED = "superseded"
    DEPRECATED = "deprecated"
    COMPATIBLE = "compatible"
    COMPLEMENTARY = "complementary"
    CONDITIONAL_DIFFERENCE = "conditional_difference"

    @property
    def displaces(self) -> bool:
        """Whether the earlier statement stops being cited as current."""
        return self in (Relation.SUPERSEDED, Relation.DEPRECATED, Relation.COMPATIBLE)


class Link(Model):
    id: Id
    relation: Relation
    change: Text


class Amount(Model):
    """The headline figure as numbers, so that authorities can be compared."""

    min: float | None = None
    max: float | None = None
    unit: str


class Row(Audience):
    value: str


class Table(Model):
    """One figure for each age, sex or group. `says` has a `{value}` slot."""

    says: Text
    rows: tuple[Row, ...] = Field(min_length=1)


class Recommendation(Model):
    id: Id
    kind: Literal["recommendation", "ceiling", "remark", "finding", "policy"] = "recommendation"
    topics: tuple[Id, ...] = Field(min_length=1)
    point: Id
    page: int | None = Field(default=None, ge=1)
    also_pages: tuple[int, ...] = ()
    section: str | None = None
    printed_page: str | None = None
    applies_to: Audience
    title: Text
    text: Text
    amount: Amount | None = None
    table: Table | None = None
    derived: dict[str, str] = {}
    second_hand: bool = False
    earlier: tuple[Link, ...] = ()
    asked_as: Phrases = Phrases()

    @property
    def is_a_rule(self) -> bool:
        return self.kind not in ("remark", "finding")

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if self.page is None and self.section is None:
            raise ValueError("give a page, or a section where the source has no pages")
        return self


class RecommendationFile(Model):
    document: Id
    recommendations: tuple[Recommendation, ...]


class DocumentLink(Model):
    document: Id
    relation: Literal["replaces", "updates", "complements", "builds_on", "cites_earlier_value"]
    scope: str = ""
    page: int | None = None


class CatalogEntry(Model):
    id: Id
    title: str
    short_title: Text
    authority: Id
    publisher: Text
    year: int
    family: Id
    url: str | None = None
    pdf_url: str | None = None
    sha256: str | None = None
    pages: int | None = None
    second_hand: bool = False
    in_force_from: date | None = None
    replaced_in: int | None = None  # the year the whole document stopped being in force
    relations: tuple[DocumentLink, ...] = ()
    caveat: Text | None = None  # said with every answer that this document leads
    note: str = ""


class Concept(Model):
    """A glossary entry. The first term in each language is the one shown to people."""

    id: Id
    en: tuple[str, ...] = Field(min_length=1)
    zh: tuple[str, ...] = Field(min_length=1)
    kind: Literal["subject", "item", "condition", "aspect"] = "subject"
    broader: tuple[Id, ...] = ()
    category: Literal["food", "nutrient", "condition"] | None = None  # its type in the knowledge graph

    @property
    def name(self) -> Text:
        return Text(en=self.en[0], zh=self.zh[0])


class Reading(Model):
    """A test whose result puts a person in a group."""

    terms: Phrases
    below: float


class Group(Model):
    """People who get their own rules, and the words that name them."""

    id: Id
    label: Text
    terms: Phrases
    denied_by: Phrases = Phrases()  # ways to say that it no longer applies, beyond a plain "not"
    reading: Reading | None = None
    topic: Id | None = None  # the glossary's concept for it, if that has another id
    implies: tuple[Id, ...] = ()
    ages: Ages | None = None
    sex: Sex | None = None
    weeks: tuple[int, int] | None = None  # the weeks of an implied group that this one spans
    sensitive: bool = False  # belonging to it is health data
    own_label: Text | None = None  # in a member's profile, where `label` would read oddly
    ends: tuple[Id, ...] = ()  # groups that joining this one takes a member out of
    is_lasting: bool = False  # having once been in it still counts
    is_medicine: bool = False  # its terms are medicines, which a profile lists by name
    concerns_baby: bool = False  # when a mother is in it, it bears on questions about her baby
    is_description: bool = False  # only an everyday word for its ages or sex, such as "toddler"


class Caution(Model):
    """A house rule: for these groups or ages, on these topics, say this first."""

    id: Id
    groups: tuple[Id, ...] = ()
    ages: Ages | None = None
    topics: tuple[Id, ...] = ()  # none: any topic on which no other caution speaks
    text: Text
    withholds_general_advice: bool = False


class Authority(Model):
    id: Id
    name: Text
    terms: Phrases = Phrases()
    locales: tuple[str, ...] = ()  # languages and locales whose users get this authority first


class Profile(Model):
    """field.yaml: what the advisory field is, in the words that users see."""

    introduction: Text | None = None
    no_evidence: Text | None = None
    examples: Phrases = Phrases()
    authorities: tuple[Authority, ...] = ()
    reference_authority: Id | None = None
    whole_field: Id | None = None  # the concept that names the field itself, and so no topic in particular
    early_life: tuple[Id, ...] = ()  # the topics and groups that make a question one about mother or child
    early_life_words: Phrases = Phrases()  # and the words that do
    units: dict[str, Text] = {}  # how to write an amount, with a `{value}` slot
