"""`goods` on a board."""

from collections import Counter

from ...findings import Finding
from ...rules.forms import BoardReading, Shift, by_player
from ...rules.position import Position
from ...rules.slots import Slot
from ...syntax import reader as read
from ...syntax import schema
from ...syntax.limits import MAX_FIGURES

WARES = ("wine", "grain", "cloth")
Goods = tuple[tuple[int, str], ...]  # a seat and a ware for each token


def _read_goods(board: BoardReading, key: str) -> Goods:
    goods = []
    for seat, (value, path) in by_player(board.top, key, board.position.players).items():
        entry = board.top.reader.entry(value, path, WARES)
        for ware in WARES:
            tokens = entry.get(ware, read.count, 0)
            if tokens > MAX_FIGURES:
                entry.refuse(Finding("too-large.items", key=ware, limit=MAX_FIGURES), ware)
            else:
                goods += [(seat, ware)] * tokens
    return tuple(sorted(goods))


def _write_goods(goods: Goods, position: Position, _: Shift) -> object:
    held: dict[str, dict[str, int]] = {}
    for (seat, ware), tokens in Counter(goods).items():
        held.setdefault(position.players[seat], {})[ware] = tokens
    return held


GOODS: Slot[Goods] = Slot(
    "goods",
    (),
    read=_read_goods,
    write=_write_goods,
    schema=schema.by_player(schema.object_of(dict.fromkeys(WARES, schema.COUNT))),
)
