"""A board: what lies on the table, without the turns that led to it."""

from collections.abc import Sequence
from contextlib import suppress

from ..findings import CarcassonneError, Finding, error_for, refusal
from ..rules.actions import new_piece
from ..rules.moves import NOTHING, Award, Written
from ..rules.players import seat_of
from ..rules.position import Position
from ..rules.scoring import due_awards
from ..vocabulary import Cell
from .state import State


class Board(State):
    """A table at one moment. It never changes.

    Get one from `load_board`, `Game.board` or a `BoardEditor`. A completed feature that still
    holds meeples counts as just completed: `scores` includes it.
    """

    __slots__ = ()

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise refusal("usage.board")
        self._position, self._warnings = position, ()

    @property
    def track(self) -> dict[str, int]:
        """The score track, without features that have just been completed."""
        return dict(zip(self.players, self._position.track, strict=True))

    def _due(self) -> list[Award]:
        return due_awards(self._position)

    def __repr__(self) -> str:
        return f"<Board of {len(self._position.table.laid)} tiles: {self.scores}>"


class FaultyBoard(Board):
    """A board that breaks a rule. It can be drawn, and raises its errors if asked for points."""

    __slots__ = ("_errors",)

    def __init__(self, position: Position, errors: Sequence[Finding]) -> None:
        super().__init__(position)
        self._errors = errors

    @property
    def _judged(self) -> Position:
        raise error_for(*self._errors)

    def _faulty_cells(self) -> list[Cell]:
        cells = dict.fromkeys(error.at for error in self._errors if error.code != "no-tile")
        return [at for at in cells if at is not None and at in self._position.table.tiles]

    def __repr__(self) -> str:
        return f"<Board of {len(self.tiles)} tiles, with errors>"


def with_refused_turn(
    board: Board, seat: int, written: Written, errors: Sequence[Finding]
) -> FaultyBoard:
    """Return a board with as much of a refused turn on it as can be drawn."""
    position = board._position.copy()
    placement, action, table = written.placement, written.action or NOTHING, position.table
    if placement and placement.at not in table.tiles:
        laid = table.lay(position.book.box.face(placement.tile, placement.rotation), placement.at)
        position.player = seat_of(position.players, written.player) if written.player else seat
        if action.kind in position.book.figures:
            with suppress(CarcassonneError):
                table.put(new_piece(position, laid, action))
    return FaultyBoard(position, errors)
