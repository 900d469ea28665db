"""The choices of a turn, and the points that come of them."""

from typing import NamedTuple

from ..vocabulary import ActionKind, Cell, FigureKind, Side


class Placement(NamedTuple):
    """A tile on a cell, turned clockwise by `rotation` degrees."""

    tile: str
    at: Cell
    rotation: int = 0


class Ransom(NamedTuple):
    """A figure bought back from its captor."""

    captor: str
    figure: FigureKind = "meeple"


class Action(NamedTuple):
    """What a player does once the tile is laid.

    `kind` is a figure to place (`meeple`, `abbot`, `pig` and so on), `recall`, `fairy`,
    `princess` or `floor`. `spot` and `target` name the part concerned (with a floor, the figure
    captured; with a barn, its corner, as in `field NW`); `target` is None for the tile just laid.

    `dragon` and `ransom` are decisions of their own. They stand here where a whole turn is given
    at once, as to `play`; `kind` is None if there is nothing else.
    """

    kind: ActionKind | None = None
    spot: str | None = None
    target: Cell | None = None
    floor: Cell | None = None
    exchange: FigureKind | None = None
    dragon: tuple[Side, ...] = ()
    ransom: Ransom | None = None


class Figure(NamedTuple):
    """A player's figure of some `kind`, on a `spot` of the tile `at` a cell."""

    player: str
    kind: FigureKind
    at: Cell
    spot: str


NOTHING = Action()

Option = str | Placement | Action | Ransom | Figure | None
Answers = tuple[tuple[str, Option], ...]  # each option with the kind of decision that it answers


class ActionWithMoves(Action):
    """The action of a turn in which figures moved on later, so that `play` repeats that too.

    The moves are no field, since programs unpack an Action.
    """

    moves: Answers = ()


class Written(NamedTuple):
    """A turn as it is recorded, or as much of it as has been decided."""

    player: str | None
    tile: str | None
    placement: Placement | None = None
    action: Action | None = None
    answers: Answers = ()  # to the expansions' questions
    discard: bool = False
    track: tuple[tuple[str, int], ...] = ()
    stands: bool = False
    note: str = ""

    def answers_to(self, kind: str) -> list[Option]:
        """Return the answers to one kind of question, passes apart."""
        return [option for asked, option in self.answers if asked == kind and option is not None]

    def last_passes(self, kind: str) -> int:
        """Return how often a question was passed since it was last answered."""
        passes = 0
        for asked, option in self.answers:
            if asked == kind:
                passes = passes + 1 if option is None else 0
        return passes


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
