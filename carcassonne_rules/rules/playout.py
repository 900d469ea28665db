"""Playing to the end by chance: tiles by their copies left, and every other choice uniformly."""

from collections.abc import Callable
from itertools import islice
from math import floor

from ..catalog.tiles import TileKind
from ..vocabulary import Cell
from . import actions
from .moves import Placement
from .placing import draw_fault, drawable, placements
from .position import Position
from .turn import ACT, DRAW, END, LAY, SCORE, SILENT, choose, draw, hold

_TRIES = range(40)  # at picking a placement blindly, which is mostly quicker than listing them
_new = tuple.__new__  # which skips a Python-level call


class Playout:
    def __init__(self, position: Position, random: Callable[[], float]) -> None:
        self.position, self.random = position, random
        self.deck: list[str] = []
        self.drawn = -1  # how many had been drawn when the deck was last right
        self.cells: list[Cell] = []  # every open one, and some that are taken
        self.demanded = 0  # how many of the table's cells have been put there

    def finish(self) -> None:
        position = self.position
        steps, in_a_row = position.book.steps, not position.book.questions
        while True:
            step = steps[position.step]
            if step is DRAW:
                tile = self.any_tile()
                if tile is None:
                    return
                if not (in_a_row and self.play_turn(tile)):
                    choose(position, tile)
            elif step is LAY:
                box = position.book.box
                choose(position, self.any_placement(box.kinds[box.twin[str(position.tile)]]))
            else:  # which is reached only when it has something to ask
                options = step.options(position)
                choose(position, options[floor(self.random() * len(options))])

    def play_turn(self, tile: str) -> bool:
        """Take the steps in a row, as no question comes between. Say whether the tile fits."""
        position = self.position
        placement = self.any_placement(position.book.box.kinds[tile])
        if placement is None:
            return False
        draw(position, tile)
        hold(position, tile)
        LAY.take(position, placement)
        if position.meeples_left[position.player] or not position.book.meeples_only:
            options = actions.legal(position, position.table.laid[-1])
            ACT.take(position, options[floor(self.random() * len(options))])
        SCORE.follow(position, SILENT, None)
        END.follow(position, SILENT, None)
        return True

    def any_tile(self) -> str | None:
        """Take one that may be drawn out of the deck."""
        position = self.position
        if self.drawn != len(position.drawn):  # at the start, and after a question has drawn one
            self.deck = [tile for tile, copies in position.left.items() for _ in range(copies)]
        deck, self.drawn = self.deck, len(position.drawn) + 1
        if not deck:
            return None
        place = floor(self.random() * len(deck))
        if position.book.draw_fault and draw_fault(position, position.book.box.kinds[deck[place]]):
            allowed = set(drawable(position))
            places = [place for place, tile in enumerate(deck) if tile in allowed]
            if not places:
                return None
            place = places[floor(self.random() * len(places))]
        return deck.pop(place)

    def any_placement(self, kind: TileKind) -> Placement | None:
        """Return one that is legal, each as likely as the next. The caller must play it."""
        position, random = self.position, self.random
        if not position.table.undemanding and kind.id not in position.book.restricted:
            demands, cells, fits = position.table.demands, self.cells, kind._fits
            cells += islice(reversed(demands), len(demands) - self.demanded)
            self.demanded, count = len(demands), len(cells)
            for _ in _TRIES:
                place = floor(random() * count)
                if rotations := fits[demands[cells[place]]]:
                    way = floor(random() * kind._most_fits)
                    if way < len(rotations):
                        return _new(Placement, (kind.id, cells.pop(place), rotations[way]))
        found = placements(position, kind)
        return found[floor(random() * len(found))] if found else None
