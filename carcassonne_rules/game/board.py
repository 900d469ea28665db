"""A board: what lies on the table, without the turns that led to it."""

from collections.abc import Sequence

from ..catalog.tiles import Face
from ..findings import Finding, error_for, refusal
from ..rules.moves import Award, Placement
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

    __slots__ = ("_errors", "_misplayed")

    def __init__(
        self, position: Position, misplayed: Sequence[Placement], errors: Sequence[Finding]
    ) -> None:
        super().__init__(position)
        self._misplayed, self._errors = misplayed, errors

    @property
    def _judged(self) -> Position:
        raise error_for(*self._errors)

    def _faces(self) -> dict[Cell, Face]:
        box = self._position.book.box
        misplayed = {at: box.face(tile, rotation) for tile, at, rotation in self._misplayed}
        return super()._faces() | misplayed

    def __repr__(self) -> str:
        return f"<Board of {len(self.tiles)} tiles, with errors>"
