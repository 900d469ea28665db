"""Where a wagon may go once its feature is scored: a decision for each owner in turn."""

from collections.abc import Iterator, Sequence

from ...catalog.compass import around
from ...catalog.spots import part_at, spelled
from ...findings import Finding, Json, refusal
from ...rules.actions import claim
from ...rules.figures import figure_kind
from ...rules.forms import read_seat, spot_schema
from ...rules.moves import Figure, Option, Written
from ...rules.players import seat_of
from ...rules.position import Position
from ...rules.slots import Scratch
from ...rules.steps import Question, Wait
from ...syntax import reader as read
from ...syntax import schema
from ...syntax.limits import MAX_LISTED
from ...syntax.reader import Entry
from ...table.survey import is_complete
from ...table.table import Piece
from ...vocabulary import Cell
from ...words import Phrase, phrase

GROUNDS = ("road", "city", "monastery")
_KEYS = ("player", "at", "spot")
Freed = tuple[
    tuple[int, Cell], ...
]  # each owner, and where the wagon stood; in the order of moving
FREED: Scratch[Freed] = Scratch("freed-wagons", ())


def free(position: Position, wagon: Piece) -> None:
    freed = [*position[FREED], (wagon.player, position.table.home[wagon.part].at)]
    freed.sort(key=lambda one: ((one[0] - position.player) % len(position.players), one[1]))
    position[FREED] = tuple(freed)


def _tile_faults(position: Position, at: Cell) -> list[Finding]:
    faults = [rule_set.tile_fault(position, at) for rule_set in position.book.rule_sets]
    return [fault for fault in faults if fault]


def _ways(position: Position, seat: int, start: Cell) -> Iterator[Figure]:
    table = position.table
    for at in (start, *around(start)):
        if at in table.tiles and not _tile_faults(position, at):
            for part in table.tiles[at].parts:
                is_open = table.parts[part].feature in GROUNDS and table.gaps[table.root[part]]
                if is_open and not table.pieces_in(part):
                    yield Figure(position.players[seat], "wagon", at, table.spot(part))


def _due(position: Position) -> int | None:
    """Return which of the freed wagons is the first with somewhere to go."""
    return next((n for n, one in enumerate(position[FREED]) if any(_ways(position, *one))), None)


def _move(position: Position, move: Figure) -> None:
    freed, table = position[FREED], position.table
    seat = position.players.index(move.player)
    index = next((n for n, (owner, _) in enumerate(freed) if owner == seat), None)
    if index is None:
        raise refusal("wagon-not-scored", player=move.player)
    start, laid = freed[index][1], position.tile_at(move.at)
    wagon = Piece(laid.first + part_at(laid.face, move.spot), seat, "wagon", move.spot)
    if move.at not in (start, *around(start)):
        position.breach(
            Finding("wagon-too-far", player=move.player, at=move.at, start=start), wagon
        )
    if is_complete(table, table.root[wagon.part]):
        feature = table.parts[wagon.part].feature
        position.breach(Finding("wagon-finished", feature=feature, at=move.at), wagon)
    for fault in _tile_faults(position, move.at):
        position.breach(fault, wagon)
    claim(position, wagon)
    position[FREED] = freed[index + 1 :]


class Moves(Question):
    """An answer is the wagon where it goes. None sends it home."""

    kind = "wagons"
    moment = "in-scoring"
    repeats = True

    def decider(self, position: Position) -> int | None:
        index = _due(position) if position[FREED] else None
        return None if index is None else position[FREED][index][0]

    def options(self, position: Position) -> Sequence[Option]:
        index = _due(position)
        return [] if index is None else [None, *_ways(position, *position[FREED][index])]

    def understood(self, position: Position, value: object) -> Option:
        if value is None:
            return None
        if not isinstance(value, Figure) or figure_kind(value.kind) != "wagon":
            raise self.no_option(value)
        seat = seat_of(position.players, value.player)
        if seat != self.decider(position):
            raise self.no_option(value)
        spot = spelled(read.text(value.spot))
        return Figure(position.players[seat], "wagon", read.cell(value.at), spot)

    def canonical(self, position: Position, option: Option) -> Option:
        if not isinstance(option, Figure):
            return None
        face = position.tile_at(option.at).face
        return option._replace(spot=face.spots[part_at(face, option.spot)])

    def carry_out(self, position: Position, option: Option) -> None:
        if isinstance(option, Figure):
            _move(position, option)
        elif (index := _due(position)) is not None:
            position[FREED] = position[FREED][index + 1 :]

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        """The moves may be listed in any order. They are made in the order of play."""

        def place_in_turn(name: str) -> int:
            return (seat_of(position.players, name) - position.player) % len(position.players)

        moves = [move for move in written.answers_to(self.kind) if isinstance(move, Figure)]
        for move in sorted(moves, key=lambda move: place_in_turn(move.player)):
            while (seat := self.decider(position)) is not None:
                if place_in_turn(position.players[seat]) >= place_in_turn(move.player):
                    break
                self.take(position, None)
            self.take(position, move)
        passes = written.last_passes(self.kind)
        while self.decider(position) is not None:
            if passes <= 0 and self.waits(position, wait):
                return False
            self.take(position, None)
            passes -= 1
        return True

    def schema(self) -> Json:
        move = {"player": schema.NAME, "at": schema.CELL, "spot": spot_schema()}
        moves = schema.list_of(schema.object_of(move, *_KEYS))
        return schema.told(moves, "The moves after scoring. A wagon that is not listed goes home.")

    def read(self, turn: Entry, players: tuple[str, ...]) -> Sequence[Option]:
        value, moves = turn.values[self.kind], []
        alone = [(value, turn.path_of(self.kind))] if isinstance(value, dict) else None
        for item, path in alone or turn.items(self.kind, MAX_LISTED):
            entry = turn.reader.entry(item, path, _KEYS, _KEYS)
            seat, at = read_seat(entry, "player", players), entry.get("at", read.cell)
            spot = entry.get("spot", lambda value: spelled(read.text(value)))
            turn.sound = turn.sound and entry.sound
            if seat is not None and at and spot:
                moves.append(Figure(players[seat], "wagon", at, spot))
        return moves

    def write(self, answers: Sequence[Option]) -> object:
        moves = [move for move in answers if isinstance(move, Figure)]
        return [{"player": move.player, "at": list(move.at), "spot": move.spot} for move in moves]

    def describe(self, answers: Sequence[Option]) -> Phrase:
        moves = [move._asdict() for move in answers if isinstance(move, Figure)]
        return phrase("action.wagons", moves=[phrase("action.wagon-move", **one) for one in moves])
