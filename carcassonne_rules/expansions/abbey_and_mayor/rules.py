"""The mayor's strength, and where the abbey, the wagon and the barn come into a turn."""

from collections.abc import Iterable, Mapping, Sequence

from ...catalog.compass import SIDES
from ...catalog.tiles import Face, TileKind
from ...findings import Finding
from ...rules.figures import FigureRule
from ...rules.moves import Action, Award
from ...rules.placing import can_draw
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...table.survey import edges_facing, extent
from ...table.table import Laid, Piece
from ...vocabulary import Cell
from ...words import Phrase, phrase
from . import abbey, barn, wagon
from .abbey import LAID, USED
from .barn import NEW_BARN


class Mayor(FigureRule):
    def strength(self, position: Position, piece: Piece) -> int:
        table = position.table
        return extent(table, table.root[piece.part])[1].count("shield")


class AbbeyAndMayor(RuleSet):
    def before_turn(self, position: Position) -> None:
        if USED in position.book.state and not can_draw(position):
            abbey.skip_to_next_chance(position)

    def dealt(self, position: Position, kind: TileKind) -> int:
        return len(position.players) if kind._walled and USED in position.book.state else 0

    def hand_fault(self, position: Position, kind: TileKind) -> Finding | None:
        return abbey.fault_for(position, position.player)

    def restricts(self, kind: TileKind) -> bool:
        return kind._walled

    def placement_fault(self, position: Position, face: Face, at: Cell) -> Finding | None:
        if face.kind._walled and (bare := abbey.bare_sides(position, at)):
            return Finding("abbey-no-hole", at=at, cells=bare)
        return None

    def tile_laid(self, position: Position, laid: Laid) -> None:
        if self.dealt(position, laid.face.kind):
            position[USED] |= {position.player}
            position[LAID] += 1

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        return barn.placings(position, laid)

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        barn.place(position, laid, action)

    def figure_left(self, position: Position, piece: Piece) -> None:
        was_last = position[NEW_BARN] is not None and not barn.farmers_in(position, piece.part)
        if was_last and barn.is_new(position, piece.part):
            position[NEW_BARN] = None

    def scored(self, position: Position, pieces: Sequence[Piece]) -> None:
        for piece in pieces if position.placement else ():  # on a board, it is nobody's turn
            if piece.kind == "wagon":
                wagon.free(position, piece)

    def field_awards(self, position: Position, root: int, at_end: bool) -> list[Award] | None:
        if position.book.options["farmers"] == "none" or not barn.barns_in(position, root):
            return None
        return (barn.barn_awards if at_end else barn.farmers_awards)(position, root)

    def holdings(self, position: Position, seat: int) -> Mapping[str, int]:
        if USED not in position.book.state or len(position[USED]) < position[LAID]:
            return {}  # a board may not say whose they are
        return {"abbey": int(seat not in position[USED])}

    def remarks(self, position: Position, root: int) -> Iterable[Phrase]:
        table = position.table
        for at, side in edges_facing(table, root, "wall"):
            if table.parts[root].feature != "field":
                yield phrase("explain.ends-at-abbey", at=at, side=SIDES[side].lower())
        for piece in table.pieces_in(root):
            if piece.kind == "mayor":
                shields = position.book.figures["mayor"].strength(position, piece)
                key = "explain.mayor" if shields else "explain.mayor-no-shield"
                yield phrase(key, player=position.players[piece.player], shields=shields)
        if self.field_awards(position, root, at_end=False):
            yield phrase(
                "explain.barn-new" if barn.is_new(position, root) else "explain.barn-joined"
            )
        if barns := self.field_awards(position, root, at_end=True):
            yield phrase("explain.barns" if barns[1:] else "explain.barn")

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        for laid in position.table.laid if position.outline_known else ():
            if fault := self.placement_fault(position, laid.face, laid.at):
                yield fault, laid.at
        yield from barn.board_faults(position)
