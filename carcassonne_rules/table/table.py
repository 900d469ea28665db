"""The table: tiles in the order laid, and their parts joined into features.

Parts are numbered as they are laid. `root[part]` names a part's feature in one look-up,
because a join relabels the smaller side. `ring` chains a feature's parts in a circle, so a join
and its undoing are the same swap.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..catalog.compass import around, neighbours
from ..catalog.tiles import FACE_DOWN, TAKEN, Face, Part
from ..vocabulary import Cell, FigureKind

if TYPE_CHECKING:
    from .memo import Memo


@lru_cache(maxsize=4096)
def beside(at: Cell) -> tuple[tuple[int, Cell], ...]:
    """Return each side of a cell, with the cell beyond it."""
    return tuple(enumerate(neighbours(at)))


class Laid:
    """A tile on the table. Its parts are numbered from `first`."""

    __slots__ = ("apart", "at", "demand", "face", "first", "joins")
    face: Face
    at: Cell
    first: int
    demand: int  # what its cell asked for before it was laid
    joins: list[int]  # pairs: the root that was kept, and the one that joined it
    apart: tuple[int, ...]  # the sides at which it met an earlier tile and did not join it

    @property
    def parts(self) -> range:
        return range(self.first, self.first + len(self.face.parts))


class Piece(NamedTuple):
    """A player's figure where it stands."""

    part: int
    player: int
    kind: FigureKind
    spot: str


class Table:
    __slots__ = (
        "demands", "face_down", "gaps", "home", "laid", "memo", "mismatch_ends", "parts", "pieces",
        "ring", "root", "size", "standing", "tiles", "undemanding", "watchers",
    )  # fmt: skip

    def __init__(self, mismatch_ends: bool) -> None:
        self.mismatch_ends = mismatch_ends  # whether a road or city ends at an edge that differs
        self.tiles: dict[Cell, Laid] = {}
        self.laid: list[Laid] = []
        self.face_down: set[Cell] = set()  # only a board being read adds to it, so copies share it
        # Beside a tile that is face down or walled: open to a tile, though they may demand nothing.
        self.undemanding: set[Cell] = set()
        # Laid cells stay in here as TAKEN, so that an undo leaves the order as it was.
        self.demands: dict[Cell, int] = {}
        self.watchers: dict[Cell, tuple[int, ...]] = {}  # the cloisters that wait for a cell
        self.home: list[Laid] = []  # by part
        self.parts: list[Part] = []
        self.root: list[int] = []
        self.ring: list[int] = []
        self.size: list[int] = []  # by root
        self.gaps: list[int] = []  # by root: open edges, or a cloister's empty cells
        # These two are replaced and never changed, so that a saved turn can keep the old ones.
        self.pieces: tuple[Piece, ...] = ()  # sorted
        self.standing: dict[int, tuple[Piece, ...]] = {}  # the same, by root
        self.memo: Memo | None = None  # while turns are ranked

    def copy(self) -> "Table":
        twin = Table.__new__(Table)
        twin.tiles, twin.laid = self.tiles.copy(), self.laid.copy()
        twin.demands, twin.watchers = self.demands.copy(), self.watchers.copy()
        twin.home, twin.root, twin.ring = self.home.copy(), self.root.copy(), self.ring.copy()
        twin.parts, twin.size, twin.gaps = self.parts.copy(), self.size.copy(), self.gaps.copy()
        twin.pieces, twin.standing = self.pieces, self.standing
        twin.face_down, twin.undemanding = self.face_down, self.undemanding
        twin.mismatch_ends, twin.memo = self.mismatch_ends, None
        return twin

    def lay_as_found(self, face: Face, at: Cell) -> None:
        """Lay a tile of a board, which may be face down."""
        if face.kind is FACE_DOWN:
            self.face_down.add(at)
            self.undemanding.update(neighbours(at))
        self.lay(face, at)

    def lay(self, face: Face, at: Cell) -> Laid:
        """Lay a tile on an empty cell. Nothing joins across an edge that does not match."""
        tiles, demands = self.tiles, self.demands
        root, ring, size, gaps = self.root, self.ring, self.size, self.gaps
        laid = tiles[at] = Laid()
        laid.face, laid.at, laid.demand = face, at, demands.get(at, 0)
        first = laid.first = len(root)
        joins = laid.joins = []
        laid.apart = ()
        self.laid.append(laid)
        demands[at] = TAKEN
        self.parts += face.parts
        size += face.ones
        gaps += face.gaps
        numbers = [*range(first, len(size))]
        root += numbers
        ring += numbers
        self.home += [laid] * len(numbers)

        for side, cell in beside(at):
            demand = demands.get(cell, 0)
            if demand != TAKEN:
                demands[cell] = demand + face.asks[side]
                continue
            other = tiles[cell]
            if other.face.edges[side ^ 2] != face.edges[side]:
                laid.apart += (side,)
                continue
            facing, theirs = other.face.ports[side ^ 2], other.first
            for place, port in face.numbered_ports[side]:
                kept, joined = root[theirs + facing[place]], root[first + port]
                if joined >= first:  # mostly it is a new part, still alone
                    root[joined], ring[joined], ring[kept] = kept, ring[kept], joined
                    size[kept] += 1
                    gaps[kept] += gaps[joined] - 2
                    joins += kept, joined
                else:
                    joins += self._join(kept, joined)

        if laid.apart:
            for part in self._ended_by(laid):
                gaps[root[part]] -= 1
        if at in self.watchers:
            for cloister in self.watchers[at]:
                gaps[cloister] -= 1
        for index in face.cloisters:
            empty = [cell for cell in around(at) if cell not in tiles]
            gaps[first + index] = len(empty)
            for cell in empty:
                self.watchers[cell] = (*self.watchers.get(cell, ()), first + index)
            if face.kind._walled:  # which always has a cloister, and copies share the set
                self.undemanding = self.undemanding.union(neighbours(at))
        return laid

    def _join(self, kept: int, joined: int) -> tuple[int, int]:
        """Close an edge between two features, or within one. Return their roots as `joins` has."""
        root, ring, size, gaps = self.root, self.ring, self.size, self.gaps
        if kept != joined:
            if size[kept] < size[joined]:
                kept, joined = joined, kept
            part = joined
            while root[part] != kept:
                root[part] = kept
                part = ring[part]
            ring[kept], ring[joined] = ring[joined], ring[kept]
            size[kept] += size[joined]
            gaps[kept] += gaps[joined]
            if joined in self.standing:
                standing = self.standing = self.standing.copy()
                standing[kept] = standing.get(kept, ()) + standing.pop(joined)
        gaps[kept] -= 2
        return kept, joined

    def _ended_by(self, laid: Laid) -> Iterator[int]:
        """Yield each road, city and river, on either tile, that ends at a wall or a mismatch."""
        for side in laid.apart:
            other = self.tiles[neighbours(laid.at)[side]]
            ends = self.mismatch_ends or laid.face.kind._walled or other.face.kind._walled
            if ends and other.at not in self.face_down and laid.at not in self.face_down:
                for tile, edge in (laid, side), (other, side ^ 2):
                    if edge in tile.face.on_side:
                        yield tile.first + tile.face.on_side[edge]

    def lift(self) -> None:
        """Take back the last tile. The caller puts back the figures from before it."""
        tiles, demands = self.tiles, self.demands
        root, ring, size, gaps = self.root, self.ring, self.size, self.gaps
        laid = self.laid.pop()
        face, at, first, joins = laid.face, laid.at, laid.first, laid.joins
        if laid.apart:
            for part in self._ended_by(laid):
                gaps[root[part]] += 1
        del tiles[at]
        for _ in face.cloisters:
            for cell in around(at):
                if cell not in tiles:
                    self.watchers[cell] = self.watchers[cell][:-1]
            if face.kind._walled:
                blank = [one for one in self.laid if not one.face.has_edges]
                self.undemanding = {cell for one in blank for cell in neighbours(one.at)}
        if at in self.watchers:
            for cloister in self.watchers[at]:
                gaps[cloister] += 1

        for index in range(len(joins) - 2, -1, -2):
            kept, joined = joins[index], joins[index + 1]
            gaps[kept] += 2
            if kept != joined:
                gaps[kept] -= gaps[joined]
                size[kept] -= size[joined]
                ring[kept], ring[joined] = ring[joined], ring[kept]
                part = joined
                while root[part] != joined:
                    root[part] = joined
                    part = ring[part]
        del root[first:], ring[first:], size[first:], gaps[first:]
        del self.home[first:], self.parts[first:]

        for side, cell in beside(at):
            demand = demands[cell]
            if demand == face.asks[side] and cell not in self.undemanding:
                del demands[cell]
            elif demand != TAKEN:
                demands[cell] = demand - face.asks[side]
        if laid.demand or at in self.undemanding:
            demands[at] = laid.demand
        else:  # it touched nothing
            del demands[at]

    def taken_parts(self, face: Face, at: Cell) -> set[int]:
        """Return the parts of a tile that would reach a figure if it were laid. Lays nothing."""
        tiles, root, standing = self.tiles, self.root, self.standing
        links, taken = [], set()  # each link is a part of the tile and a feature that it touches
        for side, cell in beside(at):
            if cell in tiles:
                other = tiles[cell]
                facing, theirs = other.face.ports[side ^ 2], other.first
                for place, port in face.numbered_ports[side] if facing else ():
                    feature = root[theirs + facing[place]]
                    links.append((port, feature))
                    if feature in standing:
                        taken.add(port)
        # One part may also reach a figure by way of another, where both touch the same feature.
        known = 0
        while known < len(taken) < len(links):
            known = len(taken)
            joined = {feature for port, feature in links if port in taken}
            taken = {port for port, feature in links if feature in joined}
        return taken

    def closed_by(self, laid: Laid) -> list[int]:
        """Return the features that the last tile completed. One may be named twice."""
        root, gaps, first = self.root, self.gaps, laid.first
        closed = []
        for index in laid.face.closable:
            if not gaps[root[first + index]]:
                closed.append(root[first + index])
        if laid.at in self.watchers:
            for cloister in self.watchers[laid.at]:
                if not gaps[cloister]:
                    closed.append(cloister)
        if laid.apart:
            ended = [root[part] for part in self._ended_by(laid)]
            closed += [one for one in ended if not gaps[one] and self.parts[one].feature != "river"]
        return closed

    def spot(self, number: int) -> str:
        laid = self.home[number]
        return laid.face.spots[number - laid.first]

    def members(self, root: int) -> list[int]:
        """Return the parts of a feature."""
        ring, members = self.ring, [root]
        part = ring[root]
        while part != root:
            members.append(part)
            part = ring[part]
        return members

    def pieces_at(self, cell: Cell) -> tuple[Piece, ...]:
        laid, pieces = self.tiles[cell], self.pieces
        first = bisect(pieces, (laid.first,))
        return pieces[first : bisect(pieces, (laid.first + len(laid.face.parts),), first)]

    def pieces_in(self, part: int) -> tuple[Piece, ...]:
        """Return the figures in the feature that a part belongs to."""
        return self.standing.get(self.root[part], ())

    def put(self, piece: Piece) -> None:
        pieces, root = self.pieces, self.root[piece.part]
        place = bisect(pieces, piece)
        self.pieces = (*pieces[:place], piece, *pieces[place:])
        standing = self.standing = self.standing.copy()
        standing[root] = (*standing.get(root, ()), piece)

    def remove(self, piece: Piece) -> None:
        self.pieces = _without(self.pieces, piece)
        standing = self.standing = self.standing.copy()
        root = self.root[piece.part]
        if rest := _without(standing.pop(root), piece):
            standing[root] = rest


def _without(pieces: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...]:
    place = pieces.index(piece)
    return pieces[:place] + pieces[place + 1 :]
