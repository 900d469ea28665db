"""What an expansion's rules may add to the game. They override what they care about."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from .moves import NOTHING

if TYPE_CHECKING:
    from ..catalog.tiles import Face, TileKind
    from ..findings import Finding
    from ..table.table import Laid, Piece
    from ..vocabulary import Cell, FigureKind
    from ..words import Phrase
    from .moves import Action, Award, Placement
    from .position import Position


class Rate(NamedTuple):
    """What a tile, a shield or a city is worth to a feature, and by which rule."""

    each: int
    rule: str


class RuleSet:
    """All games share it, so it keeps nothing. A method refuses by raising, which is undone."""

    perches: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # other ground, and who may stand there

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a rule set keeps nothing: put {name!r} into a Slot")

    def arrange(self, position: Position, deck: list[str]) -> None:
        """Put a shuffled deck into an order in which it may be drawn."""

    # What happens in a turn, in its order.

    def before_turn(self, position: Position) -> None:
        """Before a question that comes ahead of the draw. It may pass the turn on."""

    def dealt(self, position: Position, kind: TileKind) -> int:
        """Return how many copies of a tile the players got at the start, beside the deck."""
        return 0

    def hand_fault(self, position: Position, kind: TileKind) -> Finding | None:
        """Say why the player cannot lay such a tile of their own now."""

    def draw_fault(self, position: Position, kind: TileKind) -> Finding | None:
        """Say why this tile cannot be drawn now."""

    def drawable(self, position: Position, tiles: list[str]) -> list[str]:
        """Return those to which `draw_fault` does not object. Override it only to be quicker."""
        kinds = position.book.box.kinds
        return [tile for tile in tiles if not self.draw_fault(position, kinds[tile])]

    def begin_turn(self, position: Position) -> None:
        """With a tile in hand that will be laid."""

    def restricts(self, kind: TileKind) -> bool:
        """Say whether `placement_fault` could object to this kind at all."""
        return True

    def placement_fault(self, position: Position, face: Face, at: Cell) -> Finding | None:
        """Say why a tile whose edges match may not lie here."""

    def placeable(
        self, position: Position, kind: TileKind, ways: list[Placement]
    ) -> list[Placement]:
        """Return those to which `placement_fault` does not object. Override it to be quicker."""
        fault, faces = self.placement_fault, kind._faces
        return [one for one in ways if not fault(position, faces[one.rotation], one.at)]

    def tile_laid(self, position: Position, laid: Laid) -> None:
        """With the tile in place, before the action."""

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        """Yield the actions that this rule set adds. `action_fault` sifts them afterwards."""
        return ()

    def action_fault(self, position: Position, laid: Laid, action: Action) -> Finding | None:
        """Say what is wrong with an action of any rule set, or with the lack of one."""

    def allowed(
        self, position: Position, laid: Laid, actions: list[Action | None]
    ) -> list[Action | None]:
        """Return those to which `action_fault` does not object. Override it only to be quicker."""
        return [one for one in actions if not self.action_fault(position, laid, one or NOTHING)]

    def tile_fault(self, position: Position, at: Cell) -> Finding | None:
        """Say why no figure may be put on this tile, by an action or in any other way."""

    def canonical(self, position: Position, action: Action) -> Action:
        """Return a legal action of its own kinds as `actions` yields it, spot and target apart."""
        return action

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        """Place a meeple where the base game would not. Say whether this was such a case."""
        return False

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        """Carry out one of its expansion's actions, or place a figure of its that is no meeple."""

    def figure_left(self, position: Position, piece: Piece) -> None:
        """Whenever a figure has left the table."""

    def scored(self, position: Position, pieces: Sequence[Piece]) -> None:
        """When the feature of these figures has been scored in play, before they go home."""

    # Points. These change nothing.

    def rate(
        self, position: Position, feature: str, marks: list[str], complete: bool
    ) -> Rate | None:
        """Return another rate for a road or a city with these marks."""

    def farm_rate(
        self, position: Position, rate: Rate, fields: Sequence[int], player: int | None
    ) -> Rate:
        """From the rate so far, return what a city pays a player or any farmer in these fields."""
        return rate

    def field_awards(self, position: Position, root: int, at_end: bool) -> list[Award] | None:
        """For a field that it scores in a way of its own, return what is due now, or at the end."""

    def bonuses(self, position: Position, root: int, final: bool) -> Iterable[Award]:
        """Yield further awards when a feature is scored."""
        return ()

    def final_awards(self, position: Position) -> Iterable[Award]:
        """Yield end-of-game awards that belong to no one feature."""
        return ()

    # Explanations.

    def counted_for(self, position: Position, award: Award) -> Sequence[int] | None:
        """Return the features that an award of its own counts, from all over the table."""

    def holdings(self, position: Position, seat: int) -> Mapping[str, int]:
        """Return how many of each of its tokens a player has before them."""
        return {}

    def remarks(self, position: Position, root: int) -> Iterable[Phrase]:
        """Yield what else there is to say about a feature."""
        return ()

    def remarks_on_award(self, position: Position, award: Award) -> Iterable[Phrase]:
        """Yield what else there is to say about an award that belongs to no one feature."""
        return ()

    # Boards.

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        """Yield what is wrong with a board, each with the cell, piece or key that it is about."""
        return ()

    def held(self, position: Position) -> Iterable[tuple[int, FigureKind, str]]:
        """Yield each figure that is neither at home nor on the table: owner, kind, board's key."""
        return ()

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        """Say whether these figures can have come to stand on one tile."""
        return False
