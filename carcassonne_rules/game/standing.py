"""What a game and a board have in common: a table to look at, and its scores."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType

from ..catalog.compass import Cell
from ..catalog.spots import part_at
from ..catalog.tiles import TileKind
from ..findings import Finding, refusal
from ..rules.base import draw_fault, placements
from ..rules.moves import Award, Placement
from ..rules.position import Position
from ..rules.rulebook import seat_of
from ..rules.scoring import due_awards, final_awards
from ..syntax import reader as read
from ..table.table import Piece
from .features import SCORING, Feature, Figure, Payments, feature_of, figure_of, scoring_parts


def leaders(totals: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(name for name, points in totals.items() if points == max(totals.values()))


class Standing:
    """The state of play. Nothing here changes it."""

    __slots__ = ("_position", "_warnings")
    _position: Position
    _warnings: tuple[Finding, ...]

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in turn order."""
        return self._position.players

    @property
    def expansions(self) -> tuple[str, ...]:
        """The expansions whose rules are in play."""
        return self._position.rules.expansions

    @property
    def rules(self) -> Mapping[str, str]:
        """Every option with its value, defaults included."""
        return self._position.rules.options

    @property
    def catalog(self) -> Mapping[str, TileKind]:
        """The kinds of tile in this game, by id."""
        return MappingProxyType(self._position.rules.box.kinds)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        """What was doubtful, though not wrong, in the file that this was loaded from."""
        return self._warnings

    @property
    def tiles(self) -> tuple[Placement, ...]:
        """The tiles on the table."""
        laid = self._position.table.laid
        return tuple(Placement(tile.face.kind.id, tile.at, tile.face.rotation) for tile in laid)

    @property
    def figures(self) -> tuple[Figure, ...]:
        """The players' figures on the table."""
        return tuple(figure_of(self._position, piece) for piece in self._position.table.pieces())

    def supply(self, player: str) -> Mapping[str, int]:
        """Return how many figures of each kind a player has in hand."""
        position, seat = self._position, seat_of(self.players, player)
        return MappingProxyType(
            {kind: position.supply[seat, kind] for kind in position.rules.figures}
        )

    def _due(self) -> list[Award]:
        return due_awards(self._position) if self._position.turn is None else []

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points now."""
        return dict(zip(self.players, self._position.with_awards(self._due()), strict=True))

    def final_scores(self) -> dict[str, int]:
        """Return each player's points if the game ended now."""
        totals = self._position.with_awards(self._due() + final_awards(self._position))
        return dict(zip(self.players, totals, strict=True))

    def winners(self) -> tuple[str, ...]:
        """Return who wins if the game ends now. A tie is shared."""
        return leaders(self.final_scores())

    @property
    def awards(self) -> tuple[Award, ...]:
        """The awards behind `scores`. A board's track has none."""
        return (*self._position.awards, *self._due())

    def final_awards(self) -> tuple[Award, ...]:
        """Return the awards that the end scoring would add."""
        return tuple(final_awards(self._position))

    def features(self) -> tuple[Feature, ...]:
        """Return every road, city, monastery, garden and field."""
        position = self._position
        payments, parts = Payments(position), range(len(position.table.root))
        return tuple(feature_of(payments, part) for part in scoring_parts(position, parts))

    def feature(self, at: Cell, spot: str) -> Feature:
        """Return the feature that a spot belongs to. Raises CarcassonneError if there is none."""
        return feature_of(Payments(self._position), self._scoring_part(at, spot))

    def _scoring_part(self, at: Cell, spot: str) -> int:
        laid = self._position.tile_at(read.cell(at))
        index = part_at(laid.face, spot)
        if laid.face.parts[index].feature not in SCORING:
            raise refusal("no-such-spot.scores-nothing", feature=laid.face.parts[index].feature)
        return laid.first + index

    def legal_placements(self, tile: str) -> Sequence[Placement]:
        """Return where a tile may go; none if it cannot be drawn now.

        Rotations that look the same appear once. Raises InvalidInputError for an unknown tile.
        """
        position = self._position
        kind = position.rules.box.kind(tile)
        return [] if draw_fault(position, kind) else placements(position, kind)

    def remaining_tiles(self) -> Counter[str]:
        """Return how many of each tile have not been seen.

        On a board that includes any discards. Raises for a partial board, which cannot tell.
        """
        if self._position.partial:
            raise refusal("usage.partial")
        return Counter({tile: left for tile, left in self._position.left.items() if left > 0})

    def key(self) -> Hashable:
        """Return a value that is equal for equal positions, however they were reached."""
        position, box = self._position, self._position.rules.box
        table = position.table

        def frozen(value: object) -> object:
            """Name figures by where they stand: part numbers depend on the order of play."""
            if isinstance(value, Piece):
                return table.home[value.part].at, table.spot(value.part), value.player, value.kind
            return tuple(map(frozen, value)) if isinstance(value, tuple) else value

        return (
            frozenset((t.at, box.pile[t.face.kind.id], box.look(t.face)) for t in table.laid),
            tuple(sorted(map(str, map(frozen, table.pieces())))),
            frozenset((name, frozen(value)) for name, value in position.notes.items()),
            frozenset(position.left.items()),
            position.track,
            position.player,
            position.extra_turn,
        )

    def _repr_svg_(self) -> str:
        from ..render.svg import table_svg

        return table_svg(self._position)
