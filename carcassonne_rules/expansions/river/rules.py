"""The order of the river's tiles, and its course."""

from collections.abc import Iterable, Iterator

from ...catalog.compass import neighbours, opposite
from ...catalog.tiles import Face, TileKind
from ...findings import Finding
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...table.survey import extent
from ...table.table import Table
from ...vocabulary import Cell

STRAIGHT = 2  # the sides between where the water enters and where it leaves


def _waters(face: Face) -> list[int]:
    return [side for side, edge in enumerate(face.edges) if edge == "W"]


def _flows_into(table: Table, at: Cell, side: int) -> bool:
    """Say whether the tile beyond a side shows it water."""
    other = table.tiles.get(neighbours(at)[side])
    return other is not None and other.face.edges[opposite(side)] == "W"


def _bends_before(table: Table, face: Face, at: Cell, entry: int) -> Iterator[int]:
    """Yield the bend of this tile, entered from a side, then of each tile further upstream."""
    exits = [side for side in _waters(face) if side != entry]
    yield (exits[0] - entry) % 4 if exits else STRAIGHT
    cell = at
    while _flows_into(table, cell, entry) and (cell := neighbours(cell)[entry]) != at:
        leaves = opposite(entry)
        entries = [side for side in _waters(table.tiles[cell].face) if side != leaves]
        if not entries:
            return
        entry = entries[0]
        yield (leaves - entry) % 4


def _turns_back(position: Position, face: Face, at: Cell, entry: int) -> Finding | None:
    bends = _bends_before(position.table, face, at, entry)
    bend = next(bends)
    if bend == STRAIGHT:
        return None
    last = next(bends, None)
    if last == bend:
        return Finding("river-turns-back.no-u-turn", tile=face.kind.id, at=at)
    if last == STRAIGHT and position.book.options["river"] == "downstream":
        last = next((other for other in bends if other != STRAIGHT), None)
    if last == bend:
        return Finding("river-turns-back.downstream", tile=face.kind.id, at=at)
    return None


def _unlaid(position: Position, lake: bool) -> int:
    """Count the river tiles still to come: the lakes, or the others."""
    kinds = position.book.box.kinds
    return sum(
        position.left[kind.id]
        for kind in kinds.values()
        if "W" in kind.edges and kind.id in position.left and ("lake" in kind.marks) == lake
    )


def _is_over(position: Position) -> bool:
    for laid in reversed(position.table.laid):  # in a game, the last tile mostly tells
        if "W" not in laid.face.edges or "lake" in laid.face.kind.marks:
            return True
    return False


def _keeps_order(position: Position) -> bool:
    """Part of a table cannot tell which tiles are due; and a broken order is one slip, not many."""
    broken = any(finding.rule == "river" for finding, _ in position.slips if finding.turn)
    return not position.partial and not broken


def _suspect(position: Position, at: Cell) -> Cell:
    """Return a river tile that was said to stand, since that may be the cause; or else `at`."""
    wet = [laid.at for laid in position.table.laid if "W" in laid.face.edges]
    return next((cell for cell in (at, *wet) if cell in position.own_words.stands), at)


def _ends_early(position: Position, face: Face, at: Cell, entries: list[int]) -> Finding | None:
    """On part of a table any river tile may come next, but not one that shuts out the rest."""
    table = position.table
    if len(entries) < len(_waters(face)):
        return None
    beside = [(table.tiles[neighbours(at)[side]], opposite(side)) for side in entries]
    courses = {table.root[laid.first + laid.face.on_side[side]] for laid, side in beside}
    if sum(table.gaps[course] for course in courses) > len(entries):
        return None
    missing = _unlaid(position, lake=False)
    if position.tile is None and "lake" not in face.kind.marks:
        missing -= 1  # this very tile, which has yet to be drawn
    if missing and position.book.options["river"] == "downstream":
        return Finding("lake-early", left=missing, at=at)
    return None


class River(RuleSet):
    def arrange(self, position: Position, deck: list[str]) -> None:
        kinds = position.book.box.kinds
        if _is_over(position):  # a board need not list its discards
            deck[:] = self.drawable(position, deck)
        deck.sort(key=lambda tile: ("W" not in kinds[tile].edges, "lake" in kinds[tile].marks))

    def draw_fault(self, position: Position, kind: TileKind) -> Finding | None:
        if (position.partial or position.slips) and not _keeps_order(position):
            return None
        if _is_over(position):
            return Finding("river-first.over", tile=kind.id) if "W" in kind.edges else None
        if "W" in kind.edges and "lake" not in kind.marks:
            return None
        others = _unlaid(position, lake=False)
        if "lake" in kind.marks and others:
            return Finding("lake-early", left=others)
        if "W" not in kind.edges and (left := others + _unlaid(position, lake=True)):
            return Finding("river-first", tile=kind.id, left=left)
        return None

    def drawable(self, position: Position, tiles: list[str]) -> list[str]:
        if position.partial or position.slips or not _is_over(position):
            return super().drawable(position, tiles)
        kinds = position.book.box.kinds
        return [tile for tile in tiles if "W" not in kinds[tile].edges]

    def restricts(self, kind: TileKind) -> bool:
        return "W" in kind.edges

    def placement_fault(self, position: Position, face: Face, at: Cell) -> Finding | None:
        if "W" not in face.edges:
            return None
        entries = [side for side in _waters(face) if _flows_into(position.table, at, side)]
        if not entries:
            if any(neighbours(at)[side] in position.table.tiles for side in _waters(face)):
                return None  # an unnamed tile may carry the river; any other is a mismatch
            return Finding("river-broken", tile=face.kind.id, at=at)
        if position.partial and (fault := _ends_early(position, face, at, entries)):
            return fault
        return _turns_back(position, face, at, entries[0])

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table = position.table
        wet = [laid for laid in table.laid if "W" in laid.face.edges]
        courses: dict[int, list[Cell]] = {}
        for laid in wet:
            water = laid.first + laid.face.on_side[_waters(laid.face)[0]]
            courses.setdefault(table.root[water], []).append(laid.at)
        for course in courses:
            yield from self._inspect_course(position, course)
        ends = [course for course in courses if not table.gaps[course]]
        if len(courses) > 1 and (ends or not position.partial):
            longest = max(courses.values(), key=len)
            for cells in courses.values():
                if cells is not longest:
                    tile = table.tiles[cells[0]].face.kind.id
                    yield (
                        Finding("river-broken", tile=tile, at=cells[0]),
                        _suspect(position, cells[0]),
                    )
            return
        # Only where a river tile can be discarded may some be missing from a finished river.
        missing = position.book.options["river"] == "downstream" and _unlaid(position, False)
        lakes = [laid for laid in wet if "lake" in laid.face.kind.marks]
        dry = [laid for laid in table.laid if "W" not in laid.face.edges]
        if lakes and missing and not position.partial:
            yield Finding("lake-early", left=missing), _suspect(position, lakes[0].at)
        elif lakes and missing and ends:
            yield Finding("impossible-board.short-river", left=missing), lakes[0].at
        elif wet and dry and not lakes and not position.partial and self._may_go_on(position):
            left = _unlaid(position, False) + _unlaid(position, True)
            first = min(dry, key=lambda laid: laid.at not in position.own_words.stands)
            finding = Finding("river-first", tile=first.face.kind.id, left=left)
            yield finding, _suspect(position, first.at)

    def _may_go_on(self, position: Position) -> bool:
        """Say whether the lake could be laid at the open end, going by the river tiles alone."""
        tiles = position.table.tiles
        wet = {at: laid.face for at, laid in tiles.items() if "W" in laid.face.edges}
        ends = [neighbours(at)[side] for at, face in wet.items() for side in _waters(face)]
        return any(
            all(
                wet[cell].edges[opposite(side)] in "WF"
                for side, cell in enumerate(neighbours(end))
                if cell in wet
            )
            for end in ends
            if end not in wet
        )

    def _inspect_course(self, position: Position, course: int) -> Iterable[tuple[Finding, object]]:
        """Follow one stretch from its source, or from either end, and yield its wrong bends."""
        table = position.table
        cells = extent(table, course)[0]
        starts = [at for at in cells if "source" in table.tiles[at].face.kind.marks] + [
            at
            for at in cells
            if sum(_flows_into(table, at, side) for side in _waters(table.tiles[at].face)) < 2
        ]
        if not starts:
            tile = table.tiles[cells[0]].face.kind.id
            yield Finding("river-turns-back.ring", tile=tile, at=cells[0]), cells[0]
            return
        at, seen = starts[0], {starts[0]}
        while onward := [
            side
            for side in _waters(table.tiles[at].face)
            if _flows_into(table, at, side) and neighbours(at)[side] not in seen
        ]:
            at = neighbours(at)[onward[0]]
            seen.add(at)
            if fault := _turns_back(position, table.tiles[at].face, at, opposite(onward[0])):
                yield fault, at
