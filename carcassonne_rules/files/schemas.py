"""JSON Schemas of the documents, in the spelling that the product writes."""

from typing import Any

from ..catalog import tileset
from ..catalog.compass import HALVES, ROTATIONS, SIDES
from ..catalog.tiles import BUILDINGS, PART_MARKS, TILE_MARKS
from ..rules.rulebook import EXPANSIONS, OPTIONS, rulebook
from ..rules.traders_and_builders import WARES
from ..syntax.limits import MAX_BOXES, MAX_NAME, MAX_TILES
from . import boards, games

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string", "minLength": 1}
_NAME = _TEXT | {"maxLength": MAX_NAME}
_COUNT: Schema = {"type": "integer", "minimum": 0}
_FLAG: Schema = {"type": "boolean"}


def _list(items: Schema, **more: Any) -> Schema:
    return {"type": "array", "items": items, **more}


def _object(properties: dict[str, Schema], *required: str) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _by_player(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _one_of(values: Any) -> Schema:
    return {"enum": list(values)}


def _told(schema: Schema, description: str) -> Schema:
    return schema | {"description": description}


_CELL = _told(_list({"type": "integer"}, minItems=2, maxItems=2), "[x, y]: x grows east, y south.")
_SPOTS = [f"{feature} {side}" for feature in ("city", "road") for side in SIDES]
_SPOTS += [f"field {half}" for half in (*HALVES, "centre")] + list(BUILDINGS)
_SPOT_PATTERN = f"(city|road|field)( [NESW]{{1,4}}| centre)?|{'|'.join(BUILDINGS)}"


def _spot(*also: str) -> Schema:
    pattern = "|".join([_SPOT_PATTERN, *also])
    return {"type": "string", "pattern": f"^({pattern})$", "examples": [*_SPOTS, *also]}


def _placement() -> dict[str, Schema]:
    tile = _TEXT | {"examples": list(rulebook(EXPANSIONS).box.kinds)}
    return {
        "tile": _told(tile, "A tile id, or what you see, such as CFFC+joined+shield."),
        "at": _CELL,
        "rotation": _told(_one_of(ROTATIONS), "Clockwise, in degrees."),
    }


def _setup(format: str) -> dict[str, Schema]:
    options = {
        name: _one_of([*(int(value) for value in values if value.isdigit()), *values])
        for name, values in OPTIONS.items()
    }
    return {
        "$schema": _TEXT,
        "format": {"const": format},
        "players": _told(_list(_NAME, minItems=1, maxItems=6, uniqueItems=True), "In turn order."),
        "expansions": _list(_one_of(EXPANSIONS)),
        "tiles-only": _told(_list(_one_of(EXPANSIONS[2:])), "Tiles mixed in without their rules."),
        "tilesets": _told(_list(_TEXT), "Names of your own tile sets, given with --tileset."),
        "rules": _object(options),
        "boxes": {"type": "integer", "minimum": 1, "maximum": MAX_BOXES},
    }


def _game() -> Schema:
    figure = _one_of(games.FIGURES)
    turn = _placement() | {key: _spot() for key in games.SPOT_KEYS}
    turn |= {
        "player": _NAME,
        "discard": _FLAG,
        "abbot": _spot("recall"),
        "target": _told(_CELL, "The cell of the spot, when it is not the tile just laid."),
        "floor": _told(_CELL, "The tower that grows."),
        "exchange": figure,
        "ransom": _object({"from": _NAME, "figure": figure}, "from"),
        "dragon": _list(_one_of(SIDES), maxItems=6),
        "track": _told(_by_player(_COUNT), "What the score track showed after this turn."),
    }
    laid_or_not = {"anyOf": [{"required": ["at"]}, {"required": ["discard"]}]}
    turns = _list(_object(turn, "tile") | laid_or_not, maxItems=MAX_TILES)
    return _object(_setup(games.FORMAT) | {"turns": turns}, "players")


def _board() -> Schema:
    figure = _object(
        {"player": _NAME, "at": _CELL} | {k: _spot() for k in games.FIGURES}, "player", "at"
    )
    prisoner = {"player": _NAME, "figure": _one_of(games.FIGURES), "held-by": _NAME}
    properties = _setup(boards.FORMAT) | {
        "partial": _told(_FLAG, "Only part of the table was entered."),
        "scores": _told(_by_player(_COUNT), "The score track."),
        "tiles": _list(_object(_placement(), "tile", "at"), minItems=1, maxItems=MAX_TILES),
        "grid": _told({"anyOf": [_TEXT, _list(_TEXT)]}, "Rows of tiles, with . for an empty cell."),
        "figures": _list(figure | {"oneOf": [{"required": [kind]} for kind in games.FIGURES]}),
        "goods": _by_player(_object(dict.fromkeys(WARES, _COUNT))),
        "dragon": _CELL,
        "fairy": _object({"at": _CELL, "beside": _spot()}, "at"),
        "towers": _list(_object({"at": _CELL, "floors": _COUNT}, "at", "floors")),
        "prisoners": _list(_object(prisoner, "player", "held-by")),
    }
    return _object(properties, "players") | {
        "oneOf": [{"required": ["tiles"]}, {"required": ["grid"]}]
    }


def _tileset() -> Schema:
    def names(known: tuple[str, ...]) -> Schema:
        one = f"({'|'.join(known)})"
        return {"type": "string", "pattern": f"^{one}( {one})*$"}

    marks = [mark for marks in PART_MARKS.values() for mark in marks]
    part = dict.fromkeys(("city", "road", "river", "borders"), names(SIDES))
    part |= {"field": names((*HALVES, "centre")), "marks": _list(_one_of(marks))}
    tile_id = {"type": "string", "pattern": f"^{tileset.ID_PATTERN}$"}
    tile = {
        "id": tile_id,
        "name": _TEXT,
        "count": {"type": "integer", "minimum": 1, "maximum": MAX_TILES},
        "edges": _told({"type": "string", "pattern": "^[CRFW]{4}$"}, "North first, clockwise."),
        "parts": _list(_object(part)),
        "marks": _list(_one_of(TILE_MARKS)),
        "replaces": _told(tile_id, "The tile that this one stands in for."),
    }
    top = {"$schema": _TEXT, "format": {"const": tileset.FORMAT}, "name": _TEXT, "start": tile_id}
    tiles = _list(_object(tile, "id", "count", "edges", "parts"))
    return _object(top | {"tiles": tiles}, "name", "tiles")


def schema(kind: str) -> Schema:
    body = {"game": _game, "board": _board, "tileset": _tileset}[kind]()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Carcassonne {kind}",
    } | body
