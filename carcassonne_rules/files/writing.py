"""Games and boards into data and text."""

import json
import re
from collections import Counter
from typing import Any, Literal

from ..catalog.compass import Cell
from ..catalog.sight import id_of, sight_of
from ..findings import refusal
from ..game.board import Board
from ..game.game import Game, Turn
from ..rules.moves import Action
from ..rules.position import Position
from ..words import UNPRINTABLE
from .games import FORMAT
from .grids import write_grid

Data = dict[str, Any]
_PLAIN = r"[^\W\d_](?:[\w/+ -]*\w)?"
_YAML_WORDS = ("yes", "no", "on", "off", "true", "false", "null")


def _setup(position: Position, format: str) -> Data:
    rules = position.rules
    chosen = {
        name: int(value) if value.isdigit() else value for name, value in rules.chosen.items()
    }
    optional = {
        "expansions": list(rules.expansions),
        "tiles-only": list(rules.tiles_only),
        "tilesets": [tileset.name for tileset in rules.tilesets],
        "rules": chosen,
        "boxes": rules.boxes if rules.boxes > 1 else None,
    }
    return {"format": format, "players": list(position.players)} | _filled(optional)


def _filled(data: Data) -> Data:
    return {key: value for key, value in data.items() if value}


def action_data(action: Action) -> Data:
    """Return an action under the keys that a turn has in a file."""
    kind, spot, target, floor, exchange, dragon, ransom = action
    main: Data = {kind: spot} if kind else {}
    if kind == "recall":
        main = {"abbot": "recall"}
    elif kind == "floor":
        main = {"floor": list(floor or ()), "capture": spot}
    rest = {"target": list(target or ()), "exchange": exchange, "dragon": list(dragon)}
    bought = ransom and {"from": ransom.captor, "figure": ransom.figure}
    return _filled({"ransom": bought} | main | rest)


def _turn(turn: Turn) -> Data:
    data: Data = {"player": turn.player, "tile": turn.tile}
    if turn.placement is None:
        data["discard"] = True
    else:
        data |= {"at": list(turn.placement.at), "rotation": turn.placement.rotation}
    data |= action_data(turn.action) if turn.action else {}
    return data | _filled({"track": dict(turn.track)})


def _board(board: Board, grid: Literal["ids", "sight"] | None) -> Data:
    from ..rules.princess_and_dragon import DRAGON, FAIRY
    from ..rules.tower import PRISONERS, TOWERS
    from ..rules.traders_and_builders import GOODS
    from .boards import FORMAT

    position, names = board._position, board.players
    table, kinds = position.table, position.rules.box.kinds.values()
    left, top = (min(at[axis] for at in table.tiles) if grid else 0 for axis in (0, 1))

    def cell(at: Cell) -> list[int]:
        return [at[0] - left, at[1] - top]

    data = _setup(position, FORMAT) | _filled({"partial": board.partial}) | {"scores": board.track}
    if grid:
        faces = {laid.face for laid in table.laid}
        texts = {f: sight_of(f, kinds) if grid == "sight" else id_of(f) for f in faces}
        data["grid"] = write_grid(
            {(x - left, y - top): texts[t.face] for (x, y), t in table.tiles.items()}
        )
    else:
        data["tiles"] = [
            {"tile": t.tile, "at": cell(t.at), "rotation": t.rotation} for t in board.tiles
        ]
    data["figures"] = [
        {"player": f.player, f.kind: f.spot, "at": cell(f.at)} for f in board.figures
    ]

    goods: dict[str, dict[str, int]] = {}
    for (seat, ware), tokens in Counter(position[GOODS]).items():
        goods.setdefault(names[seat], {})[ware] = tokens
    dragon, fairy = position[DRAGON], position[FAIRY]
    extras = {
        "goods": goods,
        "dragon": dragon and cell(dragon),
        "fairy": fairy
        and _filled({"at": cell(fairy.at), "beside": fairy.beside and fairy.beside.spot}),
        "towers": [{"at": cell(at), "floors": floors} for at, floors in position[TOWERS]],
        "prisoners": [
            {"player": names[owner], "figure": figure, "held-by": names[captor]}
            for owner, figure, captor in position[PRISONERS]
        ],
    }
    return data | _filled(extras)


def to_data(document: Game | Board, grid: Literal["ids", "sight"] | None = None) -> Data:
    if isinstance(document, Board):
        return _board(document, grid)
    return _setup(document._position, FORMAT) | {"turns": [_turn(t) for t in document.turns]}


def to_json(value: Any, indent: int | None = None) -> str:
    """Return JSON in which nothing can steer a terminal."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return UNPRINTABLE.sub(lambda c: c[0] if c[0] == "\n" else f"\\u{ord(c[0]):04x}", text)


def _flow(value: Any) -> str:
    """Write YAML on one line. PyYAML would leave bare the punctuation that our reader mends."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    bare = isinstance(value, str) and re.fullmatch(_PLAIN, value) and "//" not in value
    return str(value) if bare and value.lower() not in _YAML_WORDS else to_json(value)


def to_text(data: Data, format: str) -> str:
    """Write a document with one turn, tile or figure on each line."""
    if format not in ("yaml", "json"):
        raise refusal("usage.format", value=format)
    entries = []
    for key, value in data.items():
        rows = key == "grid" or (isinstance(value, list) and value and isinstance(value[0], dict))
        if format == "json":
            body = ",\n".join(f"    {to_json(item)}" for item in value) if rows else ""
            entries.append(f'  "{key}": ' + (f"[\n{body}\n  ]" if rows else to_json(value)))
        elif key == "grid":
            entries.append("grid: |\n" + "\n".join(f"  {row}" for row in value))
        elif rows:
            entries.append(f"{key}:\n" + "\n".join(f"  - {_flow(item)}" for item in value))
        else:
            entries.append(f"{key}: {_flow(value)}")
    return "{\n" + ",\n".join(entries) + "\n}\n" if format == "json" else "\n".join(entries) + "\n"


def dumps(document: Game | Board, format: Literal["yaml", "json"] = "yaml") -> str:
    """Return a game or a board as text that `loads` reads back whole."""
    return to_text(to_data(document), format)
