"""What a rule set may add to the game. It overrides the steps that it cares about."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from ..catalog.compass import Cell
    from ..catalog.tiles import Face, TileKind
    from ..findings import Finding
    from ..table.table import Laid, Piece
    from .moves import Action, Award
    from .position import Position


class FigureRule(NamedTuple):
    each: int  # in a player's supply
    features: tuple[str, ...]
    strength: int  # toward the majority; 0 for a figure that only helps a meeple


class Rate(NamedTuple):
    """What a tile and a shield of a feature are worth, and by which rule."""

    each: int
    rule: str


class RuleSet:
    """A step refuses by raising; the game then takes the whole turn back."""

    name: ClassVar[str]
    has_tiles: ClassVar[bool] = True
    tiles_need_rules: ClassVar[bool] = False
    max_players: ClassVar[int] = 5
    figures: ClassVar[Mapping[str, FigureRule]] = {}
    kinds: ClassVar[tuple[str, ...]] = ()  # of action, beside placing its figures
    fields: ClassVar[tuple[str, ...]] = ()  # of Action, beside kind, spot and target
    perches: ClassVar[tuple[tuple[str, tuple[str, ...]], ...]] = ()  # where else figures may stand

    def arrange(self, position: Position, deck: list[str]) -> None:
        """Put a shuffled deck into an order in which it may be drawn."""

    # The steps of a turn, in their order.

    def draw_fault(self, position: Position, kind: TileKind) -> Finding | None:
        """Say why this tile cannot have been drawn now."""

    def placement_fault(self, position: Position, face: Face, at: Cell) -> Finding | None:
        """Say why a tile whose edges match may not lie here."""

    def begin_turn(self, position: Position) -> None:
        """Before any choice."""

    def before_tile(self, position: Position, action: Action) -> None:
        """Carry out what the player chose to do first."""

    def tile_laid(self, position: Position, laid: Laid) -> None:
        """With the tile in place, before the action."""

    def check_action(self, position: Position, laid: Laid, action: Action) -> None:
        """Refuse an action of any rule set, or the lack of one."""

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        """Place a figure that the base game would not. Say whether this was such a case."""
        return False

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        """Carry out an action of one of this rule set's `kinds`."""

    def before_scoring(self, position: Position, laid: Laid, action: Action) -> None:
        """After the action."""

    def after_scoring(self, position: Position, laid: Laid, action: Action) -> None:
        """Last in the turn."""

    def figure_left(self, position: Position, piece: Piece) -> None:
        """Whenever a figure has left the table."""

    # The choices on offer.

    def openings(self, position: Position) -> Iterable[Action]:
        """Yield what may be done before the tile is laid."""
        return ()

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        """Yield actions that this rule set adds. `check_action` sifts them afterwards."""
        return ()

    def endings(self, position: Position, laid: Laid, actions: list[Action]) -> list[Action]:
        """Return the actions with each way in which the turn may go on after them."""
        return actions

    # Points. These change nothing.

    def rate(self, feature: str, marks: list[str], complete: bool) -> Rate | None:
        """Return another rate for a road or a city with these marks."""

    def farm_bonus(self, pieces: Iterable[Piece], player: int) -> int:
        """Return what a player gets for each city beyond the usual, given a field's figures."""
        return 0

    def bonuses(self, position: Position, root: int, final: bool) -> Iterable[Award]:
        """Yield further awards when a feature is scored."""
        return ()

    def final_awards(self, position: Position) -> Iterable[Award]:
        """Yield end-of-game awards that belong to no feature."""
        return ()

    # Boards.

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        """Yield what is wrong with a board, each with the cell, piece or key that it is about."""
        return ()

    def held(self, position: Position) -> Iterable[tuple[int, str]]:
        """Yield the owner and kind of each figure that is neither at home nor on the table."""
        return ()

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        """Say whether these figures can have come to stand on one tile."""
        return False
