"""The types that requests and responses are built from."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from pydantic.alias_generators import to_camel
from pydantic_core import CoreSchema, core_schema

RowId = Annotated[int, Field(ge=0, le=2**31 - 1)]  # what an integer column can hold


def text(most: int, least: int = 1) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=least, max_length=most)


class Schema(BaseModel):
    """Unknown fields of a request are ignored."""

    model_config = ConfigDict(allow_inf_nan=False, validate_by_name=True, defer_build=True)


class Camel(Schema):
    """Its fields are camelCase on the wire."""

    model_config = ConfigDict(alias_generator=to_camel)


class Ok(Schema):
    ok: bool = True


class Paging(Schema):
    limit: int = Field(default=50, ge=1, le=1000)
    offset: RowId = 0


@dataclass(frozen=True, slots=True)
class Upload:
    """A file in a multipart form. Its name has no folder in it."""

    filename: str
    media_type: str
    data: bytes = field(repr=False)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> CoreSchema:
        return core_schema.is_instance_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: object, _handler: object) -> dict[str, Any]:
        return {"type": "string", "format": "binary"}


@dataclass(frozen=True, slots=True)
class Download:
    """Bytes as the answer. What a browser might run is saved instead of shown."""

    data: bytes = field(repr=False)
    media_type: str
    filename: str | None = None
