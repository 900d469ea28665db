"""Who may lay an abbey and where, and the decision to: before the draw, or in the closing round."""

from collections.abc import Sequence

from ...catalog.compass import neighbours
from ...catalog.tiles import TAKEN
from ...findings import Finding
from ...rules.forms import BoardReading, Shift
from ...rules.moves import Option, Written
from ...rules.placing import can_draw, in_hands, not_due
from ...rules.players import seat_of
from ...rules.position import Position
from ...rules.slots import Derived, Scratch, Slot
from ...rules.steps import Question, Wait
from ...rules.turn import draw, hold
from ...syntax import reader as read
from ...syntax import schema
from ...vocabulary import Cell

Seats = frozenset[int]


def _read_used(board: BoardReading, key: str) -> Seats:
    players = board.position.players
    seats = board.top.get(key, lambda names: [seat_of(players, one) for one in read.texts(names)])
    return frozenset(seats or ())


def _write_used(seats: Seats, position: Position, _: Shift) -> object:
    return [position.players[seat] for seat in sorted(seats)]


USED: Slot[Seats] = Slot(
    "abbeys-used",
    frozenset(),
    read=_read_used,
    write=_write_used,
    schema=schema.told(
        schema.list_of(schema.NAME), "Who has laid their abbey, or passed in the closing round."
    ),
)
DECLINED: Scratch[Seats] = Scratch("abbey-declined", frozenset())


def _count(position: Position) -> int:
    return sum(laid.face.kind._walled for laid in position.table.laid)


LAID: Derived[int] = Derived("abbeys-laid", 0, _count)


def bare_sides(position: Position, at: Cell) -> list[Cell]:
    return [cell for cell in neighbours(at) if cell not in position.table.tiles]


def _has_hole(position: Position) -> bool:
    empty = (at for at, demand in position.table.demands.items() if demand != TAKEN)
    return any(not bare_sides(position, at) for at in empty)


def fault_for(position: Position, seat: int) -> Finding | None:
    """Say why a player cannot lay an abbey. A board need not say whose lie on it."""
    if seat in position[USED]:
        return Finding("abbey-used", player=position.players[seat])
    if seat in position[DECLINED]:
        return not_due(position)
    if not _has_hole(position):
        return Finding("abbey-no-hole.none")
    if position[LAID] >= len(position.players):
        return Finding("abbey-used.all")
    return None


def _may_lay(position: Position, seat: int) -> bool:
    # This is asked before every draw, so it words no finding.
    has_one = seat not in position[USED] and seat not in position[DECLINED]
    return has_one and position[LAID] < len(position.players) and _has_hole(position)


def skip_to_next_chance(position: Position) -> None:
    """In the closing round, pass the turn on to the first player who has a choice."""
    players = len(position.players)
    seats = [(position.player + ahead) % players for ahead in range(players)]
    seat = next((seat for seat in seats if _may_lay(position, seat)), position.player)
    if seat != position.player:
        _hand_turn_to(position, seat)


def _hand_turn_to(position: Position, seat: int) -> None:
    declined = position[DECLINED]
    position.player, position.extra_turn = seat, False
    position.wipe_scratch()  # of a double turn
    position[DECLINED] = declined


class Offer(Question):
    """Its answer is the abbey's id, which a file has as the turn's `tile`."""

    kind = "abbey"
    moment = "before-draw"
    repeats = True
    has_key = False

    def decider(self, position: Position) -> int | None:
        is_open = position.tile is None and _may_lay(position, position.player)
        return position.player if is_open else None

    def options(self, position: Position) -> Sequence[Option]:
        return [None, *in_hands(position)]

    def understood(self, position: Position, value: object) -> Option:
        if value is None:
            return None
        kind = position.book.box.kind(value) if isinstance(value, str) else None
        if kind is None or not kind._walled:
            raise self.no_option(value)
        return kind.id

    def carry_out(self, position: Position, option: Option) -> None:
        if isinstance(option, str):
            draw(position, option)
            hold(position, option)
            return
        position[DECLINED] |= {position.player}
        if not can_draw(position):
            if not position.extra_turn:  # which is an ordinary turn, and not the last chance
                position[USED] |= {position.player}
            skip_to_next_chance(position)

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        is_closing = position.tile is None and not can_draw(position)
        is_abbey = written.tile is not None and position.book.box.kinds[written.tile]._walled
        if is_closing and written.player is not None:
            named = seat_of(position.players, written.player)
            while position.player != named and _may_lay(position, named):
                self.take(position, None)
            if position.player != named and is_abbey:  # to be told why they have none to lay
                _hand_turn_to(position, named)
        if is_abbey:  # the draw takes it up, once it has seen whose turn it is
            position.answers += ((self.kind, written.tile),)
            return True
        if is_closing and written.tile is not None:  # a tile too many
            return True
        while self.decider(position) is not None:
            if written.tile is None and self.waits(position, wait):
                return False
            self.take(position, None)
        return True
