"""What the search routes share."""

from typing import Annotated, Literal
from urllib.parse import quote

from pydantic import Field, StringConstraints

from bot.adapters.web.api import Call, Schema
from bot.agent.citations import as_evidence, edition
from bot.agent.regions import region_for
from bot.agent.understand import MAX_MESSAGE_CHARS
from bot.messages import Status
from bot.retrieval.language.script import detect_language
from bot.retrieval.statements import Source, Statement

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE_CHARS)]


class Query(Schema):
    query: Text
    language: Literal["en", "zh-TW"] | None = Field(default=None, description="Default: the query's.")
    region: str | None = Field(default=None, max_length=50, description="Whose guidelines come first.")

    def language_for(self, call: Call) -> str:
        return self.language or detect_language(self.query) or call.language

    def region_for(self, call: Call) -> str | None:
        chosen = self.region or call.settings.agent.region
        return region_for(call.app.kb, chosen, None, self.language_for(call))


class Passage(Schema):
    key: str
    document: str
    edition: str = Field(description="Such as WHO 2012.")
    title: str
    year: int | None
    page: int | None
    status: Status
    text: str
    url: str | None


def source_path(source: Source) -> str:
    return source.url or f"/api/rag/sources/{quote(source.id, safe='')}/file"


def as_passage(statement: Statement, language: str) -> Passage:
    evidence = as_evidence(statement, language)
    return Passage(
        key=statement.key,
        document=evidence.document,
        edition=edition(statement, language),
        title=evidence.title,
        year=evidence.year,
        page=evidence.page,
        status=evidence.status,
        text=evidence.text,
        url=statement.source.url,
    )
