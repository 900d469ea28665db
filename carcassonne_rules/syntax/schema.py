"""Small pieces of JSON Schema."""

from collections.abc import Iterable, Mapping

from ..findings import Json
from .limits import MAX_NAME


def list_of(items: Json, **more: object) -> Json:
    return {"type": "array", "items": items, **more}


def object_of(properties: Mapping[str, Json], *required: str) -> Json:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(required),
        "additionalProperties": False,
    }


def by_player(value: Json) -> Json:
    return {"type": "object", "additionalProperties": value}


def one_of(values: Iterable[object]) -> Json:
    return {"enum": list(values)}


def told(schema: Json, description: str) -> Json:
    return schema | {"description": description}


TEXT: Json = {"type": "string", "minLength": 1}
NAME = TEXT | {"maxLength": MAX_NAME}
COUNT: Json = {"type": "integer", "minimum": 0}
FLAG: Json = {"type": "boolean"}
CELL = told(list_of({"type": "integer"}, minItems=2, maxItems=2), "[x, y]: x grows east, y south.")
