"""What a tool is, what it works with, and what it gives back."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from pydantic import BaseModel, ConfigDict

from bot.agent.checks import Write
from bot.agent.skills.articles import ArticlesSkill
from bot.agent.skills.articles.reader import Reader
from bot.agent.skills.diary.desk import Services as DiaryServices
from bot.agent.skills.foods.eater import Eater
from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.profile.desk import Desk as ProfileDesk
from bot.agent.turn import Turn
from bot.messages import Citation, Evidence, Reply
from bot.storage.history import Exchange, HistoryStore

if TYPE_CHECKING:
    from bot.agent.skills.photos.album import Album
    from bot.sync.notices import Notices

MARK = re.compile(r" ?(?<!\\)\[(\d+)\]")


def plain(markdown: str) -> str:
    """Our own reply as a model should see it: its marks would be taken for this turn's."""
    return re.sub(r"\\(.)", r"\1", MARK.sub("", markdown).replace("**", ""))


class Services(DiaryServices, Protocol):
    @property
    def history(self) -> HistoryStore: ...
    @property
    def album(self) -> "Album": ...
    @property
    def notices(self) -> "Notices": ...


class Workshop:
    """The product's parts, each built when a tool first needs it."""

    def __init__(self, app: Any) -> None:
        self.app = app
        self.services: Services = app

    @cached_property
    def kitchen(self) -> Kitchen:
        return Kitchen(self.app)

    @cached_property
    def articles(self) -> Reader:
        return next(skill.reader for skill in self.app.skills if isinstance(skill, ArticlesSkill))

    @cached_property
    def profiles(self) -> ProfileDesk:
        return ProfileDesk(self.app)


@dataclass
class Bench:
    """The turn that tools act for. No argument can name another member."""

    workshop: Workshop
    turn: Turn
    eater: Eater
    earlier: tuple[Exchange, ...] = ()  # those that the model may be shown
    done: set[object] = field(default_factory=set)  # writes, which must not be repeated

    @property
    def recalls_a_quote(self) -> bool:
        """Then a write needs an outright request, and a hint in the message is not enough."""
        return any(each.details.get("quotes") for each in self.earlier)


@dataclass(frozen=True, slots=True)
class Result:
    text: str  # for the model; its marks number `sources` from 1
    sources: tuple[tuple[Citation, Evidence], ...] = ()
    cautions: tuple[str, ...] = ()  # shown in our words, before the answer
    limits: tuple[str, ...] = ()  # likewise, after it
    receipt: Reply | None = None  # shown as it is
    write: Write | None = None  # what was committed
    is_private: bool = False
    is_foreign: bool = False  # it quotes a document, notice or page
    is_hearsay: bool = False  # its figures are no evidence
    failed: bool = False


def refusal(text: str) -> Result:
    return Result(text, is_hearsay=True, failed=True)


class Arguments(BaseModel):
    model_config = ConfigDict(
        coerce_numbers_to_str=True, str_strip_whitespace=True, str_max_length=2000, allow_inf_nan=False
    )


def _bare(schema: dict[str, Any], named: dict[str, Any]) -> dict[str, Any]:
    """Without titles and defaults, which cost tokens, or references, which Gemini refuses."""
    schema = named[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    bare = {key: schema[key] for key in ("type", "description", "enum", "required") if key in schema}
    if "properties" in schema:
        bare["properties"] = {name: _bare(part, named) for name, part in schema["properties"].items()}
    if "items" in schema:
        bare["items"] = _bare(schema["items"], named)
    return bare


@dataclass
class Tool:
    name: str
    description: str
    arguments: type[Arguments]
    run: Callable[[Bench, Any], Awaitable[Result]]
    is_allowed: Callable[[Bench], bool] = lambda _: True  # by the member's own words

    @cached_property
    def schema(self) -> dict[str, Any]:
        full = self.arguments.model_json_schema()
        parameters = _bare(full, full.get("$defs", {}))
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}
