"""A board: what lies on the table, without the turns that led to it."""

from collections.abc import Callable
from typing import Any

from ..catalog.compass import Cell
from ..catalog.tiles import Face
from ..rules.position import Position
from ..rules.rulebook import rulebook
from ..table.table import Piece
from .standing import Standing


class Board(Standing):
    """A table at one moment. Get one from `load`, `loads` or `Game.board`; it never changes.

    A completed feature that still holds meeples counts as just completed: `scores` includes it.
    """

    __slots__ = ("_misplayed",)

    def __init__(self, position: Position) -> None:
        self._position, self._warnings = position, ()
        self._misplayed: dict[Cell, Face] = {}  # only in the draft of a file with errors

    @property
    def partial(self) -> bool:
        """Whether only part of the table was entered."""
        return self._position.partial

    @property
    def track(self) -> dict[str, int]:
        """The score track, without features that have just been completed."""
        return dict(zip(self.players, self._position.track, strict=True))

    def __repr__(self) -> str:
        return f"<Board of {len(self._position.table.laid)} tiles: {self.scores}>"

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple[Any, ...]]:
        position = self._position
        state = {name: getattr(position, name) for name in _STATE}
        setup = position.rules.arguments
        return _rebuilt, (self.players, setup, self.tiles, position.table.pieces(), state)


_STATE = ("left", "track", "supply", "notes", "partial")


def _rebuilt(
    players: tuple[str, ...], setup: Any, tiles: Any, pieces: list[Piece], state: dict[str, Any]
) -> Board:
    position = Position(players, rulebook(*setup))
    for tile, at, rotation in tiles:
        position.table.lay(position.rules.box.face(tile, rotation), at)
    for piece in pieces:
        position.table.put(piece)
    for name, value in state.items():
        setattr(position, name, value)
    return Board(position)
