"""Cells, sides and half-edges. x grows east, y grows south; sides run clockwise from north."""

from ..vocabulary import Cell, Side

SIDES: tuple[Side, ...] = ("N", "E", "S", "W")
HALVES = ("NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW")
ROTATIONS = (0, 90, 180, 270)
EDGES = {"C": "city", "R": "road", "F": "field", "W": "river"}


def opposite(side: int) -> int:
    return side ^ 2


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Return the cells to the north, east, south and west."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def around(cell: Cell) -> tuple[Cell, ...]:
    """Return the eight cells that surround one."""
    x, y = cell
    return (*neighbours(cell), (x - 1, y - 1), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1))
