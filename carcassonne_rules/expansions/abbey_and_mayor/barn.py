"""Where a barn may stand, what it pays, and what it makes of the farmers in its field."""

from collections.abc import Iterator

from ...catalog.compass import CORNERS, meeting_at
from ...catalog.spots import corner_field, corner_of, part_at_corner
from ...findings import Finding
from ...rules.actions import check_ground, check_supply, piece_on_new_tile, whereabouts
from ...rules.forms import BoardReading
from ...rules.moves import Action, Award, Term
from ...rules.position import Position
from ...rules.ruleset import Rate
from ...rules.scoring import farm_rate, majority
from ...rules.slots import Slot
from ...syntax import schema
from ...table.survey import completed_cities, extent
from ...table.table import Laid, Piece
from ...vocabulary import Cell

BARN, BUILT, JOINED = Rate(4, "barn"), Rate(3, "barn-farmers"), Rate(1, "barn-joined")


def _read_new_barn(board: BoardReading, key: str) -> int | None:
    seat, position = board.seat(board.top, key), board.position
    pieces, root = [piece for piece in board.pieces if piece], position.table.root
    fields = {root[one.part] for one in pieces if one.kind == "barn" and one.player == seat}
    if seat is not None and not fields and None not in board.pieces:
        board.top.refuse(Finding("no-such-figure.barn", player=position.players[seat]), key)
    has_farmers = any(position.is_meeple(one) and root[one.part] in fields for one in pieces)
    return seat if has_farmers else None


NEW_BARN: Slot[int | None] = Slot(
    "new-barn",
    None,
    read=_read_new_barn,
    write=lambda seat, position, _: None if seat is None else position.players[seat],
    schema=schema.told(schema.NAME, "Whose barn has just been placed among farmers."),
)


def barns_in(position: Position, part: int) -> list[Piece]:
    return sorted(piece for piece in position.table.pieces_in(part) if piece.kind == "barn")


def farmers_in(position: Position, part: int) -> list[Piece]:
    return [piece for piece in position.table.pieces_in(part) if position.is_meeple(piece)]


def is_new(position: Position, part: int) -> bool:
    """Say whether a barn has just been placed in this field."""
    return any(barn.player == position[NEW_BARN] for barn in barns_in(position, part))


def _is_open_ground(position: Position, at: Cell, corner: str, may_lack_tiles: bool) -> bool:
    """Say whether four tiles meet at a corner, and are all one field there."""
    table, fields = position.table, set()
    for cell, own in meeting_at(at, corner).items():
        laid = table.tiles.get(cell)
        if laid is None and not may_lack_tiles:
            return False
        if laid and laid.face.parts:
            part = corner_field(laid.face, own)
            if part is None:
                return False
            fields.add(table.root[laid.first + part])
    return len(fields) == 1 or position.partial  # where they may be joined by a tile not named


def placings(position: Position, laid: Laid) -> Iterator[Action]:
    if (
        "barn" in position.book.stands_on.get("field", ())
        and position.supply[position.player, "barn"] > 0
    ):
        for corner in CORNERS:
            part = corner_field(laid.face, corner)
            is_free = part is not None and not barns_in(position, laid.first + part)
            if is_free and _is_open_ground(position, laid.at, corner, may_lack_tiles=False):
                yield Action("barn", f"field {corner}")


def place(position: Position, laid: Laid, action: Action) -> None:
    if action.spot:
        part_at_corner(position.tile_at(action.target or laid.at).face, action.spot)
    barn = piece_on_new_tile(position, laid, action)
    check_ground(position, barn)
    at, corner = position.table.home[barn.part].at, corner_of(barn.spot)
    if not _is_open_ground(position, at, corner, may_lack_tiles=False):
        position.breach(Finding("barn-corner", at=at, corner=corner), barn)
    if others := barns_in(position, barn.part):
        position.breach(Finding("barn-taken", **whereabouts(position, others[0])), barn)
    check_supply(position, barn)
    position.stand(barn)
    if farmers_in(position, barn.part):
        position[NEW_BARN] = barn.player


def _award(position: Position, part: int, seats: list[int], rate: Rate, final: bool) -> Award:
    table, root = position.table, position.table.root[part]
    cities = len(completed_cities(table, root))
    terms, tiles = (Term(cities, "city", rate.each),), extent(table, root)[0]
    return position.award("field", rate.rule, seats, terms, final, tiles, part)


def barn_awards(position: Position, root: int) -> list[Award]:
    return [
        _award(position, one.part, [one.player], BARN, True) for one in barns_in(position, root)
    ]


def farmers_awards(position: Position, root: int) -> list[Award]:
    farmers, plain = farmers_in(position, root), BUILT if is_new(position, root) else JOINED
    shares: dict[Rate, list[int]] = {}
    for seat in majority(position, farmers) if farmers else ():
        each = farm_rate(position, [root], seat, plain).each
        shares.setdefault(plain._replace(each=each), []).append(seat)
    return [
        _award(position, min(farmers).part, seats, rate, False) for rate, seats in shares.items()
    ]


def board_faults(position: Position) -> Iterator[tuple[Finding, object]]:
    table = position.table
    for barn in (piece for piece in table.pieces if piece.kind == "barn"):
        at, corner = table.home[barn.part].at, corner_of(barn.spot)
        if not _is_open_ground(position, at, corner, may_lack_tiles=not position.outline_known):
            yield Finding("barn-corner", at=at, corner=corner), barn
        is_first = barn == barns_in(position, barn.part)[0]
        if is_first and farmers_in(position, barn.part) and not is_new(position, barn.part):
            yield Finding("farmers-due", **whereabouts(position, barn)), barn
