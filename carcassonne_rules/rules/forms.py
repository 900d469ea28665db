"""How an expansion's actions and state stand in files, and the pieces for saying so."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from ..catalog.compass import CORNERS, HALVES, SIDES
from ..catalog.marks import marks_on
from ..catalog.spots import corner_of, corner_spot, spelled
from ..catalog.tiles import CENTRES
from ..findings import Json, Path, refusal
from ..syntax import reader as read
from ..syntax import schema
from ..syntax.reader import Entry
from ..syntax.spelling import term
from ..vocabulary import ActionKind, Cell, FigureKind
from ..words import Phrase, phrase
from .figures import CORNER_KINDS, FIGURE_KINDS
from .moves import NOTHING, Action
from .players import seat_of

if TYPE_CHECKING:
    from ..table.table import Laid, Piece
    from .position import Position

Shift = Callable[[Cell], list[int]]  # writes a cell; a grid moves the whole table


class BoardReading(Protocol):
    """A board in the reading, with its tiles laid and its figures read."""

    top: Entry
    position: Position
    pieces: list[Piece | None]  # None for one that could not be read
    paths: dict[object, Path]  # where to report what `RuleSet.inspect` says about a thing

    def laid(self, entry: Entry, key: str) -> Laid | None:
        """Return the tile at the cell under a key, or report that there is none."""

    def seat(self, entry: Entry, key: str) -> int | None:
        """Return the seat of the player named under a key."""


class ActionForm:
    """One kind of action. Unless a subclass says otherwise it is `KIND: SPOT` in a turn."""

    def __init__(self, kind: ActionKind) -> None:
        self.kind = kind

    def schema(self) -> dict[str, Json]:
        """Return its keys in a turn, each with its schema."""
        return {self.kind: spot_schema()}

    def read(self, turn: Entry) -> Action:
        """Return what its keys say, `target` apart."""
        spot = turn.get(self.kind, read_spot)
        return Action(self.kind, spot) if spot else NOTHING

    def write(self, action: Action) -> Json:
        return {self.kind: action.spot}

    def describe(self, action: Action) -> list[Phrase]:
        if self.kind in FIGURE_KINDS:
            return [phrase("action.figure", figure=self.kind, place=place_of(action))]
        return [phrase(f"action.{self.kind}", place=place_of(action))]


class CornerForm(ActionForm):
    """Placing a figure on a corner: `KIND: NW`."""

    def schema(self) -> dict[str, Json]:
        return {self.kind: schema.told(schema.one_of(CORNERS), "A corner of the tile.")}

    def read(self, turn: Entry) -> Action:
        spot = turn.get(self.kind, lambda value: read_spot(value, corner_spot))
        return Action(self.kind, spot) if spot else NOTHING

    def write(self, action: Action) -> Json:
        return {self.kind: action.spot and corner_of(corner_spot(action.spot))}

    def describe(self, action: Action) -> list[Phrase]:
        corner = self.write(action)[self.kind] or ""
        return [phrase("action.corner", figure=self.kind, corner=corner.lower())]


def placing_form(kind: FigureKind) -> ActionForm:
    """Return how a figure stands in a turn, and on a board."""
    return CornerForm(kind) if kind in CORNER_KINDS else ActionForm(kind)


def place_of(action: Action) -> Phrase:
    key = "action.place-at" if action.target else "action.place"
    return phrase(key, spot=action.spot, at=action.target)


def read_spot(value: object, spell: Callable[[str], str] = spelled) -> str | None:
    if value is False or term(read.text(value)) in ("none", "-", "no", "false"):
        return None
    return spell(read.text(value))


def spot_schema(*also: str) -> Json:
    buildings = marks_on("building")
    examples = [f"{feature} {side}" for feature in ("city", "road") for side in SIDES]
    examples += [f"field {where}" for where in (*HALVES, *CENTRES)]
    pattern = "|".join(["(city|road|field)( [NESW]{1,4}| centre2?)?", *buildings, *also])
    return {
        "type": "string",
        "pattern": f"^({pattern})$",
        "examples": [*examples, *buildings, *also],
    }


def figure_schema() -> Json:
    return schema.one_of(FIGURE_KINDS)


def read_seat(entry: Entry, key: str, players: tuple[str, ...]) -> int | None:
    """Return the seat of the player named under a key. With no players read, nothing is said."""
    return entry.get(key, lambda name: seat_of(players, name)) if players else None


def by_player(entry: Entry, key: str, players: tuple[str, ...]) -> dict[int, tuple[object, Path]]:
    """Read a mapping from names: for each seat, its value and the value's path."""
    found: dict[int, tuple[object, Path]] = {}
    named = entry.get(key, read.mapping) if players else None
    for name, value in (named or {}).items():
        path = (*entry.path_of(key), name)
        with entry.reader.at(path):
            seat = seat_of(players, name)
            if seat in found:
                raise refusal("repeated-key", key=name)
            found[seat] = value, path
    return found


def counts_by_player(entry: Entry, key: str, players: tuple[str, ...]) -> dict[int, int]:
    counts = {}
    for seat, (value, path) in by_player(entry, key, players).items():
        with entry.reader.at(path):
            counts[seat] = read.count(value)
    return counts
