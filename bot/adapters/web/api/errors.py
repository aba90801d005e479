"""Refusals, and the shapes in which the routes give them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, ValidationError

from bot.adapters.web.api.schemas import Camel, Schema


class Problems(Camel):
    form_errors: list[str]
    field_errors: dict[str, list[str]]


class Failure(Schema):
    model_config = ConfigDict(extra="allow")

    error: str
    details: Problems | None = None


class ApiError(Exception):
    """Answered as `{"error": error, **fields}`, in the route's shape."""

    def __init__(self, code: int, error: str, /, **fields: object) -> None:
        super().__init__(error)
        self.status, self.error, self.fields = code, error, fields
        self.headers: dict[str, str] = {}


class InvalidInput(ApiError):
    def __init__(self, form: list[str], fields: Mapping[str, list[str]], error: str = "") -> None:
        said = [*form, *(f"{name}: {text}" for name, texts in fields.items() for text in texts)]
        details = {"formErrors": form, "fieldErrors": fields}
        super().__init__(400, error, message="; ".join(said), details=details)

    @classmethod
    def of(cls, error: ValidationError) -> "InvalidInput":
        form: list[str] = []
        fields: dict[str, list[str]] = {}
        for problem in error.errors(include_url=False, include_input=False)[:20]:
            target = fields.setdefault(str(problem["loc"][0]), []) if problem["loc"] else form
            target.append(problem["msg"].removeprefix("Value error, "))
        return cls(form, fields)


class InvalidField(InvalidInput):
    """A 400 like that of validation, for what only the handler can judge."""

    def __init__(self, name: str, problem: str, error: str = "") -> None:
        super().__init__([], {name: [problem]}, error)


@dataclass(frozen=True, slots=True)
class ErrorShape:
    invalid: str  # the `error` of a request that fails validation
    has_ok: bool = False
    has_status: bool = False

    def body(self, error: ApiError) -> dict[str, Any]:
        body = {"error": error.error or self.invalid}
        status = self.invalid if error.status == 400 else "failed"
        return {
            **({"ok": False} if self.has_ok else {}),
            **({"status": status} if self.has_status else {}),
            **body,
            **error.fields,
        }


PLAIN = ErrorShape("Invalid payload")
OK_FALSE = ErrorShape("invalid_payload", has_ok=True)
STATUS = ErrorShape("invalid_payload", has_status=True)
