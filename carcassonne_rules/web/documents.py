"""Boards that break a rule, which the page must still hold, draw and save."""

import re
from functools import cache
from typing import Any

from .. import schema

Data = dict[str, object]
Schema = dict[str, Any]


@cache
def board_keys() -> dict[str, Schema]:
    """Return each key of a board with its schema."""
    return dict(schema("board")["properties"])


def _typed(value: object, shape: Schema) -> object:
    """Return parsed data with the numbers and flags that its schema calls for.

    Raises ValueError unless it has the schema's shape and spelling.
    """
    kind = shape.get("type")
    if kind == "object" and isinstance(value, dict):
        shapes = {
            k: shape.get("properties", {}).get(k, shape["additionalProperties"]) for k in value
        }
        if all(shapes.values()):
            return {key: _typed(item, shapes[key]) for key, item in value.items()}
    elif kind == "array" and isinstance(value, list):
        return [_typed(item, shape["items"]) for item in value]
    elif kind == "boolean" and value in (True, False, "true", "false"):
        return value in (True, "true")
    elif kind == "integer" and re.fullmatch(r"-?[0-9]{1,15}", str(value)):
        return int(str(value))
    elif "enum" in shape:
        return next((known for known in shape["enum"] if str(known) == value), value)
    elif kind in ("string", None):
        return value
    raise ValueError(value)


def as_written(data: object) -> Data | None:
    """Return a board with its numbers typed, if it is spelt just as the page writes one."""
    if not isinstance(data, dict) or not {"format", "tiles"} <= data.keys() - {"grid"}:
        return None
    try:
        typed = {key: _typed(value, board_keys()[key]) for key, value in data.items()}
    except (KeyError, ValueError):
        return None
    return {**typed, "partial": typed.get("partial", False)}
