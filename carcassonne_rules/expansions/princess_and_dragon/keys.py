"""`dragon` and `fairy` on a board."""

from typing import NamedTuple

from ...catalog.spots import part_at
from ...findings import Finding
from ...rules.forms import BoardReading, Shift, spot_schema
from ...rules.position import Position
from ...rules.slots import Slot
from ...syntax import reader as read
from ...syntax import schema
from ...table.table import Piece
from ...vocabulary import Cell


class Fairy(NamedTuple):
    at: Cell
    beside: Piece | None


def _read_dragon(board: BoardReading, key: str) -> Cell | None:
    laid = board.laid(board.top, key)
    return laid.at if laid else None


def _read_fairy(board: BoardReading, key: str) -> Fairy | None:
    top, position = board.top, board.position
    value = top.values[key] if isinstance(top.values[key], dict) else {"at": top.values[key]}
    entry = top.reader.entry(value, top.path_of(key), ("at", "beside"), ("at",))
    laid = board.laid(entry, "at")
    if laid is None:
        return None
    part = entry.get("beside", lambda spot: laid.first + part_at(laid.face, read.text(spot)))
    meeples = [piece for piece in board.pieces if piece and position.is_meeple(piece)]
    beside = [piece for piece in meeples if piece.part == part]
    if part is not None and not beside and None not in board.pieces:
        spot = position.table.spot(part)
        entry.refuse(Finding("no-such-figure", spot=spot, at=laid.at), "beside")
    if len({piece.player for piece in beside}) > 1:
        entry.refuse(Finding("ambiguous-spot.fairy", at=laid.at), "beside")
    return Fairy(laid.at, beside[0] if beside else None)


def _write_fairy(fairy: Fairy | None, _: Position, shifted: Shift) -> object:
    assert fairy is not None
    beside = {"beside": fairy.beside.spot} if fairy.beside else {}
    return {"at": shifted(fairy.at), **beside}


DRAGON: Slot[Cell | None] = Slot(
    "dragon",
    None,
    read=_read_dragon,
    write=lambda at, _, shifted: at and shifted(at),
    schema=schema.CELL,
)
FAIRY: Slot[Fairy | None] = Slot(
    "fairy",
    None,
    read=_read_fairy,
    write=_write_fairy,
    schema=lambda: schema.object_of({"at": schema.CELL, "beside": spot_schema()}, "at"),
)
