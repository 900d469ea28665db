"""Boards that break a rule, which the page must still hold, draw and save."""

import re
from typing import Any

from ..files.boards import BOARD_KEYS, FIGURE_KEYS, TILE_KEYS
from ..files.documents import Reading
from ..findings import Finding, InvalidInputError, error_for, errors
from ..game.board import Board

_NUMBERS = ("at", "rotation", "scores", "goods", "floors", "dragon", "boxes")


def is_blank(finding: Finding) -> bool:
    """Say whether a finding only reports that the page's board has no tile yet."""
    return finding._phrases[0].key == "finding.bad-value.no-tiles"


def drawable(reading: Reading) -> bool:
    """Say whether this is a board whose only errors are against the rules."""
    faults = [finding for finding in errors(reading.findings) if not is_blank(finding)]
    malformed = any(isinstance(error_for(finding), InvalidInputError) for finding in faults)
    return isinstance(reading.draft, Board) and not malformed


def _typed(value: Any, numeric: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _typed(item, numeric or key in _NUMBERS) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item, numeric) for item in value]
    return int(value) if numeric and re.fullmatch(r"-?[0-9]{1,15}", str(value)) else value


def as_written(data: Any) -> dict[str, Any] | None:
    """Return a board with its numbers typed, if it is spelt just as the page writes one."""
    if not isinstance(data, dict) or not {"format", "tiles"} <= data.keys() <= {*BOARD_KEYS} - {
        "grid"
    }:
        return None
    board: dict[str, Any] = _typed(data) | {"partial": data.get("partial") in (True, "true")}
    if data.get("partial", False) not in (True, False, "true", "false"):
        return None
    lists = ("players", "expansions", "tiles-only", "tiles", "figures", "towers", "prisoners")
    if not all(isinstance(board.get(key, []), list) for key in lists):
        return None
    for key, keys in ("tiles", TILE_KEYS), ("figures", FIGURE_KEYS):
        for entry in board.get(key, []):
            if not isinstance(entry, dict) or not entry.keys() <= {*keys}:
                return None
            if not isinstance(entry.get("at"), list) or [*map(type, entry["at"])] != [int, int]:
                return None
    return board
