"""The dragon's walk: a decision for each step, by each player in turn."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...catalog.compass import SIDES, neighbours
from ...findings import Finding, Json, refusal
from ...rules.moves import Option
from ...rules.position import Position
from ...rules.slots import Scratch
from ...rules.steps import Moment, Question
from ...syntax import reader as read
from ...syntax import schema
from ...syntax.reader import Entry
from ...syntax.spelling import plain, term
from ...table.table import beside
from ...vocabulary import Cell
from ...words import Phrase, phrase
from .keys import DRAGON, FAIRY

LENGTH = 6
Trail = tuple[Cell, ...]
TRAIL: Scratch[Trail] = Scratch("trail", ())  # the tiles that it has left in this walk


def _barred(position: Position) -> Trail:
    fairy = position[FAIRY]
    return (*position[TRAIL], fairy.at) if fairy else position[TRAIL]


@lru_cache(maxsize=16)  # most of a turn's actions leave the same ones
def _walks(ground: frozenset[Cell], start: Cell, steps: int) -> list[tuple[Option, ...]]:
    """Return every walk of so many steps, or to a dead end, that enters no cell twice."""
    ways = {
        at: [(side, to) for side, to in zip(SIDES, neighbours(at), strict=True) if to in ground]
        for at in (start, *ground)
    }
    walks: list[tuple[Option, ...]] = []

    def go_on(trail: Trail, sides: tuple[Option, ...]) -> None:
        before = len(walks)
        for side, cell in ways[trail[-1]] if len(sides) < steps else ():
            if cell not in trail:
                go_on((*trail, cell), (*sides, side))
        if len(walks) == before:
            walks.append(sides)

    go_on((start,), ())
    return walks


def _sides(value: object) -> list[str]:
    sides: list[str] = []
    for word in plain(" ".join(read.texts(value))).split():
        letters = term(word).upper()
        # NEESSW alone is a walk; in a list, NE would be a diagonal step.
        alone = isinstance(value, str) and word == plain(value)
        if not re.fullmatch("[NESW]+" if alone else "[NESW]", letters):
            raise refusal("bad-value.step", value=word)
        sides += letters
    return sides


class Walk(Question):
    kind = "dragon"
    moment = "before-scoring"
    repeats = True
    passable = False

    def moment_by(self, options: Mapping[str, str]) -> Moment:
        return "after-scoring" if options["dragon"] == "after-scoring" else self.moment

    def may_ask(self, position: Position) -> bool:
        return "dragon" in position.table.laid[-1].face.kind.marks and position[DRAGON] is not None

    def decider(self, position: Position) -> int | None:
        if "dragon" not in position.table.laid[-1].face.kind.marks or not self.options(position):
            return None
        return (position.player + len(position[TRAIL])) % len(position.players)

    def options(self, position: Position) -> Sequence[Option]:
        table, at = position.table, position[DRAGON]
        ways: list[Option] = []
        if at and len(position[TRAIL]) < LENGTH and "dragon" in table.laid[-1].face.kind.marks:
            barred = _barred(position)
            for side, cell in beside(at):
                if cell in table.tiles and cell not in barred:
                    ways.append(SIDES[side])
        return ways

    def runs(self, position: Position) -> Sequence[tuple[Option, ...]]:
        at, steps = position[DRAGON], LENGTH - len(position[TRAIL])
        assert at is not None
        near = [c for c in position.table.tiles if abs(c[0] - at[0]) + abs(c[1] - at[1]) <= steps]
        return _walks(frozenset(near).difference(_barred(position)), at, steps)

    def understood(self, position: Position, value: object) -> Option:
        if type(value) is str and value in SIDES:
            return value
        side = term(value).upper() if isinstance(value, str) else None
        if side not in SIDES:
            raise refusal("bad-value.step", value=read.shown(value))
        return side

    def next_answer(self, position: Position, unused: list[Option]) -> Option:
        taken = len(position[TRAIL])
        if not unused:
            ways = self.options(position)
            position.breach(Finding("dragon-steps", found=taken, at=position[DRAGON], ways=ways))
            return None
        if taken + len(unused) > LENGTH and self.may_ask(position):
            position.breach(Finding("dragon-steps.too-many", found=taken + len(unused)))
        return unused.pop(0)

    def carry_out(self, position: Position, option: Option) -> None:
        at, trail = position[DRAGON], position[TRAIL]
        if option is None:  # a walk that was cut short, and stands
            return
        if at is None:
            raise refusal("dragon-steps.asleep")
        if not self.may_ask(position):
            position.breach(Finding("dragon-steps.no-mark"))
        cell, step = neighbours(at)[SIDES.index(option)], len(trail) + 1
        if cell not in position.table.tiles:
            raise refusal("dragon-off-table", step=step, at=cell)
        if cell in trail:
            position.breach(Finding("dragon-returns", step=step, at=cell))
        elif cell in _barred(position):
            position.breach(Finding("dragon-meets-fairy", step=step, at=cell))
        position[DRAGON], position[TRAIL] = cell, (*trail, at)
        for piece in position.pieces_on(cell):
            position.send_home(piece)

    def schema(self) -> Json:
        return schema.list_of(schema.one_of(SIDES))

    def read(self, turn: Entry, players: tuple[str, ...]) -> Sequence[Option]:
        return turn.get(self.kind, _sides) or ()

    def write(self, answers: Sequence[Option]) -> object:
        return list(answers)

    def describe(self, answers: Sequence[Option]) -> Phrase:
        return phrase("action.dragon", steps=[str(side).lower() for side in answers])
