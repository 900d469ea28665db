"""What an expansion hands to the pictures: small drawings, each centred on 0,0 and upright."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..vocabulary import Cell
from ..words import Phrase

if TYPE_CHECKING:
    from .position import Position

INK = "#33291f"
PEN = f'stroke="{INK}" stroke-width="1.2" stroke-linejoin="round"'
MEEPLE = "M-4-6A5.5 5.5 0 1 1 4-6L13-2V3L7 2L11 13H3L0 9L-3 13H-11L-7 2L-13 3V-2Z"


class MarkArt(NamedTuple):
    svg: str
    symbol: str  # in a terminal
    place: Literal["anywhere", "centre", "centre-if-clear"] = "anywhere"


class FigureArt(NamedTuple):
    outline: str  # a path, filled with the player's colour
    scale: float = 1.15
    lies: bool = True  # when it is in a field


class Token(NamedTuple):
    """Something on a tile that is no player's figure."""

    name: str
    at: Cell
    svg: str
    place: Literal["middle", "beside", "under"]  # beside or under whatever stands on `part`
    part: int | None = None  # of its tile
    symbol: str = ""  # in a terminal
    ink: int | None = None
    caption: Phrase | None = None  # a line below a terminal picture


class Art(NamedTuple):
    marks: Mapping[str, MarkArt] = {}
    figures: Mapping[str, FigureArt] = {}
    titles: Mapping[str, str] = {}
    tokens: Callable[[Position], Iterable[Token]] | None = None


def shapes(*filled: tuple[str, str]) -> str:
    """Return outlined paths, each given with its colour."""
    return "".join(f'<path d="{path}" fill="{fill}" {PEN}/>' for path, fill in filled)


def disc(radius: float, fill: str) -> str:
    return f'<circle r="{radius}" fill="{fill}" {PEN}/>'


def counter(number: int, fill: str, rounded: int = 12) -> str:
    square = 'x="-12" y="-12" width="24" height="24"'
    return (
        f'<rect {square} rx="{rounded}" fill="{fill}" stroke="#fff" stroke-width="2"/>'
        f'<text x="0" y="5" font-size="15" font-weight="bold" fill="#fff">{number}</text>'
    )
