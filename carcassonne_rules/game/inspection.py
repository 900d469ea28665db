"""Check a board: could these tiles and figures lie like this?"""

from collections import Counter
from collections.abc import Iterator, Mapping

from ..catalog.compass import around, neighbours
from ..catalog.marks import CLOISTERS
from ..catalog.tiles import Face
from ..findings import Finding, hinted
from ..rules.actions import check_ground
from ..rules.placing import clashes, edge_mismatch, too_many, with_rotations
from ..rules.position import Position
from ..table.survey import bordered_cities, empty_cells, extent, is_complete, touching
from ..table.table import Piece
from ..vocabulary import Cell, FigureKind

Faults = Iterator[tuple[Finding, object]]  # each with the cell, piece or key that it is about


def lay_out(position: Position, faces: Mapping[Cell, Face], unread: set[Cell] | None) -> Faults:
    """Lay every tile that fits, and yield what is wrong with the rest.

    `unread` holds the cells of tiles that could not be read; None if even a cell is unknown.
    """
    box, misfits = position.book.box, _misfits(faces)
    for at, face in faces.items():
        pile = box.pile[face.kind.id]
        position.left[pile] -= 1
        if position.left[pile] == -1:
            yield too_many(position, face.kind), at
        if at in misfits:
            yield misfits[at], at
        else:
            position.table.lay(face, at)
    if unread is None:
        return
    groups = sorted(_groups({*faces, *unread}), key=len, reverse=True)
    for group in groups[1:]:
        if known := [at for at in group if at in faces]:
            finding = Finding("not-adjacent.board", tile=faces[known[0]].kind.id, at=known[0])
            yield (hinted(finding, "group", size=len(group)) if group[1:] else finding), known[0]
    start = box.pile[box.start.id]
    if not position.partial and not unread and position.left[start] == box.counts[start]:
        yield Finding("no-start-tile", tile=box.start.id), "tiles"


def _misfits(faces: Mapping[Cell, Face]) -> dict[Cell, Finding]:
    """Blame as few tiles as will explain every mismatch: those with most, and then the latest."""
    wrong = {at: len(sides) for at, face in faces.items() if (sides := clashes(faces, face, at))}
    rest, blamed = dict(faces), {}

    def cures(at: Cell) -> list[int]:
        return [f.rotation for f in faces[at].kind._distinct if not clashes(rest, f, at)]

    def agreeing(at: Cell) -> int:
        return sum(cell in faces for cell in neighbours(at)) - wrong[at]

    latest_first = reversed(wrong)
    for at in sorted(latest_first, key=lambda at: (-wrong[at], not cures(at), agreeing(at))):
        if clashes(rest, faces[at], at):
            blamed[at] = with_rotations(edge_mismatch(rest, faces[at], at), cures(at))
            del rest[at]
    return blamed


def _groups(cells: set[Cell]) -> Iterator[list[Cell]]:
    for start in sorted(cells, key=lambda cell: abs(cell[0]) + abs(cell[1])):
        if start in cells:
            cells.remove(start)
            group = [start]
            for at in group:
                for cell in neighbours(at):
                    if cell in cells:
                        cells.remove(cell)
                        group.append(cell)
            yield group


def check_figure(position: Position, kind: FigureKind, part: int) -> None:
    """Refuse a figure on ground where its kind never stands."""
    feature = position.table.part(part).feature
    if kind not in position.book.figures_on(feature):
        check_ground(position, kind, feature)


def take_from_supplies(position: Position, pieces: list[Piece]) -> Faults:
    """Stand the figures on the table, count those held, and yield each supply that runs out."""
    held = [
        ((seat, kind), key)
        for rule_set in position.book.rule_sets
        for seat, kind, key in rule_set.held(position)
    ]
    standing = [((piece.player, piece.kind), piece) for piece in pieces]
    used = Counter(figure for figure, _ in (*held, *standing))
    position.supply = supply = position.supply.copy()
    for (seat, kind), about in (*held, *standing):
        supply[seat, kind] -= 1
        if supply[seat, kind] == -1:
            facts = {"player": position.players[seat], "figure": kind, "found": used[seat, kind]}
            each = position.book.figures[kind].each
            yield Finding("no-figure-left.board", each=each, **facts), about
    for piece in pieces:
        position.table.put(piece)


def inspect(position: Position) -> Faults:
    """Yield what the rule sets object to, and what no game could have produced."""
    for rule_set in position.book.rule_sets:
        yield from rule_set.inspect(position)
    yield from _crowded_tiles(position)
    yield from _side_by_side(position)
    yield from _left_standing(position)
    if position.partial:
        for root, pieces in position.table.standing.items():
            if may_continue(position, root):
                feature = position.table.part(root).feature
                at = position.table.home[min(pieces).part].at
                yield Finding("may-continue", feature=feature, at=at), min(pieces)


def may_continue(position: Position, root: int) -> bool:
    """Say whether tiles that were not entered could change what a feature pays."""
    table = position.table
    if not position.partial:
        return False
    if table.part(root).feature == "field":
        unfinished = any(table.gaps[city] for city in bordered_cities(table, root))
        by_city = position.book.options["farmers"] in ("original", "once-per-city")
        return unfinished or by_city or bool(empty_cells(table, root))
    return bool(empty_cells(table, root))


def _crowded_tiles(position: Position) -> Faults:
    table, box = position.table, position.book.box
    by_tile: dict[Cell, list[Piece]] = {}
    for piece in table.pieces():
        by_tile.setdefault(table.home[piece.part].at, []).append(piece)

    def crowded(pieces: list[Piece]) -> bool:
        return not any(
            rule_set.shares_tiles(position, pieces) for rule_set in position.book.rule_sets
        )

    for at, pieces in by_tile.items():
        if len(pieces) > 1 and crowded(pieces):
            yield Finding("impossible-board.one-tile", at=at), pieces[-1]
    # Nobody lays the start tile, so a figure gets there only as a second one gets onto a tile.
    starts = [laid.at for laid in table.laid if box.pile[laid.face.kind.id] == box.start.id]
    taken = [by_tile[at] for at in starts if at in by_tile]
    all_taken = starts and len(taken) == len(starts) and not position.partial
    if all_taken and all(crowded(pieces * 2) for pieces in taken):
        yield Finding("impossible-board.start", at=starts[0]), taken[0][0]


def _side_by_side(position: Position) -> Faults:
    """The later of two meeples on parts that touch would have found the feature occupied."""
    table = position.table
    meeples = {piece.part: piece for piece in table.pieces() if position.is_meeple(piece)}
    for part, piece in meeples.items():
        for other in {
            other for other in touching(table, part) if other in meeples and other < part
        }:
            cells = [table.home[other].at, table.home[part].at]
            yield Finding("impossible-board.side-by-side", cells=cells), piece


def _left_standing(position: Position) -> Faults:
    """Meeples stand in completed features only while one tile's scoring is under way."""
    table = position.table
    closers = set(table.tiles)
    for root, pieces in sorted(table.standing.items(), key=lambda item: min(item[1])):
        if is_complete(table, root):
            at = table.home[root].at
            cloister = table.part(root).feature in CLOISTERS
            closers &= {at, *around(at)} if cloister else set(extent(table, root)[0])
            if not closers:
                yield (
                    Finding("impossible-board.scored", at=table.home[pieces[0].part].at),
                    pieces[0],
                )
                return
