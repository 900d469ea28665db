"""All that is true of a game at one moment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..catalog.compass import Cell
from ..findings import refusal
from ..table.table import Laid, Piece, Table
from .moves import Award, Term

if TYPE_CHECKING:
    from .rulebook import Rulebook

T = TypeVar("T")
Saved = tuple[Any, ...]


class Slot(Generic[T]):
    """A rule set's own piece of state. Its values must be immutable and hashable."""

    def __init__(self, name: str, empty: T) -> None:
        self.name, self.empty = name, empty


class Position:
    """`track`, `supply` and `notes` are replaced and never changed, so saving them is free."""

    __slots__ = (
        "awards", "extra_owed", "extra_turn", "left", "notes", "partial", "player", "players",
        "rules", "supply", "table", "track", "turn",
    )  # fmt: skip

    def __init__(self, players: tuple[str, ...], rules: Rulebook) -> None:
        self.players, self.rules, self.table = players, rules, Table()
        self.left = rules.box.counts.copy()
        self.track = (0,) * len(players)
        self.supply = {
            (seat, kind): rule.each
            for seat in range(len(players))
            for kind, rule in rules.figures.items()
        }
        self.notes: dict[str, Any] = {}
        self.awards: list[Award] = []
        self.player = 0
        self.turn: int | None = None  # the number of the turn to come; None on a board
        self.extra_turn = self.extra_owed = self.partial = False

    def copy(self) -> Position:
        twin = Position.__new__(Position)
        twin.players, twin.rules, twin.table = self.players, self.rules, self.table.copy()
        twin.left, twin.awards = self.left.copy(), self.awards.copy()
        twin.track, twin.supply, twin.notes = self.track, self.supply, self.notes
        twin.player, twin.turn, twin.partial = self.player, self.turn, self.partial
        twin.extra_turn, twin.extra_owed = self.extra_turn, False
        return twin

    def save(self) -> Saved:
        table = self.table
        return (
            len(table.laid), len(self.awards), table.standing, self.track, self.supply,
            self.notes, self.player, self.extra_turn,
        )  # fmt: skip

    def restore(self, saved: Saved) -> None:
        """Go back to a moment of this turn."""
        table = self.table
        (
            tiles, awards, table.standing, self.track, self.supply,
            self.notes, self.player, self.extra_turn,
        ) = saved  # fmt: skip
        self.extra_owed = False
        del self.awards[awards:]
        if len(table.laid) > tiles:
            table.lift()

    def __getitem__(self, slot: Slot[T]) -> T:
        value: T = self.notes.get(slot.name, slot.empty)
        return value

    def __setitem__(self, slot: Slot[T], value: T) -> None:
        self.notes = {**self.notes, slot.name: value}
        if value == slot.empty:
            del self.notes[slot.name]

    def tile_at(self, cell: Cell) -> Laid:
        if cell not in self.table.tiles:
            raise refusal("no-tile", at=cell)
        return self.table.tiles[cell]

    def restock(self, player: int, kind: str, change: int) -> None:
        supply = self.supply = self.supply.copy()
        supply[player, kind] += change

    def stand(self, piece: Piece) -> None:
        self.restock(piece.player, piece.kind, -1)
        self.table.put(piece)

    def take_off(self, piece: Piece) -> None:
        self.table.remove(piece)
        for rules in self.rules.figure_left:
            rules.figure_left(self, piece)

    def send_home(self, piece: Piece) -> None:
        """Return a figure to its supply, unless it has just followed another home."""
        if piece in self.table.pieces_in(piece.part):
            self.restock(piece.player, piece.kind, 1)
            self.take_off(piece)

    def strength(self, piece: Piece) -> int:
        return self.rules.figures[piece.kind].strength

    def award(
        self,
        feature: str,
        rule: str,
        seats: list[int],
        terms: tuple[Term, ...],
        final: bool = False,
        tiles: tuple[Cell, ...] = (),
        part: int | None = None,
    ) -> Award:
        """Return an award, not yet paid."""
        names = tuple([self.players[seat] for seat in seats])
        points = sum([term.number * term.each for term in terms])
        at = spot = None
        if part is not None:
            at, spot = self.table.home[part].at, self.table.spot(part)
        turn = None if final else self.turn
        return Award(turn, final, feature, names, points, tiles, rule, terms, at, spot)

    def pay(self, award: Award) -> None:
        self.awards.append(award)
        self.track = self.with_awards([award])

    def with_awards(self, awards: list[Award]) -> tuple[int, ...]:
        totals = list(self.track)
        for award in awards:
            for name in award.players:
                totals[self.players.index(name)] += award.points
        return tuple(totals)
