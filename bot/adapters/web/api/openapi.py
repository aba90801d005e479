"""The OpenAPI document, from the models that validate requests and serialise answers."""

import inspect
import re
from collections.abc import Sequence
from importlib import metadata
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from bot.adapters.web.api.call import Role
from bot.adapters.web.api.errors import Failure
from bot.adapters.web.api.routes import Route

Json = dict[str, Any]

_BODIES = {"body": "application/json", "form": "multipart/form-data"}
_SECURITY = {
    "account": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"},
    "gateway": {"type": "apiKey", "in": "header", "name": "X-Service-Token"},
}


def _schemas(routes: Sequence[Route]) -> tuple[dict[object, Json], Json]:
    """Each part's schema by (route number, part), and the definitions that they refer to."""
    wanted: list[tuple[object, JsonSchemaMode, TypeAdapter[Any]]] = [
        ("failure", "serialization", TypeAdapter(Failure))
    ]
    for number, route in enumerate(routes):
        wanted += [((number, part), "validation", TypeAdapter(model)) for part, model in route.inputs.items()]
        if route.output:
            wanted.append(((number, "answer"), "serialization", route.output))
    for _, _, adapter in wanted:
        adapter.rebuild()
    schemas, shared = TypeAdapter.json_schemas(wanted, ref_template="#/components/schemas/{model}")
    return {key: schema for (key, _), schema in schemas.items()}, shared["$defs"]


def _parameters(place: str, schema: Json, definitions: Json) -> list[Json]:
    model = definitions[schema["$ref"].rpartition("/")[2]]
    parameters = []
    for name, field in model["properties"].items():
        options = [option for option in field.get("anyOf", ()) if option != {"type": "null"}]
        is_required = place == "path" or name in model.get("required", ())
        shown = options[0] if len(options) == 1 else field  # a URL has no null
        parameters.append({"name": name, "in": place, "required": is_required, "schema": shown})
    return parameters


def _operation(route: Route, path: str, parts: dict[str, Json], definitions: Json) -> Json:
    description = " ".join((inspect.getdoc(route.handler) or "").split())
    answer = {"application/json": {"schema": parts["answer"]}} if route.output else {route.produces: {}}
    responses: Json = {
        str(status): {"description": "Success", "content": answer}
        if status < 300
        else {"description": "Redirect"}
        for status in route.statuses
    }
    credentials: list[Json] = [{name: []} for name in _SECURITY]
    operation = {
        "operationId": "_".join(re.findall(r"[a-zA-Z0-9]+", f"{route.method.lower()} {path}")),
        "summary": re.split(r"(?<=\.) ", description)[0],
        "description": description,
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "x-least-role": route.role.name.lower(),
        "security": [{}, *credentials] if route.role <= Role.GUEST else credentials,
        "parameters": [
            parameter
            for place in ("path", "query")
            if place in parts
            for parameter in _parameters(place, parts[place], definitions)
        ],
        "responses": responses
        | {code: {"$ref": "#/components/responses/Failure"} for code in ("4XX", "503")},
    }
    if content := {kind: {"schema": parts[part]} for part, kind in _BODIES.items() if part in parts}:
        fields = [
            field for part in _BODIES if part in parts for field in route.inputs[part].model_fields.values()
        ]
        operation["requestBody"] = {
            "required": any(field.is_required() for field in fields),
            "content": content,
        }
    return operation


def _version() -> str:
    try:
        return metadata.version("dietbot")
    except metadata.PackageNotFoundError:  # run from a checkout
        return "0"


def document(routes: Sequence[Route]) -> Json:
    schemas, definitions = _schemas(routes)
    paths: dict[str, Json] = {}
    for number, route in enumerate(routes):
        parts = {
            part: schemas[number, part] for part in (*route.inputs, "answer") if (number, part) in schemas
        }
        for path in route.paths:
            paths.setdefault(path, {})[route.method.lower()] = _operation(route, path, parts, definitions)
    failure = {"description": "Refused", "content": {"application/json": {"schema": schemas["failure"]}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "dietbot", "version": _version()},
        "paths": paths,
        "components": {
            "schemas": definitions,
            "responses": {"Failure": failure},
            "securitySchemes": _SECURITY,
        },
    }


def as_yaml(routes: Sequence[Route]) -> bytes:
    import yaml

    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    return yaml.dump(document(routes), Dumper=Plain, sort_keys=False, allow_unicode=True).encode()
