"""What a figure is. Expansions add their own kinds when they are registered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog.spots import corner_spot, spelled
from ..findings import refusal
from ..syntax import reader as read
from ..syntax.spelling import term
from ..vocabulary import FigureKind

if TYPE_CHECKING:
    from ..table.table import Piece
    from .position import Position

MEEPLE_FEATURES = ("road", "city", "monastery", "field")
FIGURE_KINDS: list[FigureKind] = ["meeple"]  # of every expansion, in play or not
CORNER_KINDS: set[FigureKind] = set()  # those of them that stand on a corner


class FigureRule:
    """A meeple claims a free feature. Any other figure is placed by its own rule set's `act`.

    One `on_corner` stands in a field where four tiles meet, and so on none of them; it stays when
    the field is scored. One that `roams` can come to a tile long after that was laid.
    """

    def __init__(
        self,
        each: int,
        features: tuple[str, ...],
        *,
        is_meeple: bool = True,
        counts: int = 1,
        on_corner: bool = False,
        roams: bool = False,
    ) -> None:
        self.each = each  # in a player's supply
        self.features = features
        self.is_meeple = is_meeple
        self.on_corner, self.roams = on_corner, roams
        self._counts = counts if is_meeple else 0

    def strength(self, position: Position, piece: Piece) -> int:
        """Return what it counts toward the majority in the feature where it stands."""
        return self._counts


def figure_kind(value: object) -> FigureKind:
    written = term(read.text(value))
    for kind in FIGURE_KINDS:
        if kind == written:
            return kind
    raise refusal("bad-value.figure", value=value, known=FIGURE_KINDS)


def spot_for(kind: object, value: object) -> str:
    """Return the spot of a figure or an action of some kind, as we write it."""
    return (corner_spot if kind in CORNER_KINDS else spelled)(read.text(value))
