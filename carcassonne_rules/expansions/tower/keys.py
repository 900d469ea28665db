"""The keys of a floor in a turn, and of towers and prisoners on a board."""

from typing import NamedTuple

from ...findings import Finding, Json
from ...rules.figures import figure_kind
from ...rules.forms import (
    ActionForm,
    BoardReading,
    Shift,
    counts_by_player,
    figure_schema,
    place_of,
    read_spot,
    spot_schema,
)
from ...rules.moves import Action
from ...rules.position import Position
from ...rules.slots import Slot
from ...syntax import reader as read
from ...syntax import schema
from ...syntax.limits import MAX_FIGURES
from ...syntax.reader import Entry
from ...vocabulary import Cell, FigureKind
from ...words import Phrase, phrase


class Prisoner(NamedTuple):
    owner: int
    figure: FigureKind
    captor: int


Towers = tuple[tuple[Cell, int], ...]  # each with its floors
Built = tuple[tuple[int, int], ...]  # a seat, and the floors that it is known to have laid
Prisoners = tuple[Prisoner, ...]


class Floor(ActionForm):
    def schema(self) -> dict[str, Json]:
        return {
            "floor": schema.told(schema.CELL, "The tower that grows."),
            "capture": spot_schema(),
            "exchange": figure_schema(),
        }

    def read(self, turn: Entry) -> Action:
        captured, at = turn.get("capture", read_spot), turn.get("floor", read.cell)
        if captured:
            turn.require("floor")
        exchange = turn.get("exchange", figure_kind)
        return Action("floor", captured, None, at, exchange) if at else Action(exchange=exchange)

    def write(self, action: Action) -> Json:
        at = action.floor and list(action.floor)
        return {"floor": at, "capture": action.spot, "target": None, "exchange": action.exchange}

    def describe(self, action: Action) -> list[Phrase]:
        phrases = [phrase("action.floor", floor=action.floor)]
        if action.spot:
            phrases.append(phrase("action.capture", place=place_of(action)))
        if action.exchange:
            phrases.append(phrase("action.exchange", figure=action.exchange))
        return phrases


def _read_towers(board: BoardReading, key: str) -> Towers:
    towers: dict[Cell, int] = {}
    for item, path in board.top.items(key, MAX_FIGURES):
        entry = board.top.reader.entry(item, path, ("at", "floors"), ("at", "floors"))
        laid, floors = board.laid(entry, "at"), entry.get("floors", read.count)
        if laid and laid.at in towers:
            entry.refuse(Finding("repeated-key.tower", at=laid.at))
        elif laid and floors:
            towers[laid.at], board.paths[key, laid.at] = floors, path
    return tuple(sorted(towers.items()))


def _write_towers(towers: Towers, _: Position, shifted: Shift) -> object:
    return [{"at": shifted(at), "floors": floors} for at, floors in towers]


def _read_built(board: BoardReading, key: str) -> Built:
    built = counts_by_player(board.top, key, board.position.players)
    return tuple(sorted((seat, floors) for seat, floors in built.items() if floors))


def _write_built(built: Built, position: Position, _: Shift) -> object:
    return {position.players[seat]: floors for seat, floors in built}


def _read_prisoners(board: BoardReading, key: str) -> Prisoners:
    prisoners, names = [], ("player", "held-by")
    for item, path in board.top.items(key, MAX_FIGURES):
        entry = board.top.reader.entry(item, path, ("player", "figure", "held-by"), names, names)
        owner, captor = board.seat(entry, "player"), board.seat(entry, "held-by")
        kind = entry.get("figure", figure_kind) or "meeple"
        if kind not in board.position.book.figures:
            entry.refuse(board.position.book.not_in_play(kind), "figure")
        elif owner is not None and captor is not None:
            prisoners.append(Prisoner(owner, kind, captor))
    return tuple(sorted(prisoners))


def _write_prisoners(prisoners: Prisoners, position: Position, _: Shift) -> object:
    names = position.players
    return [
        {"player": names[owner], "figure": figure, "held-by": names[captor]}
        for owner, figure, captor in prisoners
    ]


def _prisoners_schema() -> Json:
    prisoner = {"player": schema.NAME, "figure": figure_schema(), "held-by": schema.NAME}
    return schema.list_of(schema.object_of(prisoner, "player", "held-by"))


_TOWER = schema.object_of({"at": schema.CELL, "floors": schema.COUNT}, "at", "floors")
TOWERS: Slot[Towers] = Slot(
    "towers", (), read=_read_towers, write=_write_towers, schema=schema.list_of(_TOWER)
)
BUILT: Slot[Built] = Slot(
    "floors-built",
    (),
    read=_read_built,
    write=_write_built,
    schema=schema.told(schema.by_player(schema.COUNT), "How many floors each player has laid."),
)
PRISONERS: Slot[Prisoners] = Slot(
    "prisoners", (), read=_read_prisoners, write=_write_prisoners, schema=_prisoners_schema
)
