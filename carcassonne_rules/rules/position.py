"""All that is true of a game at one moment, also in the middle of a turn."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..catalog.tiles import Face
from ..findings import Finding, error_for, refusal, standing
from ..table.table import Laid, Piece, Table
from ..vocabulary import Cell
from .figures import CORNER_KINDS
from .moves import Action, Answers, Award, Placement, Term, Written
from .own_words import NO_WORDS
from .slots import Derived, Note

if TYPE_CHECKING:
    from .rulebook import Rulebook

T = TypeVar("T")
Saved = tuple[Any, ...]  # for `restore` alone


class Slip(NamedTuple):
    """A fault that stands, and the cell, the piece or the board's key that it is `about`."""

    finding: Finding
    about: object


class Lenience(IntEnum):
    STRICT = 0
    FILE = 1  # a slip stands if files with it have always been read
    AS_PLAYED = 2


_STRICT = Lenience.STRICT
_new = tuple.__new__  # which skips a Python-level call


class Position:
    """`track`, `supply`, `notes` and `slips` are replaced and never changed: saving them is free.

    `partial` says that not every tile is known. If the empty cells are, that is `outline_known`.
    """

    __slots__ = (
        "action", "answers", "awards", "book", "drawn", "extra_owed", "extra_turn", "left",
        "lenience", "meeples_left", "notes", "outline_known", "own_words", "partial", "placement",
        "player", "players", "slips", "step", "supply", "table", "tile", "track", "turns",
    )  # fmt: skip

    def __init__(self, players: tuple[str, ...], book: Rulebook) -> None:
        self.players, self.book, self.table = players, book, Table(book.mismatch_ends)
        self.left = book.box.deck.copy()  # each pile that has a tile, in the box's order
        self.track = (0,) * len(players)
        self.supply: dict[tuple[int, str], int] = {  # below 0 where a figure too many stands
            (seat, kind): rule.each
            for seat in range(len(players))
            for kind, rule in book.figures.items()
        }
        self.meeples_left = (book.meeples,) * len(players)  # by seat: the kinds that `supply` has
        self.notes: dict[str, Any] = {}
        self.partial, self.outline_known, self.own_words = False, True, NO_WORDS
        self.slips: tuple[Slip, ...] = ()
        self.lenience = _STRICT  # anything else lasts only while a written turn is followed
        self.forget_play()

    def forget_play(self) -> None:
        """Keep only what lies on the table and beside it."""
        self.awards: list[Award] = []
        self.turns: list[Written] = []
        self.drawn: list[str] = []  # the pile that each tile came from
        self.player = 0
        self.extra_turn = self.extra_owed = False
        # The turn under way: which of the rulebook's steps is next, and what has been decided.
        self.step = 0
        self.tile: str | None = None
        self.placement: Placement | None = None
        self.action: Action | None = None
        self.answers: Answers = ()
        self.wipe_scratch()

    def wipe_scratch(self) -> None:
        scratch = self.book.turn_scratch if self.extra_turn else self.book.scratch
        if not scratch.isdisjoint(self.notes):
            self.notes = {name: note for name, note in self.notes.items() if name not in scratch}

    def copy(self) -> Position:
        twin = Position.__new__(Position)
        twin.players, twin.book, twin.table = self.players, self.book, self.table.copy()
        twin.left, twin.awards = self.left.copy(), self.awards.copy()
        twin.turns, twin.drawn = self.turns.copy(), self.drawn.copy()
        twin.track, twin.supply, twin.notes = self.track, self.supply, self.notes
        twin.player, twin.step, twin.partial = self.player, self.step, self.partial
        twin.meeples_left = self.meeples_left
        twin.extra_turn, twin.extra_owed = self.extra_turn, self.extra_owed
        twin.tile, twin.placement = self.tile, self.placement
        twin.action, twin.answers, twin.own_words = self.action, self.answers, self.own_words
        twin.slips, twin.lenience, twin.outline_known = self.slips, _STRICT, self.outline_known
        return twin

    def under(self, book: Rulebook) -> Position:
        """Return a copy that goes by other options from now on."""
        twin = self.copy()
        twin.book = book
        if book.mismatch_ends != self.table.mismatch_ends:
            twin._lay_anew([(laid.face, laid.at) for laid in self.table.laid], self.table.standing)
            twin.work_out_notes()
        return twin

    def _lay_anew(
        self, tiles: Iterable[tuple[Face, Cell]], pieces: dict[int, tuple[Piece, ...]]
    ) -> None:
        """Tiles that are laid again in the same order number their parts alike."""
        self.table = Table(self.book.mismatch_ends)
        for face, at in tiles:
            self.table.lay_as_found(face, at)
        self.table.standing = pieces
        self.table.pieces = tuple(sorted(piece for some in pieces.values() for piece in some))

    def work_out_notes(self) -> None:
        for note in self.book.state:
            if isinstance(note, Derived):
                self[note] = note.work_out(self)

    def breach(
        self, finding: Finding, piece: Piece | None = None, needs: Lenience = Lenience.AS_PLAYED
    ) -> None:
        """Refuse a turn that breaks a rule; or if it is to stand, note the slip and return."""
        if self.lenience < needs or not finding.slip:
            raise error_for(finding)
        finding.turn = len(self.turns) + 1
        if not any((one.turn, one.code) == (finding.turn, finding.code) for one, _ in self.slips):
            self.slips += (Slip(standing(finding), piece),)

    def save(self) -> Saved:
        table = self.table
        return (
            len(table.laid), len(self.awards), len(self.turns), len(self.drawn),
            table.pieces, table.standing, self.track, self.supply, self.meeples_left, self.notes,
            self.player, self.extra_turn, self.extra_owed,
            self.step, self.tile, self.placement, self.action, self.answers, self.slips,
        )  # fmt: skip

    def restore(self, saved: Saved) -> None:
        """Go back to an earlier moment of this game."""
        table = self.table
        (
            laid, awards, turns, drawn,
            table.pieces, table.standing, self.track, self.supply, self.meeples_left, self.notes,
            self.player, self.extra_turn, self.extra_owed,
            self.step, self.tile, self.placement, self.action, self.answers, self.slips,
        ) = saved  # fmt: skip
        del self.awards[awards:], self.turns[turns:]
        while len(self.drawn) > drawn:
            self.put_back(self.drawn.pop())
        while len(table.laid) > laid:
            table.lift()

    def __getstate__(self) -> dict[str, object]:
        """Pickle the tiles and not their joins."""
        tiles = [(laid.face.kind.id, laid.face.rotation, laid.at) for laid in self.table.laid]
        state = {name: getattr(self, name) for name in self.__slots__}
        return state | {"table": (tiles, self.table.standing)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        (tiles, pieces), face = state["table"], self.book.box.face_on_board
        self._lay_anew([(face(tile, rotation), at) for tile, rotation, at in tiles], pieces)

    @property
    def mid_turn(self) -> bool:
        return self.tile is not None or bool(self.answers)

    @property
    def so_far(self) -> Written:
        """The turn under way."""
        player = self.players[self.player]
        return Written(player, self.tile, self.placement, self.action, self.answers)

    def __getitem__(self, note: Note[T]) -> T:
        return self.notes.get(note.name, note.empty)  # type: ignore[no-any-return]

    def __setitem__(self, note: Note[T], value: T) -> None:
        if note not in self.book.state:
            raise LookupError(f"{note.name!r} would not be saved: list it in its expansion's state")
        notes = self.notes = self.notes.copy()
        notes[note.name] = value
        if value == note.empty:
            del notes[note.name]

    def tile_at(self, cell: Cell) -> Laid:
        if cell not in self.table.tiles:
            raise refusal("no-tile", at=cell)
        return self.table.tiles[cell]

    def take_tile(self, pile: str) -> None:
        """Take a tile from its pile, if that has one."""
        left = self.left
        if left.get(pile, 0) > 1:
            left[pile] -= 1
        else:
            left.pop(pile, 0)

    def put_back(self, pile: str) -> None:
        left = self.left
        if pile in left:
            left[pile] += 1
        else:
            left[pile] = 1
            self.left = {one: left[one] for one in self.book.box.deck if one in left}

    def restock(self, player: int, kind: str, change: int) -> None:
        supply = self.supply = self.supply.copy()
        before = supply[player, kind]
        supply[player, kind] = before + change
        if (before > 0) != (before + change > 0):
            left = [*self.meeples_left]
            left[player] = tuple([one for one in self.book.meeples if supply[player, one] > 0])
            self.meeples_left = tuple(left)

    def stand(self, piece: Piece) -> None:
        self.restock(piece.player, piece.kind, -1)
        self.table.put(piece)

    def take_off(self, piece: Piece) -> None:
        self.table.remove(piece)
        for rule_set in self.book.figure_left:
            rule_set.figure_left(self, piece)

    def send_home(self, piece: Piece) -> None:
        """Return a figure to its supply, unless it has just followed another home."""
        if piece in self.table.pieces_in(piece.part):
            self.restock(piece.player, piece.kind, 1)
            self.take_off(piece)

    def pieces_on(self, cell: Cell) -> list[Piece]:
        """Return the figures on a tile, and not those on its corners."""
        pieces = self.table.pieces_at(cell)
        return [piece for piece in pieces if piece.kind not in CORNER_KINDS] if pieces else []

    def is_meeple(self, piece: Piece) -> bool:
        return self.book.figures[piece.kind].is_meeple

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
        players, points = self.players, 0
        names = (players[seats[0]],) if len(seats) == 1 else tuple([players[s] for s in seats])
        for term in terms:
            points += term.number * term.each
        at = spot = None
        if part is not None:
            laid = self.table.home[part]
            at, spot = laid.at, laid.face.spots[part - laid.first]
        return _new(Award, (None, final, feature, names, points, tiles, rule, terms, at, spot))

    def pay(self, award: Award) -> None:
        """Put an award on the track, as part of the turn under way."""
        self.awards.append(_new(Award, (len(self.turns) + 1, *award[1:])))
        self.track = self.with_awards((award,))

    def with_awards(self, awards: Iterable[Award]) -> tuple[int, ...]:
        totals = list(self.track)
        for award in awards:
            for name in award.players:
                totals[self.players.index(name)] += award.points
        return tuple(totals)
