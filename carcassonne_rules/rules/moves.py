"""The choices of a turn, and the points that come of them."""

from typing import NamedTuple

from ..catalog.compass import Cell


class Placement(NamedTuple):
    """A tile on a cell, turned clockwise by `rotation` degrees."""

    tile: str
    at: Cell
    rotation: int = 0


class Ransom(NamedTuple):
    """A figure bought back from its captor."""

    captor: str
    figure: str = "meeple"


class Action(NamedTuple):
    """All that a player decides in a turn beside where the tile goes.

    `kind` is a figure to place (`meeple`, `big-meeple`, `abbot`, `builder`, `pig`), `recall`,
    `fairy`, `princess` or `floor`. It is None where there is only a ransom or a dragon's walk.
    `spot` and `target` name the part concerned (with a floor, the figure captured); `target` is
    None for the tile just laid.
    """

    kind: str | None = None
    spot: str | None = None
    target: Cell | None = None
    floor: Cell | None = None
    exchange: str | None = None
    dragon: tuple[str, ...] = ()
    ransom: Ransom | None = None


NOTHING = Action()


class Term(NamedTuple):
    """A piece of a sum: `number` of `what`, worth `each`."""

    number: int
    what: str
    each: int


class Award(NamedTuple):
    """`points` to each of `players`, with the `rule` and the `terms` that give them.

    `turn` is None on a board and at the end; `final` is true for end-of-game points. `at` and
    `spot` name a part of the feature, where there is one.
    """

    turn: int | None
    final: bool
    feature: str
    players: tuple[str, ...]
    points: int
    tiles: tuple[Cell, ...]
    rule: str
    terms: tuple[Term, ...]
    at: Cell | None = None
    spot: str | None = None
